"""What libgcc's routines for float and double give from constants.

Where a target lacks the instructions, lowering calls these on the numbers' bits. Each is folded as
the instruction that it stands for. Its name is reserved, so the name identifies it, unless the
module has a definition of its own.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.fold import float_of, fold
from rvcc.ir.module import Function, Symbol
from rvcc.ir.nodes import Value, const, float_const
from rvcc.ir.ops import F32, F64, INT, Op
from rvcc.ir.rules.floats import exact_reciprocal
from rvcc.support.bits import sign_extend
from rvcc.target.target import RV64GC, Target

# By libgcc's name for a mode: its type and its bits.
_MODES: Final = {"sf": (F32, 32), "df": (F64, 64), "si": (INT, 32), "di": (INT, 64)}
_ARITHMETIC: Final = {"add": ops.FADD, "sub": ops.FSUB, "mul": ops.FMUL, "div": ops.FDIV}
_TO_FLOAT: Final = {
    "si": ops.I32_TO_FLOAT, "unsi": ops.U32_TO_FLOAT,
    "di": ops.I64_TO_FLOAT, "undi": ops.U64_TO_FLOAT,
}  # fmt: skip
_TO_INTEGER: Final = (
    ("", "si", ops.FLOAT_TO_I32), ("uns", "si", ops.FLOAT_TO_U32),
    ("", "di", ops.FLOAT_TO_I64), ("uns", "di", ops.FLOAT_TO_U64),
)  # fmt: skip


def _list_routines() -> dict[str, tuple[Op, list[str], str]]:
    """Each one's op, and the modes of its operands and result. A comparison's op only marks it."""
    routines = {
        "__extendsfdf2": (ops.FLOAT_TO_FLOAT, ["sf"], "df"),
        "__truncdfsf2": (ops.FLOAT_TO_FLOAT, ["df"], "sf"),
    }
    for mode in ("sf", "df"):
        for name, op in _ARITHMETIC.items():
            routines[f"__{name}{mode}3"] = op, [mode, mode], mode
        for name in ("eq", "lt", "le", "gt", "ge"):
            routines[f"__{name}{mode}2"] = ops.FLT, [mode, mode], "si"
        routines[f"__unord{mode}2"] = ops.FEQ, [mode, mode], "si"
        for name, op in _TO_FLOAT.items():
            routines[f"__float{name}{mode}"] = op, [name[-2:]], mode
        for sign, whole, op in _TO_INTEGER:
            routines[f"__fix{sign}{mode}{whole}"] = op, [mode], whole
    return routines


_ROUTINES: Final = _list_routines()
# The products that may stand in for quotients, with their bits.
PRODUCTS: Final = {"__mulsf3": 32, "__muldf3": 64}


def is_soft_float(value: Value) -> bool:
    """Whether it calls such a routine."""
    return _routine_of(value) != ""


def _routine_of(value: Value) -> str:
    """The name of the one that it calls, or else nothing."""
    callee = value.args[0] if value.op is ops.CALL else None
    if not isinstance(callee, Symbol) or callee.name not in _ROUTINES:
        return ""
    return callee.name if callee.function is None and callee.alias_of is None else ""


def multiply_by_reciprocal(call: Value, function: Function) -> bool:
    """Make a call that divides by a power of two multiply instead. Says whether it did."""
    name, target = _routine_of(call), function.target
    if name != "__divsf3" and name != "__divdf3":
        return False
    mode = _ROUTINES[name][2]
    product, bits = function.helpers.get(f"__mul{mode}3"), _MODES[mode][1]
    registers = call.args[1 + len(call.args) // 2 :]
    divisor = _constants(registers, [mode], target)
    reciprocal = exact_reciprocal(divisor[0]) if divisor else None
    if product is None or reciprocal is None:
        return False
    number = sign_extend(reciprocal.imm, bits)
    words = [const(target.wrap(number >> start)) for start in range(0, bits, target.xlen)]
    call.args = [product, *call.args[1 : -len(words)], *words]
    return True


def fold_result(result: Value, target: Target) -> Value | None:
    """The constant that a RESULT equals, if it comes from such a routine and no NaN is involved."""
    call = result.args[0]
    name = _routine_of(call)
    if not name or result.type != INT:
        return None
    op, modes, result_mode = _ROUTINES[name]
    operands = _constants(call.args[1:], modes, target)
    if not operands:
        return None
    if op.traits & ops.COMPARES:
        x, y = float_of(operands[0]), float_of(operands[1])
        order = int(x > y) - int(x < y) if op is ops.FLT else 0
        return const(order) if x == x and y == y else None
    kind, bits = _MODES[result_mode]
    folded = fold(Value(op, kind, operands), RV64GC)
    if folded is None:
        return None
    return const(target.wrap(sign_extend(folded.imm, bits) >> result.imm * target.xlen))


def _constants(registers: list[Value], modes: list[str], target: Target) -> list[Value]:
    """The operands that the argument registers hold, or none if one is unknown."""
    kind, bits = _MODES[modes[0]]
    step = max(bits // target.xlen, 1)
    if len(registers) != step * len(modes) or any(it.op is not ops.CONST for it in registers):
        return []
    numbers = [
        registers[at + step - 1].imm << target.xlen | registers[at].imm & target.mask
        for at in range(0, len(registers), step)
    ]
    return [const(it) if kind == INT else float_const(kind, it % (1 << bits)) for it in numbers]
