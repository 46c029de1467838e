"""The intrinsics on floating point. Those that are not computed in line call libm."""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.builder import Builder
from rvcc.ir.nodes import MAX32, MIN32, ZERO, Value
from rvcc.llvm.model.types import FLOAT, Type
from rvcc.lower import constants
from rvcc.lower.context import Context
from rvcc.lower.libcalls import known_functions
from rvcc.lower.types import floats
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import FRACTION_BITS, Operand, Parts
from rvcc.lower.types.reals import Real

_ROUNDINGS: Final = ("trunc", "floor", "ceil", "round", "rint", "nearbyint", "roundeven")
_TO_INTEGER: Final = {"lround": "round", "llround": "round", "lrint": "rint", "llrint": "rint"}
# For each: the libm function for a soft format, and the op for a native one.
_NATIVE: Final = {
    "sqrt": ("sqrt", ops.FSQRT), "fma": ("fma", ops.FMA), "fmuladd": ("fma", ops.FMA),
    "minnum": ("fmin", ops.FMIN), "maxnum": ("fmax", ops.FMAX),
}  # fmt: skip
_SIGN_OPS: Final = {"fneg": ops.FNEG, "fabs": ops.FABS, "copysign": ops.FCOPYSIGN}
_LIBM: Final = (
    "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh",
    "exp", "exp2", "exp10", "log", "log2", "log10", "pow",
)  # fmt: skip

# An intrinsic that gives a struct is one operation for each field.
FIELDS: Final = {
    "frexp": ("frexp.fraction", "frexp.exponent"),
    "modf": ("modf.fraction", "trunc"),
    "sincos": ("sin", "cos"),
}

NAMES: Final = frozenset([
    *_ROUNDINGS, *_TO_INTEGER, *_NATIVE, *_SIGN_OPS, *_LIBM,
    "minimum", "maximum", "minimumnum", "maximumnum", "canonicalize", "powi", "ldexp",
    "is.fpclass", "fptosi.sat", "fptoui.sat", "frexp.fraction", "frexp.exponent", "modf.fraction",
])  # fmt: skip


def fits(name: str, result: Type, operands: list[Operand]) -> bool:
    """Whether the types agree, in the respects that the parser's signatures do not check."""
    if name == "powi":
        return operands[1].type.count in (0, result.count)
    return name not in FIELDS or (result.fields[1].scalar.kind == FLOAT) == (name != "frexp")


def compute(name: str, result: Type, x: Real, others: list[Operand]) -> Parts:
    cx = x.cx
    reals = [Real(cx, each.type.bits, each.parts) for each in others if each.type.kind == FLOAT]
    if name in _SIGN_OPS:
        return _with_sign(name, x, reals[0] if reals else x).parts
    if name == "is.fpclass":
        return [_is_in_class(x, others[0].parts[0].imm)]
    if x.bits == 16:
        x, reals = x.convert(64), [each.convert(64) for each in reals]
    if name == "fptosi.sat" or name == "fptoui.sat":
        return _saturate(x, result.bits, name == "fptosi.sat").parts
    if name in _TO_INTEGER:
        return _round(_TO_INTEGER[name], x).to_integer(result.bits, True).parts
    if name == "frexp.exponent":
        return _split_exponent(x)[1].resize(result.bits, True).parts
    if name == "powi" or name == "ldexp":
        exponent = _clamped(Integer.of(cx, others[0]))
        answer = x.power(exponent) if name == "powi" else x.call("ldexp", [], [exponent])
    else:
        answer = _arithmetic(name, x, reals)
    return answer.convert(result.bits).parts


def convert_half(cx: Context, name: str, result: Type, x: Operand) -> Parts | None:
    """Front ends that had no `half` held one in an i16."""
    short, real = (x.type, result) if name == "convert.from.fp16" else (result, x.type)
    if not name.endswith(".fp16") or short.text != "i16" or real.kind != FLOAT:
        return None
    return Real(cx, x.type.bits, x.parts).convert(result.bits).parts


def _arithmetic(name: str, x: Real, others: list[Real]) -> Real:
    build = x.cx.build
    if name in _ROUNDINGS:
        return _round(name, x)
    if name in _LIBM:
        return x.call(name, others, [])
    match name:
        case "minimum" | "maximum":
            y = others[0]  # A NaN propagates.
            answer = _extreme(name == "minimum", x, y)
            return answer.unless(x.compare("uno", y), x.apply("fadd", y))
        case "minimumnum" | "maximumnum":
            # A number wins, even over a signalling NaN. With libm and in Unicorn it would not.
            return _extreme(name == "minimumnum", _quiet(x), _quiet(others[0]))
        case "canonicalize":
            return _quiet(x)
        case "frexp.fraction":
            return _split_exponent(x)[0]
        case "modf.fraction":
            return x.call("modf", [], [x.cx.new_limbs(128)], known_functions.COPIES)
        case "fmuladd" if not x.is_native:
            return x.apply("fmul", others[0]).apply("fadd", others[1])
    function, op = _NATIVE[name]
    if not x.is_native:
        return x.emulate(function, others)
    args = [each.parts[0] for each in [x, *others]]
    return Real(x.cx, x.bits, [build.admit(Value(op, args[0].type, args))])


def _with_sign(name: str, x: Real, source: Real) -> Real:
    if x.is_native:
        args = x.parts + source.parts if name == "copysign" else x.parts.copy()
        return Real(x.cx, x.bits, [x.cx.build.admit(Value(_SIGN_OPS[name], args[0].type, args))])
    encoding = x.encoding()
    sign = encoding.sign_bit()
    if name == "fneg":
        return Real.decode(encoding ^ sign)
    magnitude = encoding & ~sign
    return Real.decode(magnitude if name == "fabs" else magnitude | (source.encoding() & sign))


