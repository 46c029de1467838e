"""These tests need only rvcc and pytest, so they run on every host, and on each wheel."""

from pathlib import Path

import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """write({"t/a.ll": text}) writes those files under the current folder, which is a new one."""
    monkeypatch.chdir(tmp_path)

    def write_files(contents):
        for name, text in contents.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode())

    return write_files
