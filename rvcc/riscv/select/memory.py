"""Selection of loads, stores, atomics and operations on the stack.

Legal because: each access stays one instruction of its own width, in its place. Addresses are only
reassociated, modulo 2**XLEN, and a sum lacks its array's offset only if every use adds it.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.module import Function, Symbol
from rvcc.ir.nodes import Slot, Value
from rvcc.riscv import isa
from rvcc.riscv.isa import Opcode
from rvcc.riscv.materialise import STACK_ALIGNMENT, align_down, area_of, low_part
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import DYNAMIC, FRAME_BASE, INCOMING, Copy, relocated
from rvcc.riscv.mir.machine import Assembly
from rvcc.riscv.registers import GP, SCRATCH, SP, set_of
from rvcc.riscv.select.arithmetic import select_binary
from rvcc.riscv.select.selector import Selector, register_of
from rvcc.target.target import fits_immediate

ACCESSES: Final = {
    ops.LOAD8S: isa.LB, ops.LOAD8U: isa.LBU, ops.LOAD16S: isa.LH, ops.LOAD16U: isa.LHU,
    ops.LOAD32S: isa.LW, ops.LOAD32U: isa.LWU, ops.LOAD64: isa.LD,
    ops.LOADF32: isa.FLW, ops.LOADF64: isa.FLD,
    ops.STORE8: isa.SB, ops.STORE16: isa.SH, ops.STORE32: isa.SW, ops.STORE64: isa.SD,
    ops.STOREF32: isa.FSW, ops.STOREF64: isa.FSD,
}  # fmt: skip

ATOMICS: Final = {
    ops.ATOMIC_SWAP: "amoswap", ops.ATOMIC_ADD: "amoadd", ops.ATOMIC_AND: "amoand",
    ops.ATOMIC_OR: "amoor", ops.ATOMIC_XOR: "amoxor", ops.ATOMIC_MIN: "amomin",
    ops.ATOMIC_MAX: "amomax", ops.ATOMIC_MINU: "amominu", ops.ATOMIC_MAXU: "amomaxu",
}  # fmt: skip

# The loop is one unit on fixed registers: a spill inside it could make it fail for ever.
_COMPARE_SWAP: Final = """1: lr.{0}.aqrl a5, (a2)
bne a5, a3, 2f
sc.{0}.rl t1, a4, (a2)
bne t1, zero, 1b
2:"""
_COMPARE_SWAP_OPERANDS: Final = [12, 13, 14]
_COMPARE_SWAP_RESULT: Final = 15

# How far into its area a slot's address is likely to be in reach of the stack pointer.
_NEAR_STACK: Final = 1700


def select_access(selector: Selector, value: Value) -> None:
    op = ACCESSES[value.op]
    if value.op.traits & ops.LOADS:
        _access(selector, op, register_of(value), 0, value.args[0], value.imm)
    else:
        _access(selector, op, 0, selector.use(value.args[1]), value.args[0], value.imm)
    selector.code[-1].access = value


def _access(selector: Selector, op: Opcode, rd: int, rs2: int, base: Value, offset: int) -> None:
    constants = selector.constants
    if base.id < 0 and constants.takes_offset(base, offset):
        if isinstance(base, Slot):
            place = constants.place(base) + offset
            if place < _NEAR_STACK or not selector.optimise:
                selector.emit(op, rd, SP, rs2, place).relocation = area_of(base)
            else:
                near = low_part(offset)
                selector.emit(op, rd, constants.address(base, offset - near), rs2, near)
        else:
            assert isinstance(base, Symbol)
            _access_symbol(selector, op, rd, rs2, base, offset)
        return
    register = selector.use(base)
    if selector.biased and base in selector.biased:
        start = base.args[0]
        if isinstance(start, Slot):
            place = constants.place(start) + offset
            relocated(selector.emit(op, rd, register, rs2, place), area_of(start))
        else:
            assert isinstance(start, Symbol)
            relocated(selector.emit(op, rd, register, rs2, offset), machine.WINDOW, start.name)
        return
    if not fits_immediate(offset):
        near = low_part(offset)
        register = selector.compute(isa.ADD, register, selector.number(offset - near))
        offset = near
    selector.emit(op, rd, register, rs2, offset)


def _access_symbol(
    selector: Selector, op: Opcode, rd: int, rs2: int, symbol: Symbol, offset: int
) -> None:
    constants = selector.constants
    name = symbol.name
    if constants.in_window(symbol, offset):
        relocated(selector.emit(op, rd, GP, rs2, offset), machine.WINDOW, name)
        return
    # The fields of one object can share its address, if that is made only once or at no cost.
    near = low_part(offset)
    shares = selector.hoists or (name, offset - near) in selector.context.pooled
    if not shares and selector.context.own_link:
        upper = constants.upper(name, offset)
        relocated(selector.emit(op, rd, upper, rs2, offset), machine.LOW, name)
    elif not shares and rd:
        relocated(selector.emit(op, rd, SCRATCH, 0, offset), machine.PC_RELATIVE, name)
    else:
        selector.emit(op, rd, constants.address(symbol, offset - near), rs2, near)


def find_biased(selector: Selector, function: Function) -> None:
    """Find the sums of an array near gp or sp and an index that serve only as addresses.

    Such a sum adds the index to gp or sp itself, and each access adds the array's distance. The
    array's address then needs neither an instruction nor a register.
    """
    accesses: dict[Value, int] = {}
    for block in function.blocks:
        for value in block.body:
            if value.op.traits & (ops.LOADS | ops.STORES):
                base = value.args[0]
                if base.op is ops.PTRADD and _is_near(selector, base, value.imm):
                    accesses[base] = accesses.get(base, 0) + 1
    selector.biased = {base for base, count in accesses.items() if count == base.uses}


def _is_near(selector: Selector, address: Value, offset: int) -> bool:
    start = address.args[0]
    if address.args[1].id < 0 or not selector.constants.takes_offset(start, offset):
        return False
    if isinstance(start, Slot):
        return selector.constants.place(start) + offset < _NEAR_STACK
    return isinstance(start, Symbol) and selector.constants.in_window(start, offset)


def select_address(selector: Selector, value: Value) -> None:
    if selector.biased and value in selector.biased:
        index = selector.use(value.args[1])
        if value.args[0].op is ops.SLOT:
            selector.emit(isa.ADD, register_of(value), SP, index).relocation = FRAME_BASE
        else:
            selector.emit(isa.ADD, register_of(value), GP, index)
    else:
        select_binary(selector, value)


def _width(value: Value) -> str:
    return "w" if value.imm == 4 else "d"


def select_atomic(selector: Selector, value: Value) -> None:
    op = isa.BY_NAME[f"{ATOMICS[value.op]}.{_width(value)}"]
    address, operand = selector.use(value.args[0]), selector.use(value.args[1])
    selector.emit(op, register_of(value), address, operand, isa.ACQUIRE | isa.RELEASE)


def select_compare_swap(selector: Selector, value: Value) -> None:
    operands = [selector.use(arg) for arg in value.args]
    if value.imm < selector.word:
        operands[1] = selector.compute(isa.ADDIW, operands[1])
    loop = Assembly(_COMPARE_SWAP.format(_width(value)), value.origin)
    loop.reads = set_of(_COMPARE_SWAP_OPERANDS)
    loop.clobbers = 1 << _COMPARE_SWAP_RESULT
    selector.code.append(Copy(_COMPARE_SWAP_OPERANDS.copy(), operands, value.origin))
    selector.code.append(loop)
    selector.code.append(Copy([register_of(value)], [_COMPARE_SWAP_RESULT], value.origin))


def select_fence(selector: Selector, value: Value) -> None:
    if value.imm:
        selector.emit(isa.FENCE, 0, 0, 0, value.imm)


def select_allocate(selector: Selector, value: Value) -> None:
    """The new space lies between the outgoing arguments and what was there before."""
    selector.function.moves_stack = True
    slack = max(value.imm - STACK_ALIGNMENT, 0)
    padding = selector.number(slack + STACK_ALIGNMENT - 1)
    padded = selector.compute(isa.ADD, selector.use(value.args[0]), padding)
    selector.emit(isa.SUB, SP, SP, selector.compute(isa.ANDI, padded, 0, -STACK_ALIGNMENT))
    result = register_of(value)
    selector.emit(isa.ADDI, result, SP, 0, slack).relocation = DYNAMIC
    if slack:
        selector.code.extend(align_down(result, value.imm, value.origin))


def select_stack_save(selector: Selector, value: Value) -> None:
    selector.function.moves_stack = True
    selector.emit(isa.ADDI, register_of(value), SP)


def select_stack_restore(selector: Selector, value: Value) -> None:
    selector.function.moves_stack = True
    selector.emit(isa.ADDI, SP, selector.use(value.args[0]))


def select_frame_address(selector: Selector, value: Value) -> None:
    selector.emit(isa.ADDI, register_of(value), SP).relocation = INCOMING
