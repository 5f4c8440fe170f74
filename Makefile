# Each target sets up what it needs in .venv and build/. ARGS goes to its command.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
WASM := @micropython/micropython-webassembly-pyscript@1.29.0-6

.PHONY: sim test test-32bit stress lint bench pictures

sim: .venv/ready
	@$(BIN)/scoreband sim $(ARGS)

test: .venv/ready-test
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

test-32bit: build/wasm/ready
	node host_tests/wasm/run.mjs

stress: .venv/ready-test
	$(BIN)/pytest host_tests/stress --full -n auto --dist worksteal $(ARGS)

# Every board has a `board` and a `boot` module, so mypy takes one board at a time.
lint: .venv/ready-lint build/stubs/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict sim tools scripts
	for board in boards/*; do \
		$(BIN)/mypy --strict --config-file .ci/mypy-micropython.ini firmware $$board || exit; \
	done

bench: .venv/ready
	@$(BIN)/scoreband bench $(ARGS)

pictures: .venv/ready-test
	$(BIN)/python scripts/make_pictures.py $(ARGS)

# Set-up speaks on stderr, so that a script's replies and the figures can be piped.
.venv/ready: pyproject.toml
	@echo "Installing Scoreband in .venv" >&2
	@$(PYTHON) -m venv .venv >&2
	@$(PIP) --editable . >&2
	@touch $@

.venv/ready-%: .venv/ready
	$(PIP) --editable ".[$*]"
	@touch $@

# These stand in for the standard library, so they stay out of .venv.
build/stubs/ready: | .venv/ready
	$(PIP) --upgrade --target build/stubs "micropython-esp32-stubs==1.29.*"
	@touch $@

build/wasm/ready:
	npm install --silent --no-save --no-package-lock --prefix build/wasm $(WASM)
	@touch $@
