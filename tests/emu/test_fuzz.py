"""Whatever a program does, the emulator gives a result. RVCC_FUZZ_COUNT makes these run longer."""

import struct

import emu

LIMITS = emu.Limits(
    timeout=0.2, max_instructions=5000, max_memory=64 << 20, max_output=1 << 20, stack_size=1 << 20
)

# It has a line table, unwind tables and data, and it faults, so a report reads all of them.
FAULTS = """
    .cfi_startproc; .cfi_undefined ra; call inner; .cfi_endproc
    .type inner, @function
    inner: .cfi_startproc
    addi sp, sp, -16; .cfi_def_cfa_offset 16; sx ra, 8(sp); .cfi_offset ra, -8
    lla a0, value; lx a0, 0(a0); lx a0, 0(a0)
    .cfi_endproc; .size inner, . - inner
"""

SCRATCH = 0x2_0000
CALLS = SCRATCH + 64
# Reads its input to SCRATCH: eight names, then each syscall's number and six arguments.
MAKES_SYSCALLS = f"""
    li a0, {SCRATCH + 0x8000}; li a7, 214; ecall
    li a0, 0; li a1, {SCRATCH}; li a2, 0x4000; li a7, 63; ecall
    add s1, a1, a0; li s0, {CALLS}
    1: lx a7, 0(s0); lx a0, 8(s0); lx a1, 16(s0); lx a2, 24(s0); lx a3, 32(s0); lx a4, 40(s0)
    lx a5, 48(s0); ecall; addi s0, s0, 56; bltu s0, s1, 1b
"""
NAMES = struct.pack("8s" * 8, b"", b".", b"file", b"dir", b"dir/a", b"\xff", b"file/", b"dir/..")
WAITS_AND_EXITS = (72, 73, 93, 94, 101, 115, 133, 137, 139, 407, 413, 414, 421)
NUMBERS = [
    *(set(range(17, 292)) - set(WAITS_AND_EXITS)),
    403,
    406,
    422,
    439,
    *range(0x10000, 0x10004),
]
FILE_CALLS = (23, 24, 25, 34, 46, 56, 56, 56, 59, 61, 62, 63, 64, 67, 68)
BUSIEST = (*FILE_CALLS, 98, 134, 214, 215, 216, 220, 222, 222, 226, 233)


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


def test_mutated_executables(assemble, width, fuzz):
    sample = assemble(
        FAULTS, ".data; value: .quad 8", (f"-march=rv{width.xlen}gc", "-g")
    ).read_bytes()

    def attempt(generator):
        try:
            return emu.run(mutate(sample, generator), limits=LIMITS).ending
        except emu.BadExecutableError:
            return "refused"

    assert {"refused", "fault"} <= fuzz(attempt, 400)


def test_random_instructions(build, fuzz):
    blank = b"\xaa" * 256
    sample = build("mv a0, sp; mv s0, sp; .fill 256, 1, 0xaa").read_bytes()

    def attempt(generator):
        code = sample.replace(blank, generator.randbytes(len(blank)))
        trace = generator.choice((None, len))
        result = emu.run(code, limits=LIMITS, profile=True, trace=trace)
        assert result.instructions in (None, sum(result.profile.values()))
        return result.status

    assert {132, 139} <= fuzz(attempt, 100)


def argument(generator, mappings):
    page = generator.randrange(4) << 12
    small = (generator.randrange(6), generator.randrange(6), generator.randrange(70), 0o102, -100)
    pointers = (SCRATCH + 8 * generator.randrange(8), SCRATCH + 0x4000, mappings + page)
    others = (page, 0x10000 + page, -1, 1 << generator.randrange(64), generator.getrandbits(64))
    return generator.choice((*small, *small, *pointers, *pointers, *others, 0x22, 0x32)) % (1 << 64)


def test_random_syscalls(build, width, fuzz, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program = build(MAKES_SYSCALLS).read_bytes()
    first_mapping = "li a0, 0; li a1, 1; li a2, 3; li a3, 0x22; li a7, 222; ecall"
    probe = build(f"{first_mapping}; li a7, 0x10002; ecall").read_bytes()
    mappings = int(emu.run(probe, limits=LIMITS).stdout, 16)

    def attempt(generator):
        script = NAMES
        numbers = [generator.choice(generator.choice((NUMBERS, BUSIEST))) for _ in range(250)]
        for number in numbers + generator.sample(WAITS_AND_EXITS, 3):
            script += struct.pack("<7Q", number, *(argument(generator, mappings) for _ in range(6)))
        return emu.run(program, stdin=script, limits=LIMITS, allow_dirs=["."]).ending

    assert "exit" in fuzz(attempt, 60)
