PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: packet test lint bench pictures

packet: .venv/installed
	$(BIN)/ruinpress setup
	$(BIN)/ruinpress packet

test: .venv/installed-dev
	$(BIN)/ruinpress setup
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

# make bench YARDSTICK=path/to/yardstick also times other tools on the same machine.
bench: .venv/installed
	$(BIN)/python benchmarks/run.py $(if $(YARDSTICK),--yardstick $(YARDSTICK))

pictures: .venv/installed
	$(BIN)/python docs/pictures/make.py

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
