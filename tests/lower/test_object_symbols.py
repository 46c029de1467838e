"""What an object file tells the linker of each global."""

import io

import pytest
from elftools.elf.elffile import ELFFile

import rvcc

SYMBOLS = {
    "@g = global i32 1": ("STB_GLOBAL", "STT_OBJECT", ".data"),
    "@g = global i32 0": ("STB_GLOBAL", "STT_OBJECT", ".bss"),
    "@g = constant i32 1": ("STB_GLOBAL", "STT_OBJECT", ".rodata"),
    "@g = internal global i32 1": ("STB_LOCAL", "STT_OBJECT", ".data"),
    "@g = weak global i32 1": ("STB_WEAK", "STT_OBJECT", ".data"),
    "@g = linkonce_odr global i32 1": ("STB_WEAK", "STT_OBJECT", ".data"),
    "@g = common global i32 0": ("STB_GLOBAL", "STT_OBJECT", "SHN_COMMON"),
    "@g = extern_weak global i32": ("STB_WEAK", "STT_NOTYPE", "SHN_UNDEF"),
    "@g = available_externally global i32 1": ("STB_GLOBAL", "STT_NOTYPE", "SHN_UNDEF"),
    "@g = thread_local global i32 1": ("STB_GLOBAL", "STT_TLS", ".tdata"),
    '@g = global i32 1, section "mine"': ("STB_GLOBAL", "STT_OBJECT", "mine"),
    "@h = global i32 1\n@g = weak alias i32, ptr @h": ("STB_WEAK", "STT_OBJECT", ".data"),
}


@pytest.mark.parametrize("definition", SYMBOLS)
def test_symbol(definition, options):
    text = f"{definition}\ndefine ptr @f() {{\nret ptr @g\n}}"
    elf = ELFFile(io.BytesIO(rvcc.compile_text(text, options, output="object")))
    [symbol] = elf.get_section_by_name(".symtab").get_symbol_by_name("g")
    place = symbol["st_shndx"]
    section = place if isinstance(place, str) else elf.get_section(place).name
    assert (symbol["st_info"]["bind"], symbol["st_info"]["type"], section) == SYMBOLS[definition]


def test_each_thread_has_its_own_copy_and_shares_wide_atomics(output_with_gcc):
    text = r"""
        @format = constant [6 x i8] c"%d %d\00"
        @own = thread_local global i32 5
        @wide = global i128 0, align 16
        declare i32 @pthread_create(ptr, ptr, ptr, ptr)
        declare i32 @pthread_join(i64, ptr)
        declare i32 @printf(ptr, ...)
        define ptr @work(ptr %unused) {
        entry:
          br label %loop
        loop:
          atomicrmw add ptr @wide, i128 18446744073709551616 seq_cst
          %old = load i32, ptr @own
          %new = add i32 %old, 1
          store i32 %new, ptr @own
          %more = icmp slt i32 %new, 100005
          br i1 %more, label %loop, label %done
        done:
          ret ptr null
        }
        define i32 @main() {
          %thread = alloca i64
          call i32 @pthread_create(ptr %thread, ptr null, ptr @work, ptr null)
          call ptr @work(ptr null)
          %handle = load i64, ptr %thread
          call i32 @pthread_join(i64 %handle, ptr null)
          %mine = load i32, ptr @own
          %total = load atomic i128, ptr @wide seq_cst, align 16
          %high = lshr i128 %total, 64
          %count = trunc i128 %high to i32
          call i32 (ptr, ...) @printf(ptr @format, i32 %mine, i32 %count)
          ret i32 0
        }
    """
    assert output_with_gcc(text, "-pthread") == "100005 200000"


def test_helpers_and_labels_do_not_depend_on_which_process_asked_for_them():
    padding = "; " + "." * 200_000  # Functions are shared out by the size of their text.
    bodies = [
        "%x = load i300, ptr %p\n%y = udiv i300 7, %x\nstore i300 %y, ptr %p",
        "store ptr blockaddress(@f2, %end), ptr %p\natomicrmw add ptr %p, i128 1 seq_cst",
        "%x = load half, ptr %p\n%y = frem half %x, 3.0\nstore half %y, ptr %p\n"
        "indirectbr ptr %p, [label %end]\nend:",
    ]
    text = "".join(
        f"define void @f{n}(ptr %p) {{\n{body}\n{padding}\nret void\n}}\n"
        for n, body in enumerate(bodies)
    )
    for output in ("object", "assembly"):
        alone, shared = [
            rvcc.compile_text(text, rvcc.Options(level=0, jobs=jobs), output=output)
            for jobs in (1, 2)
        ]
        assert alone == shared
