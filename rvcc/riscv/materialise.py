"""Materialisation of numbers and addresses, each as a `Remat` (LLVM: RISCVMatInt).

No number takes more than two instructions: one that has no short form is loaded from a literal.

Legal because: a remat reads only sp, gp, tp and constant memory, so it may be placed
anywhere. One that reads sp makes its block need the frame.
"""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.module import INTERNAL, PREEMPTIBLE, WEAK, Symbol
from rvcc.ir.nodes import MASK32, MASK64, MAX32, MIN32, Slot, Value
from rvcc.riscv import isa
from rvcc.riscv.context import CodegenContext
from rvcc.riscv.isa import Opcode
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import (
    LARGE_SLOTS,
    RESULT,
    SMALL_SLOTS,
    MachineFunction,
    Remat,
    relocated,
)
from rvcc.riscv.mir.machine import Instruction, Literal
from rvcc.riscv.registers import GP, SCRATCH, SP, TP, ZERO
from rvcc.support.bits import sign_extend
from rvcc.target.target import REACH, fits_immediate

STACK_ALIGNMENT: Final = 16
SMALL_SLOT: Final = 64  # Slots up to this size go first, to stay in reach of the stack pointer.


def low_part(number: int) -> int:
    """The immediate that leaves a multiple of 4096 to be added."""
    return (number + REACH) % (2 * REACH) - REACH


def is_one_step(number: int) -> bool:
    return fits_immediate(number) or (number & 4095 == 0 and MIN32 <= number <= MAX32)


def is_defined(symbol: Symbol) -> bool:
    """Whether its address is surely in this module."""
    if symbol.linkage == INTERNAL:
        return True
    if symbol.linkage == WEAK or symbol.traits & PREEMPTIBLE:
        return False
    return symbol.function is not None or symbol.data is not None or symbol.alias_of is not None


def _step(op: Opcode, rs1: int, imm: int) -> Instruction:
    return Instruction(op, RESULT, rs1, 0, imm, 0)


def _first_step(number: int) -> Instruction:
    if fits_immediate(number):
        return _step(isa.ADDI, ZERO, number)
    return _step(isa.LUI, 0, number >> 12 & 0xFFFFF)


def number_steps(number: int, xlen: int) -> list[Instruction]:
    """One or two instructions that make a signed number without memory, or else none."""
    number = sign_extend(number, xlen)
    if is_one_step(number):
        return [_first_step(number)]
    if MIN32 <= number <= MAX32:
        low = low_part(number)
        return [
            _first_step(number - low),
            _step(isa.ADDIW if xlen == 64 else isa.ADDI, RESULT, low),
        ]
    zeros = (number & -number).bit_length() - 1
    for shift in (zeros, zeros - 12):
        if shift > 0 and is_one_step(number >> shift):
            return [_first_step(number >> shift), _step(isa.SLLI, RESULT, shift)]
    if number > 0:
        shift = xlen - number.bit_length()
        filled = (number + 1 << shift) - 1 - (1 << xlen)
        if fits_immediate(filled):
            return [_first_step(filled), _step(isa.SRLI, RESULT, shift)]
    return []


def align_down(register: int, align: int, origin: int) -> list[Instruction]:
    if fits_immediate(-align):
        return [Instruction(isa.ANDI, register, register, 0, -align, origin)]
    shift = align.bit_length() - 1
    return [Instruction(op, register, register, 0, shift, origin) for op in (isa.SRLI, isa.SLLI)]


