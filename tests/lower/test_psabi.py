"""Calls between our code and GCC's or clang's, in both directions, with random signatures."""

import subprocess
from random import Random

import pytest

SCALARS = [
    "_Bool", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long",
    "float", "double", "long double", "__int128", "long long",
]  # fmt: skip
PROMOTED = ["int", "unsigned", "long", "double", "long double", "__int128", "long long"]
STRUCTS = [
    ["float"], ["float", "float"], ["double", "double"], ["float", "double"], ["float", "int"],
    ["signed char", "double"], ["double", "long"], ["short", "float"], ["float", "float", "float"],
    ["signed char"] * 3, ["int", "int"], ["int", "int", "short"], ["long", "long"], ["__int128"],
    ["long double"], ["long"] * 3, ["double"] * 5, ["long double", "int"], ["long long"],
    ["float", "long long"], ["double"], ["int", "double"],
]  # fmt: skip
FIELDS = {f"struct s{n}": fields for n, fields in enumerate(STRUCTS)}
COUNT = 40


def value(random, type):
    """C for a value of this type, and for the test that `{0}` equals it."""
    if type in FIELDS:
        fields = [value(random, field) for field in FIELDS[type]]
        tests = [test.format(f"{{0}}.f{n}") for n, (_, test) in enumerate(fields)]
        return f"({type}){{{', '.join(text for text, _ in fields)}}}", " && ".join(tests)
    number = f"((__int128){random.getrandbits(62)} << 66 | {random.getrandbits(64)}u)"
    if "float" in type or "double" in type:
        number = f"({random.randint(-999, 999)} / 7.0L)"
    return f"({type}){number}", f"{{0}} == ({type}){number}"


def function(random, index):
    """Its prototype and body, with `NAME` for its name, and a test that calls it."""
    types = SCALARS + list(FIELDS)
    favourite = random.choice(types)
    named = [random.choice([favourite, random.choice(types)]) for _ in range(random.randint(1, 14))]
    unnamed = random.choices(PROMOTED + list(FIELDS), k=random.randint(1, 8)) if index % 3 else []
    named += ["long"] * bool(unnamed)
    result = random.choice(types)
    values = [value(random, type) for type in named + unnamed]
    returned, is_returned = value(random, result)
    parameters = [f"{type} p{n}" for n, type in enumerate(named)] + ["..."] * bool(unnamed)
    prototype = f"{result} NAME({', '.join(parameters)})"
    body = [f"va_list list; va_start(list, p{len(named) - 1});"] * bool(unnamed)
    body += [f"{it} p{n} = va_arg(list, {it});" for n, it in enumerate(unnamed, len(named))]
    body += [f"EXPECT({test.format(f'p{n}')});" for n, (_, test) in enumerate(values)]
    call = f"{result} r = NAME({', '.join(text for text, _ in values)});"
    return (
        prototype,
        "\n".join([*body, f"return {returned};"]),
        f"{call} EXPECT({is_returned.format('r')});",
    )


def side(own, other):
    """Defines each function under the prefix `own`, and calls those of the `other` side."""
    lines = [
        "#include <stdarg.h>",
        "int printf(const char *, ...);",
        f'#define EXPECT(x) if (!(x)) printf("{own}: line %d\\n", __LINE__)',
    ]
    for name, fields in FIELDS.items():
        lines.append(f"{name} {{ {' '.join(f'{it} f{n};' for n, it in enumerate(fields))} }};")
    random, calls = Random(1), []
    for index in range(COUNT):
        prototype, body, call = function(random, index)
        lines.append(prototype.replace("NAME", f"{other}{index}") + ";")
        lines.append(prototype.replace("NAME", f"{own}{index}") + f" {{\n{body}\n}}")
        calls.append("{ " + call.replace("NAME", f"{other}{index}") + " }")
    return "\n".join(
        [*lines, f"void from_{own}(void) {{", *calls, f'printf("{own} done\\n"); }}\n']
    )


@pytest.fixture(scope="module")
def halves(oracle, clang, tmp_path_factory):
    folder = tmp_path_factory.mktemp("psabi")
    ours, theirs = folder / "ours.c", folder / "gcc.c"
    ours.write_text(side("ours", "gcc"))
    theirs.write_text(
        side("gcc", "ours") + "void from_ours(void); int main() { from_ours(); from_gcc(); }"
    )
    gcc = oracle("riscv64-linux-gnu-gcc")
    subprocess.run([gcc, "-O1", "-w", "-c", theirs, "-o", folder / "gcc.o"], check=True)
    return clang(ours, "-O1"), folder / "gcc.o"


def test_both_sides_receive_what_the_other_sends(halves, output_with_gcc):
    assert output_with_gcc(*halves) == "ours done\ngcc done\n"


def test_each_abi_agrees_with_clang(output_with_clang):
    theirs = side("clang", "ours") + "void from_ours(); int main() { from_ours(); from_clang(); }"
    assert output_with_clang(".c", side("ours", "clang"), theirs) == "ours done\nclang done\n"


def test_integers_without_attributes_are_not_trusted_to_be_extended(output_with_gcc, tmp_path):
    caller = tmp_path / "caller.c"
    caller.write_text("""
        int printf(const char *, ...);
        long widen(long, long);
        long dirty(void) { return 0x7777777700000005; }
        int main() { printf("%ld", widen(0x1234567800000007, 0xFF03)); }
    """)
    text = """
        declare i32 @dirty()
        define i64 @widen(i32 %x, i8 %y) {
          %z = call i32 @dirty()
          %a = sext i32 %x to i64
          %b = zext i8 %y to i64
          %c = sext i32 %z to i64
          %ab = add i64 %a, %b
          %abc = add i64 %ab, %c
          ret i64 %abc
        }
    """
    assert output_with_gcc(text, caller) == "15"
