"""Our own linker: what goes where, what wins, and objects and archives from other compilers."""

import pytest

import rvcc

PUTINT = "declare void @putint(i32)\n"

PLACES = """
@constant = constant [2 x i32] [i32 1, i32 2]
@pointers = constant [1 x ptr] [ptr @variable]
@variable = global [2000 x i32] zeroinitializer, align 256
@huge = global [100000000 x i32] zeroinitializer
@own = thread_local global i32 5, align 64
@blank = thread_local global i64 0
@one = global i32 10, section "list"
@two = global i32 20, section "list"
@__start_list = external global i32
@__stop_list = external global i32
@absent = extern_weak global i32
@llvm.used = appending global [2 x ptr] [ptr @one, ptr @two], section "llvm.metadata"

define void @unused() {
  ret void
}
define void @show(ptr %p) noinline {
  %value = load volatile i32, ptr %p
  call void @putint(i32 %value)
  ret void
}
define void @show_address(ptr %p, i64 %mask) noinline {
  %address = ptrtoint ptr %p to i64
  %low = and i64 %address, %mask
  %value = trunc i64 %low to i32
  call void @putint(i32 %value)
  ret void
}
define i32 @main() {
  call void @show(ptr getelementptr (i32, ptr @constant, i64 1))
  %variable = load volatile ptr, ptr @pointers
  call void @show_address(ptr %variable, i64 255)
  store volatile i32 3, ptr getelementptr (i32, ptr @huge, i64 99999999)
  call void @show(ptr getelementptr (i32, ptr @huge, i64 99999999))
  store volatile i64 -1, ptr @blank
  call void @show(ptr @own)
  call void @show_address(ptr @own, i64 63)
  call void @show(ptr @__start_list)
  call void @show(ptr getelementptr (i32, ptr @__stop_list, i64 -1))
  call void @show_address(ptr @absent, i64 -1)
  ret i32 0
}
"""


def test_every_kind_of_data_has_its_place(shop, level):
    path = shop.compile(shop.save("places.ll", PUTINT + PLACES), level=level)
    assert shop.run(path) == ("2\n0\n3\n5\n0\n10\n20\n0\n", 0)
    assert path.stat().st_size < 40_000
    shop.tool("riscv64-linux-gnu-readelf", "--all", "--debug-dump", "--wide", path)

    symbols, segments = shop.symbols(path), list(shop.elf(path).iter_segments("PT_LOAD"))

    def permissions(name):
        address = symbols[name]["st_value"]
        (home,) = [it for it in segments if 0 <= address - it["p_vaddr"] < it["p_memsz"]]
        return "".join(letter for bit, letter in enumerate("xwr") if home["p_flags"] >> bit & 1)

    names = ["main", "constant", "pointers", "huge"]
    assert [permissions(name) for name in names] == ["xr", "r", "r", "wr"]
    assert not {"unused", "printf", "malloc"} & symbols.keys()


def test_output_is_the_same_in_every_process(shop, cli):
    shop.save("places.ll", PUTINT + PLACES)
    for flags in ([], ["-c"], ["-S"]):
        for seed in "12":
            assert (
                cli("places.ll", *flags, "-o", seed, env={"PYTHONHASHSEED": seed}).returncode == 0
            )
        assert (shop.folder / "1").read_bytes() == (shop.folder / "2").read_bytes()


def test_constructors_run_by_priority_across_objects(shop, level):
    other = shop.gcc(
        "other.c",
        """void putint(int);
        __attribute__((constructor(200))) static void second(void) { putint(2); }
        __attribute__((destructor(200))) static void later(void) { putint(6); }""",
    )
    functions = [
        f"define void @f{n}() {{\n call void @putint(i32 {n})\n ret void\n}}\n"
        for n in (1, 3, 5, 7)
    ]
    entry = "{ i32, ptr, ptr }"
    text = f"""{PUTINT}{"".join(functions)}
    @llvm.global_ctors = appending global [2 x {entry}] [
      {entry} {{ i32 65535, ptr @f3, ptr null }}, {entry} {{ i32 101, ptr @f1, ptr null }}]
    @llvm.global_dtors = appending global [2 x {entry}] [
      {entry} {{ i32 101, ptr @f7, ptr null }}, {entry} {{ i32 65535, ptr @f5, ptr null }}]
    define i32 @main() {{
      call void @putint(i32 4)
      ret i32 0
    }}"""
    path = shop.compile(shop.save("order.ll", text), other, level=level)
    assert shop.run(path) == ("1\n2\n3\n4\n5\n6\n7\n", 0)


