PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.txt

# Settings of `make package`: see docs/deploying.md.
ARCH ?= arm64
PLUGINS ?=
VARIANTS ?=
WORDING ?=
SERVICES ?=

.PHONY: serve test test-slow test-mixes test-walks test-firefox lint docs bench load package serve-package pin

serve: $(VENV)/.has-heterodox
	$(BIN)/heterodox serve $(ARGS)

test: $(VENV)/.has-test
	$(BIN)/pytest -n 2 $(ARGS)

test-slow: $(VENV)/.has-test
	$(BIN)/pytest -n 2 -m slow $(ARGS)

# MIXES=1000:2000 picks other seeds.
test-mixes: $(VENV)/.has-test
	$(BIN)/pytest -s -m slow tests/fairykit/files/test_random_mixes.py $(ARGS)

# Long random games beside Fairy-Stockfish.
test-walks: $(VENV)/.has-test
	$(BIN)/pytest -n 2 -m slow tests/games/test_popular.py tests/fairykit/files/ini $(ARGS)

test-firefox: $(VENV)/.has-test
	PAGE_BROWSER=firefox $(BIN)/pytest -n 2 tests/site/page $(ARGS)

lint: $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --explicit-package-bases scripts
	$(BIN)/mypy plugins/example/tic_tac_toe.py
	$(BIN)/lint-imports

# Rewrites what is generated from the code.
docs: $(VENV)/.has-test
	$(BIN)/python -m scripts.generate
	$(BIN)/python -m scripts.reference

bench: $(VENV)/.has-test
	$(BIN)/python -m tests.benchmarks $(ARGS)

load: $(VENV)/.has-test
	$(BIN)/python -m tests.load $(ARGS)

package: $(VENV)/.has-uv $(if $(VARIANTS)$(WORDING),$(VENV)/.has-heterodox)
	$(BIN)/python scripts/package.py --arch $(ARCH) $(SERVICES:%=--service %) \
		$(if $(VARIANTS),--variants "$(VARIANTS)") $(if $(WORDING),--wording "$(WORDING)") $(PLUGINS)

serve-package: $(VENV)/.has-uv
	$(BIN)/python -m scripts.serve_package dist/heterodox-$(ARCH).zip $(ARGS)

# Brings requirements.txt up to date with pyproject.toml. ARGS=--upgrade moves every pin forward.
pin: $(VENV)/.has-uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.txt $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-heterodox: pyproject.toml requirements.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

$(VENV)/.has-test $(VENV)/.has-lint: $(VENV)/.has-%: pyproject.toml requirements.txt | $(BIN)/python
	$(INSTALL) --editable '.[$*]'
	touch $@

$(VENV)/.has-uv: | $(BIN)/python
	$(INSTALL) uv
	touch $@
