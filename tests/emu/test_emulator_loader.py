"""Files that cannot run are refused in words that say why; no file crashes the emulator."""

import os
import random
import struct

import pytest

import emu

FUZZ_SEED = int(os.environ.get("RVCC_FUZZ_SEED", "0"))
FUZZ_COUNT = int(os.environ.get("RVCC_FUZZ_COUNT", "400"))

# It has a line table, unwind tables and data, and it faults, so a report reads all of them.
SAMPLE = """
    .cfi_startproc; .cfi_undefined ra; call inner; .cfi_endproc
    .type inner, @function
    inner: .cfi_startproc
    addi sp, sp, -16; .cfi_def_cfa_offset 16; sd ra, 8(sp); .cfi_offset ra, -8
    lla a0, value; ld a0, 0(a0); ld a0, 0(a0)
    .cfi_endproc; .size inner, . - inner
"""


@pytest.fixture(scope="module")
def sample(assemble):
    return assemble(SAMPLE, ".data; value: .quad 8", ("-march=rv64gc", "-g")).read_bytes()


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
        (lambda file: patched(file, 4, "B", 1), "RV32"),
        (lambda file: patched(file, 18, "<H", 62), "x86-64"),
        (lambda file: patched(file, 16, "<H", 1), "an object file"),
        (lambda file: patched(file, 24, "<Q", 8), "entry point"),
        (lambda file: patched(file, 64, "<I", 3), "dynamically linked"),
    ],
)
def test_refusal(sample, spoil, message):
    with pytest.raises(emu.BadExecutableError, match=message):
        emu.run(spoil(sample))


def mutate(file, generator):
    data = bytearray(file)
    for _ in range(generator.choice((1, 1, 2, 4, 16))):
        at = generator.randrange(generator.choice((300, len(data), len(data))))
        size = generator.choice((1, 1, 2, 4, 8))
        at -= at % size
        bits = generator.randrange(8 * size)
        value = generator.choice((0, -1, 1 << bits, (1 << bits) - 1, generator.getrandbits(bits)))
        data[at : at + size] = (value % (1 << 8 * size)).to_bytes(size, "little")
    return bytes(data[: generator.randrange(len(data))] if generator.random() < 0.05 else data)


def test_mutated_executables_are_run_or_refused(sample):
    limits = emu.Limits(timeout=5, max_instructions=5000, max_memory=64 << 20, stack_size=1 << 20)
    endings = set()
    for seed in range(FUZZ_SEED, FUZZ_SEED + FUZZ_COUNT):
        try:
            result = emu.run(mutate(sample, random.Random(seed)), limits=limits)
        except emu.BadExecutableError:
            endings.add("refused")
        except Exception as error:
            error.add_note(f"RVCC_FUZZ_SEED={seed} RVCC_FUZZ_COUNT=1 repeats this")
            raise
        else:
            assert bool(result.report) == (result.ending != "exit"), seed
            endings.add(result.ending)
    assert FUZZ_COUNT < 100 or {"refused", "fault"} <= endings
