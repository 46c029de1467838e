"""Frame layout, and prologue and epilogue insertion (LLVM: prologepilog).

Legal because: nothing is kept below sp, where a signal would overwrite it. A far offset needs the
scratch register, so the allocator gives that to no operand of an access to the frame but the value
of a spill.
Needs: physical registers. To shrink-wrap, also frequencies and no critical edge.
The areas of the frame are listed in `mir.function`. A function that moves sp keeps the frame's
base in s0.
"""

from typing import Final

from rvcc.diagnostics.errors import LocatedError
from rvcc.elf.model import align
from rvcc.ir.module import NAKED
from rvcc.riscv import isa
from rvcc.riscv.materialise import STACK_ALIGNMENT, low_part, number_steps
from rvcc.riscv.mir.function import (
    DYNAMIC,
    FRAME_BASE,
    INCOMING,
    LARGE_SLOTS,
    OUTGOING,
    PRIVATE,
    SMALL_SLOTS,
    SPILLS,
    MachineFunction,
    Remat,
    leaves_function,
)
from rvcc.riscv.mir.machine import Assembly, Block, Call, Instruction
from rvcc.riscv.passes.shrink_wrap import wrap
from rvcc.riscv.registers import (
    FIRST_FLOAT,
    FLOAT_SCRATCH,
    FRAME,
    FRAME_POINTER,
    SCRATCH,
    SP,
    members,
)
from rvcc.target.target import fits_immediate

_BORROWED: Final = 5  # t0


def _aligned(size: int) -> int:
    return size + STACK_ALIGNMENT - 1 & -STACK_ALIGNMENT


class Frame:
    """`starts` has each area's distance from the base, and `places` each saved register's."""

    __slots__ = ("base", "places", "registers", "size", "starts", "xlen")

    def __init__(self, function: MachineFunction, saved: int) -> None:
        sizes = function.sizes
        self.xlen = function.source.target.xlen
        self.registers = registers = function.registers
        self.base = FRAME_POINTER if function.moves_stack else SP
        self.starts = [0] * len(sizes)
        self.places: dict[int, int] = {}
        offset = self.starts[DYNAMIC] = _aligned(sizes[OUTGOING])
        for register in members(saved):
            size = registers.word if register < FIRST_FLOAT else registers.float_size
            self.places[register] = align(offset, size)
            offset = self.places[register] + size
        offset = self.starts[SPILLS] = align(offset, registers.widest)
        offset += sizes[SPILLS]
        for area in (SMALL_SLOTS, LARGE_SLOTS):
            if sizes[area]:
                self.starts[area] = _aligned(offset)
                offset = self.starts[area] + sizes[area]
        self.size = self.starts[INCOMING] = _aligned(offset + sizes[INCOMING])
        if self.size >> self.xlen - 1:
            message = f"this function's frame is too large for RV{self.xlen}: {self.size:,} bytes"
            raise LocatedError(function.origin, message)

    def place_accesses(self, block: Block) -> bool:
        """Whether it had any."""
        found = False
        code: list[Instruction] = []
        for instruction in block.code:
            area = instruction.relocation
            if area < OUTGOING:
                code.append(instruction)
                continue
            found = True
            instruction.relocation = 0
            if area == SPILLS:
                instruction.access = PRIVATE
            instruction.imm += self.starts[area]
            if area >= FRAME_BASE and instruction.rs1 == SP:
                instruction.rs1 = self.base
            elif area == FRAME_BASE and instruction.rs2 == SP:
                instruction.rs2 = self.base
            self._append_at_any_offset(instruction, code)
        block.code = code
        return found

    def change(self, old: int, new: int, origin: int) -> list[Instruction]:
        """The code that goes from having one set of registers saved to having another."""
        code: list[Instruction] = []
        opens, closes = new & ~old & FRAME, old & ~new & FRAME
        if closes and self.base != SP:
            code.append(Instruction(isa.ADDI, SP, self.base, 0, 0, origin))
            code.append(Instruction(isa.CFI_DEF_CFA, 0, SP, 0, self.size, origin))
        if opens:
            self._move_stack(-self.size, origin, code)
        for register in members(old & ~new & self.registers.preserved):
            load = self.registers.load_of(register)
            restore = Instruction(load, register, SP, 0, self.places[register], origin)
            restore.access = PRIVATE
            self._append_at_any_offset(restore, code)
            code.append(self._locate(register, False, origin))
        for register in members(new & ~old & self.registers.preserved):
            store = self.registers.store_of(register)
            save = Instruction(store, 0, SP, register, self.places[register], origin)
            save.access = PRIVATE
            self._append_at_any_offset(save, code)
            code.append(self._locate(register, True, origin))
        if closes:
            self._move_stack(self.size, origin, code)
        if opens and self.base != SP:
            code.append(Instruction(isa.ADDI, self.base, SP, 0, 0, origin))
            code.append(Instruction(isa.CFI_DEF_CFA, 0, self.base, 0, self.size, origin))
        return code

    def describe(self, blocks: list[Block], origin: int) -> None:
        """Tell the unwinder, which reads in address order, what each block starts with."""
        held = 0
        for block in blocks:
            changed = held ^ block.saved_in
            if changed:
                notes = [
                    self._locate(register, block.saved_in >> register & 1 == 1, origin)
                    for register in members(changed & self.registers.preserved)
                ]
                if changed & FRAME:
                    base, size = (SP, 0) if held & FRAME else (self.base, self.size)
                    notes.append(Instruction(isa.CFI_DEF_CFA, 0, base, 0, size, origin))
                block.code = notes + block.code
            held = block.saved_out

    def _locate(self, register: int, is_saved: bool, origin: int) -> Instruction:
        if is_saved:
            offset = self.places[register] - self.size
            return Instruction(isa.CFI_OFFSET, 0, register, 0, offset, origin)
        return Instruction(isa.CFI_RESTORE, 0, register, 0, 0, origin)

    def _move_stack(self, distance: int, origin: int, code: list[Instruction]) -> None:
        if distance:
            self._append_at_any_offset(Instruction(isa.ADDI, SP, SP, 0, distance, origin), code)
            code.append(Instruction(isa.CFI_DEF_CFA, 0, SP, 0, max(-distance, 0), origin))

    def _append_at_any_offset(self, access: Instruction, code: list[Instruction]) -> None:
        """Append a load, a store or an addi whose `imm` may be too large for it."""
        if not fits_immediate(access.imm):
            if access.rs2 == SCRATCH:
                if self.registers.float_size < self.registers.word:
                    self._store_scratch(access, code)
                    return
                move, store = (isa.FMV_D_X, isa.FSD) if self.xlen == 64 else (isa.FMV_W_X, isa.FSW)
                code.append(Instruction(move, FLOAT_SCRATCH, SCRATCH, 0, 0, access.origin))
                access.op, access.rs2 = store, FLOAT_SCRATCH
            self._bring_near(access, SCRATCH, code)
        code.append(access)

    def _store_scratch(self, store: Instruction, code: list[Instruction]) -> None:
        """No float register can hold the value, so another is pushed to hold the address."""
        origin = store.origin
        push = Instruction(self.registers.store, 0, SP, _BORROWED, 0, origin)
        pop = Instruction(self.registers.load, _BORROWED, SP, 0, 0, origin)
        push.access = pop.access = PRIVATE
        self._extend_by(STACK_ALIGNMENT, -STACK_ALIGNMENT, origin, code)
        code.append(push)
        if store.rs1 == SP:
            store.imm += STACK_ALIGNMENT
        self._bring_near(store, _BORROWED, code)
        code += [store, pop]
        self._extend_by(0, STACK_ALIGNMENT, origin, code)

    def _extend_by(self, extra: int, step: int, origin: int, code: list[Instruction]) -> None:
        """Move sp by `step`, which leaves it `extra` bytes below its usual place."""
        code.append(Instruction(isa.ADDI, SP, SP, 0, step, origin))
        if self.base == SP:
            code.append(Instruction(isa.CFI_DEF_CFA, 0, SP, 0, self.size + extra, origin))

    def _bring_near(self, access: Instruction, base: int, code: list[Instruction]) -> None:
        near = low_part(access.imm)
        self._set(base, access.imm - near, access.origin, code)
        code.append(Instruction(isa.ADD, base, base, access.rs1, 0, access.origin))
        access.rs1, access.imm = base, near

    def _set(self, register: int, number: int, origin: int, code: list[Instruction]) -> None:
        steps = number_steps(number, self.xlen)
        if steps:
            Remat(steps, False).make(register, origin, code)
            return
        low = low_part(number)
        self._set(register, number - low >> 12, origin, code)
        code.append(Instruction(isa.SLLI, register, register, 0, 12, origin))
        code.append(Instruction(isa.ADDI, register, register, 0, low, origin))


