PYTHON ?= python3
BIN := .venv/bin
SCORER := ../shared/tools/score.py

.PHONY: install demo test test-independent fuzz lint score bench docs picture requirements

install: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	touch $@

.venv/dev: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.txt -e '.[dev]'
	touch $@

# `make demo STAY=1` keeps the service up, to look at its dashboard.
demo: install
	@$(BIN)/triagebot demo $(if $(STAY),--stay)

test: .venv/dev
	$(BIN)/pytest -q -n auto --maxprocesses 4

# Needs the programs of .ci/tools on PATH, and a package index for the Action's own install.
test-independent: .venv/dev
	$(BIN)/pytest -q -n 2 tests/independent

# A long run, with a new seed each time. CI makes a short one.
fuzz: install
	$(BIN)/python -m benchmarks.fuzz 2000 $$(date +%s)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Fails where a figure falls below its floor in .ci/floors.
score: install
	$(BIN)/python $(SCORER) --command "$(abspath $(BIN))/triagebot" $(shell sed 's/.*/--require "&"/' .ci/floors)

bench: install
	@$(BIN)/python -m benchmarks

# The pages that are made from the code and the rules. A test holds them current.
docs: install
	$(BIN)/triagebot rules list --format markdown > docs/problems.md
	$(BIN)/python -m bot.manual.schemas docs/schemas
	$(BIN)/python -m bot.manual.command_table docs/commands.md

picture: .venv/dev
	$(BIN)/python -m docs.images.take

requirements: .venv/dev
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
		--custom-compile-command 'make requirements' pyproject.toml -o requirements.txt
