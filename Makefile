# `make run` and `make test` need only Python 3.11 or later, make and git.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: run test test-compiled lint fuzz benchmark runtime tools clean

run: .venv/installed
	$(BIN)/rvcc examples/first.ll -o first.elf
	$(BIN)/rvcc run first.elf

test: .venv/installed-test tools
	$(BIN)/pytest -n auto

# The same tests on what `pip install` gives users who have a C compiler.
test-compiled: tools
	$(PYTHON) -m venv --clear build/venv
	build/venv/bin/pip --quiet --disable-pip-version-check install '.[test]'
	build/venv/bin/rvcc --version | grep mypyc
	PATH="$(CURDIR)/build/venv/bin:$$PATH" PYTHONSAFEPATH=1 build/venv/bin/pytest -n auto

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

fuzz: .venv/installed-test tools
	$(BIN)/python tests/fuzz

benchmark: .venv/installed tools
	$(BIN)/python -m benchmarks

# Remakes runtime/ir/ from the C beside it; needs clang 22.
runtime:
	$(PYTHON) runtime/build.py

tools:
	@.ci/install-tools

clean:
	rm -rf .venv build dist first.elf *.egg-info

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "rvcc needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	RVCC_PURE=1 $(PIP) install --editable .
	@touch $@

.venv/installed-%: .venv/installed
	RVCC_PURE=1 $(PIP) install --editable '.[$*]'
	@touch $@