FAR = """
module asm ".text; .zero 1200000"
define i32 @first(i32 %x) noinline {
  call void asm sideeffect "j 1f; .zero 600000; 1:", ""()
  call void @putint(i32 %x)
  ret i32 %x
}
define i32 @second(i32 %x) noinline {
  call void asm sideeffect "j 1f; .zero 600000; 1:", ""()
  %y = call i32 @first(i32 %x)
  %z = add i32 %y, 1
  ret i32 %z
}
define i32 @main() {
  call void asm sideeffect "j 1f; .zero 600000; 1:", ""()
  %a = call i32 @second(i32 1)
  %b = tail call i32 @first(i32 %a)
  ret i32 %b
}
"""


def test_calls_reach_across_megabytes(shop, level):
    source = shop.save("far.ll", PUTINT + FAR)
    assert shop.run(shop.compile(source, level=level)) == ("1\n2\n", 2)
    putint = shop.gcc("putint.c", '#include <stdio.h>\nvoid putint(int x) { printf("%d\\n", x); }')
    linked = shop.glibc_link(shop.compile(source, output="object", level=level), putint)
    assert shop.qemu(linked) == ("1\n2\n", 2)


LIBRARY = r"""
extern int from_ir(int), shared;
extern __thread int theirs;
__thread int counter = 3;
int common_array[4];
__attribute__((weak)) int chosen(void) { return -1; }
__attribute__((aligned(128), noinline)) static int aligned(int x) {
    switch (x) {
    case 0: return from_ir(1);
    case 1: return shared;
    case 2: return ++counter;
    case 3: return common_array[1] += 5;
    case 4: return "text"[x - 3];
    case 5: return theirs;
    case 6: return chosen();
    default: return x * 2.5;
    }
}
int (*volatile pointer)(int) = aligned;
int library(int x) { return pointer(x) + (long)pointer % 128; }
"""
USER = """
@shared = global i32 20
@theirs = thread_local global i32 50
@common_array = common global [2 x i32] zeroinitializer
declare i32 @library(i32)
define i32 @chosen() {
  ret i32 60
}
define i32 @from_ir(i32 %x) {
  %y = add i32 %x, 9
  ret i32 %y
}
define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %value = call i32 @library(i32 %i)
  call void @putint(i32 %value)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}
"""
USER_OUTPUT = "10\n20\n4\n5\n101\n50\n60\n17\n"


@pytest.mark.parametrize(
    "command",
    [
        "riscv64-linux-gnu-gcc -O0 -g -fcommon",
        "riscv64-linux-gnu-gcc -O2 -g -gz -fno-pie -fasynchronous-unwind-tables -falign-loops=16",
        "riscv64-linux-gnu-gcc -Os -fno-pie -mcmodel=medany -ffunction-sections -fdata-sections",
        "clang-14 --target=riscv64-linux-gnu -O2 -g",
        "clang-22 --target=riscv64-linux-gnu -march=rv64gc -O2 -g -fPIE -fcommon",
    ],
)
def test_objects_of_other_compilers(shop, command, level):
    shop.tool(*command.split(), "-c", shop.save("library.c", LIBRARY), "-o", "library.o")
    path = shop.compile(shop.save("user.ll", PUTINT + USER), shop.folder / "library.o", level=level)
    assert shop.run(path) == (USER_OUTPUT, 0)
    symbols = shop.symbols(path)
    assert "__libc_start_main" not in symbols
    if " -g " in command + " " and "-gz" not in command:
        address = hex(symbols["library"]["st_value"])
        assert "library.c:20" in shop.tool("riscv64-linux-gnu-addr2line", "-e", path, address)


