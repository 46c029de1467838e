"""Calls that C cannot express: against llc's code, and under conventions that promise jumps."""

import subprocess
from random import Random

import pytest

LLC = ["-mtriple=riscv64-linux-gnu", "-mattr=+m,+a,+f,+d,+c", "-target-abi=lp64d", "-filetype=obj"]
PRINT = r"""
    @format = private constant [5 x i8] c"%ld \00"
    declare i32 @printf(ptr, ...)
    define internal void @show(i64 %n) {
      call i32 (ptr, ...) @printf(ptr @format, i64 %n)
      ret void
    }
"""


@pytest.fixture
def llc(oracle, tmp_path):
    def compile(text):
        command = [oracle("llc-22"), *LLC, "-relocation-model=pic", "-o", tmp_path / "llc.o"]
        subprocess.run(command, input=text, text=True, check=True)
        return tmp_path / "llc.o"

    return compile


TYPES = [
    (0, "i64"), (0, "double"), (2, "i64"), (2, "i8"), (3, "i8"), (4, "i32"), (4, "i1"), (8, "i16"),
    (2, "i128"), (5, "i64"), (4, "float"), (3, "double"), (0, "i100"), (0, "i200"),
]  # fmt: skip


def side(own, other):
    """Defines functions that print their arguments, and calls the other side's. Also the output."""
    random, lines, calls, printed = Random(1), [PRINT], [], []
    for index in range(25):
        types, arguments, body = [], [], []
        for n, (lanes, lane) in enumerate(random.choices(TYPES, k=random.randint(1, 11))):
            numbers = [-random.randrange(2 if lane == "i1" else 100) for _ in range(lanes or 1)]
            is_real = lane in ("float", "double")
            constants = [f"{number}.0" if is_real else str(number) for number in numbers]
            whole = f"<{lanes} x {lane}>" if lanes else lane
            types.append(whole + " signext" * (lane in ("i100", "i200") and index % 2))
            listed = ", ".join(f"{lane} {each}" for each in constants)
            arguments.append(f"{types[-1]} " + (f"<{listed}>" if lanes else constants[0]))
            for k in range(lanes or 1):
                name = f"%p{n}.{k}" if lanes else f"%p{n}"
                body += [f"{name} = extractelement {whole} %p{n}, i32 {k}"] * bool(lanes)
                if is_real:
                    body.append(f"{name}.word = fptosi {lane} {name} to i64")
                else:  # Through a wider type, so that the upper bits count.
                    body.append(f"{name}.wide = sext {lane} {name} to i256")
                    body.append(f"{name}.top = ashr i256 {name}.wide, 192")
                    body.append(f"{name}.all = xor i256 {name}.wide, {name}.top")
                    body.append(f"{name}.word = trunc i256 {name}.all to i64")
                body.append(f"call void @show(i64 {name}.word)")
            printed += [each if is_real or each == 0 else ~each for each in numbers]
        parameters = ", ".join(f"{type} %p{n}" for n, type in enumerate(types))
        lines += [f"define void @{own}{index}({parameters}) {{", *body, "ret void }"]
        lines.append(f"declare void @{other}{index}({', '.join(types)})")
        calls.append(f"call void @{other}{index}({', '.join(arguments)})")
    lines += [f"define void @from_{own}() {{", *calls, "ret void }"]
    return "\n".join(lines), "".join(f"{number} " for number in printed)


def test_vectors_and_wide_integers_cross_to_llvm_and_back(llc, output_with_gcc):
    ours, printed = side("ours", "llvm")
    ours += """
        declare void @from_llvm()
        define i32 @main() { call void @from_ours()  call void @from_llvm()  ret i32 0 }"""
    assert output_with_gcc(ours, llc(side("llvm", "ours")[0])) == printed * 2


def test_a_static_chain_crosses_too_and_survives_an_indirect_tail_call(llc, output_with_gcc):
    theirs = """
        declare i64 @ours(i64, ptr nest, ptr)
        define i64 @last(i64 %x, ptr nest %chain, ptr %unused) {
          %n = ptrtoint ptr %chain to i64
          %r = sub i64 %n, %x
          ret i64 %r
        }
        define i64 @first() {
          %r = call i64 @ours(i64 8, ptr nest inttoptr (i64 50 to ptr), ptr @last)
          ret i64 %r
        }"""
    ours = """
        declare i64 @first()
        define i64 @ours(i64 %x, ptr nest %chain, ptr %next) {
          %r = musttail call i64 %next(i64 %x, ptr nest %chain, ptr null)
          ret i64 %r
        }
        define i32 @main() { %r = call i64 @first()  call void @show(i64 %r)  ret i32 0 }"""
    assert output_with_gcc(PRINT + ours, llc(theirs)) == "42 "


