#!/usr/bin/env bash
# Installs the named tools into .tools/, unless suitable ones are on PATH already.
# Usage: scripts/setup.sh [rust] [site] [npm] [bindgen] [trunk] [wasm-opt] [browser] [firefox] [linters]
set -euo pipefail
cd "$(dirname "$0")/.."

tools=$PWD/.tools
export PATH=$tools/bin:$tools/rust/bin:$PATH

readonly CONDA_RUST=1.96.0 TRUNK=0.21.14 BINARYEN=121 OLDEST_BINARYEN=116 OLDEST_NODE=20
readonly WASM_TARGET=wasm32-unknown-unknown
# Where the tools' makers publish their binaries. A mirror may stand in.
readonly RELEASES=${LEXIDOKU_RELEASES:-https://github.com}

processor=$(uname -m | sed s/arm64/aarch64/)
if [[ $(uname -s) == Darwin ]]; then
  triples=("$processor-apple-darwin")
  binaryen_system=${processor/aarch64/arm64}-macos
else
  triples=("$processor"-unknown-linux-{musl,gnu})
  binaryen_system=$processor-linux
fi

has() { command -v "$1" >/dev/null; }
say() { echo "setup: $*" >&2; }
fail() { say "$*"; exit 1; }

# The first number that a program prints as its version, or nothing where it is missing.
version_of() { { "$1" --version 2>/dev/null || true; } | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p || true; }
major_at_least() {
  local version
  version=$(version_of "$1")
  [[ -n $version && ${version%%.*} -ge $2 ]]
}

# Puts a program on our PATH under a name. A script, since browsers break behind a symbolic link.
expose() {
  mkdir -p "$tools/bin"
  rm -f "$tools/bin/$1"
  printf '#!/usr/bin/env bash\nexec %q "$@"\n' "$2" >"$tools/bin/$1"
  chmod +x "$tools/bin/$1"
  hash -r
}

# Takes programs from the first of a project's release archives that can be fetched and runs here.
# Usage: download OWNER/PROJECT TAG "PROGRAM..." ARCHIVE...
download() {
  local project=$1 tag=$2 programs=$3 folder=$tools/${1#*/} archive program path
  shift 3
  say "fetching ${project#*/} $tag from its makers (a few seconds)"
  for archive in "$@"; do
    rm -rf "$folder" && mkdir -p "$folder"
    curl --fail --silent --location --connect-timeout 5 --speed-limit 1000 --speed-time 20 \
      "$RELEASES/$project/releases/download/$tag/$archive.tar.gz" | tar -xzC "$folder" 2>/dev/null || continue
    for program in $programs; do
      path=$(find "$folder" -type f -name "$program")
      [[ -n $path && -n $(version_of "$path") ]] || continue 2
    done
    for program in $programs; do expose "$program" "$(find "$folder" -type f -name "$program")"; done
    return
  done
  rm -rf "$folder"
  say "no build of theirs could be fetched for this machine"
  return 1
}

# Unoptimised: that halves the wait, and adds only seconds to a build.
compile() {
  local crate=$1 wait=$2
  shift 2
  say "compiling $crate instead (about $wait on two cores, and only this once)"
  cargo install "$crate" --debug --config profile.dev.debug=false --force --root "$tools" "$@"
  hash -r
}

conda_install() {
  local name=$1
  shift
  say "installing $* from conda-forge (under a minute)"
  micromamba create --yes --quiet --prefix "$tools/$name" --channel conda-forge "$@"
  hash -r
}

setup_rust() {
  has cargo && return
  has micromamba || fail "Rust is missing. Install it with rustup (https://rustup.rs) and try again."
  install_conda_rust
}

install_conda_rust() { conda_install rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"; }

setup_wasm_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target $WASM_TARGET) ]] && return
  if has micromamba; then
    install_conda_rust
  elif has rustup; then
    rustup target add $WASM_TARGET || fail "rustup could not add the $WASM_TARGET target."
  else
    fail "Rust's $WASM_TARGET target is missing, and neither rustup nor micromamba is here to add it."
  fi
}

# The tool and the crate share a private format, so their versions must be equal.
setup_wasm_bindgen() {
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ -n $wanted ]] || fail "Cargo.lock names no wasm-bindgen."
  [[ $(version_of wasm-bindgen) == "$wanted" ]] && has wasm-bindgen-test-runner && return
  download wasm-bindgen/wasm-bindgen "$wanted" "wasm-bindgen wasm-bindgen-test-runner" \
    "${triples[@]/#/wasm-bindgen-$wanted-}" || compile "wasm-bindgen-cli@$wanted" "90 seconds"
}

