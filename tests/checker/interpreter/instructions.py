"""What each instruction in a block's body does, other than arithmetic on integers.

Each is a function of the frame and the value. It gives the result, or None if there is none.
"""

from rvcc.ir import ops
from rvcc.ir.nodes import FIRST_FLOAT, FIRST_STACK, VOLATILE, Value

from . import floats
from .endings import UnsupportedError
from .integers import ATOMIC_UPDATES, XLEN, signed

_WORD = XLEN // 8


def as_bytes(number, size):
    return (number & (1 << 8 * size) - 1).to_bytes(size, "little")


def result_locations(kinds):
    """Results come in the first registers of their class, as arguments do."""
    following = {True: 0, False: FIRST_FLOAT}
    locations = []
    for kind in kinds:
        locations.append(following[kind == ops.INT])
        following[kind == ops.INT] += 1
    return locations


def _load(frame, load):
    op = load.op
    if load.flags & VOLATILE:
        frame.machine.volatile_accesses += 1
    contents = frame.read(load, frame.registers[load.args[0]] + load.imm, op.size)
    extends = op in ops.SIGN_EXTENSION or (op.size == _WORD and load.type == ops.INT)
    return int.from_bytes(contents, "little", signed=extends)


def _store(frame, store):
    registers, (address, stored) = frame.registers, store.args
    if store.flags & VOLATILE:
        frame.machine.volatile_accesses += 1
    frame.write(store, registers[address] + store.imm, as_bytes(registers[stored], store.op.size))


def _atomic(frame, atomic):
    address, *operands = [frame.registers[arg] for arg in atomic.args]
    operands = [signed(each, 8 * atomic.imm) for each in operands]
    old = int.from_bytes(frame.read(atomic, address, atomic.imm), "little", signed=True)
    if atomic.op is not ops.COMPARE_SWAP:
        new = ATOMIC_UPDATES[atomic.op](old, operands[0])
        frame.write(atomic, address, as_bytes(new, atomic.imm))
    elif old == operands[0]:
        frame.write(atomic, address, as_bytes(operands[1], atomic.imm))
    return old


def _select(frame, select):
    condition, then, otherwise = select.args
    return frame.registers[then if frame.registers[condition] else otherwise]


def _float(frame, value):
    return floats.evaluate(value, [frame.registers[arg] for arg in value.args])


def _result(frame, result):
    location = result_locations(result.args[0].results)[result.imm]
    return frame.results.get(location, 0)


def spill_unnamed(frame, function):
    """On entry: make a row of the argument registers and the caller's stack, for VARARGS."""
    last = max(frame.arguments, default=0)
    places = [*range(FIRST_FLOAT), *range(FIRST_STACK, last + 1, _WORD)]
    unnamed = [place for place in places if place not in function.locations]
    row = b"".join(as_bytes(frame.arguments.get(place, 0), _WORD) for place in unnamed)
    frame.push(len(row), Value(ops.VARARGS, ops.INT, []))
    frame.objects[0].contents[:] = row


def _unsupported(frame, value):
    raise UnsupportedError(f"it has `{value.op.name}`")


INSTRUCTIONS = {
    **{op: _load for op in ops.OPS if op.traits & ops.LOADS},
    **{op: _store for op in ops.OPS if op.traits & ops.STORES},
    **dict.fromkeys([*ATOMIC_UPDATES, ops.COMPARE_SWAP], _atomic),
    **dict.fromkeys(floats.OPERATIONS, _float),
    ops.SELECT: _select,
    ops.FENCE: lambda frame, value: None,
    ops.ALLOCATE: lambda frame, value: frame.push(frame.registers[value.args[0]], value),
    ops.STACK_SAVE: lambda frame, value: len(frame.objects),
    ops.STACK_RESTORE: lambda frame, value: frame.pop_to(frame.registers[value.args[0]]),
    ops.VARARGS: lambda frame, value: frame.objects[0].address,
    ops.CALL: lambda frame, call: frame.machine.call(frame, call),
    ops.RESULT: _result,
    ops.CAUGHT: lambda frame, value: frame.results[value.imm],
    **dict.fromkeys([ops.ASSEMBLY, ops.FRAME_ADDRESS, ops.RETURN_ADDRESS], _unsupported),
}
