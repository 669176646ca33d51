#!/usr/bin/env bash
# Installs the command line outside the checkout, from a git URL and from packaged crates, and runs it.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly PUZZLE=8..2..9.5...4.57.1........2.....2.3..1........8.74.2...6.3..4.745.......3.7......
readonly SOLUTION_1613=841237965632495781975618342796582134214963578583741296168329457459176823327854619
readonly LIBRARIES=(core formats logic lab photo)

# The dependencies' builds are kept from run to run.
export CARGO_TARGET_DIR=$PWD/target/install
# Ours are not: Cargo takes a git source as unchanging, and would link an earlier run's libraries.
rm -rf "$CARGO_TARGET_DIR"/debug/.fingerprint/lexidoku-*
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

# Unoptimised, since this checks what gets installed and not its speed.
unoptimised=(--config profile.dev.debug=false)
for library in "${LIBRARIES[@]}"; do
  unoptimised+=(--config "profile.dev.package.lexidoku-$library.opt-level=0")
done

install_and_run() {
  local name=$1
  shift
  cargo install --quiet --debug --root "$outside/$name" "${unoptimised[@]}" "$@"
  local program=$outside/$name/bin/lexidoku
  diff <("$program" count <<<$PUZZLE) - <<<2770
  diff <("$program" --from 1613 --limit 1 --format line <<<$PUZZLE) - <<<$SOLUTION_1613
  echo "Installed from $name, and it runs."
}

mkdir "$outside/source" "$outside/packages"
cp -R Cargo.toml Cargo.lock crates "$outside/source"
cd "$outside/source"
git init --quiet
git add .
git -c user.name=check -c user.email=check@example.com -c commit.gpgsign=false commit --quiet -m Check
cd "$outside"
install_and_run git --locked --git "file://$outside/source" lexidoku-cli

rm -rf "$CARGO_TARGET_DIR/package"
cargo package --quiet --no-verify --exclude-lockfile --manifest-path source/Cargo.toml \
  "${LIBRARIES[@]/#/--package=lexidoku-}" --package=lexidoku-cli
rm -rf source
for package in "$CARGO_TARGET_DIR"/package/*.crate; do tar -xzf "$package" -C packages; done
# The libraries come from their packages too, as they would from a registry.
patches=()
for library in "${LIBRARIES[@]}"; do
  patches+=(--config "patch.crates-io.lexidoku-$library.path='$(echo "$outside/packages/lexidoku-$library"-*)'")
done
install_and_run crates "${patches[@]}" --path packages/lexidoku-cli-*
