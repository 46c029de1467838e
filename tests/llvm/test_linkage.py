"""Several modules become one by LLVM's rules."""

import subprocess

import pytest
from front_end import parse

from rvcc.diagnostics.errors import CompileError
from rvcc.llvm.parse.parser import check
from rvcc.llvm.print.printer import print_module
from rvcc.llvm.transform.link import link


def linked(*texts):
    return link([parse(text, f"{number}.ll", number) for number, text in enumerate(texts)])


@pytest.mark.parametrize(
    ("first", "second", "value"),
    [
        ("external global i32", "global i32 2", 2),
        ("weak global i32 1", "global i32 2", 2),
        ("global i32 1", "weak global i32 2", 1),
        ("weak global i32 1", "weak global i32 2", 1),
        ("linkonce global i32 1", "weak global i32 2", 2),
        ("available_externally global i32 1", "linkonce_odr global i32 2", 2),
        ("weak global i32 1", "common global i32 0", 0),
        ("common global i32 0", "global i32 2", 2),
        ("internal global i32 1", "global i32 2", 2),
    ],
)
def test_the_stronger_definition_wins(first, second, value):
    assert linked(f"@x = {first}", f"@x = {second}").globals["x"].initializer.value == value


def test_commons_merge_to_the_largest_and_most_aligned():
    module = linked("@x = common global i8 0, align 32", "@x = common global i64 0")
    assert (module.globals["x"].value_type.size, module.globals["x"].align) == (8, 32)


def test_a_weak_reference_is_weak_only_if_all_are():
    module = linked("@x = extern_weak global i8", "@x = external global i8")
    assert module.globals["x"].linkage == "external"


def test_a_comdat_comes_whole_from_the_first_file():
    text = "$x = comdat any\n@x = global i32 {0}, comdat\n@y = global i32 {0}, comdat($x)"
    module = linked(text.format(1), text.format(2))
    assert [each.initializer.value for each in module.variables] == [1, 1]


def test_two_definitions_are_an_error_that_shows_both():
    with pytest.raises(CompileError) as raised:
        linked("@x = global i32 1", "\n@x = global i32 2")
    (error,) = raised.value.diagnostics
    assert (str(error.span), str(error.related[0])) == ("1.ll:2:1", "0.ll:1:1")


def test_a_declaration_that_cannot_work_gets_a_warning():
    module = linked("declare void @f(double)", "define void @f(i32 %x) {\n ret void\n}")
    assert [(each.severity, each.file) for each in check(module)] == [("warning", "0.ll")]


def test_a_program_may_give_a_library_name_another_meaning():
    declaration = "declare void @log(i32)"
    assert check(linked(declaration, ""))
    assert not check(linked(declaration, "define void @log(i32 %x) {\n ret void\n}"))


def test_files_of_different_dialects_run_together(oracle):
    constructor = """
    %S = type { i32, %FIELD }
    @0 = internal global %S { i32 STEP, %FIELD 0 }
    @llvm.global_ctors = appending global [1 x { i32, void ()* }]
        [{ i32, void ()* } { i32 1, void ()* @start }]
    define internal void @start() {
      %step = load i32* getelementptr (%S* @0, i32 0, i32 0)
      %old = atomicrmw add i32* @total, i32 %step monotonic
      ret void
    }
    """
    module = linked(
        "%FIELD = type i8\n@total = external global i32" + constructor.replace("STEP", "40"),
        "%FIELD = type i64\n@total = global i32 0" + constructor.replace("STEP", "2"),
        """@total = weak global i32 9
        @at = global ptr @total
        define i32 @main() {
          %p = load ptr, ptr @at
          %v = load i32, ptr %p
          ret i32 %v
        }""",
    )
    assert (
        subprocess.run([oracle("lli-22")], input=print_module(module), text=True).returncode == 42
    )
