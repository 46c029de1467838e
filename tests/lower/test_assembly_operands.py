"""Inline assembly, which lli cannot judge."""

import pytest

CASES = {
    "registers": ('%r = call i32 asm "subw $0, $1, $2", "=r,r,r"(i32 %argc, i32 8)', -7),
    "tied": ('%r = call i32 asm "addi $0, $0, $2", "=r,0,I"(i32 %argc, i32 -41)', -40),
    "named": ('%r = call i32 asm "slli a3, a4, 4", "={x13},{a4},~{t0}"(i32 %argc)', 16),
    "either": ('%r = call i32 asm "add${2:i} $0, $1, ${2}", "=r,r,rI"(i32 %argc, i32 5000)', 5001),
    "narrow": (
        '%b = call i8 asm "li $0, 0x1FF", "=r"()\n%r = zext i8 %b to i32',
        255,
    ),
    "float": (
        '%f = call float asm "fadd.s $0, $1, $1", "=f,f"(float 10.5)\n%r = fptosi float %f to i32',
        21,
    ),
    "float in an integer register": (
        '%r = call i32 asm "srliw $0, $1, 23", "=r,r"(float 1.0)',
        127,
    ),
    "memory before a register": (
        """store i32 30, ptr %slot
        %x = call i32 asm "lw $1, $2\\0Asw $3, $0", "=*m,=&r,*m,r"(ptr elementtype(i32) %slot,
            ptr elementtype(i32) %slot, i32 12)
        %y = load i32, ptr %slot
        %r = add i32 %x, %y""",
        42,
    ),
    "two results": (
        """%s = call { i32, i32 } asm "li $0, 6; li $1, 7", "=r,=r"()
        %x = extractvalue { i32, i32 } %s, 0
        %y = extractvalue { i32, i32 } %s, 1
        %r = mul i32 %x, %y""",
        42,
    ),
    "a result stored for it": (
        'call void asm "li $0, 9", "=*r"(ptr elementtype(i32) %slot)\n%r = load i32, ptr %slot',
        9,
    ),
    "an input tied to a stored result": (
        'call void asm "", "=*imr,0"(ptr elementtype(i32) %slot, i32 8)\n%r = load i32, ptr %slot',
        8,
    ),
    "a barrier on a pair": (
        """%w = call i128 asm "", "=r,0"(i128 92233720368547758080)
        %h = lshr i128 %w, 64
        %r = trunc i128 %h to i32""",
        5,
    ),
    "a narrow negative immediate": ('%r = call i32 asm "li $0, $1", "=r,I"(i16 -1)', -1),
    "a negated immediate": ('%r = call i32 asm "li $0, ${1:n}", "=r,i"(i32 5)', -5),
    "a register's number": ('%r = call i32 asm "li $0, ${1:N}", "=r,{a3}"(i32 0)', 13),
    "registers named with their width": (
        """%x = sitofp i32 %argc to double
        %y = call double asm "fadd.d fa5, fa0, fa0", "={f15_d},{F10_D}"(double %x)
        call void asm sideeffect "fmv.d.x fa5, zero", "~{f15_d}"()
        %r = fptosi double %y to i32""",
        2,
    ),
    "a unique number as a label": (
        '%r = call i32 asm "li $0, 1; j ${:uid}f; li $0, 2; ${:uid}:", "=r"()',
        1,
    ),
    "a label in a loop that could be unrolled": (
        """br label %loop
        loop: %i = phi i32 [0, %0], [%next, %loop]
        %r = call i32 asm sideeffect "j over; over: addi $0, $1, 5", "=r,r"(i32 %i)
        %next = add i32 %i, 1
        %more = icmp ult i32 %next, 3
        br i1 %more, label %loop, label %end
        end:""",
        7,
    ),
    "a name that only the text uses": (
        '%r = call i32 asm "la $0, hidden; lw $0, 0($0)", "=r"()',
        77,
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_operands(name, output_of):
    code, expected = CASES[name]
    text = f"""
        @hidden = global i32 77
        declare void @putint(i32)
        define void @main(i32 %argc) {{
          %slot = alloca i32
          {code}
          call void @putint(i32 %r)
          ret void
        }}"""
    assert output_of(text) == f"{expected}\n"


def test_unique_numbers_differ_between_functions_on_one_line(output_of):
    body = 'call void asm sideeffect "here${:uid}:", ""()'
    text = f"define void @f() {{ {body} ret void }} "
    assert output_of(text + f"define void @main() {{ {body} call void @f() ret void }}") == ""
