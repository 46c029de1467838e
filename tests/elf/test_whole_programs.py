"""What must hold once a module is linked: with others, into a library, or with nothing at all."""

import tracemalloc

import pytest
from elftools.elf.elffile import ELFFile

import rvcc
from rvcc.cli.main import main


def ways_to_link(shop, paths, level, *flags):
    """An executable by each road: as IR, as objects by either linker, and as assembly text."""
    yield shop.compile(*paths, level=level)
    objects = [shop.compile(path, output="object", level=level) for path in paths]
    yield shop.compile(*objects)
    yield shop.glibc_link(*objects, *flags)
    texts = [shop.compile(path, output="assembly", level=level) for path in paths]
    yield shop.glibc_link(*texts, *flags)
    for text in texts:
        shop.llvm_mc(text.read_text())


@pytest.mark.parametrize("kind", ["any", "nodeduplicate"])
def test_a_constructor_runs_only_for_the_copy_of_its_key_that_won(kind, level, shop):
    shared = f"""
        $count = comdat {kind}
        @count = linkonce_odr global i32 0, comdat
        @llvm.global_ctors = appending global [1 x {{ i32, ptr, ptr }}]
          [{{ i32, ptr, ptr }} {{ i32 65535, ptr @raise, ptr @count }}]
        define internal void @raise() {{ atomicrmw add ptr @count, i32 1 monotonic  ret void }}
    """
    start = "define i32 @main() { %n = load i32, ptr @count  ret i32 %n }"
    paths = [shop.save("a.ll", shared + start), shop.save("b.ll", shared)]
    assert {shop.qemu(each)[1] for each in ways_to_link(shop, paths, level)} == {1}


def test_what_llvm_used_names_survives_the_linker(level, shop):
    text = """
        @plain = internal constant [9 x i8] c"kept-data"
        @apart = internal constant [10 x i8] c"kept-apart", section ".apart"
        @lost = constant [9 x i8] c"lost-data", section ".lost"
        define internal void @kept_code() { ret void }
        @llvm.used = appending global [3 x ptr] [ptr @plain, ptr @apart, ptr @kept_code]
        define i32 @main() { ret i32 0 }"""
    for program in ways_to_link(shop, [shop.save("a.ll", text)], level, "-Wl,--gc-sections"):
        names = (b"kept-data", b"kept-apart", b"kept_code", b"lost-data")
        assert [name in program.read_bytes() for name in names] == [True, True, True, False]


def test_prefix_and_prologue_data_lie_around_the_entry(level, shop):
    text = """
        @far = internal global i32 30
        define internal i32 @f() noinline align 16 prefix <{ i8, ptr }> <{ i8 4, ptr @far }>
            prologue [3 x i16] [i16 u0x0001, i16 u0xA011, i16 7] { ; c.nop, and c.j over the 7
          ret i32 1
        }
        define i32 @main() {
          %a = call i32 @f()
          %byte = load i8, ptr getelementptr (i8, ptr @f, i64 -9)
          %b = zext i8 %byte to i32
          %address = load ptr, ptr getelementptr (i8, ptr @f, i64 -8), align 1
          %c = load i32, ptr %address
          %half = load i16, ptr getelementptr (i8, ptr @f, i64 4)
          %d = zext i16 %half to i32
          %ab = add i32 %a, %b
          %cd = add i32 %c, %d
          %sum = add i32 %ab, %cd
          ret i32 %sum
        }"""
    programs = ways_to_link(shop, [shop.save("a.ll", text)], level)
    assert {shop.qemu(each)[1] for each in programs} == {42}


def test_a_program_may_replace_what_a_shared_library_does_not_bind(level, shop):
    library = """
        @count = global i32 0
        @limit = constant i32 1
        define i32 @hook() { ret i32 1 }
        define protected i32 @fixed() noinline { ret i32 1 }
        define i32 @work() {
          store i32 100, ptr @count
          %a = call i32 @hook()
          %b = call i32 @fixed()
          %c = load i32, ptr @limit
          %d = load i32, ptr @count
          %ab = add i32 %a, %b
          %cd = add i32 %c, %d
          %sum = add i32 %ab, %cd
          ret i32 %sum
        }"""
    program = """
        extern int count; const int limit = 4; int work(void);
        int hook(void) { count++; return 20; }
        int fixed(void) { return 50; }
        int main(void) { return work(); }"""
    compiled = shop.compile(shop.save("library.ll", library), output="object", level=level)
    shop.tool("riscv64-linux-gnu-gcc", "-shared", compiled, "-o", "libwork.so")
    caller = shop.gcc("main.c", program, "-fno-pie")
    shop.tool("riscv64-linux-gnu-gcc", "-no-pie", caller, "-L.", "-lwork", "-o", "program")
    where = ["-L", "/usr/riscv64-linux-gnu", "-E", f"LD_LIBRARY_PATH={shop.folder}"]
    assert shop.qemu(*where, shop.folder / "program")[1] == 20 + 1 + 4 + 101


