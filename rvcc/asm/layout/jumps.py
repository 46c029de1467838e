"""Branches and jumps of any reach.

A branch that cannot reach becomes the opposite one over a jump, as in GNU as. Beyond the 1 MiB of
a `jal`, a jump needs a register, and in code that is not ours none is known to be free. So it
borrows one, and goes to a *landing* near its target that gives it back:

    addi sp, sp, -16          landing:  ld    s1, 0(sp)
    sd   s1, 0(sp)                      addi  sp, sp, 16
    auipc s1; jr s1                     j     target

Landings lie in *islands*, which are empty until one is needed. One precedes each label closely.
"""

from typing import Final

from rvcc.asm.layout.fragments import Fragment, Stretch
from rvcc.asm.mistakes import AssemblyError
from rvcc.asm.unit import Fixup, Unit
from rvcc.asm.values import Expression, Label, Sum, reduce
from rvcc.elf import relocations as elf
from rvcc.elf.model import WEAK, align
from rvcc.elf.relocations import BRANCH_REACH, JUMP_REACH, reaches
from rvcc.riscv import isa
from rvcc.riscv.encoding import full, has_short_branch, has_short_jump, short_branch, short_jump
from rvcc.riscv.isa import Opcode
from rvcc.riscv.registers import SCRATCH, SP, ZERO, register_file

_BORROWED: Final = 9
_STEP: Final = 16  # Of sp, which stays aligned.
_PAIR_SIZE: Final = 8
_DETOUR_SIZE: Final = 16
_LANDING_SIZE: Final = 12
_ISLAND_SPACING: Final = JUMP_REACH // 4
_MOST_GROWTH: Final = 32  # Of the code, for one jump or one label.


def _words(*words: int) -> bytes:
    return b"".join([word.to_bytes(4, "little") for word in words])


def _pair(link: int, base: int, distance: int) -> bytes:
    upper = full(isa.AUIPC, base, 0, 0, 0, elf.upper_field(distance) >> 12)
    return _words(upper, full(isa.JALR, link, base, 0, 0, distance))


def _jal(link: int, distance: int) -> bytes:
    if not reaches(distance, JUMP_REACH):
        raise AssemblyError("the target is too far from any label for a jump to reach it")
    return _words(full(isa.JAL, link, 0, 0, 0, distance))


class Island(Stretch):
    """A jump over itself, and its landings. It keeps the alignment of what follows it."""

    __slots__ = ("_fragment", "_landings", "_unit")

    def __init__(self, unit: Unit) -> None:
        super().__init__(unit.statement, 0)
        self._unit = unit
        self._fragment = unit.contents.last
        self._landings: dict[tuple[Label, int], int] = {}

    def landing(self, label: Label, addend: int) -> int:
        """The address of the one for that target. It is asked for before any stretch is emitted."""
        number = self._landings.setdefault((label, addend), len(self._landings))
        alignment = self._fragment.contents.section.alignment
        self.size = align(4 + _LANDING_SIZE * len(self._landings), alignment)
        return self._fragment.end() + 4 + _LANDING_SIZE * number

    def emit(self, fragment: Fragment) -> None:
        code = bytearray(_jal(ZERO, self.size) if self.size else b"")
        load = register_file(self._unit.target).load
        for label, addend in self._landings:
            code += _words(full(load, _BORROWED, SP, 0, 0, 0), full(isa.ADDI, SP, SP, 0, 0, _STEP))
            code += _jal(ZERO, label.address() + addend - fragment.end() - len(code))
        fragment.data += code.ljust(self.size, b"\0")


def provide_island(unit: Unit) -> None:
    """Call this before each label of code."""
    contents = unit.contents
    contents.label_count += 1
    most = contents.last.end() + _MOST_GROWTH * (contents.last.rank + contents.label_count)
    if contents.last.island is None or most - contents.last_island_at > _ISLAND_SPACING:
        island = Island(unit)
        contents.add_stretch(island)
        contents.last.island, contents.last_island_at = island, most


