"""Split wide loads, stores and phis that are only packed and unpacked (LLVM: part of sroa).

Copying a struct moves it by doublewords. Once the copy's slot is split, what remains is a wide
load followed by shifts and conversions, or the reverse.

Legal because: the narrow accesses touch only bytes of the wide one, at its place and with its alias
tag. Volatile accesses, which include the atomic ones, stay whole.
Changes: bodies and phis. Cost: linear.
"""

from rvcc.ir import ops
from rvcc.ir.alignment import FLOAT_STORES
from rvcc.ir.bounds import FULL, INT32, LOAD_BOUNDS
from rvcc.ir.builder import Builder
from rvcc.ir.cfg import count_uses
from rvcc.ir.clone import duplicate
from rvcc.ir.module import Function
from rvcc.ir.nodes import MASK32, VOLATILE, Value, const
from rvcc.ir.ops import Op
from rvcc.opt.scalar.dce import remove_dead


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
    narrow.low, narrow.high = LOAD_BOUNDS.get(narrow.op, FULL)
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
    return store.op is ops.STORE64 and _is_pair(word)


def _is_pair(word: Value) -> bool:
    if word.op is not ops.OR:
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
            op, part = FLOAT_STORES[size], part.args[0]
        stores.append(_access_like(function, store, op, index * size))
        stores[-1].args[1] = part
    return stores


def split_phis(function: Function) -> bool:
    """A phi that is given a pair of halves, and only has them taken out, becomes two phis."""
    paired = [
        phi for block in function.blocks for phi in block.phis if any(map(_is_pair, phi.args))
    ]
    if not paired:
        return False
    count_uses(function)
    unpacked = dict.fromkeys(paired, 0)
    for block in function.blocks:
        for value in block.body:
            takes_half = value.op is ops.SEXT32 or (
                value.op is ops.SAR and value.args[1] is const(32)
            )
            if takes_half and value.args[0] in unpacked:
                unpacked[value.args[0]] += 1
    chosen = [phi for phi, uses in unpacked.items() if uses and uses >= phi.uses - 1]
    build = Builder(function)
    for phi in chosen:
        _split_phi(build, phi)
    if chosen:
        remove_dead(function)
    return bool(chosen)


def _split_phi(build: Builder, phi: Value) -> None:
    join = phi.block
    low, high = (build.function.new_phi(join, ops.INT, []) for _ in range(2))
    build.origin = low.origin = high.origin = phi.origin
    low.low, low.high = high.low, high.high = INT32
    for pred, word in zip(join.preds, phi.args, strict=True):
        build.block = pred
        low.args.append(build.unary(ops.SEXT32, word))
        high.args.append(build.binary(ops.SAR, word, const(32)))
    body = build.take_body(join)
    masked = build.binary(ops.AND, low, const(MASK32))
    phi.replacement = build.binary(ops.OR, masked, build.binary(ops.SHL, high, const(32)))
    join.body += body
