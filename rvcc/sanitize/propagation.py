"""The shadow of a result, from the shadows of its operands.

The rules are exact for the operations that pack and unpack bit-fields, since valid programs apply
those to words that are defined only in part. Where a rule is not exact for such words, as for a
carry, it leans towards calling a bit defined.
"""

from collections.abc import Callable
from typing import Final

from rvcc.llvm.model.syntax import Constant, Function, Integer, Statement, Value
from rvcc.llvm.model.types import POINTER, VECTOR
from rvcc.sanitize.shadows import Shadow, Shadows, is_aggregate

Rule = Callable[[Shadows, Statement], Shadow]

_PERMUTATIONS: Final = ("bswap", "bitreverse", "fshl", "fshr")


def propagate(shadows: Shadows, statement: Statement) -> Shadow:
    """For any statement that computes its result from its operands alone."""
    op, operands = statement.op, statement.operands
    keeps_tag = statement.type.kind == POINTER and op in _KEEPS_TAG
    if not keeps_tag and all(shadows[each].is_clean for each in operands):
        return shadows.clean(statement.type)
    shadow = _RULES.get(op, _smear)(shadows, statement)
    if statement.type.kind != POINTER or keeps_tag:
        return shadow
    # An integer may have been moved from one object to another, so its tag is not to be trusted.
    tag = shadows.code.select(shadows.any(shadow.mask), shadow.tag, shadows.no_tag)
    return Shadow(shadow.mask, tag)


def _smear(shadows: Shadows, statement: Statement) -> Shadow:
    """One undefined bit makes the whole result, or the whole lane, undefined."""
    code, type = shadows.code, statement.type
    inputs = [it for each in statement.operands if not (it := shadows[each]).is_clean]
    if not inputs or any(is_aggregate(each.mask.type) for each in inputs):
        return shadows.clean(type)
    by_lane = type.kind == VECTOR and all(each.mask.type.count == type.count for each in inputs)
    first, *rest = [
        code.compare("ne", each.mask, 0) if by_lane else shadows.any(each.mask) for each in inputs
    ]
    for flags in rest:
        first = code.binary("or", first, flags)
    return Shadow(shadows.spread(first, type), shadows.blame(*inputs))


def _either(shadows: Shadows, statement: Statement) -> Shadow:
    a, b = (shadows[each] for each in statement.operands)
    return Shadow(shadows.code.binary("or", a.mask, b.mask), shadows.blame(a, b))


def _multiply(shadows: Shadows, statement: Statement) -> Shadow:
    """By a constant, a multiplication is also a shift."""
    mask, tag = _either(shadows, statement)
    factor = statement.operands[1]
    if isinstance(factor, Integer) and not factor.value & 1:
        mask = shadows.code.binary("mul", mask, Integer(factor.type, factor.value & -factor.value))
    return Shadow(mask, tag)


def _and_or(shadows: Shadows, statement: Statement) -> Shadow:
    """A defined 0 decides an `and`, and a defined 1 an `or`."""
    code = shadows.code
    mask, tag = _either(shadows, statement)
    for operand, other in (statement.operands, statement.operands[::-1]):
        if not shadows[other].is_clean:
            undecided = operand if statement.op == "and" else code.invert(operand)
            mask = code.binary("and", mask, code.binary("or", undecided, shadows[operand].mask))
    return Shadow(mask, tag)


def _shift(shadows: Shadows, statement: Statement) -> Shadow:
    code, distance = shadows.code, statement.operands[1]
    value, amount = (shadows[each] for each in statement.operands)
    mask = value.mask if value.is_clean else code.binary(statement.op, value.mask, distance)
    if not amount.is_clean:
        spoiled = shadows.spread(code.compare("ne", amount.mask, 0), statement.type)
        mask = code.binary("or", mask, spoiled)
    return Shadow(mask, shadows.blame(amount, value))


def _compare(shadows: Shadows, statement: Statement) -> Shadow:
    """The result is defined if it is the same whatever the undefined bits are."""
    code, predicate = shadows.code, statement.keyword
    is_equality = predicate in ("eq", "ne")
    if not is_equality and not any(isinstance(it, Constant) for it in statement.operands):
        return _smear(shadows, statement)
    a, b = (shadows.bits_of(each) for each in statement.operands)
    mask, tag = _either(shadows, statement)
    if is_equality:
        difference = code.binary("and", code.binary("xor", a, b), code.invert(mask))
        flags = code.compare("ne", mask, 0), code.compare("eq", difference, 0)
        return Shadow(code.binary("and", *flags), tag)
    constant_first = isinstance(statement.operands[0], Constant)
    lowest = code.binary("and", b if constant_first else a, code.invert(mask))
    if predicate.startswith("s"):
        sign = code.constant(mask.type, 1 << (mask.type.scalar.bits - 1))
        lowest = code.binary("or", lowest, code.binary("and", mask, sign))
    low, high = (
        code.compare(predicate, a, end) if constant_first else code.compare(predicate, end, b)
        for end in (lowest, code.binary("xor", lowest, mask))
    )
    return Shadow(code.binary("xor", low, high), tag)


