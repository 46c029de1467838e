"""The syscalls answer as Linux's do. qemu confirms what each program under guests/linux states."""

import os
import re
import subprocess
from pathlib import Path

import pytest

import emu

INPUT = b"input"
LINKS = {"link": "file", "dangling": "absent", "loop": "loop", "shortcut": "folder/inner"}
PARTS = [
    (source.stem, part)
    for source in sorted((Path(__file__).parents[1] / "guests" / "linux").glob("*.c"))
    for part in re.findall(r"(?m)^PART\((\w+)\)", source.read_text())
]


@pytest.fixture(autouse=True)
def box(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.makedirs("box/folder/inner")
    Path("box/file").write_text("hello\n")
    os.utime("box/file", ns=(0, 1_000_000_000_123_456_789))
    for name, target in LINKS.items():
        os.symlink(target, f"box/{name}")


@pytest.mark.parametrize(("source", "part"), PARTS)
def test_in_the_emulator(guest, width, source, part):
    program, limits = guest(f"linux/{source}.c", width).read_bytes(), emu.Limits(timeout=60)
    result = emu.run(program, [part], stdin=INPUT, allow_dirs=["box"], limits=limits)
    assert (result.stderr.decode(), result.report, result.stdout) == ("", "", b"done\n")
    assert result.notes == ()


@pytest.mark.parametrize(("source", "part"), PARTS)
def test_under_qemu(guest, oracle, width, source, part):
    qemu = oracle(f"qemu-riscv{width.xlen}")
    command = [qemu, "-E", "UNDER_QEMU=1", guest(f"linux/{source}.c", width), part]
    done = subprocess.run(command, input=INPUT, capture_output=True, timeout=60)
    assert (done.stderr.decode(), done.stdout) == ("", b"done\n")


@pytest.mark.parametrize(
    ("way", "status", "words"),
    [
        ("alarm", 142, "SIGALRM"),
        ("pipe", 141, "SIGPIPE"),
        ("thread", 143, "signal 15"),
        ("last", 5, ""),
        ("blocked", 139, "null pointer"),
        ("ignored", 139, "null pointer"),
        ("pause", 134, "deadlock"),
    ],
)
def test_how_a_program_ends(guest, width, way, status, words):
    result = emu.run(guest("endings.c", width).read_bytes(), [way], limits=emu.Limits(timeout=60))
    assert result.status == status
    assert words in result.report.partition("\n")[0]


def test_a_shared_mapping_reaches_its_file_even_after_a_crash(guest, width):
    result = emu.run(guest("endings.c", width).read_bytes(), ["mapped"], allow_dirs=["box"])
    assert (result.status, Path("box/file").read_text()) == (137, "jello\n")


def test_a_race_goes_the_same_way_however_the_run_is_watched(guest, width):
    program = guest("endings.c", width).read_bytes()
    ways = ({}, {"count": True}, {"limits": emu.Limits(max_instructions=10**8)})
    (total,) = {int(emu.run(program, ["race"], **options).stdout) for options in ways}
    assert 100_000 <= total < 200_000


@pytest.mark.parametrize(
    ("body", "note"),
    [
        ("li a0, 4; li a7, 1", "a7 = 1 is how RARS would print an integer"),
        ("li a7, 10", "a7 = 10 is how RARS would exit"),
        ("li a0, 4; li a1, 7", "a0 = 4 is how Venus would print a string"),
        ("li a0, 4; li a7, 167", ""),
    ],
)
def test_an_ecall_for_another_simulator_gets_a_note(assemble, body, note):
    result = emu.run(assemble(f"{body}; ecall; neg a0, a0").read_bytes())
    assert result.status == 38
    assert [note in each for each in result.notes] == [True] * bool(note)
