"""Files that cannot run are refused in words that say why."""

import struct

import pytest

import emu


@pytest.fixture(scope="module")
def sample(assemble):
    return assemble(".fill 100, 4, 0x13").read_bytes()


def patched(file, offset, layout, value):
    copy = bytearray(file)
    struct.pack_into(layout, copy, offset, value)
    return bytes(copy)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: b"", "empty"),
        (lambda file: b"hello", "not an ELF executable"),
        (lambda file: b"MZ" + file, "a Windows executable"),
        (lambda file: file[:30], "cut off"),
        (lambda file: file[:300], "cut off"),
        (lambda file: patched(file, 4, "B", 3), "32-bit or 64-bit"),
        (lambda file: patched(file, 18, "<H", 62), "x86-64"),
        (lambda file: patched(file, 16, "<H", 1), "an object file"),
        (lambda file: patched(file, 24, "<Q", 8), "entry point"),
        (lambda file: patched(file, 64, "<I", 3), "dynamically linked"),
    ],
)
def test_refusal(sample, spoil, message):
    with pytest.raises(emu.BadExecutableError, match=message):
        emu.run(spoil(sample))
