"""What each op and each flag means, written from the ISA and apart from `fold`.

An INT is a signed number of `XLEN` bits, and a float is its bits. A new integer op needs one row
in `INTEGER`, which also serves its `...32` form. One process proves one width: `test_rv32_proofs`
starts those for RV32.
"""

import functools
import os
from typing import NamedTuple

from paths import apply, either, implies, signed, symbolic, term_of, unsigned, within
from terms import make, span, variable

from rvcc.ir import ops
from rvcc.ir.nodes import CONTRACT, EXACT, NOT_NULL, NSW, Value
from rvcc.ir.ops import F32, F64, INT, Op
from rvcc.ir.verify import has_op
from rvcc.target.target import RV32GC, RV64GC

_BASE = RV32GC if os.environ.get("RVCC_PROOF_XLEN") == "32" else RV64GC
TARGET = _BASE.with_extensions(["zbb"])  # So that it has every op.
XLEN = TARGET.xlen
LEAST, MOST = -(1 << XLEN - 1), (1 << XLEN - 1) - 1
FLOAT_BITS = {F32: 32, F64: 64}
RANGES = {INT: (LEAST, MOST)} | {kind: (0, (1 << n) - 1) for kind, n in FLOAT_BITS.items()}


def _sign(x):
    return (x > 0) - (x < 0)


def _negated_if(condition, x):
    return either(condition, -x, x)


def _divide(kind, x, y):
    """The quotient or the remainder of two magnitudes."""
    return apply(kind, _negated_if(x < 0, x), _negated_if(y < 0, y))


def quotient(x, y):
    return either(y == 0, -1, _negated_if((x < 0) ^ (y < 0), _divide("//", x, y)))


def remainder(x, y):
    return either(y == 0, x, _negated_if(x < 0, _divide("%", x, y)))


# The exact result, from the width and the signed operands of that width.
INTEGER = {
    "add": lambda n, x, y: x + y,
    "ptradd": lambda n, x, y: x + y,
    "sub": lambda n, x, y: x - y,
    "mul": lambda n, x, y: x * y,
    "mulh": lambda n, x, y: x * y >> n,
    "mulhu": lambda n, x, y: unsigned(x, n) * unsigned(y, n) >> n,
    "div": lambda n, x, y: quotient(x, y),
    "divu": lambda n, x, y: quotient(unsigned(x, n), unsigned(y, n)),
    "rem": lambda n, x, y: remainder(x, y),
    "remu": lambda n, x, y: remainder(unsigned(x, n), unsigned(y, n)),
    "and": lambda n, x, y: x & y,
    "or": lambda n, x, y: x | y,
    "xor": lambda n, x, y: x ^ y,
    "shl": lambda n, x, y: x << y % n,
    "shr": lambda n, x, y: unsigned(x, n) >> y % n,
    "sar": lambda n, x, y: x >> y % n,
    "rotr": lambda n, x, y: unsigned(x, n) >> y % n | x << -y % n,
    "clz": lambda n, x: sum(either(unsigned(x, n) < 1 << at, 1, 0) for at in range(n)),
    "ctz": lambda n, x: sum(either(unsigned(x, at + 1) == 0, 1, 0) for at in range(n)),
    "cpop": lambda n, x: sum(x >> at & 1 for at in range(n)),
    "bswap": lambda n, x: sum((x >> at & 255) << n - 8 - at for at in range(0, n, 8)),
    "sext8": lambda n, x: signed(x, 8),
    "sext16": lambda n, x: signed(x, 16),
    "sext32": lambda n, x: signed(x, 32),
    "eq": lambda n, x, y: x == y,
    "ne": lambda n, x, y: x != y,
    "lt": lambda n, x, y: x < y,
    "ge": lambda n, x, y: x >= y,
    "ltu": lambda n, x, y: unsigned(x, n) < unsigned(y, n),
    "geu": lambda n, x, y: unsigned(x, n) >= unsigned(y, n),
}

# z3's name for the op, and its number of operands. One with no name may give anything.
FLOAT = {
    "fadd": ("fp.add RNE", 2),
    "fsub": ("fp.sub RNE", 2),
    "fmul": ("fp.mul RNE", 2),
    "fdiv": ("fp.div RNE", 2),
    "fneg": ("fp.neg", 1),
    "fabs": ("fp.abs", 1),
    "feq": ("fp.eq", 2),
    "flt": ("fp.lt", 2),
    "fle": ("fp.leq", 2),
    "fmin": (None, 2),
    "fmax": (None, 2),
    "fcopysign": (None, 2),
    "fsqrt": (None, 1),
    "fma": (None, 3),
}


class Form(NamedTuple):
    """An op, with the types of its result and of its operands."""

    op: Op
    type: int
    operands: tuple[int, ...]

    def __str__(self):
        kinds = dict.fromkeys(kind for kind in (*self.operands, self.type) if kind != INT)
        return ".".join([self.op.name, *(ops.TYPE_NAMES[kind] for kind in kinds)])


def integer_name(op):
    """The op's key in `INTEGER`, or None."""
    name = op.name if op.name in INTEGER else op.name.removesuffix("32")
    return name if name in INTEGER else None


