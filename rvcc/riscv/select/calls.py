"""Selection of a function's entry, its calls and its returns. `lower` chose the locations."""

from typing import Final

from rvcc.ir import nodes, ops
from rvcc.ir.module import Function, Symbol
from rvcc.ir.nodes import FIRST_FLOAT, FIRST_STACK, Value
from rvcc.riscv import isa
from rvcc.riscv.mir.function import INCOMING, OUTGOING, RETURN, Copy
from rvcc.riscv.mir.machine import Call
from rvcc.riscv.registers import A0, FA0, RA, SP, ZERO, set_of
from rvcc.riscv.select.selector import Selector, register_of

_FLOAT_LOADS: Final = {ops.F32: isa.FLW, ops.F64: isa.FLD}
_FLOAT_STORES: Final = {ops.F32: isa.FSW, ops.F64: isa.FSD}
_TAIL_CALLEE: Final = 28  # t3: it carries no argument, and no epilogue touches it.


def _argument_register(location: int) -> int:
    return A0 + location if location < FIRST_FLOAT else FA0 + location - FIRST_FLOAT


def _result_registers(kinds: list[int]) -> list[int]:
    registers: list[int] = []
    integers = floats = 0
    for kind in kinds:
        if kind == ops.INT:
            registers.append(A0 + integers)
            integers += 1
        else:
            registers.append(FA0 + floats)
            floats += 1
    return registers


def _stack_end(location: int, kind: int, word: int) -> int:
    """How many bytes of stack the arguments take, up to and with this one."""
    return location - FIRST_STACK + (8 if kind == ops.F64 else word)


def _named_extent(function: Function) -> tuple[int, int]:
    """How many integer registers and how many bytes of stack the parameters take."""
    registers = stack = 0
    for param, location in zip(function.params, function.locations, strict=True):
        if location < FIRST_FLOAT:
            registers = max(registers, location + 1)
        elif location >= FIRST_STACK:
            stack = max(stack, _stack_end(location, param.type, function.target.word))
    return registers, stack


def select_entry(selector: Selector, function: Function) -> None:
    """Emit what comes before the first block. The rest of the function is selected by now."""
    targets: list[int] = []
    sources: list[int] = []
    registers = selector.function.registers
    selector.code.append(Copy(targets, sources, function.origin))
    for param, location in zip(function.params, function.locations, strict=True):
        if not selector.needed[param.id]:
            continue
        if location < FIRST_STACK:
            targets.append(register_of(param))
            sources.append(_argument_register(location))
        else:
            load, offset = _FLOAT_LOADS.get(param.type, registers.load), location - FIRST_STACK
            selector.emit(load, register_of(param), SP, 0, offset).relocation = INCOMING
    for index in range(selector.function.sizes[INCOMING] // selector.word):
        targets.append(selector.function.new_register(False))
        sources.append(A0 + FIRST_FLOAT - 1 - index)
        offset = -selector.word * (index + 1)
        selector.emit(registers.store, 0, SP, targets[-1], offset).relocation = INCOMING
    if selector.return_address:
        targets.append(selector.return_address)
        sources.append(RA)


def select_varargs(selector: Selector, value: Value) -> None:
    registers, stack = _named_extent(selector.function.source)
    saved = selector.function.sizes[INCOMING] = selector.word * (FIRST_FLOAT - registers)
    offset = -saved if saved else stack
    selector.emit(isa.ADDI, register_of(value), SP, 0, offset).relocation = INCOMING


def select_return_address(selector: Selector, value: Value) -> None:
    if not selector.return_address:
        selector.return_address = selector.function.new_register(False)
    selector.emit(isa.ADDI, register_of(value), selector.return_address)


def select_result(selector: Selector, value: Value) -> None:
    selector.results.append(value)


def copy_results(selector: Selector, registers: list[int]) -> None:
    """Give the waiting results their values, which a call has just left in `registers`."""
    results = selector.results
    if results:
        targets = [register_of(result) for result in results]
        sources = [registers[result.imm] for result in results]
        selector.code.append(Copy(targets, sources, results[0].origin))
        selector.results = []


def copy_invoke_results(selector: Selector) -> None:
    first = selector.results[0]
    invoke = first.args[0]
    assert isinstance(invoke, nodes.Call)
    kinds = [ops.INT, ops.INT] if first.op is ops.CAUGHT else invoke.results
    copy_results(selector, _result_registers(kinds))


def select_call(selector: Selector, value: Value) -> None:
    assert isinstance(value, nodes.Call)
    call = _call(selector, value, False)
    call.catches = value.landing
    if selector.results:
        copy_results(selector, _result_registers(value.results))


def _call(selector: Selector, value: nodes.Call, jumps: bool) -> Call:
    targets: list[int] = []
    sources: list[int] = []
    sizes, registers = selector.function.sizes, selector.function.registers
    for index, location in enumerate(value.locations):
        argument = value.args[index + 1]
        if location < FIRST_STACK:
            targets.append(_argument_register(location))
            sources.append(selector.use(argument))
        else:
            op = _FLOAT_STORES.get(argument.type, registers.store)
            store = selector.emit(op, 0, SP, selector.use(argument), location - FIRST_STACK)
            store.relocation = INCOMING if jumps else OUTGOING
            if not jumps:
                end = _stack_end(location, argument.type, selector.word)
                sizes[OUTGOING] = max(sizes[OUTGOING], end)
    callee = value.args[0]
    link = ZERO if jumps else RA
    if isinstance(callee, Symbol) and not callee.thread_local:
        call = Call(isa.TAIL if jumps else isa.CALL, link, 0, value.origin)
        call.symbol = callee.name
    elif jumps:
        targets.append(_TAIL_CALLEE)
        sources.append(selector.use(callee))
        call = Call(isa.JALR, link, _TAIL_CALLEE, value.origin)
    else:
        call = Call(isa.JALR, link, selector.use(callee), value.origin)
    call.reads = set_of(targets)
    call.clobbers = registers.caller_saved
    # An unwinder restores only what the convention preserves.
    if isinstance(callee, Symbol) and value.landing is None:
        call.clobbers = selector.context.clobbers.get(callee, registers.caller_saved)
        call.clobbers |= set_of(_result_registers(value.results))
    if targets:
        selector.code.append(Copy(targets, sources, value.origin))
    selector.code.append(call)
    return call


def select_return(selector: Selector, value: Value) -> None:
    leave = Call(RETURN, 0, 0, value.origin)
    if value.args:
        targets = _result_registers([arg.type for arg in value.args])
        leave.reads = set_of(targets)
        selector.code.append(Copy(targets, [selector.use(arg) for arg in value.args], value.origin))
    selector.code.append(leave)


def select_tail_call(selector: Selector, value: Value) -> None:
    assert isinstance(value, nodes.Call)
    _call(selector, value, True)
