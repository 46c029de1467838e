"""Calls between our code and LLVM's under each ABI, with types that no C front end would pass."""

from random import Random

REALS = ["half", "float", "double", "fp128"]
SCALARS = ["i1", "i8", "i32", "i40", "i64", "i100", "i128", *REALS]
# A vector is its count and its lane, and a struct is a list of its fields.
VECTORS = [(2, "i8"), (2, "i32"), (4, "i16"), (2, "i64"), (2, "float"), (4, "float"), (2, "double")]
STRUCTS = [["i32", "i64"], ["float", "float"], ["i8", "float"], ["double", "i64", "float"]]
TYPES = SCALARS + VECTORS + STRUCTS
COUNT = 30


def spell(type):
    if isinstance(type, tuple):
        return f"<{type[0]} x {type[1]}>"
    return f"{{ {', '.join(type)} }}" if isinstance(type, list) else type


def scalar(random, type):
    if type == "fp128":
        return f"0xL{random.getrandbits(64):016X}{random.getrandbits(62):016X}"
    if type == "double":
        return repr(random.uniform(1, 99))
    bits = 10 if type in REALS else int(type[1:])
    return f"{random.getrandbits(bits) - (1 << bits - 1)}{'.0' * (type in REALS)}"


def value(random, type, name):
    """A constant, and the lines that report each of its scalars that `name` does not hold."""
    members = [type[1]] * type[0] if isinstance(type, tuple) else type
    members = [type] if isinstance(type, str) else members
    constants, lines = [scalar(random, each) for each in members], []
    for n, (member, constant) in enumerate(zip(members, constants, strict=True)):
        part = name if isinstance(type, str) else f"{name}.{n}"
        if isinstance(type, tuple):
            lines.append(f"{part} = extractelement {spell(type)} {name}, i32 {n}")
        elif isinstance(type, list):
            lines.append(f"{part} = extractvalue {spell(type)} {name}, {n}")
        bits = {"half": "i16", "float": "i32", "double": "i64", "fp128": "i128"}.get(member, member)
        lines += [
            f"{part}.got = bitcast {member} {part} to {bits}",
            f"{part}.sent = bitcast {member} {constant} to {bits}",
            f"{part}.same = icmp eq {bits} {part}.got, {part}.sent",
            f"call void @expect(i1 {part}.same, i32 LINE)",
        ]
    listed = ", ".join(f"{it} {constant}" for it, constant in zip(members, constants, strict=True))
    whole = {str: constants[0], tuple: f"<{listed}>", list: f"{{ {listed} }}"}[type.__class__]
    return f"{spell(type)} {whole}", lines


def side(own, other, results):
    """Defines each function under the prefix `own`, and calls those of the `other` side."""
    random, lines, calls = Random(1), [], []
    for index in range(COUNT):
        favourite, result = random.choice(TYPES), results[index % len(results)]
        count = random.randint(1, 13)
        types = [random.choice([favourite, random.choice(TYPES)]) for _ in range(count)]
        values = [value(random, type, f"%p{n}") for n, type in enumerate(types)]
        returned, checks = value(random, result, f"%r{index}")
        parameters = ", ".join(f"{spell(type)} %p{n}" for n, type in enumerate(types))
        lines.append(f"declare {spell(result)} @{other}{index}({parameters})")
        lines.append(f"define {spell(result)} @{own}{index}({parameters}) {{")
        lines += [*[line for _, tests in values for line in tests], f"ret {returned}", "}"]
        arguments = ", ".join(text for text, _ in values)
        calls += [f"%r{index} = call {spell(result)} @{other}{index}({arguments})", *checks]
    lines += [f"define void @from_{own}() {{", *calls, "call void @putint(i32 0)", "ret void", "}"]
    numbered = [line.replace("LINE", str(number)) for number, line in enumerate(lines, 1)]
    return (
        "\n".join(numbered)
        + """
        declare void @putint(i32)
        define internal void @expect(i1 %holds, i32 %line) noinline {
          br i1 %holds, label %done, label %report
        report:
          call void @putint(i32 %line)
          br label %done
        done:
          ret void
        }"""
    )


def test_both_sides_receive_what_the_other_sends(abi, output_with_clang):
    # Against the psABI, LLVM returns two doubles in a0 to a3 there.
    results = [each for each in TYPES if each != (2, "double") or abi != ("rv32gc", "ilp32")]
    ours = f"""{side("ours", "llvm", results)}
        declare void @from_llvm()
        define i32 @main() {{ call void @from_ours()  call void @from_llvm()  ret i32 0 }}"""
    assert output_with_clang(".ll", ours, side("llvm", "ours", results)) == "0\n0\n"
