"""A program reaches only the folders that it is given."""

import os

import pytest

import emu

DENIED = "Permission denied"


@pytest.fixture
def attempt(guest, tmp_path, monkeypatch):
    """attempt("read", PATH) runs in a folder where only open/ is allowed, and gives the answer."""
    monkeypatch.chdir(tmp_path)
    for folder in ("open", "open-too"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "data").write_text(folder)
    (tmp_path / "closed").write_text("closed")
    os.symlink("../closed", "open/to-file")
    os.symlink("..", "open/to-parent")
    os.symlink("../new", "open/dangling")
    os.symlink("loop", "open/loop")
    os.symlink("data", "open/to-data")
    os.mkfifo("open/pipe")

    def run(*arguments, allow=("open",)):
        result = emu.run(guest("files.c").read_bytes(), arguments, allow_dirs=allow)
        run.notes = result.notes
        return result.stdout.decode().strip()

    yield run
    assert sorted(os.listdir()) == ["closed", "open", "open-too"]
    assert (tmp_path / "closed").read_text() == "closed"


def test_nothing_is_open_by_default(attempt):
    assert attempt("read", "open/data", allow=()) == DENIED
    assert attempt.notes == (
        "the program was refused 'open/data'; --allow-dir opens a folder to it",
    )


def test_files_of_an_allowed_folder(attempt, tmp_path):
    assert attempt("read", "open/to-data") == "open ok"
    assert attempt("read", str(tmp_path / "open/../open/data")) == "open ok"
    assert attempt("mkdir", "open/inner") == "ok"
    assert attempt("write", "open/first") == "ok"
    assert attempt("rename", "open/first", "open/inner/second") == "ok"
    assert attempt("list", "open/inner") == ". .. second ok"
    assert attempt("read-in", "open/inner", "second") == "written ok"
    assert attempt("remove", "open/to-file") == "ok"
    assert attempt("read", "open/absent") == "No such file or directory"
    assert attempt("read", "open/loop/../data") == "Too many levels of symbolic links"
    assert attempt("lstat", "open/dangling") == "ok"


def test_a_path_cannot_tell_what_exists_outside(attempt):
    for outside in ("open-too", "closed", "absent"):
        assert attempt("read", f"{outside}/../open/data") == "open ok"
        assert attempt("mkdir", outside) == attempt("readlink", outside) == DENIED


@pytest.mark.parametrize(
    "arguments",
    [
        "read closed",
        "read open/../closed",
        "read open-too/data",
        "read open/to-file",
        "read open/to-parent/closed",
        "read open/to-file/../absent",
        "lstat closed",
        "lstat open/to-parent/",
        "lstat open/to-parent/closed",
        "readlink open/to-parent/closed",
        "truncate open/to-file",
        "chdir open-too",
        "stat .",
        "rmdir open",
        "read open/pipe",
        "read-in open ../closed",
        "stat open/to-file",
        "list open/..",
        "write open/to-file",
        "write open/dangling",
        "mkdir open/to-parent/new",
        "remove open/to-parent/closed",
        "rename closed open/taken",
        "rename open/data new",
        "rename open moved",
    ],
)
def test_no_way_out(attempt, arguments):
    assert attempt(*arguments.split()) == DENIED


@pytest.mark.parametrize("verb", ["symlink", "link", "socket", "fork"])
def test_no_links_sockets_or_processes(attempt, verb):
    assert attempt(verb, "open/made", "closed") == "Function not implemented"


def test_files_count_as_output(guest, tmp_path):
    program, path = guest("files.c").read_bytes(), tmp_path / "file"
    limits = emu.Limits(max_output=4)
    result = emu.run(program, ["write", str(path)], allow_dirs=[str(tmp_path)], limits=limits)
    assert (result.ending, path.read_text()) == ("output-limit", "writ")
