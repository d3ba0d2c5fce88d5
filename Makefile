# Each target does its own set-up. All that it needs is Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
DEV_INSTALLED := .venv/dev-installed
FUZZ_INSTALLED := .venv/fuzz-installed
GECKO := .venv/gecko

ROOT_ON_DEBIAN = [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release
# Installs these Debian packages if it may, and otherwise names them and fails.
debian = if $(ROOT_ON_DEBIAN); then \
		apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $(1); \
	else \
		echo "Install what is missing, then run this again. On Debian: sudo apt install $(1)" >&2; exit 1; \
	fi
have = command -v $(1) >/dev/null

.PHONY: serve site play test test-browsers test-upgrade fuzz check bench pictures words lock browser

# PORT=9000 chooses the port, and ARGS="--host 0.0.0.0" lets a phone connect.
serve: $(INSTALLED)
	$(BIN)/tetris serve $(ARGS)

site: $(INSTALLED)
	$(BIN)/tetris build --out build/site

play: $(INSTALLED)
	$(BIN)/tetris play

test: check browser
	$(BIN)/pytest $(ARGS)

test-browsers: browser $(GECKO)/bin/geckodriver
	@{ $(call have,firefox-esr) || $(call have,firefox); } && $(call have,WebKitWebDriver) && $(call have,xvfb-run) || \
		$(call debian,firefox-esr webkit2gtk-driver xvfb xauth)
	@$(call have,turnserver) || $(call debian,coturn)
	PATH="$$PATH:$(CURDIR)/$(GECKO)/bin" xvfb-run -a $(BIN)/pytest -m other_browsers $(ARGS)

test-upgrade: browser
	$(BIN)/pytest -m upgrade tests/browser $(ARGS)

fuzz: $(FUZZ_INSTALLED)
	$(BIN)/python -m tools.fuzz $(ARGS)

check: $(DEV_INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: site browser
	$(BIN)/python -m benchmarks $(ARGS)

pictures: $(DEV_INSTALLED)
	$(BIN)/python -m tools.pictures $(ARGS)

# Extracts the messages, and brings each language's file up to date with them.
words: $(DEV_INSTALLED)
	$(BIN)/python -m tools.words extract

lock: $(INSTALLED)
	$(BIN)/python -c "import asyncio, tetris.web.runtime.packages as packages; asyncio.run(packages.write_lock())"

# One on PATH; else Debian's, for root on Debian; else Playwright's own. Its driver needs libatomic, which a
# bare system lacks.
browser: $(DEV_INSTALLED)
	@$(BIN)/playwright --version >/dev/null || $(call debian,libatomic1)
	@for name in chromium chromium-browser google-chrome google-chrome-stable; do \
		$(call have,$$name) && exit 0; \
	done; \
	if ! { $(ROOT_ON_DEBIAN); }; then \
		$(BIN)/playwright install --no-shell $$([ "$$(id -u)" = 0 ] && echo --with-deps) chromium && exit 0; \
	fi; \
	$(call debian,chromium)

# Debian has no geckodriver, so it comes from conda-forge.
$(GECKO)/bin/geckodriver: | $(DEV_INSTALLED)
	@$(BIN)/python -c "from asyncio import run; from rattler import VirtualPackage, install, solve; \
		found = run(solve(['conda-forge'], ['geckodriver'], virtual_packages=VirtualPackage.detect())); \
		run(install(found, '$(GECKO)', show_progress=False))"

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Install Python 3.11 or later, or name it: make PYTHON=python3.13" >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || $(call debian,python3-venv)
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(DEV_INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(INSTALLED)

$(FUZZ_INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[fuzz]'
	@touch $@ $(INSTALLED)
