PYTHON ?= python3
BIN := .venv/bin

.PHONY: sim test lint pictures

sim: .venv/ready
	$(BIN)/scoreband sim $(ARGS)

test: .venv/ready-test
	$(BIN)/pytest -q -n auto $(ARGS)

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/ready-%: .venv/ready
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
