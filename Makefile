# Each target does its own set-up. All that it needs is Python 3.11 or later.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALLED := .venv/installed
DEV_INSTALLED := .venv/dev-installed

.PHONY: serve site play test check bench pictures browser

# ARGS="--host 0.0.0.0" lets a phone connect.
serve: $(INSTALLED)
	$(BIN)/tetris serve --port $(PORT) $(ARGS)

site: $(INSTALLED)
	$(BIN)/tetris build --out build/site

play: $(INSTALLED)
	$(BIN)/tetris play

test: check browser
	$(BIN)/pytest $(ARGS)

check: $(DEV_INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: site browser
	$(BIN)/python -m benchmarks $(ARGS)

pictures: $(DEV_INSTALLED)
	$(BIN)/python -m tools.pictures $(ARGS)

# One on PATH; else Debian's, for root on Debian; else Playwright's own.
browser: $(DEV_INSTALLED)
	@for name in chromium chromium-browser google-chrome google-chrome-stable; do \
		command -v $$name >/dev/null && exit 0; \
	done; \
	if [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then \
		apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium; \
	else \
		$(BIN)/playwright install --no-shell $$([ "$$(id -u)" = 0 ] && echo --with-deps) chromium; \
	fi

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Install Python 3.11 or later, or name it: make PYTHON=python3.13" >&2; exit 1; }
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(DEV_INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(INSTALLED)