def test_no_effect_is_inferred_from_a_copy_that_may_lose(shop):
    ours = """
        @seen = global i32 0
        define linkonce_odr void @maybe() noinline { ret void }
        define i32 @main() {
          store i32 1, ptr @seen
          call void @maybe()
          %n = load i32, ptr @seen
          ret i32 %n
        }"""
    theirs = shop.gcc("other.c", "extern int seen; void maybe(void) { seen += 4; }")
    assert shop.qemu(shop.compile(shop.save("a.ll", ours), theirs, level=2))[1] == 5


EXIT = 'call void asm sideeffect "ecall", "{x17},{x10}"(i64 93, i64 %n)  unreachable'
WORK = "@n = global i64 41\ndefine i64 @work() { %n = atomicrmw add ptr @n, i64 1 monotonic\n"
WORK += "%m = load i64, ptr @n  ret i64 %m }\n"
ENTRIES = {
    "_start alone": f"define void @_start() {{ %n = call i64 @work()  {EXIT} }}",
    "_start and the runtime": "declare void @exit(i64)\n"
    "define void @_start() { %n = call i64 @work()  call void @exit(i64 %n)  unreachable }",
    "_start and libm": "declare i32 @ilogb(double)\n"
    f"define void @_start() {{ call i32 @ilogb(double 8.0)  %n = call i64 @work()  {EXIT} }}",
    "_start before main": "define i32 @main() { ret i32 1 }\n"
    f"define void @_start() {{ %n = call i64 @work()  {EXIT} }}",
    "_start as a mere function": "define i64 @_start() { %n = call i64 @work()  ret i64 %n }\n"
    "define i64 @main() { %n = call i64 @_start()  ret i64 %n }",
    "_start as a variable": "@_start = global i8 0\ndefine i64 @main() { ret i64 42 }",
    "_start in assembly": 'module asm ".globl _start; _start: call work; li a7, 93; ecall"',
    "main in assembly": 'module asm ".globl main; main: tail work"',
}


@pytest.mark.parametrize("entry", ENTRIES)
def test_where_a_program_starts(entry, level, shop):
    shop.oracle("riscv64-linux-gnu-gcc")
    assert shop.qemu(shop.compile(shop.save("a.ll", WORK + ENTRIES[entry]), level=level))[1] == 42


def test_an_object_may_hold_the_entry_and_leave_gp_unset(shop):
    start = shop.gcc("start.s", ".globl _start; _start: call work; li a7, 93; ecall\n")
    assert shop.qemu(shop.compile(shop.save("a.ll", WORK), start, level=2))[1] == 42


def test_an_archive_may_hold_the_entry_and_leave_gp_unset(shop):
    start = shop.gcc("start.s", ".globl _start; _start: call main; li a7, 93; ecall\n")
    shop.tool("riscv64-linux-gnu-ar", "rcs", "start.a", start)
    program = shop.save("a.ll", WORK.replace("@work", "@main"))
    assert shop.qemu(shop.compile(program, shop.folder / "start.a", level=2))[1] == 42


@pytest.mark.parametrize("more", ["", "call i32 @rand()"], ids=["runtime", "glibc"])
def test_the_library_allocates_with_the_programs_own_malloc(more, level, shop):
    shop.oracle("riscv64-linux-gnu-gcc")
    text = f"""
        @pool = internal global [65536 x i8] zeroinitializer, align 16
        @used = internal global i64 0
        @text = constant [2 x i8] c"a\\00"
        declare ptr @strdup(ptr)
        declare i32 @rand()
        define ptr @malloc(i64 %size) {{
          %at = load i64, ptr @used
          %end = add i64 %at, 4096
          store i64 %end, ptr @used
          %block = getelementptr i8, ptr @pool, i64 %at
          ret ptr %block
        }}
        define void @free(ptr %block) {{ ret void }}
        define i32 @main() {{
          {more}
          %before = load i64, ptr @used
          call ptr @strdup(ptr @text)
          %after = load i64, ptr @used
          %grew = icmp ugt i64 %after, %before
          %status = select i1 %grew, i32 42, i32 1
          ret i32 %status
        }}"""
    assert shop.qemu(shop.compile(shop.save("a.ll", text), level=level))[1] == 42