def _guard_frame_pointer(function: MachineFunction) -> None:
    for block in function.blocks:
        for text in block.code:
            if isinstance(text, Assembly) and (text.reads | text.clobbers) >> FRAME_POINTER & 1:
                message = "inline assembly cannot use s0 here: it points to this function's frame"
                help = "choose another register, or give every `alloca` a fixed size"
                raise LocatedError(text.origin, message, help)


def build_frame(function: MachineFunction) -> bool:
    """When optimising, each register is saved only on the paths that need it."""
    wraps = function.context.optimise
    everywhere = 0
    if function.moves_stack:
        _guard_frame_pointer(function)
        everywhere = FRAME | 1 << FRAME_POINTER
    if function.source.symbol.traits & NAKED:
        saved = everywhere = 0
    elif wraps and not everywhere and not function.source.calls_setjmp:
        saved = wrap(function)
    else:
        saved = everywhere = everywhere | FRAME | _destroyed(function, wraps)
    frame = function.frame = Frame(function, saved & function.registers.preserved)
    changed = frame.size != 0
    for block in function.blocks:
        changed |= frame.place_accesses(block)
        if everywhere:
            block.saved_in = block.saved_out = everywhere
    if not everywhere:
        _change_on_edges(function, frame)
    entry = function.blocks[0]
    entry.code = frame.change(0, entry.saved_in, function.origin) + entry.code
    entry.saved_in = 0
    for block in function.blocks:
        if leaves_function(block):
            block.code[-1:-1] = frame.change(block.saved_out, 0, block.code[-1].origin)
            block.saved_out = 0
        changed |= block.saved_in | block.saved_out != 0
    if wraps:
        function.context.note_clobbers(function)
    return changed


def _destroyed(function: MachineFunction, may_be_allocated: bool) -> int:
    """The registers to preserve that calls destroy, or that the allocator may have given out."""
    destroyed = 0
    for block in function.blocks:
        for instruction in block.code:
            if isinstance(instruction, Call):
                destroyed |= instruction.destroyed()
            elif may_be_allocated:
                destroyed |= 1 << instruction.rd
    return destroyed & function.registers.preserved


def _change_on_edges(function: MachineFunction, frame: Frame) -> None:
    for block in function.blocks:
        for succ in block.succs:
            old, new = block.saved_out, succ.saved_in
            if old == new:
                continue
            is_prologue = new & ~old or not block.code
            origin = function.origin if is_prologue else block.code[-1].origin
            if len(succ.preds) == 1:
                succ.code = frame.change(old, new, origin) + succ.code
                succ.saved_in = old
            else:
                block.code.extend(frame.change(old, new, origin))
                block.saved_out = new
