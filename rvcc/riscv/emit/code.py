"""Encode one finished function.

One walk encodes everything but the branches, which get a halfword each. Whatever else is noted
on the way is noted by position; relaxation then turns positions into offsets.
"""

from struct import pack
from typing import Final

from rvcc.debuginfo.unwind import FrameProgram
from rvcc.diagnostics.errors import LocatedError
from rvcc.elf import relocations as elf
from rvcc.elf.model import HERE, ObjectFile, Procedure, Relocation, Section, align
from rvcc.riscv import isa
from rvcc.riscv.branch_relaxation import Relaxation
from rvcc.riscv.encoding import NOP, SHORT_NOP, compressed, full, short_branch, short_jump
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.mir.machine import Assembly, Branch, Call, Instruction
from rvcc.riscv.registers import RA, SCRATCH, ZERO

# The relocation of each pair's auipc.
UPPER_OF_PAIR: Final = {
    machine.PC_RELATIVE: elf.PCREL_HI20,
    machine.GOT: elf.GOT_HI20,
    machine.THREAD_GOT: elf.TLS_GOT_HI20,
}
# For one instruction: the relocation, and the one that a store takes instead.
_SINGLE: Final = {
    machine.HIGH: (elf.HI20, elf.HI20),
    machine.LOW: (elf.LO12_I, elf.LO12_S),
    machine.THREAD_HIGH: (elf.TPREL_HI20, elf.TPREL_HI20),
    machine.THREAD_LOW: (elf.TPREL_LO12_I, elf.TPREL_LO12_S),
}
# In a longer function, a jal might not reach even a veneer at the function's end.
_MAX_INSTRUCTIONS_FOR_JAL: Final = 50_000
_NO_ORIGIN: Final = -1


def check_instructions(function: MachineFunction) -> None:
    """No instruction that the target lacks may reach an output, whichever pass made it."""
    target = function.source.target
    lacking = ~isa.features_of(target)
    for block in function.blocks:
        for it in block.code:
            op = it.op
            if op.needs & lacking or (op.field == isa.SHIFT_FIELD and it.imm >= target.xlen):
                what = f"`{op.name}`" if op.needs & lacking else f"a shift by {it.imm}"
                message = f"this needs {what}, which -march={target.march()} does not have"
                raise LocatedError(it.origin or function.origin, message)


class Reach:
    """What the code of a module reaches with a single instruction."""

    __slots__ = ("all_functions", "functions", "window")

    def __init__(self, all_functions: bool, functions: set[str], window: dict[str, int]) -> None:
        self.all_functions = all_functions
        self.functions = functions
        self.window = window


