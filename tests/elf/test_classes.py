"""ELF32 beside ELF64: linking each target's objects, and refusing to mix them."""

import pytest

import rvcc
from rvcc.elf.link.linker import link
from rvcc.elf.read import read_input
from rvcc.elf.write import write_object

TARGETS = {"rv32im": ("ilp32", 0), "rv32gc": ("ilp32d", 5), "rv64imc": ("lp64", 1)}
MAIN = r"""
extern __thread int own;
extern int table[], *second, pick(int);
extern char __tls_start[];
int main(void) {
    __asm__ volatile("mv tp, %0" : : "r"(__tls_start));
    return pick(2) + own + *second + table[0];
}
"""
LIBRARY = """
__thread int own = 20;
int table[3] = {1, 2, 3}, *second = table + 1;
__attribute__((aligned(32))) int pick(int x) { return table[x] * 100 % 256; }
"""
START = ".globl _start\n_start: jal main; li a7, 93; ecall\n"


def gcc(shop, name, source, march, *flags):
    return shop.gcc(name, source, f"-march={march}", f"-mabi={TARGETS[march][0]}", *flags)


def read(path):
    return read_input(path.name, path.read_bytes())


def linked(shop, objects, archives=()):
    path = shop.save("a.elf", link(objects, list(archives), strip=False).to_bytes())
    path.chmod(0o755)
    return path


@pytest.mark.parametrize("march", TARGETS)
@pytest.mark.parametrize("model", ["-fno-pic", "-fPIE"])
def test_objects_and_archives_of_gcc(shop, march, model):
    start = gcc(shop, "start.s", START, march)
    main = gcc(shop, "main.c", MAIN, march, "-O1", "-g", model)
    shop.tool("riscv64-linux-gnu-ar", "rcs", "lib.a", gcc(shop, "lib.c", LIBRARY, march, model))
    program = linked(shop, [read(start), read(main)], [read(shop.folder / "lib.a")])
    assert shop.run(program) == ("", 44 + 20 + 2 + 1)
    file = shop.elf(program)
    assert (file.elfclass, file["e_flags"]) == (int(march[2:4]), TARGETS[march][1])
    address = hex(shop.symbols(program)["main"]["st_value"])
    assert "main.c:5" in shop.tool("riscv64-linux-gnu-addr2line", "-e", program, address)


@pytest.mark.parametrize("march", TARGETS)
def test_an_object_keeps_its_target_and_meaning_when_written_again(shop, march):
    sources = {"start.s": START, "main.c": MAIN, "lib.c": LIBRARY}
    objects = [read(gcc(shop, name, text, march)) for name, text in sources.items()]
    paths = [shop.save(f"{n}.o", write_object(it).to_bytes()) for n, it in enumerate(objects)]
    assert {(it.target.march(), it.target.abi) for it in map(read, paths)} == {
        (march, TARGETS[march][0])
    }
    shop.tool("ld.lld", *paths, "--defsym=__tls_start=ADDR(.tdata)", "-o", "by-lld")
    assert shop.qemu(shop.folder / "by-lld") == ("", 67)


def test_a_veneer_on_rv32(shop):
    start = gcc(shop, "start.s", START, "rv32im")
    far = gcc(shop, "far.s", ".zero 1 << 21\n.globl main\nmain: li a0, 7; ret\n", "rv32im")
    assert shop.run(linked(shop, [read(start), read(far)])) == ("", 7)


def test_addresses_wrap_around_on_rv32(shop):
    text = ".globl _start\n_start: lui a0, %hi(top); addi a0, a0, %lo(top); lla a1, top\n"
    text += "and a0, a0, a1; srli a0, a0, 24; li a7, 93; ecall\n"
    top = gcc(shop, "top.s", ".globl top\ntop = 0xF1234FFF\n", "rv32im")
    objects = [read(gcc(shop, "start.s", text, "rv32im")), read(top)]
    assert shop.run(linked(shop, objects)) == ("", 0xF1)


def test_rv32_holds_no_more_than_4_gib(shop):
    texts = [f".globl big{n}\n.bss\nbig{n}: .zero 0x60000000\n" for n in range(3)]
    texts.append(".globl _start\n_start: .word big0, big1, big2\n")
    objects = [read(gcc(shop, f"{n}.s", text, "rv32im")) for n, text in enumerate(texts)]
    with pytest.raises(rvcc.CompileError, match="the program is too large"):
        linked(shop, objects)


@pytest.mark.parametrize(
    ("other", "message", "flags"),
    [
        ("rv64imc", "is for RV64, and the program is for RV32", "-march=rv64imc -mabi=lp64"),
        ("rv32gc", "has the ilp32d ABI, and the program has ilp32", "-march=rv32gc -mabi=ilp32d"),
    ],
)
def test_objects_that_disagree(shop, other, message, flags):
    start = gcc(shop, "start.s", START, "rv32im")
    main = gcc(shop, "main.c", "int main(void) { return 0; }", other)
    with pytest.raises(rvcc.CompileError) as caught:
        linked(shop, [read(start), read(main)])
    (error,) = caught.value.diagnostics
    assert (error.file, error.message) == ("main.c.o", f"this file {message}")
    assert error.help == f"compile it with `-march=rv32im -mabi=ilp32`, or the rest with `{flags}`"


def test_data_has_no_float_abi(shop):
    text = ".globl _start\n_start: lw a0, x; li a7, 93; ecall\n"
    objects = [gcc(shop, "a.s", text, "rv32im"), gcc(shop, "b.c", "int x = 9;", "rv32gc")]
    program = linked(shop, list(map(read, objects)))
    assert shop.run(program) == ("", 9)
    assert shop.elf(program)["e_flags"] == 0


def test_a_named_target_admits_no_code_for_more(shop):
    start = gcc(shop, "start.s", START, "rv32im")
    flags = ["-march=rv32imac", "-mabi=ilp32"]
    main = shop.gcc("main.c", "int main(void) { return 5; }", *flags)
    shop.tool("riscv64-linux-gnu-ar", "rcs", "lib.a", main)
    with pytest.raises(rvcc.CompileError) as caught:
        shop.compile(start, shop.folder / "lib.a", march="rv32im")
    (error,) = caught.value.diagnostics
    assert error.file.endswith("lib.a(main.c.o)")
    assert error.help.endswith("or give rvcc `-march=rv32imac`")