def _round(name: str, x: Real) -> Real:
    """A number that is too large to have a fraction is whole already."""
    if not x.is_native:
        return x.emulate(name, [])
    build, value = x.cx.build, x.parts[0]
    kind, point = value.type, FRACTION_BITS[x.bits]
    large = constants.real(kind, 2.0**point)
    magnitude = build.unary(ops.FABS, value)
    if name in ("rint", "nearbyint", "roundeven"):
        whole = _nearest(build, magnitude, large)
    else:
        start = value
        if name == "round":  # With exactly a half, the sum itself could round up.
            start = build.binary(
                ops.FADD, magnitude, constants.real(kind, 0.5 - 2.0 ** -(point + 2))
            )
        if point < x.cx.target.xlen:
            whole = _round_in_word(build, name, start)
        else:
            whole = _round_from_nearest(build, name, start, large)
    whole = build.binary(ops.FCOPYSIGN, whole, value)
    # The last argument is the condition's probability, in thousandths.
    chosen = build.select(build.binary(ops.FLT, magnitude, large), whole, value, 999)
    return Real(x.cx, x.bits, [chosen])


def _nearest(build: Builder, magnitude: Value, large: Value) -> Value:
    return build.binary(ops.FSUB, build.binary(ops.FADD, magnitude, large), large)


def _round_in_word(build: Builder, name: str, x: Value) -> Value:
    """Down for "floor", up for "ceil", and otherwise towards zero."""
    kind, xlen = x.type, build.target.xlen
    number = floats.to_word(build, x, xlen, True)
    if name == "floor" or name == "ceil":
        truncated = floats.from_word(build, kind, number, xlen, True)
        if name == "floor":
            number = build.binary(ops.SUB, number, build.binary(ops.FLT, x, truncated))
        else:
            number = build.binary(ops.ADD, number, build.binary(ops.FLT, truncated, x))
    return floats.from_word(build, kind, number, xlen, True)


def _round_from_nearest(build: Builder, name: str, x: Value, large: Value) -> Value:
    """The same but for its sign, where no register holds the whole part: step back if need be."""
    magnitude = build.unary(ops.FABS, x)
    near = _nearest(build, magnitude, large)
    if name == "floor" or name == "ceil":
        near = build.binary(ops.FCOPYSIGN, near, x)
    else:
        x = magnitude
    beyond = build.binary(ops.FLT, near, x) if name == "ceil" else build.binary(ops.FLT, x, near)
    step = build.convert(ops.I32_TO_FLOAT, x.type, beyond)
    return build.binary(ops.FADD if name == "ceil" else ops.FSUB, near, step)


def _extreme(least: bool, x: Real, y: Real) -> Real:
    """As minnum or maxnum, with -0 less than +0."""
    answer = _arithmetic("minnum" if least else "maxnum", x, [y])
    if x.is_native:
        return answer
    signs = x.encoding() | y.encoding() if least else x.encoding() & y.encoding()
    return answer.unless(x.compare("oeq", y), Real.decode(signs))  # libm need not order the zeros.


def _quiet(x: Real) -> Real:
    """x, with a signalling NaN made quiet. A native product with 1 would be folded away."""
    return _arithmetic("minnum", x, [x]) if x.is_native else x.apply("fmul", x.power_of_two(0))


def _split_exponent(x: Real) -> tuple[Real, Integer]:
    cx = x.cx
    exponent = cx.new_limbs(32)
    fraction = x.call("frexp", [], [exponent], known_functions.COPIES)
    return fraction, Integer(cx, 32, [cx.build.load(ops.LOAD32S, exponent)])


def _clamped(exponent: Integer) -> Value:
    """The exponent, saturated to the range of a C int."""
    if exponent.bits > 32:
        for predicate, limit in (("slt", exponent.like(MIN32)), ("sgt", exponent.like(MAX32))):
            exponent = exponent.unless(exponent.compare(predicate, limit), limit)
    return exponent.resize(32, True).parts[0]


def _saturate(x: Real, bits: int, is_signed: bool) -> Integer:
    answer = x.to_integer(bits, is_signed)
    if not (
        x.is_native and (bits == 32 or bits == x.cx.target.xlen)
    ):  # Those instructions saturate.
        size = bits - 1 if is_signed else bits
        lowest = answer.like(-1 << size)
        floor = x.power_of_two(size if is_signed else 0, True)
        answer = answer.unless(x.compare("ole", floor), lowest)
        answer = answer.unless(x.compare("oge", x.power_of_two(size)), ~lowest)
    return answer.unless(x.compare("uno", x), answer.like(0))


def _is_in_class(x: Real, classes: int) -> Value:
    """Each class is a range of encodings. The mask has sNaN, qNaN, then -inf up to +inf."""
    encoding = x.encoding()
    normal, sign = 1 << FRACTION_BITS[x.bits], 1 << x.bits - 1
    infinity = sign - normal
    quiet = infinity + normal // 2
    positive = [(0, 1), (1, normal), (normal, infinity), (infinity, infinity + 1)]
    negative = [(sign + start, sign + end) for start, end in reversed(positive)]
    ranges = [(infinity + 1, quiet), (quiet, sign), *negative, *positive]
    found = ZERO
    for bit, (start, end) in enumerate(ranges):
        if classes >> bit & 1:
            tested = encoding & encoding.like(sign - 1) if bit < 2 else encoding
            inside = (tested - tested.like(start)).compare("ult", tested.like(end - start))
            found = x.cx.build.binary(ops.OR, found, inside)
    return found