def sparse(count):
    """Numbers and an address among long runs of zeros, and a `main` that adds them up."""
    gap = f"[{count} x i64]"
    return f"""
        @two = global i64 2
        @a = global {{ i64, {gap}, ptr, {gap}, i64, {gap} }} {{
          i64 10, {gap} zeroinitializer, ptr @two, {gap} zeroinitializer,
          i64 30, {gap} zeroinitializer }}
        define i64 @main() {{
          %x = load volatile i64, ptr @a
          %p = load volatile ptr, ptr getelementptr (i64, ptr @a, i64 {count + 1})
          %y = load i64, ptr %p
          %z = load volatile i64, ptr getelementptr (i64, ptr @a, i64 {2 * count + 2})
          %last = load volatile i64, ptr getelementptr (i64, ptr @a, i64 {3 * count + 2})
          %xy = add i64 %x, %y
          %rest = add i64 %z, %last
          %sum = add i64 %xy, %rest
          ret i64 %sum
        }}"""


def test_a_variable_with_long_runs_of_zeros_stays_in_one_piece(level, shop):
    programs = ways_to_link(shop, [shop.save("a.ll", sparse(50_000))], level)
    assert {shop.qemu(each)[1] for each in programs} == {42}


@pytest.mark.parametrize("flag", ["-O0", "-O2", "-c", "-S"])
def test_those_zeros_take_no_memory_while_compiling(flag, shop):
    rvcc.compile_text(sparse(1))  # The runtime is compiled once, and not counted.
    source, output = shop.save("a.ll", sparse(10_000_000)), shop.folder / "out"
    tracemalloc.start()
    try:
        assert main([flag, str(source), "-o", str(output)]) == 0
        assert tracemalloc.get_traced_memory()[1] < 30 << 20
    finally:
        tracemalloc.stop()
    if flag != "-S":
        with output.open("rb") as file:
            assert ELFFile(file).get_section_by_name(".data")["sh_size"] >= 240_000_024
    output.unlink()


def test_a_pragma_chooses_sections_by_kind(shop):
    text = """
        @zero = global i32 0 #0
        @one = global i32 1 #0
        @fixed = constant i32 1 #0
        attributes #0 = { "bss-section"="b" "data-section"="d" "rodata-section"="r" }"""
    path = shop.compile(shop.save("a.ll", text), output="object")
    homes = [shop.symbols(path)[name]["st_shndx"] for name in ("zero", "one", "fixed")]
    assert [shop.elf(path).get_section(home).name for home in homes] == ["b", "d", "r"]


def test_branches_in_assembly_reach_as_far_as_jumps_do(shop):
    """The first reaches until the second grows, and the third leaves its section."""
    text = """
        module asm ".globl main; main: li a0, 0; bnez a0, 1f; beqz a0, 2f; .zero 4086; 1: ret"
        module asm ".zero 5000; 2: beqz a0, elsewhere; ret; .zero 5000"
        define i32 @elsewhere() { ret i32 42 }"""
    assert shop.qemu(shop.compile(shop.save("a.ll", text)))[1] == 42


def test_module_assembly_may_give_a_function_another_name(level, shop):
    text = 'module asm ".globl main; .set main, answer"\ndefine i32 @answer() { ret i32 42 }'
    programs = ways_to_link(shop, [shop.save("a.ll", text)], level)
    assert {shop.qemu(each)[1] for each in programs} == {42}


def test_the_sanitizer_refuses_a_program_that_it_cannot_start():
    with pytest.raises(rvcc.CompileError, match="its own `_start`") as caught:
        rvcc.compile_text(WORK + ENTRIES["_start alone"], rvcc.Options(sanitize=True))
    assert caught.value.diagnostics[0].line == 4
