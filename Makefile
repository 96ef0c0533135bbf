PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test benchmark agreement balance endings missions spending odds panels taps ratings thinking load soak stalling puzzles packs prices tune presses screenshot colours pictures docs messages

demo: .venv/demo
	$(BIN)/warpost demo $(ARGS)

test: .venv/test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

# ARGS=league times only the rows with that in their names. ARGS=--help lists the rest.
benchmark: .venv/test
	$(BIN)/python -m tests.tools.benchmark $(ARGS)

agreement: .venv/test
	$(BIN)/python -m tests.tools.agreement

balance: .venv/test
	$(BIN)/python -m tests.tools.balance $(ARGS)

endings: .venv/test
	$(BIN)/python -m tests.tools.endings $(ARGS)

# With ARGS=--record, it stores a three-star line for each mission instead.
missions: .venv/test
	$(BIN)/python -m tests.tools.missions $(ARGS)

spending: .venv/test
	$(BIN)/python -m tests.tools.spending $(ARGS)

odds: .venv/test
	$(BIN)/python -m tests.tools.odds.truth $(ARGS)

panels: .venv/test
	$(BIN)/python -m tests.tools.odds.panels

ratings: .venv/test
	$(BIN)/python -m tests.tools.ratings $(ARGS)

taps: .venv/test
	$(BIN)/python -m tests.tools.taps $(ARGS)

thinking: .venv/test
	$(BIN)/python -m tests.tools.thinking

load: .venv/test
	$(BIN)/python -m tests.wire.load $(ARGS)

soak: .venv/test
	$(BIN)/python -m tests.wire.club
	$(BIN)/python -m tests.wire.deletions
	$(BIN)/python -m tests.wire.crashes $(ARGS)

stalling: .venv/test
	STALLING=$(or $(ARGS),300) $(BIN)/pytest -n auto --dist worksteal tests/clock/test_stalling.py

puzzles: .venv/test
	$(BIN)/python -m tests.tools.puzzles $(ARGS)
	$(BIN)/python -m tests.wire.openers

packs: .venv/test
	PACKS=$(or $(ARGS),50) $(BIN)/pytest -n auto --dist worksteal tests/conformance/test_packs.py

prices: .venv/test
	for game in siege war antares deities; do $(BIN)/warpost price $$game; done
	PLANTED=whole $(BIN)/pytest tests/packs/test_planted.py

tune: .venv/test
	$(BIN)/python -m tests.tools.tune $(ARGS)

# Needs Chromium on the PATH.
presses: .venv/test
	$(BIN)/python -m tests.tools.presses $(ARGS)

# Needs Chromium too.
screenshot: .venv/test
	$(BIN)/python -m tests.tools.screenshot

colours: .venv/test
	$(BIN)/python -m tests.tools.colour_vision .venv/colours

# Renews those of the tests' reference pictures that have changed.
pictures: .venv/test
	$(BIN)/python -m tests.pictures.references

# Rewrites the rules pages and the pictures in docs/ from the games' own data.
docs: .venv/test
	$(BIN)/python -m tests.tools.write_docs

# Brings each language up to date with the source, and compiles it. ARGS=fr begins a new one.
messages: .venv/test
	$(BIN)/python -m tests.language.translations $(ARGS)

# Each is a stamp that says that the extra of its name is installed.
.venv/demo .venv/test: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 16) or sys.exit("Warpost needs Python 3.11 to 3.15. Name one: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --disable-pip-version-check -c constraints.txt -e ".[$(@F)]"
	touch $@
