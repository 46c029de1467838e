"""Each mistake gets one report, in the right place, that says what to do."""

import pytest
from front_end import diagnose, mistakes

from rvcc.diagnostics.render import render
from rvcc.llvm.model.input_limits import MAX_ERRORS

MISTAKES = mistakes()


@pytest.mark.parametrize("title", MISTAKES)
def test_mistake(title):
    program, pieces = MISTAKES[title]
    found = diagnose(program)
    report = render(found)
    marked = [n for n, line in enumerate(program.split("\n"), 1) if line.endswith("; here")]
    assert [each.line for each in found] == marked, report
    assert found[0].severity == ("warning" if "warning" in pieces else "error")
    assert [piece for piece in pieces if piece not in report] == [], report


def test_independent_errors_are_all_reported_and_their_consequences_are_not():
    found = diagnose("""@g = global i32 1.5
define i32 @f() {
  %a = addd i32 1, 2
  %b = add i32 %a, 1
  %c = load i32, i32* @g
  %d = fadd i32 %b, %c
  ret i32 %d
}
define i32 @main() {
  br label %gone
}
""")
    assert [each.line for each in found] == [1, 3, 6, 10]


def test_colour_codes_are_named():
    (error,) = diagnose("\x1b[1mdeclare\x1b[0m void @f()")
    assert "colour code" in error.message


def test_a_flood_of_errors_is_cut_short():
    found = diagnose("define void @f() {\n" + "nonsense 1\nret void\n" * 10_000 + "}\n")
    assert [each.severity for each in found] == ["error"] * MAX_ERRORS + ["note"]


def test_a_compiler_is_not_second_guessed():
    program = """
    @c = constant i32 0
    declare void @g(ptr)
    define void @f() {
      store i32 1, ptr @c
      call void @g()
      ret void
    }
    """
    assert diagnose(program)
    assert diagnose(program + '!llvm.ident = !{!0}\n!0 = !{!"clang"}') == []


@pytest.mark.parametrize(
    "text",
    [
        "declare ptr @malloc(i32)\ndeclare i16 @printf(ptr, ...)\ndeclare void @putint(i64)",
        "declare i32 @getint(...)\ndeclare void @puts(ptr)",
        "define void @f() {\n getelementptr [4 x i8], ptr null, i64 0, i64 4\n ret void\n}",
        "define void @f() {\n getelementptr {i8, [1 x i8]}, ptr null, i64 0, i32 1, i64 9\n"
        " ret void\n}",
        '@s = constant [22 x i8] c"%c %d %hhd %ld %lx %p\\00"\ndeclare i32 @printf(ptr, ...)\n'
        "define void @f(i8 %c, i1 %b, ptr %p) {\n"
        " call i32 (ptr, ...) @printf(ptr @s, i8 %c, i1 %b, i8 %c, i32 5, ptr %p, ptr %p)\n"
        " ret void\n}",
        "define void @f() {\n ret void\n br label %end\nend:\n ret void\n ret void\n}",
        "define void @f() {\n br label %1\n %2 = add i8 1, 1\n ret void\n}",
        "define void @f() naked {\n call void @f(i32 1)\n unreachable\n}",
        'declare void @f() "interrupt"="machine"\ndefine void @g() alignstack(16) { ret void }',
        "@a = global i8 255\n@b = global i8 -128\n@c = global i1 1",
    ],
)
def test_loose_but_working_code_gets_no_warning(text):
    assert diagnose(text) == []