def width_of(op):
    return XLEN if op.name in INTEGER else 32


def _forms_of(op):
    if name := integer_name(op):
        return [Form(op, INT, (INT,) * (INTEGER[name].__code__.co_argcount - 1))]
    if op is ops.SELECT:
        return [Form(op, kind, (INT, kind, kind)) for kind in RANGES]
    if op is ops.FLOAT_TO_FLOAT:
        return [Form(op, F32, (F64,)), Form(op, F64, (F32,))]
    if op.name.endswith("_to_float"):
        return [Form(op, kind, (INT,)) for kind in FLOAT_BITS]
    if op.name.startswith("float_to_"):
        return [Form(op, INT, (kind,)) for kind in FLOAT_BITS]
    if op.name in FLOAT:
        compares, count = op.traits & ops.COMPARES, FLOAT[op.name][1]
        return [Form(op, INT if compares else kind, (kind,) * count) for kind in FLOAT_BITS]
    assert not op.traits & ops.PURE, f"{op} needs a row in tests/proofs/semantics.py"
    if op is ops.FCONST:
        return [Form(op, kind, ()) for kind in FLOAT_BITS]
    if op.traits & ops.CONSTANT:
        return [Form(op, INT, ())]
    # The operands of other ops say nothing of their results, so these stand for any.
    count = 0 if op is ops.PARAM else 1 if op.traits & ops.LOADS else 2
    return [Form(op, kind, (INT,) * count) for kind in RANGES]


def _exists(form):
    operands = [Value(ops.PARAM, kind, []) for kind in form.operands]
    return has_op(TARGET, Value(form.op, form.type, operands))


FORMS = [form for op in ops.OPS for form in _forms_of(op) if _exists(form)]
PURE_FORMS = [form for form in FORMS if form.op.traits & ops.PURE]
INTEGER_FORMS = [form for form in FORMS if integer_name(form.op)]


def _float(name, bits, kinds, operands):
    pairs = [n for x, kind in zip(operands, kinds, strict=True) for n in (x, FLOAT_BITS[kind])]
    return symbolic(make("float", name, bits, *map(term_of, pairs)))


def integer_result(op, *operands):
    bits = width_of(op)
    exact = INTEGER[integer_name(op)](bits, *(signed(each, bits) for each in operands))
    return signed(exact, bits)


def result_of(form, operands):
    """What a pure op gives, or None if that is left open."""
    op, x = form.op, operands[0]
    if integer_name(op):
        return integer_result(op, *operands)
    if op is ops.SELECT:
        return either(x != 0, *operands[1:])
    if op is ops.BITS_TO_FLOAT:
        return unsigned(x, FLOAT_BITS[form.type])
    if op is ops.FLOAT_TO_BITS:
        return signed(x, FLOAT_BITS[form.operands[0]])
    if op is ops.FLOAT_TO_FLOAT:
        name = "(_ to_fp 8 24) RNE" if form.type == F32 else "(_ to_fp 11 53) RNE"
    else:
        name = FLOAT.get(op.name, (None,))[0]
    return name and _float(name, FLOAT_BITS.get(form.type, 1), form.operands, operands)


@functools.cache
def range_of(form):
    """What is known of a pure op's result from the op alone."""
    if form.op in (ops.FLOAT_TO_I32, ops.FLOAT_TO_U32):
        return -(1 << 31), (1 << 31) - 1
    operands = [symbolic(variable(n, *RANGES[kind])) for n, kind in enumerate(form.operands)]
    result = result_of(form, operands)
    return RANGES[form.type] if result is None else span(term_of(result))


def is_same(kind, x, y):
    """Whether one value may stand for another: any NaN may for any other."""
    return x == y if kind == INT else _float("=", 1, (kind, kind), (x, y))


def flag_of(op):
    """The one flag that an op may have, or 0."""
    if integer_name(op) in ("add", "ptradd", "sub", "mul", "shl"):
        return NSW
    if integer_name(op) in ("div", "divu", "shr", "sar"):
        return EXACT
    if op is ops.SLOT or op is ops.SYMBOL:
        return NOT_NULL if XLEN == 32 else 0
    return CONTRACT if op.name in FLOAT else 0


def claims_of(op, operands, result):
    """What that flag says, as conditions. CONTRACT is a permission, and says nothing."""
    name, bits, x, y = integer_name(op), width_of(op), operands[0], operands[-1]
    if name == "ptradd" and XLEN == 32:
        return [implies(x != 0, within(unsigned(x, XLEN) + y, 1, (1 << XLEN) - 1))]
    if name == "ptradd":
        return [implies(x != 0, _sign(result) == _sign(x))]
    if flag_of(op) == NSW:
        counted = [within(y, 0, bits - 1)] if name == "shl" else []
        return [*counted, result == INTEGER[name](bits, x, y)]
    if name in ("shr", "sar"):
        return [x & (1 << y % bits) - 1 == 0]
    if name in ("div", "divu"):
        rest = INTEGER[name.replace("div", "rem")]
        return [rest(bits, signed(x, bits), signed(y, bits)) == 0]
    return []
