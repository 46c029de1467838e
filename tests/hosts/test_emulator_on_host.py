"""The emulator's files and memory behave alike on every host, and the sandbox holds on each."""

import ctypes
import functools
import mmap
import os
import sys
from pathlib import Path

import pytest

import emu
import rvcc
from emu import host

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has these")

ENOENT, EACCES, EBUSY, EEXIST, ENOTDIR, EISDIR, EINVAL, ENOTEMPTY = 2, 13, 16, 17, 20, 21, 22, 39
# With the paths in s1 and s2.
CALLS = {
    "read": "li a0, -100; mv a1, s1; li a2, 0; li a7, 56; ecall; bltz a0, 1f;"
    "mv a1, sp; li a2, 64; li a7, 63; ecall; bltz a0, 1f; mv a2, a0; li a0, 1; li a7, 64",
    "append": "li a0, -100; mv a1, s1; li a2, 02101; li a3, 0644; li a7, 56; ecall; bltz a0, 1f;"
    "mv a1, s2; li a2, 2; li a7, 64",
    "mkdir": "li a0, -100; mv a1, s1; li a2, 0777; li a7, 34",
    "rmdir": "li a0, -100; mv a1, s1; li a2, 0x200; li a7, 35",
    "remove": "li a0, -100; mv a1, s1; li a2, 0; li a7, 35",
    "rename": "li a0, -100; mv a1, s1; li a2, -100; mv a3, s2; li a4, 0; li a7, 276",
    "where": "mv a0, sp; li a1, 1024; li a7, 17; ecall; addi a2, a0, -1; li a0, 1; mv a1, sp;"
    "li a7, 64",
}


@functools.cache
def executable(verb):
    return rvcc.compile_text(
        ".globl _start\n_start: ld s1, 16(sp); ld s2, 24(sp); addi sp, sp, -1024\n"
        f"{CALLS[verb]}; ecall\n1: bltz a0, 2f; li a0, 0\n2: neg a0, a0; li a7, 93; ecall\n"
    )


@pytest.fixture
def attempt(write):
    """attempt("read", PATH) is the output or Linux's errno, with only box/open allowed."""
    write({"box/open/data": "a\r\n\x1ab", "box/open/inner/中文": "c", "box/closed": "closed"})

    def run(verb, *paths):
        result = emu.run(executable(verb), paths, allow_dirs=["box/open"])
        run.notes = result.notes
        return result.status or result.stdout.decode()

    yield run
    assert os.listdir() == ["box"]
    assert {name.lower() for name in os.listdir("box")} == {"closed", "open"}
    assert Path("box/closed").read_text() == "closed"


def test_files_are_binary_and_have_any_name(attempt):
    assert attempt("append", "box/open/data", "\n\n") == ""
    assert attempt("read", "box/open/data") == "a\r\n\x1ab\n\n"
    assert attempt("rename", "box/open/inner/中文", "box/open/data") == ""
    assert attempt("read", os.path.abspath("box/open/data")) == "c"
    here = attempt("where")
    assert here.startswith("/")
    assert attempt("read", f"{here}/box/open/data") == "c"


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("read box/open/absent", ENOENT),
        ("read box/open/inner", EISDIR),
        ("read box/open/data/", ENOTDIR),
        ("read box/open/data/../data", ENOTDIR),
        ("append box/open/inner xx", EISDIR),
        ("remove box/open/inner", EISDIR),
        ("mkdir box/open/inner", EEXIST),
        ("rmdir box/open/inner", ENOTEMPTY),
        ("rmdir box/open/.", EINVAL),
        ("rename box/open/. box/open/inner/x", EBUSY),
        ("rename box/open/.. box/open/x", EBUSY),
        ("read box/open/../closed", EACCES),
        ("read BOX/OPEN/../CLOSED", EACCES),
        ("rename box/OPEN box/open/x", EACCES),
    ],
)
def test_errors_are_those_of_linux(attempt, arguments, error):
    assert attempt(*arguments.split()) == error


def test_another_case_is_allowed_only_if_it_is_the_same_folder(attempt, write):
    write({"box/OPEN/other": "other"})
    is_same = os.path.samefile("box/OPEN", "box/open")
    assert attempt("read", "box/OPEN/other") == ("other" if is_same else EACCES)


