"""A file of assembly is an input wherever one of IR is."""

import os
from pathlib import Path

import pytest

import rvcc
from emu.debug.info import DebugInfo
from rvcc.cli.main import main
from rvcc.driver.file_kinds import kind_of

STUDENT = (Path(__file__).parent / "samples" / "student.s").read_text()
EXIT = ".globl main\nmain: li a0, {}\nret\n"


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(contents):
        for name, text in contents.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)

    return write


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [
        (STUDENT, "a.ll", "assembly"),
        ("# define x\nf: addi a0, a0, 1", "", "assembly"),
        ("; li a0, 1\ndefine void @f() {\n.text:\n ret void\n}", "a.s", "ir"),
        ('module asm ".text"', "a.s", "ir"),
        ("struct s x = {\n .text = 1 };", "a.c", "ir"),
        ("# nothing", "a.S", "assembly"),
        ("", "", "ir"),
    ],
)
def test_text_is_told_by_its_contents(text, name, kind):
    assert kind_of(text.encode(), name) == kind_of(text.encode("utf-16"), name) == kind


def test_compiled_files_are_told_by_their_contents():
    for output in ("object", "executable"):
        assert kind_of(rvcc.compile_text(STUDENT, output=output), "a.s") == output
    assert kind_of(b"!<arch>\n") == "archive"


