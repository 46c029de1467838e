# `make run` and `make test` need only Python 3.11 or later, make and git.

PYTHON ?= python3
BIN := .venv/bin
COMPILED := build/compiled/bin
PURE := build/pure/bin
QUIET := --quiet --disable-pip-version-check
export PATH := $(CURDIR)/$(BIN):$(PATH)
# Many container images set this, and rvcc would then take over a second to start.
unexport PYTHONDONTWRITEBYTECODE
SEED ?= 1

.PHONY: run test test-compiled test-wine compiled pure lint fuzz benchmark runtime tools clean

run: .venv/installed
	$(BIN)/rvcc examples/first.ll -o first.elf
	$(BIN)/rvcc run first.elf

test: .venv/installed-test tools
	$(BIN)/pytest -n auto

# The same tests on what `pip install` gives users who have a C compiler.
test-compiled: compiled tools
	PATH="$(CURDIR)/$(COMPILED):$$PATH" $(COMPILED)/pytest -n auto

# What differs between hosts, on Windows' Python. As root, this installs Wine.
test-wine: pure
	.ci/wine build/pure/rvcc-*.whl $(PURE)/rvcc

# Each form as a user installs it, tried away from the checkout and with nothing on PATH.
compiled:
	$(PYTHON) -m venv --clear build/compiled
	$(COMPILED)/pip $(QUIET) install '.[test]'
	$(COMPILED)/rvcc --version | grep mypyc
	.ci/try-install $(COMPILED)/rvcc

# pipx builds with PYTHONSAFEPATH.
pure:
	$(PYTHON) -m venv --clear build/pure
	PYTHONSAFEPATH=1 RVCC_PURE=1 $(PURE)/pip $(QUIET) wheel --no-deps --wheel-dir build/pure .
	$(PURE)/pip $(QUIET) install build/pure/rvcc-*.whl
	$(PURE)/rvcc --version | grep 'pure Python'
	.ci/try-install $(PURE)/rvcc

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/mypy --strict --platform win32 --cache-dir .mypy_cache/win32

# The long runs of what `make test` samples. `make fuzz SEED=2` tries other inputs.
fuzz: .venv/installed-test tools
	$(BIN)/python tests/llvm/mutate.py --count 200000 --seed $(SEED)
	$(BIN)/python tests/asm/mutate_assembly.py --count 100000 --seed $(SEED)00000
	RVCC_FUZZ_SEED=$(SEED)00000 RVCC_FUZZ_COUNT=20000 $(BIN)/pytest -n auto \
		tests/emu/test_fuzz.py tests/elf/test_reader.py tests/proofs/test_semantics.py
	$(BIN)/python -m tests.checker --seed $(SEED)00000 --count 20000
	$(BIN)/python -m tests.checker --seed $(SEED)00000 --count 5000 --march rv32im
	$(BIN)/python tests/differential/hunt.py --first $(SEED)0000

benchmark: .venv/installed compiled pure
	@.ci/install-tools --benchmark
	$(BIN)/python -m benchmarks --rvcc $(COMPILED)/rvcc
	$(BIN)/python -m benchmarks.compile_time $(COMPILED)/rvcc $(PURE)/rvcc
	$(BIN)/python -m benchmarks.grading $(COMPILED)/rvcc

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
	RVCC_PURE=1 $(BIN)/pip $(QUIET) install --editable .
	@touch $@

.venv/installed-%: .venv/installed
	RVCC_PURE=1 $(BIN)/pip $(QUIET) install --editable '.[$*]'
	@touch $@