@pytest.mark.parametrize("type", ["i8", "i32"])
def test_other_code_may_leave_anything_above_a_narrow_integer(type, llc, output_with_gcc):
    """In what it passes to a callback, and returns from its copy of a function or from a jump."""
    theirs = f"""
        define linkonce_odr {type} @low(i64 %x) {{ %t = trunc i64 %x to {type}  ret {type} %t }}
        define void @apply(ptr %f, i64 %x) {{
          %t = call {type} @low(i64 %x)
          call void %f({type} %t)
          ret void
        }}"""
    ours = f"""
        declare void @apply(ptr, i64)
        define linkonce_odr {type} @low(i64 %x) noinline {{
          %t = trunc i64 %x to {type}
          ret {type} %t
        }}
        define internal {type} @jump(i64 %x) {{
          %t = musttail call {type} @low(i64 %x)
          ret {type} %t
        }}
        define internal void @back({type} %t) {{
          %n = {"zext" if type == "i8" else "sext"} {type} %t to i64
          call void @show(i64 %n)
          ret void
        }}
        define i32 @main() {{
          call void @apply(ptr @back, i64 u0x700000005)
          %a = call {type} @low(i64 u0x700000006)
          call void @back({type} %a)
          %b = call {type} @jump(i64 u0x700000007)
          call void @back({type} %b)
          ret i32 0
        }}"""
    assert output_with_gcc(PRINT + ours, before=[llc(theirs)]) == "5 6 7 "


def bouncing(convention, marker):
    """Two functions that call each other a million times, one with arguments on the stack."""
    many = ", ".join(f"i64 %p{n}" for n in range(12))
    ending = "ret i64 %r" if marker == "musttail" else "br label %done"
    return f"""{PRINT}
        @next = global ptr @few
        define {convention} i64 @few(i64 %n) noinline {{
        entry:
          %over = icmp eq i64 %n, 1000000
          br i1 %over, label %done, label %more
        more:
          %r = {marker} call {convention} i64 @many(
            {"i64 7, " * 11} i64 %n, <4 x i32> <i32 0, i32 0, i32 0, i32 1>)
          {ending}
        done:
          %result = phi i64 [ %n, %entry ] {", [ %r, %more ]" * (marker == "tail")}
          ret i64 %result
        }}
        define internal {convention} i64 @many({many}, <4 x i32> %v) noinline {{
          %one = extractelement <4 x i32> %v, i32 3
          %step = zext i32 %one to i64
          %n = add i64 %p11, %step
          %f = load volatile ptr, ptr @next
          %r = {marker} call {convention} i64 %f(i64 %n)
          ret i64 %r
        }}
        define i32 @main() {{
          %kept = alloca [4 x i64]
          store volatile i64 5, ptr %kept
          %r = call {convention} i64 @few(i64 0)
          call void @show(i64 %r)
          %still = load volatile i64, ptr %kept
          call void @show(i64 %still)
          ret i32 0
        }}"""


@pytest.mark.parametrize(
    ("convention", "marker"), [("tailcc", "tail"), ("swifttailcc", "musttail"), ("ghccc", "tail")]
)
def test_a_tail_call_takes_no_stack_whatever_it_passes(convention, marker, output_of):
    assert output_of(bouncing(convention, marker)) == "1000000 5 "


def test_a_tail_call_takes_no_stack_in_an_object(output_with_gcc):
    assert output_with_gcc(bouncing("tailcc", "tail")) == "1000000 5 "


def test_musttail_passes_on_a_vector_that_goes_by_address(output_of):
    text = """
        define i64 @turn(<3 x i64> %v, i32 %n) noinline {
          %over = icmp eq i32 %n, 0
          br i1 %over, label %done, label %more
        more:
          %w = shufflevector <3 x i64> %v, <3 x i64> poison, <3 x i32> <i32 1, i32 2, i32 0>
          %m = sub i32 %n, 1
          %r = musttail call i64 @turn(<3 x i64> %w, i32 %m)
          ret i64 %r
        done:
          %first = extractelement <3 x i64> %v, i32 0
          ret i64 %first
        }
        define i32 @main() {
          %r = call i64 @turn(<3 x i64> <i64 10, i64 20, i64 30>, i32 500000)
          call void @show(i64 %r)
          ret i32 0
        }"""
    assert output_of(PRINT + text) == "30 "
