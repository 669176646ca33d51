#!/usr/bin/env bash
# Holds setup.sh to its order of sources, with stand-ins for the makers' archives and for Cargo.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch"/{checkout/scripts,path,releases}
cp scripts/setup.sh "$scratch/checkout/scripts"
cd "$scratch"
printf 'name = "wasm-bindgen"\nversion = "0.2.999"\n' >checkout/Cargo.lock

program() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
program path/cargo "echo \"\$2\" >>$scratch/compiled"
program path/uname "[ \$1 = -s ] && echo Linux || echo x86_64"
# Only these, so that no tool of this machine's is found in place of the stand-ins.
for tool in bash chmod curl dirname find grep gzip mkdir rm sed tar; do ln -s "$(command -v $tool)" path; done

# Usage: publish OWNER/PROJECT TAG ARCHIVE SCRIPT PATH...
publish() {
  local folder=releases/$1/releases/download/$2 archive=$3 script=$4 path
  shift 4
  rm -rf unpacked && mkdir -p "$folder"
  for path in "$@"; do mkdir -p "unpacked/$(dirname "$path")" && program "unpacked/$path" "$script"; done
  tar -czf "$folder/$archive.tar.gz" -C unpacked .
}

# Prints what had to be compiled.
set_up() {
  rm -rf checkout/.tools && : >compiled
  PATH=$scratch/path LEXIDOKU_RELEASES=file://$scratch/releases checkout/scripts/setup.sh "$@" 2>/dev/null
  cat compiled
}

diff <(set_up bindgen trunk) <(printf 'wasm-bindgen-cli@0.2.999\ntrunk@0.21.14\n')

bindgen=wasm-bindgen-0.2.999-x86_64-unknown-linux-musl
publish wasm-bindgen/wasm-bindgen 0.2.999 $bindgen "echo wasm-bindgen 0.2.999" $bindgen/wasm-bindgen{,-test-runner}
publish WebAssembly/binaryen version_121 binaryen-version_121-x86_64-linux "echo 121" binaryen-version_121/bin/wasm-opt
# A build that does not run here gives way to the next.
publish trunk-rs/trunk v0.21.14 trunk-x86_64-unknown-linux-musl "exit 1" trunk
publish trunk-rs/trunk v0.21.14 trunk-x86_64-unknown-linux-gnu "echo trunk 0.21.14" trunk
diff <(set_up bindgen trunk wasm-opt) /dev/null
diff <(for tool in wasm-bindgen-test-runner trunk wasm-opt; do "checkout/.tools/bin/$tool"; done) \
  <(printf 'wasm-bindgen 0.2.999\ntrunk 0.21.14\n121\n')
echo "The set-up takes the makers' binaries where it can, and compiles where it cannot."
