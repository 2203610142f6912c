PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# Each worker can hold a served install or a large provider, so more than four would cost too much memory.
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4

.PHONY: run test test-full browser lint lock

run: .venv/installed
	exec $(BIN)/tfrepro serve --port $(PORT)

test: browser
	$(PYTEST)
	TEST_DATABASE=postgresql $(PYTEST)

test-full: browser
	$(PYTEST) --full
	TEST_DATABASE=postgresql $(PYTEST) --full
	$(PYTEST) --full --recordings=verify

browser: .venv/installed
	$(BIN)/python -m tests.system.chromium

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs uv. Its own lock format names download hosts; this one holds only versions and hashes.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --generate-hashes --no-header --no-annotate \
		--output-file requirements.lock pyproject.toml

# Debian's Python makes environments without pip unless python3-venv is installed, so the outer pip can fill in.
.venv/installed: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "tfrepro needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv --without-pip .venv
	$(BIN)/python -m ensurepip >/dev/null 2>&1 || $(PYTHON) -m pip --python $(BIN)/python install --quiet pip
	$(BIN)/python -m pip install --quiet --require-hashes --no-deps --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@