class Jump(Stretch):
    """A conditional branch, or a `jal`. It starts at its shortest, and only grows."""

    __slots__ = (
        "_addend", "_head", "_label", "_landing", "_op", "_rd", "_rs1", "_rs2", "_shortest",
        "_target", "_unit",
    )  # fmt: skip

    def __init__(self, unit: Unit, op: Opcode, rd: int, rs1: int, rs2: int, target: Expression):
        is_short = (
            has_short_jump(rd, unit.target.xlen)
            if op is isa.JAL
            else has_short_branch(op, rs1, rs2)
        )
        self._shortest = 2 if is_short and "c" in unit.settings.enabled else 4
        super().__init__(unit.statement, self._shortest)
        self._head = 0 if op is isa.JAL else self._shortest  # The size of the opposite branch.
        self._unit, self._op, self._target = unit, op, target
        self._rd, self._rs1, self._rs2 = rd, rs1, rs2
        self._label: Label | None = None  # If the target is in the same section.
        self._addend = self._landing = 0

    def prepare(self, fragment: Fragment) -> None:
        target = self._target = reduce(self._target)
        label = target.label if isinstance(target, Sum) and not target.base else None
        home = label.fragment.contents if label and label.fragment else None
        if (
            label
            and isinstance(target, Sum)
            and home is fragment.contents
            and label.binding != WEAK
        ):
            self._label, self._addend = label, target.number
            return
        # The linker extends a `jal` by a veneer at the section's end, which that must reach.
        last = fragment.contents.last
        is_small = last.end() + _MOST_GROWTH * last.rank < JUMP_REACH
        self.size = self._head + (4 if is_small or self._head else _PAIR_SIZE)

    def largest_size(self) -> int:
        return self._head + _DETOUR_SIZE

    def resize(self, address: int) -> bool:
        label, before = self._label, self.size
        if label is None:
            return False
        self.size = max(before, self._size_for(label.address() + self._addend - address))
        if self.size - self._head == _DETOUR_SIZE:
            assert label.fragment is not None
            if isinstance(island := label.fragment.island, Island):
                self._landing = island.landing(label, self._addend)
        return self.size != before

    def _size_for(self, distance: int) -> int:
        short_reach = elf.SHORT_BRANCH_REACH if self._head else elf.SHORT_JUMP_REACH
        if reaches(distance, short_reach):
            return self._shortest
        if self._head and reaches(distance, BRANCH_REACH):
            return 4
        if reaches(distance - self._head, JUMP_REACH):
            return self._head + 4
        return self._head + (_DETOUR_SIZE if self._rd == ZERO else _PAIR_SIZE)

    def emit(self, fragment: Fragment) -> None:
        distance = self._label.address() + self._addend - fragment.end() if self._label else 0
        if distance % 2 and self._addend % 2:
            raise AssemblyError("the target is at an odd address")
        if self._head and self.size <= 4:
            fragment.data += self._branch(self._op, self.size, distance)
            return
        if self._head:
            fragment.data += self._branch(isa.OPPOSITE[self._op], self._head, self.size)
        size, rd = self.size - self._head, self._rd
        distance = distance - self._head if self._label else 0
        if self._label is None:
            kind = elf.JAL if size == 4 else elf.CALL_PLT
            fixup = Fixup(fragment, len(fragment.data), kind, self._target, self.statement)
            self._unit.fixups.append(fixup)
        if size == 2:
            fragment.data += short_jump(rd, distance).to_bytes(2, "little")
        elif size == 4:
            fragment.data += _jal(rd, distance)
        elif size == _PAIR_SIZE and reaches(distance, elf.PAIR_REACH - 0x800):
            fragment.data += _pair(rd, rd or SCRATCH, distance)
        elif self._landing:
            store = register_file(self._unit.target).store
            step, save = full(isa.ADDI, SP, SP, 0, 0, -_STEP), full(store, 0, SP, _BORROWED, 0, 0)
            fragment.data += _words(step, save)
            fragment.data += _pair(ZERO, _BORROWED, self._landing - fragment.end())
        else:
            raise AssemblyError("the target is too far away")

    def _branch(self, op: Opcode, size: int, distance: int) -> bytes:
        if size == 2:
            return short_branch(op, self._rs1 | self._rs2, distance).to_bytes(2, "little")
        return _words(full(op, 0, self._rs1, self._rs2, 0, distance))
