# Builds and tests the wheels, and attaches them to the release of a tag such as v1.0.
# pyproject.toml says which compiled wheels there are, and how they are tested.
name: Wheels

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  compiled:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "cibuildwheel>=4.3,<5"
      - run: cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v5
        with:
          name: compiled-${{ matrix.os }}
          path: dist/*.whl

  pure:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: RVCC_PURE=1 pip wheel --no-deps --wheel-dir dist .
      - run: pip install dist/*.whl pytest
      - run: pytest -p no:faulthandler tests/hosts
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v5
        with:
          name: pure
          path: dist/*.whl

  release:
    if: github.ref_type == 'tag'
    needs: [compiled, pure]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/*.whl --repo "$GITHUB_REPOSITORY" --draft
        env:
          GH_TOKEN: ${{ github.token }}
