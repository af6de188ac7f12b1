PYTHON ?= python3
BIN := .venv/bin
CLIENT := src/delve/server/static/index.html
SOURCES := $(shell find client/src client/index.html client/vite.config.ts src/delve/games src/delve/table -type f -not -name '*.pyc' -not -name wire.d.ts)
LOWEST := .venv/lowest
# Between them, these use every dependency.
LOWEST_TESTS := tests/cli/test_serve.py tests/cli/test_commands.py tests/cli/test_map.py \
	tests/workshop/heroes/test_printing.py tests/workshop/heroes/test_reference.py tests/workshop/heroes/test_files.py tests/workshop/maps/test_masking.py \
	tests/server/routes/test_api.py tests/server/test_sharing.py tests/server/security/test_limits.py tests/store/test_upgrades.py \
	tests/store/test_restoring.py tests/store/test_stopping.py tests/server/security/test_keys.py tests/notices/test_services.py \
	tests/store/test_postgres.py::test_a_backup_moves_everything_from_sqlite_and_back \
	tests/store/test_postgres.py::test_news_alone_carries_moves_and_resumes_after_the_database_restarts

.PHONY: play share test test-long test-screens test-postgres test-proxy check test-install test-lowest client

play: .venv/play $(CLIENT)
	$(BIN)/delve serve $(ARGS)

share: .venv/play $(CLIENT)
	$(BIN)/delve serve --share $(ARGS)

test: .venv/dev $(CLIENT)
	npm --prefix client test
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

# The pinned environment, but with each of our own dependencies at the lowest version that pyproject.toml allows.
test-lowest: .venv/dev $(CLIENT)
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct --no-deps --no-strip-extras \
		--extra postgres pyproject.toml > $(LOWEST)/lowest.txt
	$(BIN)/uv pip install --quiet --python $(LOWEST) --constraint constraints.txt --editable '.[dev]'
	$(BIN)/uv pip install --python $(LOWEST) --requirement $(LOWEST)/lowest.txt
	$(LOWEST)/bin/pytest -n 2 -m "not long" $(LOWEST_TESTS) $(ARGS)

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
	$(BIN)/python -m delve.server.wire_schema | client/node_modules/.bin/json2ts --no-additionalProperties --maxItems -1 > $@
