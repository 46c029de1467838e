"""Load and store fields by themselves, where a word would only be taken apart or put together.

Copying a struct moves it by doublewords. Once the copy's slot is split, what remains is a wide
load followed by shifts and conversions, or the reverse.

Changes: bodies. Cost: linear.
"""

from rvcc.ir import ops
from rvcc.ir.bounds import set_bounds
from rvcc.ir.clone import duplicate
from rvcc.ir.flow import count_uses
from rvcc.ir.module import Function
from rvcc.ir.nodes import MASK32, VOLATILE, Value, const
from rvcc.ir.ops import Op
from rvcc.opt.dead import remove_dead


def split_accesses(function: Function) -> bool:
    count_uses(function)
    users: dict[Value, list[Value]] = {}
    stores = False
    for block in function.blocks:
        for value in block.body:
            if value.op.traits & ops.PURE and _field_of(value) is not None:
                users.setdefault(value.args[0], []).append(value)
            elif value.op.traits & ops.STORES:
                stores = stores or _is_assembled(value)
    loads = {load: parts for load, parts in users.items() if len(parts) == load.uses}
    if not loads and not stores:
        return False
    for block in function.blocks:
        body: list[Value] = []
        for value in block.body:
            if value in loads:
                body += [_load_field(function, value, part) for part in loads[value]]
            elif value.op.traits & ops.STORES and _is_assembled(value):
                body += _store_fields(function, value)
                continue
            body.append(value)
        block.body = body
    remove_dead(function)
    return True


def _field_of(part: Value) -> tuple[Op, int] | None:
    """The load that would give a part of a loaded word, and the part's offset in the word."""
    op, load = part.op, part.args[0]
    if load.flags & VOLATILE or not (load.op is ops.LOAD64 or load.op is ops.LOAD32S):
        return None
    if op is ops.BITS_TO_FLOAT:
        whole = part.type == ops.F64
        return (ops.LOADF64 if whole else ops.LOADF32, 0) if load.op.size >= 4 << whole else None
    if load.op is not ops.LOAD64:
        return None
    if (op is ops.SAR or op is ops.SHR) and part.args[1] is const(32):
        return (ops.LOAD32S if op is ops.SAR else ops.LOAD32U), 4
    return (ops.LOAD32S, 0) if op is ops.SEXT32 else None


def _load_field(function: Function, load: Value, part: Value) -> Value:
    field = _field_of(part)
    assert field is not None
    narrow = part.replacement = _access_like(function, load, field[0], field[1])
    narrow.type = part.type
    if part.type == ops.INT:
        set_bounds(narrow)
    return narrow


def _access_like(function: Function, access: Value, op: Op, offset: int) -> Value:
    copy = function.adopt(duplicate(access, {}), access.block)
    copy.op = op
    copy.imm += offset
    return copy


def _is_assembled(store: Value) -> bool:
    word = store.args[1]
    if word.uses > 1 or store.flags & VOLATILE:
        return False
    if word.op is ops.FLOAT_TO_BITS:
        return store.op is (ops.STORE32 if word.args[0].type == ops.F32 else ops.STORE64)
    if store.op is not ops.STORE64 or word.op is not ops.OR:
        return False
    low, high = word.args
    masked = low.op is ops.AND and low.args[1] is const(MASK32)
    return masked and high.op is ops.SHL and high.args[1] is const(32)


def _store_fields(function: Function, store: Value) -> list[Value]:
    word = store.args[1]
    parts = [word] if word.op is ops.FLOAT_TO_BITS else [half.args[0] for half in word.args]
    stores: list[Value] = []
    for index, part in enumerate(parts):
        size = store.op.size // len(parts)
        op = ops.STORE32
        if part.op is ops.FLOAT_TO_BITS and part.args[0].type == (
            ops.F32 if size == 4 else ops.F64
        ):
            op, part = (ops.STOREF32 if size == 4 else ops.STOREF64), part.args[0]
        stores.append(_access_like(function, store, op, index * size))
        stores[-1].args[1] = part
    return stores
