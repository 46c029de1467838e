"""Files that cannot be linked are refused in plain words, however they are damaged."""

import os
import random

import pytest

import rvcc
from rvcc.elf.archive import Archive
from rvcc.elf.link.linker import link
from rvcc.elf.read import read_input

SOURCE = r"""
int table[3] = {1, 2, 3}, shared;
__thread int own = 4;
__attribute__((weak, aligned(16))) int pick(int x) { return table[x] + own + shared; }
__attribute__((constructor)) static void early(void) { shared = "text"[pick(0)]; }
void _start(void) { for (;;) pick(shared); }
"""
MODULE = """
$f = comdat any
@table = constant [1 x ptr] [ptr @f]
define linkonce_odr void @f() comdat {
  ret void
}
define void @_start() {
  %f = load volatile ptr, ptr @table
  call void %f()
  ret void
}
"""


def refusal(path):
    with pytest.raises(rvcc.CompileError) as caught:
        rvcc.compile_files([path])
    assert caught.value.diagnostics[0].file.startswith(str(path))
    return str(caught.value)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("clang-22 --target=x86_64-linux-gnu -c", "for x86-64, not for RISC-V"),
        ("clang-22 --target=riscv32 -march=rv32e -c", "the ilp32e ABI, which rvcc lacks"),
        ("clang-22 --target=riscv64 -march=rv64gc -mabi=lp64f -c", "the lp64f ABI, which rvcc"),
        ("riscv64-linux-gnu-gcc -flto -c", "GCC's intermediate code"),
        ("riscv64-linux-gnu-gcc -shared -nostdlib -fPIC", "shared library"),
        ("riscv64-linux-gnu-gcc -static -nostdlib", "cannot be linked again"),
    ],
)
def test_files_of_the_wrong_kind(shop, command, message):
    shop.tool(*command.split(), shop.save("a.c", SOURCE), "-o", "wrong")
    assert message in refusal(shop.folder / "wrong")


def test_cut_off_files_and_odd_archives(shop):
    whole = shop.gcc("a.c", SOURCE)
    shop.tool("riscv64-linux-gnu-ar", "rcs", "whole.a", whole)
    for path in (whole, shop.folder / "whole.a"):
        for size in (9, 63, 200, path.stat().st_size - 2):
            assert "cut off" in refusal(shop.save("short", path.read_bytes()[:size]))
    shop.tool("riscv64-linux-gnu-ar", "rcT", "thin.a", whole)
    assert "thin archive" in refusal(shop.folder / "thin.a")
    shop.tool("riscv64-linux-gnu-ar", "rcS", "text.a", "a.c")
    assert "text.a(a.c): error: this is not an ELF object" in refusal(shop.folder / "text.a")


def mutate(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 5])):
        at = chance.randrange(8, len(data) - 8)
        match chance.randrange(12):
            case 0:
                del data[at : at + chance.randrange(1, 8)]
            case 1 | 2:
                number = chance.choice([0, 1, -1, 0xFF00, 1 << 31, 1 << 40, 1 << 63, len(data)])
                data[at & -8 : (at & -8) + 8] = (number % (1 << 64)).to_bytes(8, "little")
            case 3 | 4 | 5:
                data[at] ^= 1 << chance.randrange(8)
            case _:
                data[at & -4] = chance.randrange(64)
    return bytes(data)


@pytest.mark.parametrize(("march", "mabi"), [("rv64gc", "lp64d"), ("rv32im", "ilp32")])
def test_mutated_files_link_or_are_refused(shop, march, mabi):
    """RVCC_FUZZ_COUNT and RVCC_FUZZ_SEED make a longer or a different run."""
    flags = ["-O1", "-g", "-fcommon", "-fasynchronous-unwind-tables"]
    theirs = shop.gcc("a.c", SOURCE, *flags, f"-march={march}", f"-mabi={mabi}")
    ours = shop.compile(shop.save("b.ll", MODULE), output="object", march=march)
    shop.tool("riscv64-linux-gnu-ar", "rcs", "both.a", ours, theirs)
    originals = [path.read_bytes() for path in (theirs, ours, shop.folder / "both.a")]
    count = int(os.environ.get("RVCC_FUZZ_COUNT", "1500"))
    chance = random.Random(int(os.environ.get("RVCC_FUZZ_SEED", "0")))
    linked = 0
    for _ in range(count):
        data = mutate(chance.choice(originals), chance)
        try:
            found = read_input("mutant", data)
            inputs = ([], [found]) if isinstance(found, Archive) else ([found], [])
            linked += link(*inputs, strip=False).to_bytes().startswith(b"\x7fELF")
        except rvcc.CompileError:
            pass
    assert count // 4 < linked < count - count // 10
