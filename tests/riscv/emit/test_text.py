"""`-S` text and `-c` objects, through each assembler and linker, behave as our executables do."""

import pytest

NAMES = [
    "a0",
    "x y",
    "变量",
    r"q\22;,#",
    r"back\5Cslash",
    r"line\0A.abort",
    "1",
    "$a-b",
    ".L0",
    ".text",
]
NAMES += [r"\FF", "."]

C_SOURCE = r"""
int printf(const char *, ...);
struct mixed { char tag; short offsets[3]; double weight; const char *name; };
const struct mixed items[] = {{1, {2, -3, 4}, 0.1, "one\n\"\\"}, {5, {6}, -2.5e300, "two"}};
long sparse[100] = {[3] = -1, [97] = 1L << 40};
char odd[7] = "\xff\x80";
int tentative;
__thread int counter = 7, blank;
extern int absent __attribute__((weak));
__attribute__((section("my own"))) int placed = 9;
__attribute__((weak, noinline)) int pick(int x) {
    switch (x) {
    case 0: return counter++;
    case 1: return blank += 2;
    case 2: return sparse[97] >> 38;
    case 3: return odd[0];
    case 4: return placed;
    case 5: return !&absent;
    default: return __sync_add_and_fetch(&tentative, x);
    }
}
int other_name(int) __attribute__((alias("pick")));
__attribute__((constructor(300))) static void early(void) { tentative = 100; }
int main(int count, char **arguments) {
    static void *const labels[] = {&&even, &&uneven};
    for (int i = 0; i < 8; i++) printf("%d ", other_name(i));
    __asm__ volatile("1: addi %0, %0, -1; bgtz %0, 1b" : "+r"(count));
    goto *labels[count];
uneven:
    return 1;
even:
    printf("%s %g %d\n", items[count].name, items[count + 1].weight * 1.1, items[count].offsets[1]);
    return 0;
}
"""
C_OUTPUT = '7 2 4 255 9 1 106 113 one\n"\\ -2.75e+300 -3\n'

SYSROOT = "/usr/riscv64-linux-gnu"
START = """.globl _start
_start: mv a5, a0; lla a0, main; ld a1, 0(sp); addi a2, sp, 8; li a3, 0; li a4, 0; mv a6, sp
        call __libc_start_main@plt
"""


def outputs_by_every_route(shop, source, level):
    text = shop.compile(source, output="assembly", level=level).read_bytes()
    ours = shop.compile(source, output="object", level=level)
    yield shop.qemu(shop.compile(source, level=level))
    yield shop.qemu(shop.glibc_link(ours))
    yield shop.qemu(shop.glibc_link(shop.gcc("gnu.s", text)))
    yield shop.qemu(shop.compile(shop.llvm_mc(text, 14, "+m,+a,+f,+d,+c,+relax")))
    yield shop.qemu(shop.glibc_link(shop.llvm_mc(text, 22)))
    # lld makes it position-independent, beside the shared glibc.
    start = shop.llvm_mc(START, 14)
    loader = "--dynamic-linker=/lib/ld-linux-riscv64-lp64d.so.1"
    shop.tool("ld.lld", "-pie", loader, start, ours, f"{SYSROOT}/lib/libc.so.6", "-o", "by-lld")
    yield shop.qemu("-L", SYSROOT, shop.folder / "by-lld")


def test_code_and_data(shop, level):
    source = shop.clang_ir("a.c", C_SOURCE, "-O1", "-fcommon")
    assert list(outputs_by_every_route(shop, source, level)) == [(C_OUTPUT, 0)] * 6


def test_an_object_survives_a_partial_link_behind_code_that_shrinks(shop, level):
    ours = shop.compile(shop.clang_ir("a.c", C_SOURCE, "-O1"), output="object", level=level)
    shrinking = shop.gcc("calls.s", "before: " + "call before\n" * 20)
    shop.tool("riscv64-linux-gnu-ld", "-r", shrinking, ours, "-o", "joined.o")
    assert shop.qemu(shop.glibc_link("joined.o")) == (C_OUTPUT, 0)


@pytest.mark.parametrize("kind", ["function", "variable"])
def test_any_name_stays_one_symbol(shop, kind):
    lines, body = [], ["%sum0 = add i32 0, 0"]
    for number, name in enumerate(NAMES, 1):
        if kind == "function":
            lines.append(
                f'define i32 @"{name}"() {{\nbr label %"{name}"\n"{name}":\nret i32 {number}\n}}'
            )
            body.append(f'%v{number} = call i32 @"{name}"()')
        else:
            lines.append(f'@"{name}" = global i32 {number}')
            body.append(f'%v{number} = load i32, ptr @"{name}"')
        body.append(f"%sum{number} = add i32 %sum{number - 1}, %v{number}")
    lines += ["define i32 @main() {", *body, f"ret i32 %sum{len(NAMES)}", "}"]
    source = shop.save('odd "name".ll', "\n".join(lines))
    assert set(outputs_by_every_route(shop, source, 0)) == {("", sum(range(len(NAMES) + 1)))}