class FunctionEncoder:
    """Fills `section`, and adds to `part` whatever the function's inline assembly defines."""

    def __init__(
        self, function: MachineFunction, reach: Reach, part: ObjectFile, section: Section
    ) -> None:
        self._function = function
        self._reach = reach
        self._part = part
        self._section = section
        self._is_short = sum([len(it.code) for it in function.blocks]) <= _MAX_INSTRUCTIONS_FOR_JAL
        self._xlen = part.target.xlen
        self._compress = part.target.has("c")
        self.relaxation = Relaxation(self._compress)
        self._halves: list[int] = []
        self._relocations: list[Relocation] = []
        self._row_positions: list[int] = []
        self.row_origins: list[int] = []
        self._frame_positions: list[int] = []
        self._frame_changes: list[Instruction] = []
        self._fragments: list[tuple[int, Section]] = []
        self._invokes: list[tuple[int, int, Call]] = []

    def encode(self, noted_blocks: int = 0) -> None:
        """Every instruction of the first `noted_blocks` gets a row, and so does the next."""
        halves = self._halves
        origin = _NO_ORIGIN
        for block in self._function.blocks:
            self.relaxation.add_block(2 * len(halves))
            notes_all = block.index < noted_blocks
            if block.index == noted_blocks:
                origin = _NO_ORIGIN
            for it in block.code:
                if notes_all or it.origin != origin:
                    origin = it.origin
                    self._row_positions.append(2 * len(halves))
                    self.row_origins.append(origin)
                if type(it) is Instruction and not (it.relocation or it.op.traits & isa.PSEUDO):
                    self._put_shortest(it, it.imm)
                else:
                    self._put_special(it)
        self.relaxation.settle()
        self._section.data = self._with_branches()
        self._section.size = len(self._section.data)
        self._section.relocations = self._final_relocations()
        if self._fragments:
            self._place_fragments()

    def _put(self, word: int) -> None:
        self._halves.append(word & 0xFFFF)
        self._halves.append(word >> 16)

    def _put_shortest(self, it: Instruction, imm: int) -> None:
        half = compressed(it.op, it.rd, it.rs1, it.rs2, imm, self._xlen) if self._compress else 0
        if half:
            self._halves.append(half)
        else:
            self._put(full(it.op, it.rd, it.rs1, it.rs2, it.rs3, imm))

    def _put_special(self, it: Instruction) -> None:
        position = 2 * len(self._halves)
        if isinstance(it, Branch):
            self.relaxation.add_branch(it, position)
            self._halves.append(0)
        elif isinstance(it, Call):
            if isinstance(it, Assembly):
                self._reserve_fragment(it, position)
            elif it.op is isa.CALL or it.op is isa.TAIL:
                self._put_call(it, position)
            else:
                self._put_shortest(it, it.imm)
            if it.landing is not None:
                self._invokes.append((position, 2 * len(self._halves), it))
        elif it.relocation:
            self._put_relocated(it, position)
        else:
            self._frame_positions.append(position)
            self._frame_changes.append(it)

    def _put_call(self, it: Call, position: int) -> None:
        link = RA if it.op is isa.CALL else ZERO
        if self._is_short and (self._reach.all_functions or it.symbol in self._reach.functions):
            self._relocations.append((position, elf.JAL, it.symbol, 0))
            self._put(full(isa.JAL, link, 0, 0, 0, 0))
        else:
            self._relocations.append((position, elf.CALL_PLT, it.symbol, 0))
            self._put(full(isa.AUIPC, link or SCRATCH, 0, 0, 0, 0))
            self._put(full(isa.JALR, link, link or SCRATCH, 0, 0, 0))

    def _put_relocated(self, it: Instruction, position: int) -> None:
        if it.relocation == machine.WINDOW:
            self._put_shortest(it, self._reach.window[it.symbol] + it.imm)
            return
        is_store = it.op.field == isa.S_FIELD
        if it.relocation in UPPER_OF_PAIR:
            lower = elf.PCREL_LO12_S if is_store else elf.PCREL_LO12_I
            self._relocations.append((position, UPPER_OF_PAIR[it.relocation], it.symbol, it.imm))
            self._relocations.append((position + 4, lower, HERE, position))
            self._put(full(isa.AUIPC, it.rs1, 0, 0, 0, 0))
        else:
            plain, store = _SINGLE[it.relocation]
            self._relocations.append((position, store if is_store else plain, it.symbol, it.imm))
        self._put(full(it.op, it.rd, it.rs1, it.rs2, 0, 0))

    def _reserve_fragment(self, it: Assembly, position: int) -> None:
        """Assemble it, with enough no-ops to align it at any address."""
        if it.text and not it.text.isspace():
            from rvcc.asm.assembler import assemble_inline

            scope = f"{self._function.name}.{len(self._fragments)}"
            fragment = assemble_inline(it.text, it.origin, scope, self._part)
            self._fragments.append((position, fragment))
            if self._compress:
                self._halves += [SHORT_NOP] * ((fragment.size + fragment.alignment - 1) // 2)
                return
            if fragment.size % 4 == 2:  # The text has turned compression on for itself.
                fragment.data += SHORT_NOP.to_bytes(2, "little")
                fragment.size += 2
            self._halves += [NOP, 0] * ((fragment.size + fragment.alignment - 1) // 4)

    def _with_branches(self) -> bytes:
        function, relaxation = self._halves, self.relaxation
        self._halves = []
        copied = 0
        for number in range(len(relaxation.branches)):
            index = relaxation.positions[number] // 2
            self._halves += function[copied:index]
            copied = index + 1
            size, distance = relaxation.sizes[number], relaxation.distance(number)
            self._put_branch(relaxation.branches[number], size, distance)
        self._halves += function[copied:]
        return pack(f"<{len(self._halves)}H", *self._halves)

    def _put_branch(self, it: Branch, size: int, distance: int) -> None:
        if it.op is isa.JAL:
            self._put_jump(size, distance)
        elif size == 2:
            self._halves.append(short_branch(it.op, it.rs1 | it.rs2, distance))
        elif size == 4:
            self._put(full(it.op, 0, it.rs1, it.rs2, 0, distance))
        else:
            self._put(full(isa.OPPOSITE[it.op], 0, it.rs1, it.rs2, 0, size))
            self._put_jump(size - 4, distance - 4)

    def _put_jump(self, size: int, distance: int) -> None:
        if size == 2:
            self._halves.append(short_jump(ZERO, distance))
        elif size == 4:
            self._put(full(isa.JAL, ZERO, 0, 0, 0, distance))
        else:
            self._put(full(isa.AUIPC, SCRATCH, 0, 0, 0, elf.upper_field(distance) >> 12))
            self._put(full(isa.JALR, ZERO, SCRATCH, 0, 0, distance))

    def _final_relocations(self) -> list[Relocation]:
        offsets = self.relaxation.offsets([position for position, _, _, _ in self._relocations])
        final: list[Relocation] = []
        for index in range(len(offsets)):
            _, kind, key, addend = self._relocations[index]
            final.append((offsets[index], kind, key, addend if key else offsets[index] - 4))
        return final

    def _place_fragments(self) -> None:
        section = self._section
        data = bytearray(section.data)
        starts: dict[Section, int] = {}
        for position, fragment in self._fragments:
            start = starts[fragment] = align(self.relaxation.offset(position), fragment.alignment)
            data[start : start + fragment.size] = fragment.data
            section.alignment = max(section.alignment, fragment.alignment)
            for offset, kind, key, addend in fragment.relocations:
                moved = addend + start if key == HERE else addend
                section.relocations.append((start + offset, kind, key, moved))
        for symbol in self._part.symbols.values():
            if symbol.section is not None and symbol.section in starts:
                symbol.value += starts[symbol.section]
                symbol.section = section
        section.data = bytes(data)
        section.relocations.sort()

    def row_offsets(self) -> list[int]:
        """Where each change of origin is; or each instruction, if all were noted."""
        return self.relaxation.offsets(self._row_positions)

    def invokes(self) -> list[tuple[int, int, Call]]:
        """The start and end of each call that has a landing pad."""
        offset = self.relaxation.offset
        return [(offset(start), offset(end), call) for start, end, call in self._invokes]

    def describe_frames(self, procedure: Procedure) -> None:
        program = FrameProgram()
        offsets = self.relaxation.offsets(self._frame_positions)
        for index, it in enumerate(self._frame_changes):
            if offsets[index] == procedure.size:
                break
            program.advance(offsets[index])
            if it.op is isa.CFI_DEF_CFA:
                program.define_frame(it.rs1, it.imm)
            elif it.op is isa.CFI_OFFSET:
                program.save(it.rs1, it.imm)
            else:
                assert it.op is isa.CFI_RESTORE, f"{it.op.name} is left in a finished function"
                program.restore(it.rs1)
        procedure.unwind = program.to_bytes()
