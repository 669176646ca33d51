# Each target first installs the tools that it lacks into .tools/.

SHELL := bash
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/rust/bin:$(PATH)
WASM := -p lexidoku-wasm --target wasm32-unknown-unknown

.PHONY: help run dist package cli test test-native test-wasm test-page test-install lint bench clean photo-model
.NOTPARALLEL:

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{printf "make %-12s %s\n", $$1, $$2}'

run: dist ## Serve the page on loopback
	npm run serve

dist: ## Build the static site into dist/
	@scripts/setup.sh site
	@[[ -d target/bindings ]] || echo "Building the site's eight WebAssembly modules (about 4 minutes on two cores)"
	cargo fetch --locked
	trunk build --release --offline

package: dist ## Build the npm package into target/package/
	node scripts/package.js

cli: ## Build the command line, target/release/lexidoku
	@scripts/setup.sh rust
	cargo build --release --locked -p lexidoku-cli

test: test-native test-wasm test-page test-install ## Run every test

test-native: ## Run the Rust tests
	@scripts/setup.sh rust
	cargo test --workspace --locked

# Only the core needs optimising for these few tests, and the rest builds sooner without.
test-wasm: ## Run the bindings' tests in Chromium
	@scripts/setup.sh site browser
	CHROMEDRIVER="$$(command -v chromedriver)" \
	WASM_BINDGEN_TEST_WEBDRIVER_JSON="$(CURDIR)/.tools/webdriver.json" \
	WASM_BINDGEN_TEST_TIMEOUT=120 \
	CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner \
	cargo test --locked $(WASM) --features readers \
	  $(foreach crate,lab logic photo,--config profile.dev.package.lexidoku-$(crate).opt-level=0)

test-page: package ## Test the built site and the package in Chromium, and the main journey in Firefox
	@scripts/setup.sh browser firefox
	npm test

test-install: ## Try the set-up, and install the command line outside the checkout
	@scripts/setup.sh rust
	scripts/check-setup.sh
	scripts/check-install.sh

# The build generates the bindings' TypeScript types.
lint: dist ## Check formatting, lints and types
	@scripts/setup.sh linters
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked $(WASM) --all-targets --all-features -- -D warnings
	for feature in steps counts photo; do cargo clippy --locked $(WASM) --features $$feature -- -D warnings || exit; done
	npm run lint
	npm run typecheck
	npx tsc -p bench
	@if [[ -x .tools/bin/mypy ]]; then set -x; cd crates/photo/training && ruff format --check && ruff check && mypy; \
	else echo "Python is not installed, so the training scripts were not checked"; fi
	@if command -v shellcheck >/dev/null; then set -x; shellcheck scripts/*.sh .ci/run; \
	else echo "shellcheck is not installed, so the shell scripts were not checked"; fi
	@if command -v actionlint >/dev/null; then set -x; actionlint .github/workflows/*.yml; \
	else echo "actionlint is not installed, so the workflows were not checked"; fi

# Only the sections named web-* need the site and a browser.
bench: cli $(if $(filter web-%,$(or $(ONLY),web-)),dist) ## Measure speed; ONLY="unique list" picks sections
	@scripts/setup.sh npm $(if $(filter dist,$^),browser)
	$(if $(filter hints,$(or $(ONLY),hints)),cargo build --release --locked -p lexidoku-logic --example hints)
	$(if $(filter rules,$(or $(ONLY),rules)),cargo build --release --locked -p lexidoku-formats --example uniqueness)
	@npx esbuild bench/main.ts --bundle --platform=node --format=esm --packages=external \
	  --log-level=warning --outfile=target/bench/main.mjs
	@node target/bench/main.mjs $(ONLY)

clean: ## Remove what was built, but keep the tools
	rm -rf dist target

photo-model: ## Train the reader of pictures' cells again, in about 25 minutes
	python3 -m venv .tools/training
	.tools/training/bin/pip install --quiet -r crates/photo/training/requirements.txt
	.tools/training/bin/python -B crates/photo/training/train.py .tools/fonts crates/photo/src/weights.bin