setup_trunk() {
  [[ $(version_of trunk) == "${TRUNK%.*}".* ]] && return
  download trunk-rs/trunk "v$TRUNK" trunk "${triples[@]/#/trunk-}" && return
  if has micromamba; then
    conda_install trunk "trunk=$TRUNK"
    expose trunk "$tools/trunk/bin/trunk"
  else
    compile "trunk@$TRUNK" "3 minutes" --locked
  fi
}

setup_wasm_opt() {
  major_at_least wasm-opt $OLDEST_BINARYEN && return
  download WebAssembly/binaryen "version_$BINARYEN" wasm-opt "binaryen-version_$BINARYEN-$binaryen_system" && return
  if has micromamba; then
    conda_install binaryen "binaryen=$BINARYEN"
    expose wasm-opt "$tools/binaryen/bin/wasm-opt"
  else
    setup_node
    say "installing Binaryen $BINARYEN with npm instead (under a minute)"
    npm install --no-audit --no-fund --prefix "$tools/binaryen" "binaryen@$BINARYEN"
    expose wasm-opt "$tools/binaryen/node_modules/.bin/wasm-opt"
  fi
}

setup_node() {
  major_at_least node $OLDEST_NODE && has npm && return
  fail "Node.js $OLDEST_NODE or later, with npm, is missing. Install it (https://nodejs.org) and try again."
}

setup_npm() {
  setup_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "installing the npm packages (under a minute)"
  npm ci --no-audit --no-fund
}

setup_browser() {
  local other
  for other in chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if ! has chromium && has "$other"; then expose chromium "$(command -v "$other")"; fi
  done
  if ! has chromium || ! has chromedriver; then install_browser; fi
  # The wasm test runner adds the flags for headless use itself.
  mkdir -p "$tools"
  cat >"$tools/webdriver.json" <<JSON
{"goog:chromeOptions": {"binary": "$(command -v chromium)", "args": ["disable-gpu", "disable-quic",
  "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync"]}}
JSON
}

can_apt() { [[ $EUID == 0 ]] && has apt-get; }

apt_install() {
  say "installing $* with apt-get (about a minute)"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# The headless shell is optional, and so a pattern: the page's tests take half the time in it.
install_browser() {
  if can_apt; then
    apt_install chromium chromium-driver '?exact-name(chromium-headless-shell)'
    return
  fi
  setup_node
  local chrome driver
  if ! { chrome=$(download_for_testing chrome) && driver=$(download_for_testing chromedriver); }; then
    fail "the tests need chromium and chromedriver on PATH, and downloading them failed." \
      "On Debian: sudo apt-get install chromium chromium-driver"
  fi
  expose chromium "$chrome"
  expose chromedriver "$driver"
}

download_for_testing() {
  say "fetching $1 from its makers (about a minute)"
  npx --yes @puppeteer/browsers@2 install "$1@stable" --path "$tools/browsers" --format '{{path}}'
}

setup_firefox() {
  [[ -n ${FIREFOX:-} ]] || has firefox || has firefox-esr && return
  local program=/Applications/Firefox.app/Contents/MacOS/firefox
  if can_apt && apt_install firefox-esr; then return; fi
  has $program || program=$(download_for_testing firefox) ||
    fail "the tests need firefox on PATH, and downloading it failed." \
      "On Debian: sudo apt-get install firefox-esr"
  expose firefox "$program"
}

# Optional: `make lint` says so where it has to go without.
setup_linters() {
  local linter
  for linter in shellcheck actionlint; do
    if ! has $linter && has micromamba; then
      conda_install $linter $linter
      expose $linter "$tools/$linter/bin/$linter"
    fi
  done
  if [[ ! -x $tools/bin/mypy ]] && python3 -m venv "$tools/python" &>/dev/null; then
    say "installing Ruff and mypy with pip (under a minute)"
    # The types of all but PyTorch, which is too large to fetch for that.
    "$tools/python/bin/pip" install --quiet --requirement <(grep -v torch crates/photo/training/requirements.txt) ruff==0.17.8 mypy==2.5.0
    for linter in ruff mypy; do expose $linter "$tools/python/bin/$linter"; done
  fi
}

for want in "$@"; do
  case $want in
    rust) setup_rust ;;
    site) setup_npm; setup_wasm_target; setup_trunk; setup_wasm_opt; setup_wasm_bindgen ;;
    npm) setup_npm ;;
    bindgen) setup_wasm_bindgen ;;
    trunk) setup_trunk ;;
    wasm-opt) setup_wasm_opt ;;
    browser) setup_browser ;;
    firefox) setup_firefox ;;
    linters) setup_linters ;;
    *) fail "unknown tool '$want'; choose from rust, site, npm, bindgen, trunk, wasm-opt, browser, firefox and linters." ;;
  esac
done
