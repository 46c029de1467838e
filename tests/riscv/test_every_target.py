"""Code for each width, with and without floating point and compression, on a core with no more."""

import pytest
import tangles
from generated_code import compile_module

import rvcc
from rvcc.diagnostics.errors import LocatedError
from rvcc.ir.reader import read_module
from rvcc.riscv import isa
from rvcc.riscv.emit.code import check_instructions
from rvcc.riscv.mir.machine import Instruction
from rvcc.target.names import named_target
from rvcc.target.target import RV32IM

TARGETS = ["rv32im", "rv32imfc", "rv32gc", "rv64imf"]


@pytest.fixture(params=TARGETS)
def target(request):
    return named_target(request.param)


def build(shop, target, *paths, **options):
    return shop.compile(*paths, march=target.march(), mabi=target.abi, **options)


def run_exactly(shop, target, program):
    switches = [f"{name}={str(target.has(name)).lower()}" for name in "afdc"]
    return shop.qemu("-cpu", ",".join([f"rv{target.xlen}", *switches]), program)


def test_tangled_programs(shop, target, level):
    text, expected = tangles.program(range(1, 7))
    program = build(shop, target, shop.save("a.ll", text), level=level)
    assert run_exactly(shop, target, program) == (expected, 0)


def test_spill_slots_beyond_the_reach_of_an_offset(shop, target, level):
    """A loop rotates more values than there are near slots, so each goes from slot to slot."""
    count, steps = 560, 3
    kinds = ["float" if n % 8 == 0 else "i32" for n in range(count)]
    lines = [f"@steps = global i32 {steps}", "define i32 @main() {", "entry:"]
    lines += ["%steps = load volatile i32, ptr @steps", "br label %loop", "loop:"]
    for n, kind in enumerate(kinds):
        first = f"{n}.0" if kind == "float" else n
        lines.append(f"%v{n} = phi {kind} [{first}, %entry], [%v{(n + 8) % count}, %loop]")
    lines += ["%i = phi i32 [0, %entry], [%next, %loop]", "%next = add i32 %i, 1"]
    lines += ["%more = icmp ult i32 %i, %steps", "br i1 %more, label %loop, label %end", "end:"]
    lines.append("%s0 = add i32 0, 0")
    expected = 0
    for n, kind in enumerate(kinds):
        read = f"fptosi float %v{n} to i32" if kind == "float" else f"add i32 %v{n}, 0"
        lines += [f"%w{n} = {read}", f"%m{n} = mul i32 %s{n}, 31"]
        lines.append(f"%s{n + 1} = add i32 %m{n}, %w{n}")
        expected = (expected * 31 + (n + 8 * steps) % count) % (1 << 32)
    lines += [f"%wrong = icmp ne i32 %s{count}, {expected}", "%status = zext i1 %wrong to i32"]
    source = shop.save("a.ll", "\n".join([*lines, "ret i32 %status", "}"]))
    assert run_exactly(shop, target, build(shop, target, source, level=level)) == ("", 0)


KEPT_ACROSS_A_CALL = """
@x = global float 21.0
declare void @other()
define i32 @main() {
  %x = load volatile float, ptr @x
  call void @other()
  %y = fadd float %x, %x
  call void @other()
  %z = fptosi float %y to i32
  ret i32 %z
}
"""


@pytest.mark.parametrize("name", ["rv32imf ilp32", "rv32gc ilp32", "rv64gc lp64"])
def test_a_soft_abi_preserves_no_float_register(shop, name):
    target = named_target(*name.split())
    wipe = "".join(f"fmv.w.x f{number}, zero\n" for number in range(32))
    start = f".globl _start, other\n_start: call main; li a7, 93; ecall\nother: {wipe}ret\n"
    sources = shop.save("a.ll", KEPT_ACROSS_A_CALL), shop.save("start.s", start)
    joined = build(shop, target, *sources, output="object", level=2)
    shop.tool("ld.lld", joined, "-o", "program")
    program = shop.folder / "program"
    assert run_exactly(shop, target, program) == ("", 42)


EVERY_KIND_OF_REFERENCE = r"""
int printf(const char *, ...);
const char *const names[] = {"zero", "one"};
extern __thread int elsewhere;
extern int absent __attribute__((weak));
__thread int own = 7;
int total;
double weight = 0.1;
__attribute__((weak, noinline)) int pick(int x) {
    switch (x) {
    case 0: return own++;
    case 1: return elsewhere;
    case 2: return !&absent;
    case 3: return weight * 123.456;
    case 4: return __sync_val_compare_and_swap(&total, 100, -5);
    default: return total * 0x12345;
    }
}
__attribute__((constructor)) static void early(void) { total = 100; }
int main(int count, char **arguments) {
    for (int i = 0; i < 6; i++) printf("%d ", pick(i));
    __asm__ volatile("1: addi %0, %0, -1; bgtz %0, 1b; .balign 16" : "+r"(count));
    printf("%s\n", names[count]);
    return 0;
}
"""


def test_text_and_objects_through_other_tools(shop, target, level):
    flags = [f"-march={target.march()}", f"-mabi={target.abi}"]
    triple = f"--target=riscv{target.xlen}-linux-gnu"
    source = shop.clang_ir("a.c", EVERY_KIND_OF_REFERENCE, triple, *flags, "-O1", "-w")
    other = shop.gcc("b.c", "__thread int elsewhere = 3;", *flags)
    text = build(shop, target, source, output="assembly", level=level).read_bytes()
    features = ",".join(f"+{name}" for name in target.extensions[1:])
    shop.tool(
        "llvm-mc-22", f"-triple=riscv{target.xlen}", f"-target-abi={target.abi}",
        f"-mattr={features}", "-filetype=obj", shop.save("a.s", text), "-o", "mc.o",
    )  # fmt: skip
    routes = [source, build(shop, target, source, output="object", level=level)]
    routes += [shop.folder / "a.s", shop.folder / "mc.o", shop.gcc("gnu.s", text, *flags)]
    for route in routes:
        program = build(shop, target, route, other, level=level)
        assert run_exactly(shop, target, program) == ("7 3 1 12 100 -372825 zero\n", 0), route


@pytest.mark.parametrize(
    ("op", "imm", "what"),
    [(isa.LD, 0, "`ld`"), (isa.FLW, 0, "`flw`"), (isa.CLZ, 0, "`clz`"), (isa.SLLI, 32, "a shift")],
)
def test_an_instruction_that_the_target_lacks_is_never_encoded(op, imm, what):
    module = read_module("function @f() {\nb0:\nreturn\n}", RV32IM)
    function = compile_module(module)["f"]
    check_instructions(function)
    function.blocks[0].code.insert(0, Instruction(op, 10, 10, 0, imm, 0))
    with pytest.raises(LocatedError, match=f"{what}.*, which -march=rv32im does not have"):
        check_instructions(function)


def test_inline_assembly_stays_within_the_target():
    text = 'define void @f() {\ncall void asm sideeffect "sh1add a0, a0, a0", ""()\nret void\n}'
    with pytest.raises(rvcc.CompileError) as caught:
        rvcc.compile_text(text, rvcc.Options(march="rv32im"), output="object")
    assert "`-march=rv32im_zba`" in caught.value.diagnostics[0].help
