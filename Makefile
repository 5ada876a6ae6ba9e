PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
SITE := _build/html
SELDOM_IMPORTED := /(tests|debugpy|jedi|mypy|pandas|pip|plotly|selenium|setuptools|sqlalchemy)/
INSTALL := $(BIN)/python -m pip install --quiet --no-compile
PYTEST := $(BIN)/pytest --quiet --site=$(SITE)

# The tests start Python hundreds of times, and each start would compile our code again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run gm lab setup browser site lint check test test-engines bench pins clean

run: $(INSTALLED)
	$(BIN)/chaselib serve

gm: $(INSTALLED)
	$(BIN)/chaselib serve --gm

lab: $(INSTALLED)
	$(BIN)/jupyter lab --LabApp.app_settings_dir=widgets/chasewidgets/hosts/lab \
		--ServerApp.tornado_settings='{"websocket_max_message_size": 67108864}'

setup: $(INSTALLED)

$(INSTALLED): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "chaselib needs Python 3.11 or later. Name one with PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(INSTALL) --requirement requirements.txt --editable .
	@# A few packages ship files that are not meant to compile.
	@$(BIN)/python -m compileall -qq -j 0 -x '$(SELDOM_IMPORTED)' .venv/lib chaselib widgets || true
	touch $@

browser: $(INSTALLED)
	$(BIN)/python -m tests.support.install_browser

site: $(INSTALLED)
	$(BIN)/chaselib build $(SITE)

lint: $(INSTALLED)
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/lint-imports --no-logo
	$(BIN)/mypy

check: lint
	$(PYTEST) --numprocesses 2 tests --ignore tests/browser --ignore tests/engines

# These three each leave a core idle at times, so they run side by side.
test: $(INSTALLED)
	$(MAKE) --jobs 3 lint browser site
	$(PYTEST) --numprocesses 2 tests --ignore tests/engines

# Firefox, WebKit, and the app for the tests that `make test` runs on the site alone.
# After `make test`, `make -o site test-engines` reuses its site.
test-engines: browser site
	$(BIN)/python -m tests.support.install_browser engines
	$(PYTEST) tests/engines
	$(PYTEST) --numprocesses 2 tests/browser -m either_host --host app

bench: browser site
	$(BIN)/python -m benchmarks --site=$(SITE)

# Pins the newest releases that pyproject.toml allows.
pins:
	$(PYTHON) -m venv --clear _build/pins
	_build/pins/bin/pip install --quiet '.[dev]'
	_build/pins/bin/pip freeze --exclude chaselib > requirements.txt

clean:
	rm -rf _build dist