NOTED = STUDENT.replace("fib:", "fib: # 表示 能")
FORMS = {
    "CRLF": NOTED.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": NOTED.replace("\n", "\r").encode(),
    "PowerShell": NOTED.replace("\n", "\r\n").encode("utf-16"),
    "two files joined": NOTED.replace("    .globl", "\ufeff.globl").encode(),
    "GBK": NOTED.replace("    ", "\u3000").encode("gbk"),
    "Shift-JIS": NOTED.replace("    ", "\u3000").encode("shift_jis"),
    "no-break spaces": NOTED.replace("    ", "\u200b").replace(", ", ",\xa0").encode(),
    "Latin-1": NOTED.replace(" ", "\xa0").encode("latin-1", "replace"),
    "no last line end": NOTED.rstrip().encode() + b"\x1a",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_saved_form_gives_the_same_object_and_lines(form):
    assert rvcc.compile_text(FORMS[form], output="object") == rvcc.compile_text(
        STUDENT, output="object"
    )


def test_functions_and_lines_need_no_directives(shop):
    program = shop.compile(shop.save("student.s", STUDENT))
    assert shop.run(program) == ("55\n7\n", 0)
    symbols = shop.symbols(program)
    kinds = {
        name: symbols[name]["st_info"]["type"] for name in ("fib", "fib_exit", "main", "limit")
    }
    assert list(kinds.values()) == ["STT_FUNC", "STT_NOTYPE", "STT_FUNC", "STT_OBJECT"]
    assert symbols["fib"]["st_value"] + symbols["fib"]["st_size"] == symbols["main"]["st_value"]
    place = DebugInfo(program.read_bytes()).place_at(symbols["fib_exit"]["st_value"])
    assert STUDENT.split("\n")[place.line - 1].strip() == "ld s1, 8(sp)"


@pytest.mark.parametrize(
    ("text", "functions"),
    [
        ("f: ret; main: here: auipc a0, %pcrel_hi(f); addi a0, a0, %pcrel_lo(here)", "f main"),
        ("main: nop; upper: auipc a0, %pcrel_hi(main); lw a0, %pcrel_lo(upper)(a0)", "main"),
        ("main: la t0, block; jr t0; block: ret", "main"),
        (".globl f, loop; f: nop; loop: j loop", "f"),
        ("main: tail f; f: ret; text: .word 0; .data; .dword text", "f main"),
    ],
)
def test_which_labels_are_functions(shop, text, functions):
    symbols = shop.symbols(shop.compile(shop.save("a.s", text), output="object"))
    found = [name for name, it in symbols.items() if it["st_info"]["type"] == "STT_FUNC"]
    assert sorted(found) == functions.split()


def test_a_fault_is_at_the_use_of_a_macro_in_an_included_file(files, capfd):
    files({"lib/get.inc": ".macro get\nlw a0, 0(zero)\n.endm\nbad:\n    get\n"})
    files({"a.s": '.include "lib/get.inc"\n.globl main\nmain: call bad\n'})
    assert main(["run", "a.s"]) == 139
    assert "lib/get.inc:5, in bad\n  |\n5 | get\n" in capfd.readouterr().err


def test_it_mixes_with_ir_and_objects(shop, level):
    ir = shop.save(
        "main.ll",
        """declare i32 @one()
        declare i32 @two()
        define i32 @ten() { ret i32 10 }
        define internal i32 @helper() noinline { ret i32 100 }
        define i32 @main() {
          %a = call i32 @one()
          %b = call i32 @two()
          %c = call i32 @helper()
          %d = add i32 %a, %b
          %e = add i32 %d, %c
          ret i32 %e
        }""",
    )
    one = shop.save("one.s", ".globl one\none: j helper\nhelper: tail ten")
    two = shop.save(
        "two.s", ".globl two\ntwo: lw a0, helper\nsh1add a0, a0, a0\nret\n.data\nhelper: .word 2"
    )
    assert shop.run(shop.compile(ir, one, shop.compile(two, output="object"), level=level)) == (
        "",
        116,
    )
    joined = shop.compile(ir, one, two, output="object", level=level)
    assert shop.run(shop.compile(joined)) == shop.qemu(shop.glibc_link(joined)) == ("", 116)
    assert "sh1add" in shop.tool("riscv64-linux-gnu-objdump", "-d", shop.compile(ir, one, two))


def test_it_links_with_the_c_library_whatever_extensions_it_uses(shop):
    text = ".globl main\nmain: la a0, text\nczero.eqz a0, a0, a0\ntail wcslen\n"
    text += ".data\ntext: .word 1, 2, 0"
    assert rvcc.run(shop.compile(shop.save("a.s", text)).read_bytes()).status == 2


def test_the_assembly_of_unnamed_globals_assembles(files):
    text = "@0 = global i32 7\ndefine i32 @1() {\n%v = load i32, ptr @0\nret i32 %v }\n"
    files({"a.ll": text + "define i32 @main() {\n%v = call i32 @1()\nret i32 %v }"})
    assert main(["-O0", "-S", "a.ll"]) == main(["a.s", "-o", "a.elf"]) == 0
    assert rvcc.run(Path("a.elf").read_bytes()).status == 7


def test_only_objects_and_executables_are_made_of_it(files, capfd):
    files({"a.s": EXIT.format(1)})
    assert main(["-S", "a.s", "-o", "b.s"]) == main(["--emit-llvm", "a.s"]) == 1
    assert capfd.readouterr().err.count("this is assembly, not LLVM IR") == 2
    assert main(["-c", "-s", "a.s"]) == 0
    assert b".debug_line" not in Path("a.o").read_bytes()


@pytest.mark.parametrize("directive", [".include", ".incbin"])
@pytest.mark.parametrize("name", ["../secret", "link", "../absent", "{}/secret", "../ann2/secret"])
def test_nothing_outside_the_folder_is_read(files, tmp_path, directive, name):
    files(
        {"secret": "nop", "ann2/secret": "nop", "ann/a.s": f'{directive} "{name.format(tmp_path)}"'}
    )
    os.symlink("../secret", "ann/link")
    (error,) = rvcc.check_files("ann/a.s")
    assert "outside the folders that may be read" in error.message
    allowed = rvcc.check_files("ann/a.s", rvcc.Options(include_dirs=["."]))
    assert [each.message for each in allowed] == ["there is no file `../absent`"] * (
        "absent" in name
    )


def test_text_that_is_no_file_reads_none(files):
    files({"a.s": "", "b.s": "nop"})
    with pytest.raises(rvcc.CompileError, match="outside"):
        rvcc.compile_text('.include "b.s"', name="a.s")


def test_an_included_file_is_not_overwritten(files):
    files({"a.s": '.include "b.s"\n.data\n.incbin "b.s", 1, 5', "b.s": EXIT.format(1)})
    assert b"globl" in rvcc.compile_files("a.s", output="object")
    assert main(["a.s", "-o", "b.s"]) == 1
    assert Path("b.s").read_text() == EXIT.format(1)


def test_it_is_graded_unless_ir_is_beside_it(files, capfd):
    files(
        {"t/a.s": "# exit: 3\n" + EXIT.format(3), "t/b.S": EXIT.format(0), "t/c.s": EXIT.format(9)}
    )
    files({"t/c.ll": "define i32 @main() { ret i32 0 }"} | {f"t/{it}.out": "" for it in "abc"})
    assert main(["test", "t"]) == 0
    assert "3 passed" in capfd.readouterr().out


def test_a_submission_reads_all_of_itself_and_no_more(files, capfd):
    files({"tests/a.out": "", "class/ann/main.inc": EXIT.format(0)})
    files(
        {
            "class/ann/src/a.s": '.include "../main.inc"',
            "class/bob/a.s": '.include "../ann/main.inc"',
        }
    )
    files({"class/a.s": '.include "ann/main.inc"'})
    assert main(["test", "--expected", "tests", "class/ann"]) == 0
    for other in ("class/bob", "class/a.s"):
        assert main(["test", "--expected", "tests", other]) == 1
        assert "outside the folders" in capfd.readouterr().out