class Constants:
    """The remats of one function. Each method gives an operand, the same for the same request."""

    __slots__ = ("addresses", "function", "operands", "places", "context", "uppers")

    def __init__(self, function: MachineFunction, context: CodegenContext) -> None:
        self.function = function
        self.context = context
        self.operands: dict[Value, int] = {}
        self.addresses: dict[tuple[Value, int], int] = {}
        self.uppers: dict[tuple[str, int], int] = {}
        self.places = function.slot_places

    def of(self, value: Value) -> int:
        operand = self.operands.get(value)
        if operand is None:
            if value.op is ops.CONST:
                operand = self._number(value.imm)
            elif value.op is ops.FCONST:
                operand = self._float(value.imm, value.type == ops.F32)
            else:
                operand = self.address(value, 0)
            self.operands[value] = operand
        return operand

    def cost(self, operand: int) -> int:
        return self.function.remats[~operand].cost if operand < 0 else 0

    def address(self, base: Value, offset: int) -> int:
        """A slot or a symbol, plus an offset that fits 31 bits."""
        operand = self.addresses.get((base, offset))
        if operand is None:
            if isinstance(base, Slot):
                steps = self._slot_steps(base, offset)
            else:
                assert isinstance(base, Symbol)
                steps = self._symbol_steps(base, offset)
            operand = self.addresses[base, offset] = self._add(steps, False)
        return operand

    def upper(self, name: str, offset: int) -> int:
        """The base for a LOW relocation of the same name and offset."""
        operand = self.uppers.get((name, offset))
        if operand is None:
            step = relocated(_step(isa.LUI, 0, offset), machine.HIGH, name)
            operand = self.uppers[name, offset] = self._add([step], False)
        return operand

    def local_address(self, name: str) -> int:
        return self._add([relocated(_step(isa.ADDI, RESULT, 0), machine.PC_RELATIVE, name)], False)

    def place(self, slot: Slot) -> int:
        """The offset of a slot in `area_of(slot)`. An over-aligned one lies somewhat above it."""
        offset = self.places.get(slot)
        if offset is None:
            align = min(slot.align, STACK_ALIGNMENT)
            size = max(slot.size, 1) + slot.align - align
            offset = self.places[slot] = self.function.reserve(area_of(slot), size, align)
        return offset

    def in_window(self, symbol: Symbol, offset: int) -> bool:
        start = self.context.window.offsets.get(symbol.name)
        return start is not None and fits_immediate(start + offset)

    def _add(self, steps: list[Instruction], is_float: bool) -> int:
        self.function.remats.append(Remat(steps, is_float))
        return -len(self.function.remats)

    def _number(self, number: int) -> int:
        if number == 0:
            return ZERO
        steps = number_steps(number, self.function.source.target.xlen)
        if not steps or (len(steps) > 1 and ("", number & MASK64) in self.context.pooled):
            steps = self._literal_steps(self.function.registers.load, RESULT, number & MASK64)
        return self._add(steps, False)

    def _float(self, bits: int, single: bool) -> int:
        if bits == 0:
            wide = isa.FMV_D_X if self.function.registers.word == 8 else isa.FCVT_D_W
            return self._add([_step(isa.FMV_W_X if single else wide, ZERO, 0)], True)
        if single and bits & 4095 == 0 and ("", bits) not in self.context.pooled:
            upper = Instruction(isa.LUI, SCRATCH, 0, 0, (bits & MASK32) >> 12, 0)
            return self._add([upper, _step(isa.FMV_W_X, SCRATCH, 0)], True)
        return self._add(self._literal_steps(isa.FLW if single else isa.FLD, SCRATCH, bits), True)

    def _literal_steps(self, load: Opcode, base: int, bits: int) -> list[Instruction]:
        name = self.context.pooled.get(("", bits))
        if name is not None:
            return [relocated(_step(load, GP, 0), machine.WINDOW, name)]
        literals = self.function.literals
        name = f".L{self.function.name}.literal{len(literals)}"
        literals.append(Literal(name, bits))
        return self._pair(load, base, name, 0)

    def _pair(self, op: Opcode, base: int, name: str, offset: int) -> list[Instruction]:
        if not self.context.own_link:
            return [relocated(_step(op, base, offset), machine.PC_RELATIVE, name)]
        upper = relocated(Instruction(isa.LUI, base, 0, 0, offset, 0), machine.HIGH, name)
        return [upper, relocated(_step(op, base, offset), machine.LOW, name)]

    def _slot_steps(self, slot: Slot, offset: int) -> list[Instruction]:
        start = self.place(slot)
        if slot.align <= STACK_ALIGNMENT:
            return [relocated(_step(isa.ADDI, SP, start + offset), area_of(slot))]
        last = relocated(_step(isa.ADDI, SP, start + slot.align - STACK_ALIGNMENT), area_of(slot))
        return [last, *align_down(RESULT, slot.align, 0)]

    def _symbol_steps(self, symbol: Symbol, offset: int) -> list[Instruction]:
        name, load = symbol.name, self.function.registers.load
        is_direct = self.context.own_link or is_defined(symbol)
        if symbol.thread_local:
            add_base = Instruction(isa.ADD, RESULT, RESULT, TP, 0, 0)
            if not is_direct:
                return [relocated(_step(load, RESULT, 0), machine.THREAD_GOT, name), add_base]
            upper = relocated(_step(isa.LUI, 0, 0), machine.THREAD_HIGH, name)
            lower = relocated(_step(isa.ADDI, RESULT, 0), machine.THREAD_LOW, name)
            return [upper, add_base, lower]
        if not is_direct:
            return [relocated(_step(load, RESULT, 0), machine.GOT, name)]
        if self.in_window(symbol, offset):
            return [relocated(_step(isa.ADDI, GP, offset), machine.WINDOW, name)]
        pooled = self.context.pooled.get((name, offset))
        if pooled is not None:
            return [relocated(_step(load, GP, 0), machine.WINDOW, pooled)]
        return self._pair(isa.ADDI, RESULT, name, offset)

    def takes_offset(self, base: Value, offset: int) -> bool:
        """Whether `address` and an access's own relocation can add `offset` to `base`."""
        if isinstance(base, Slot):
            return base.align <= STACK_ALIGNMENT and -REACH <= offset <= base.size + REACH
        if not isinstance(base, Symbol) or base.thread_local:
            return False
        size = 0 if base.data is None else base.data.size
        # Far outside its object, the sum might be out of a relocation's range.
        return -REACH <= offset <= size + REACH and (self.context.own_link or is_defined(base))


def area_of(slot: Slot) -> int:
    return SMALL_SLOTS if slot.size <= SMALL_SLOT else LARGE_SLOTS