def _select(shadows: Shadows, statement: Statement) -> Shadow:
    code, choice = shadows.code, statement.operands[0]
    condition, a, b = (shadows[each] for each in statement.operands)
    mask = code.select(choice, a.mask, b.mask)
    tag = shadows.blame(a, b) if choice.type.kind == VECTOR else code.select(choice, a.tag, b.tag)
    if condition.is_clean or is_aggregate(statement.type):
        return Shadow(mask, tag)
    differing = code.binary("xor", *(shadows.bits_of(each) for each in statement.operands[1:]))
    in_doubt = code.binary("or", differing, code.binary("or", a.mask, b.mask))
    return Shadow(
        code.select(condition.mask, in_doubt, mask),
        code.select(shadows.any(condition.mask), condition.tag, tag),
    )


def _convert(shadows: Shadows, statement: Statement) -> Shadow:
    """A cast that moves bits and changes none."""
    code, type = shadows.code, shadows.mask_type(statement.type)
    mask, tag = shadows[statement.operands[0]]
    if statement.op == "bitcast" and VECTOR in (type.kind, mask.type.kind):
        return Shadow(code.cast("bitcast", mask, type), tag)
    return Shadow(code.resize(mask, type, "sext" if statement.op == "sext" else "zext"), tag)


def _freeze(shadows: Shadows, statement: Statement) -> Shadow:
    return Shadow(shadows.clean(statement.type).mask, shadows[statement.operands[0]].tag)


def _address(shadows: Shadows, statement: Statement) -> Shadow:
    if statement.type.kind == VECTOR:
        return shadows.clean(statement.type)
    base, *indices = (shadows[each] for each in statement.operands)
    mask, tag = base
    for index in indices:
        spoiled = shadows.any(index.mask)
        mask = shadows.code.binary("or", mask, shadows.spread(spoiled, statement.type))
        tag = shadows.code.select(spoiled, index.tag, tag)
    return Shadow(mask, tag)


def _extract_value(shadows: Shadows, statement: Statement) -> Shadow:
    mask, tag = shadows[statement.operands[0]]
    member = shadows.code.extract(mask, statement.type, statement.numbers)
    return Shadow(shadows.bits_of(member), tag)


def _insert_value(shadows: Shadows, statement: Statement) -> Shadow:
    whole, part = (shadows[each] for each in statement.operands)
    part_type = statement.operands[1].type
    mask = shadows.code.insert(
        whole.mask, shadows.as_member(part.mask, part_type), statement.numbers
    )
    if is_aggregate(part_type):
        return Shadow(mask, whole.tag if part.is_clean else part.tag)
    return Shadow(mask, shadows.blame(part, whole))


def _move_lanes(shadows: Shadows, statement: Statement) -> Shadow:
    """The same statement, on masks. A last operand that is an index stays as it is."""
    count = len(statement.operands) - (statement.op != "shufflevector")
    inputs = [shadows[each] for each in statement.operands[:count]]
    operands: list[Value] = [*(each.mask for each in inputs), *statement.operands[count:]]
    mask = shadows.code.make(statement.op, shadows.mask_type(statement.type), operands)
    mask.numbers = [max(lane, 0) for lane in statement.numbers]
    return Shadow(mask, shadows.blame(*inputs))


def _intrinsic(shadows: Shadows, statement: Statement) -> Shadow:
    callee, *arguments = statement.operands
    assert isinstance(callee, Function)
    if callee.intrinsic not in _PERMUTATIONS or not all(
        shadows[it].is_clean for it in arguments[2:]
    ):
        return _smear(shadows, statement)
    inputs = [shadows[each] for each in arguments[:2]]
    mask = shadows.code.call(callee, [*(each.mask for each in inputs), *arguments[2:]])
    return Shadow(mask, shadows.blame(*inputs))


_KEEPS_TAG: Final = ("getelementptr", "bitcast", "select", "freeze")

_RULES: Final[dict[str, Rule]] = {
    **dict.fromkeys(("add", "sub", "xor"), _either),
    **dict.fromkeys(("and", "or"), _and_or),
    **dict.fromkeys(("shl", "lshr", "ashr"), _shift),
    **dict.fromkeys(("trunc", "zext", "sext", "bitcast"), _convert),
    **dict.fromkeys(("ptrtoint", "inttoptr"), _convert),
    **dict.fromkeys(("extractelement", "insertelement", "shufflevector"), _move_lanes),
    "mul": _multiply,
    "icmp": _compare,
    "select": _select,
    "freeze": _freeze,
    "getelementptr": _address,
    "extractvalue": _extract_value,
    "insertvalue": _insert_value,
    "call": _intrinsic,
}