@on_windows
@pytest.mark.parametrize(
    "path",
    [
        r"box\open\..\closed",
        r"box/open/inner\..\..\closed",
        "box/open/.. /closed",
        "box/open/.../closed",
        "box/open/{here}/box/closed",
        "box/open/{drive}box/closed",
        "box/open/{drive}..",
        "{drive}box/closed",
        r"{here}\box\closed",
        r"\\?\{here}\box\closed",
        "box/open/data:stream",
        "box/open/data.",
        "box/open/data ",
        "box/open/data::$DATA",
        "box/open::$INDEX_ALLOCATION/data",
        "box/open./data",
        r"\\.\{here}\box\closed",
        r"\??\{here}\box\closed",
        r"/{here}\box\open\..\closed",
        "box/open/dat?",
        "box/open/NUL",
        "box/open/nul .txt",
        "box/open/NUL/../data",
    ],
)
def test_no_way_out_on_windows(attempt, path):
    path = path.format(here=os.getcwd(), drive=os.getcwd()[:2])
    assert attempt("read", path) == attempt("append", path, "xx") == EACCES
    assert attempt("mkdir", path) == attempt("rename", "box/open/data", path) == EACCES
    assert "the program was refused" in attempt.notes[0]


@on_windows
def test_what_windows_would_take_for_a_device_or_a_share(tmp_path):
    for name in ("CON", "aux.c", "COM1", "lpt²", "CONOUT$"):
        assert "no file can be called" in host.objection_to(str(tmp_path), name)
    for name in ("console", "com10", "null.txt"):
        assert host.objection_to(str(tmp_path), name) == ""
    root, _ = host.split_path(str(tmp_path), host.from_guest_path(r"\\server\share\file"))
    assert root == tmp_path.anchor
    assert host.is_remote(r"\\server\share\file")
    assert not host.is_remote("file")


def test_a_link_is_no_way_out(attempt):
    if sys.platform == "win32":
        import _winapi

        try:
            _winapi.CreateJunction(os.path.abspath("box"), "box/open/link")
        except OSError:
            pytest.skip("junctions cannot be made here")
    else:
        os.symlink("..", "box/open/link")
    if not os.path.exists("box/open/link/closed"):
        pytest.skip("junctions lead nowhere here")
    assert attempt("read", "box/open/link/closed") == EACCES


@pytest.mark.parametrize("platform", [sys.platform, "darwin"], ids=["own", "macos"])
def test_discarded_memory_is_zero_and_its_neighbours_are_kept(monkeypatch, platform):
    reservation, size = host.Reservation(1 << 36), 1 << 18
    reservation.commit(0, size)
    reservation.view[:size] = b"\1" * size
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(mmap, "PAGESIZE", max(mmap.PAGESIZE, 1 << 14))
        reservation.discard(4096, size - 4096)
    reservation.commit(0, size)
    assert reservation.view[:size] == b"\1" * 4096 + bytes(size - 8192) + b"\1" * 4096
    reservation.close()


@on_windows
def test_memory_is_committed_only_as_it_is_mapped():
    from emu.host.windows import _COMMIT, _REGION, _kernel

    def committed():
        answer, address, total = ctypes.create_string_buffer(_REGION.size), 0, 0
        while _kernel.VirtualQuery(address, answer, _REGION.size):
            start, _, _, length, state = _REGION.unpack(answer.raw)
            address, total = start + length, total + length * (state == _COMMIT)
        return total

    program, limits = executable("where"), emu.Limits(max_memory=8 << 30, stack_size=8 << 30)
    before, during = committed(), []
    emu.run(program, limits=limits, trace=lambda _: during.append(committed()))
    assert before + (64 << 20) < max(during) < before + (256 << 20)
    assert committed() < before + (32 << 20)


def test_more_code_than_unicorn_has_room_for():
    stores = ".fill 900000, 4, 0x00a13023"  # sd a0, 0(sp)
    program = rvcc.compile_text(f".globl _start\n_start: {stores}\nli a0, 7; li a7, 93; ecall\n")
    assert emu.run(program).status == 7
