#!/usr/bin/env bash
# Installs the named tools into .tools/, unless suitable ones are on PATH already.
# Usage: scripts/setup.sh [rust] [site] [npm] [browser] [firefox] [linters]
set -euo pipefail
cd "$(dirname "$0")/.."

tools=$PWD/.tools
export PATH=$tools/bin:$tools/rust/bin:$PATH

readonly CONDA_RUST=1.96.0 TRUNK=0.21.14 BINARYEN=121 OLDEST_BINARYEN=116 OLDEST_NODE=20
readonly WASM_TARGET=wasm32-unknown-unknown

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

conda_install() {
  local name=$1
  shift
  say "installing $* from conda-forge"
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
  say "building wasm-bindgen-cli $wanted, which takes a few minutes"
  cargo install "wasm-bindgen-cli@$wanted" --force --root "$tools"
}

setup_trunk() {
  [[ $(version_of trunk) == "${TRUNK%.*}".* ]] && return
  if has micromamba; then
    conda_install trunk "trunk=$TRUNK"
    expose trunk "$tools/trunk/bin/trunk"
  else
    say "building Trunk $TRUNK, which takes a few minutes"
    cargo install "trunk@$TRUNK" --locked --force --root "$tools"
  fi
}

setup_wasm_opt() {
  major_at_least wasm-opt $OLDEST_BINARYEN && return
  if has micromamba; then
    conda_install binaryen "binaryen=$BINARYEN"
    expose wasm-opt "$tools/binaryen/bin/wasm-opt"
  else
    setup_node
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
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

setup_browser() {
  local other
  for other in chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if ! has chromium && has "$other"; then expose chromium "$(command -v "$other")"; fi
  done
  if ! has chromium || ! has chromedriver; then install_browser; fi
  # Optional: the page's tests take half the time in it.
  if ! has chromium-headless-shell && can_apt && apt-cache show chromium-headless-shell &>/dev/null; then
    apt_install chromium chromium-driver chromium-headless-shell
  fi
  # The wasm test runner adds the flags for headless use itself.
  mkdir -p "$tools"
  cat >"$tools/webdriver.json" <<JSON
{"goog:chromeOptions": {"binary": "$(command -v chromium)", "args": ["disable-gpu", "disable-quic",
  "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync"]}}
JSON
}

can_apt() { [[ $EUID == 0 ]] && has apt-get; }

apt_install() {
  say "installing $* with apt-get"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

install_browser() {
  if can_apt; then
    apt_install chromium chromium-driver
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
    say "installing Ruff and mypy with pip"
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
    browser) setup_browser ;;
    firefox) setup_firefox ;;
    linters) setup_linters ;;
    *) fail "unknown tool '$want'; choose from rust, site, npm, browser, firefox and linters." ;;
  esac
done
