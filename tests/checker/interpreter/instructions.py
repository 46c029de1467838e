"""What each instruction in a block's body does, other than arithmetic on integers.

Each is a function of the frame and the value. It gives the result, or None if there is none.
"""

from rvcc.ir import ops
from rvcc.ir.alignment import access_alignment
from rvcc.ir.nodes import FIRST_FLOAT, FIRST_STACK, VOLATILE, Value
from rvcc.riscv.materialise import STACK_ALIGNMENT

from . import floats
from .endings import UnsupportedError, ViolationError
from .integers import ATOMIC_UPDATES, signed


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


def _address(frame, access):
    address = frame.registers[access.args[0]] + access.imm
    if access.flags & VOLATILE:
        frame.machine.volatile_accesses += 1
    elif address % access_alignment(access):
        raise ViolationError(f"the address is not a multiple of {access_alignment(access)}")
    return address


def _read_word(frame, load, address):
    """A load at an address that was rounded down may overhang its object, and find junk there."""
    found, size = frame.memory.around(address), load.op.size
    if found is not None:
        address = found.address + frame.memory.distance(found, address)
        start = max(address, found.address)
        end = min(address + size, found.address + len(found.contents))
        if start < end:
            inside = frame.read(load, start, end - start)
            return (b"\xa5" * (start - address) + inside).ljust(size, b"\xa5")
    return frame.read(load, address, size)


def _load(frame, load):
    op, address = load.op, _address(frame, load)
    if load.args[0].op is ops.AND:
        contents = _read_word(frame, load, address)
    else:
        contents = frame.read(load, address, op.size)
    extends = op in ops.SIGN_EXTENSION or (
        op.size == frame.memory.xlen // 8 and load.type == ops.INT
    )
    return int.from_bytes(contents, "little", signed=extends)


def _store(frame, store):
    stored = frame.registers[store.args[1]]
    frame.write(store, _address(frame, store), as_bytes(stored, store.op.size))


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
    word = function.target.word
    last = max(frame.arguments, default=0)
    places = [*range(FIRST_FLOAT), *range(FIRST_STACK, last + 1, word)]
    unnamed = [place for place in places if place not in function.locations]
    row = b"".join(as_bytes(frame.arguments.get(place, 0), word) for place in unnamed)
    frame.push(len(row), Value(ops.VARARGS, ops.INT, []))
    frame.objects[0].contents[:] = row
    # The registers end where the caller's stack begins, which aligns each pair of them.
    frame.objects[0].address += (len(places) - len(unnamed)) * word % STACK_ALIGNMENT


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
