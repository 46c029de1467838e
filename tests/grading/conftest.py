"""Folders of small programs."""

import json
from pathlib import Path

import pytest


def program(*printed, status=0, comment=""):
    """IR that prints these numbers, where "input" is one that it reads."""
    lines = [comment, "declare void @putint(i32)", "declare i32 @getint()", "define i32 @main() {"]
    for index, value in enumerate(printed):
        if value == "input":
            value = f"%v{index}"
            lines.append(f"  {value} = call i32 @getint()")
        lines.append(f"  call void @putint(i32 {value})")
    return "\n".join([*lines, f"  ret i32 {status}", "}", ""])


@pytest.fixture(name="program")
def program_fixture():
    return program


@pytest.fixture
def files(tmp_path, monkeypatch):
    """files({"t/a.ll": text}) writes those files under the current folder, which is a new one."""
    monkeypatch.chdir(tmp_path)

    def write(contents):
        for name, data in contents.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())

    return write


@pytest.fixture
def grade(cli):
    """grade(*flags) runs `rvcc test`, and gives each test's entry in the report, by its name."""

    def run(*flags):
        done = cli("test", *flags, "--json", "report.json")
        assert done.stderr == ""
        tests = json.loads(Path("report.json").read_bytes())["tests"]
        assert done.returncode == any(test["verdict"] == "failed" for test in tests)
        return {f"{it['submission'] or ''}/{it['test']}".lstrip("/"): it for it in tests}

    return run


def reasons(tests):
    return {name: test["reason"] or test["verdict"] for name, test in tests.items()}


@pytest.fixture(name="reasons")
def reasons_fixture():
    return reasons