@pytest.mark.parametrize("archiver", ["ar rcs", "ar rcS", "llvm-ar-22 --format=bsd rcs"])
def test_archives_give_only_what_is_needed_in_any_order(shop, archiver):
    sources = {
        "a_member_with_a_long_name.c": "int b(void); int a(void) { return b() + 1; }",
        "b.c": "int c(void); int b(void) { return c() + 10; }",
        "c.c": 'unsigned long strlen(const char *); int c(void) { return strlen(""); }',
        "strlen.c": "unsigned long strlen(const char *text) { return 100; }",
        "broken.c": "int nowhere(void); int unwanted(void) { return nowhere(); }",
    }
    a, b, c, strlen, broken = (
        shop.gcc(name, text, "-fno-builtin") for name, text in sources.items()
    )
    archiver = archiver.replace("ar r", "riscv64-linux-gnu-ar r")
    shop.tool(*archiver.split(), "one.a", broken, c, a)
    shop.tool(*archiver.split(), "two.a", b, strlen)
    main = shop.save(
        "main.ll", "declare i32 @a()\ndefine i32 @main() {\n%x = call i32 @a()\nret i32 %x\n}"
    )
    assert shop.run(shop.compile(main, shop.folder / "two.a", shop.folder / "one.a")) == ("", 111)


def comdat_module(number):
    return f"""{PUTINT}
    $shared = comdat any
    @count = linkonce_odr global i32 0, comdat($shared)
    define linkonce_odr i32 @shared() noinline comdat {{
      %old = load i32, ptr @count
      %new = add i32 %old, 1
      store i32 %new, ptr @count
      ret i32 %new
    }}
    define void @use{number}() {{
      %value = call i32 @shared()
      call void @putint(i32 %value)
      ret void
    }}
    @also{number} = alias void (), ptr @use{number}
    """


def test_separate_compilation_with_comdat_and_aliases(shop, level):
    main = "declare void @also1()\ndeclare void @use2()\ndefine i32 @main() {\n"
    main += "call void @also1()\ncall void @use2()\nret i32 0\n}"
    texts = {"one.ll": comdat_module(1), "two.ll": comdat_module(2), "main.ll": main}
    objects = [shop.compile(shop.save(*it), output="object", level=level) for it in texts.items()]
    assert shop.run(shop.compile(*objects)) == ("1\n2\n", 0)
    putint = shop.gcc("putint.c", '#include <stdio.h>\nvoid putint(int x) { printf("%d\\n", x); }')
    assert shop.qemu(shop.glibc_link(*objects, putint)) == ("1\n2\n", 0)
    shop.tool("ld.lld", "-r", *objects, "-o", "joined.o")
    assert shop.run(shop.compile(shop.folder / "joined.o")) == ("1\n2\n", 0)


def test_a_name_defined_twice_is_an_error(shop, level):
    other = shop.gcc("other.c", "int twice = 1;")
    main = shop.save("main.ll", "@twice = global i32 2\ndefine i32 @main() {\nret i32 0\n}")
    with pytest.raises(rvcc.CompileError, match=r"`twice` is defined twice: .*main.ll.*other.c.o"):
        shop.compile(main, other, level=level)


def test_data_out_of_reach_is_an_error(shop):
    text = "".join(f"@{name} = global [1500000000 x i8] zeroinitializer\n" for name in "abc")
    text += "define i32 @main() {\nstore volatile i8 1, ptr @a\nstore volatile i8 1, ptr @b\n"
    text += "store volatile i8 1, ptr @c\nret i32 0\n}"
    with pytest.raises(rvcc.CompileError, match="cannot reach `c`"):
        shop.compile(shop.save("large.ll", text), level=0)
