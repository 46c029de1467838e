"""The commands and examples of the README and the manual do what the pages say.

Each page runs from top to bottom, in a scratch folder that holds a copy of examples/:

- A block whose first line is a comment with just a file's name is saved as that file.
- In a `console` block, sh runs each `$ command`. The lines after it are its output and errors.
- A `pycon` block is a doctest.

`...` matches any text. Other blocks are not run.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import emu
import rvcc
from rvcc.cli import COMMANDS
from rvcc.cli.main import main

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
FILE_NAME = re.compile(r"(?:;|#|//) ([\w/-]+\.\w+)\n")
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.M)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.fixture
def scratch(tmp_path, monkeypatch, rvcc_command):
    programs = tmp_path / "bin"
    programs.mkdir()
    python = [sys.executable]
    for name, words in (("rvcc", rvcc_command), ("python3", python), ("python", python)):
        (programs / name).write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
        (programs / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(programs), prepend=os.pathsep)
    shutil.copytree(ROOT / "examples", tmp_path / "work" / "examples")
    monkeypatch.chdir(tmp_path / "work")


def run_commands(block, oracle):
    for command, expected in COMMAND.findall(block):
        for tool in re.findall(r"(?:^|[|&;] )((?:clang|ll|qemu|riscv64|gdb)[\w.+-]*)", command):
            oracle(tool)
        if command.startswith("rvcc diff"):
            oracle("lli-22")
        streams = {"stdin": subprocess.DEVNULL, "stderr": subprocess.STDOUT}
        done = subprocess.run(command, shell=True, stdout=subprocess.PIPE, timeout=300, **streams)
        actual = done.stdout.decode().rstrip("\n")
        pattern = ".*".join(map(re.escape, expected.rstrip("\n").split("...")))
        assert re.fullmatch(pattern, actual, re.S), f"$ {command}\n{actual}\n---\n{expected}"


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search("```(console|pycon)", read(page))],
    ids=lambda page: page.name,
)
def test_examples(page, scratch, oracle):
    names = {}
    for language, block in BLOCK.findall(read(page)):
        if named := FILE_NAME.match(block):
            Path(named[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(named[1]).write_text(block, encoding="utf-8")
        elif language == "console":
            run_commands(block, oracle)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", read(page)))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target).lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings]


def missing_from(pages, names):
    """The names that no `code` of these pages has as a whole word."""
    code = " ".join(re.findall(r"`([^`\n]+)`", "".join(BLOCK.sub("", read(it)) for it in pages)))
    return [name for name in names if not re.search(rf"(?<![\w-]){name}(?![a-z_-])", code)]


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_flag_is_documented(command, capsys):
    main([*command.split(), "--help"])
    flags = re.findall(r"^  (-[\w-]+)", capsys.readouterr().out, re.M)
    assert "--config" in flags
    assert missing_from(PAGES, flags) == []


def test_every_setting_is_documented():
    tables = tomllib.loads(read(ROOT / "config.toml"))
    keys = [f"{table}.{key}" for table in tables for key in tables[table]]
    assert missing_from([ROOT / "docs" / "commands.md"], keys) == []


def test_every_public_name_is_documented():
    names = [*rvcc.__all__, *emu.__all__, *rvcc.Result._fields, *rvcc.Limits._fields]
    assert missing_from([ROOT / "docs" / "api.md"], [*names, *rvcc.Options.__slots__]) == []
