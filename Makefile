# The first of these that is new enough makes .venv.
PYTHON ?= python3 python python3.14 python3.13 python3.12 python3.11
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# A .venv may be half made, made by an old Python, or left behind by a move or an upgrade.
BROKEN := $(shell { $(BIN)/python $(NEW_ENOUGH) && $(BIN)/pip --version; } > /dev/null 2>&1 || echo broken)

.PHONY: run test test-more test-slow lint docs broken

run: .venv/installed
	@# Advice that needs the search leaves it compiled, for every later command.
	$(BIN)/wordle-graph solve --no-today --list nyt crane=bbbbb > /dev/null
	$(BIN)/wordle-graph load --with-results

test: .venv/installed-dev
	@{ command -v chromium || command -v chromium-browser; } > /dev/null || $(BIN)/playwright install chromium || true
	$(BIN)/python -m pytest -n 2 --dist loadgroup

test-more: .venv/installed-dev
	$(BIN)/python -m pytest -n 2 --dist loadgroup --hypothesis-profile thorough -m "(more or hypothesis) and not slow"

test-slow: .venv/installed-dev
	$(BIN)/python -m pytest -m slow

lint: .venv/installed-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/cog --check docs/commands.adoc docs/course.adoc
	npm run --silent check

docs: .venv/installed-dev
	$(BIN)/cog -r docs/commands.adoc docs/course.adoc

node_modules: package.json
	npm install --silent
	@touch $@

.venv/pyvenv.cfg: $(BROKEN)
	@for python in $(PYTHON); do \
	    if $$python $(NEW_ENOUGH) 2> /dev/null; then exec $$python -m venv --clear .venv; fi; \
	done; \
	echo "wordle-graph needs Python 3.11 or newer, and found none among: $(PYTHON)." >&2; \
	echo "Install one and run make again, or name it: make run PYTHON=/path/to/python3" >&2; \
	exit 1

.venv/installed: pyproject.toml .venv/pyvenv.cfg
	@echo "Installing wordle-graph into .venv; this takes a minute or two."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/installed
