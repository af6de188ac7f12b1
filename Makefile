PYTHON ?= python3
BIN := .venv/bin
CLIENT := src/delve/server/static/index.html
SOURCES := $(shell find client/src client/index.html client/vite.config.ts src/delve/games src/delve/table -type f -not -name '*.pyc' -not -name wire.d.ts)

.PHONY: play share test test-long test-screens test-postgres test-proxy check test-install client

play: .venv/play $(CLIENT)
	$(BIN)/delve serve $(ARGS)

share: .venv/play $(CLIENT)
	$(BIN)/delve serve --share $(ARGS)

test: .venv/dev $(CLIENT)
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

test-long: .venv/dev $(CLIENT)
	$(BIN)/pytest -n 2 -m long $(ARGS)

test-screens: .venv/dev $(CLIENT)
	$(BIN)/pytest -n 2 -m "screens and not long" $(ARGS)

test-postgres: .venv/dev $(CLIENT)
	$(BIN)/pytest -m postgres $(ARGS)

test-proxy: .venv/dev $(CLIENT)
	$(BIN)/pytest tests/server/proxied.py

check: .venv/dev client/src/wire.d.ts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm --prefix client run check

test-install: .venv/dev
	$(BIN)/pytest tests/install/installed.py

client: $(CLIENT)

$(BIN)/python:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Delve Table needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/play

client/node_modules/.package-lock.json: client/package-lock.json
	@node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(+!(a > 22 || b >= { 20: 19, 22: 12 }[a]))' 2>/dev/null \
		|| { echo "Building the browser client needs Node.js 20.19+ or 22.12+."; exit 1; }
	npm --prefix client ci --include=dev --no-audit --no-fund --loglevel=error

$(CLIENT): client/node_modules/.package-lock.json $(SOURCES)
	npm --prefix client run build

client/src/wire.d.ts: .venv/dev client/node_modules/.package-lock.json $(shell find src/delve -name '*.py')
	$(BIN)/python -m delve.server.wire | client/node_modules/.bin/json2ts --no-additionalProperties --maxItems -1 > $@
