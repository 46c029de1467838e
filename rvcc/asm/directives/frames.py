"""The `.cfi_*` directives, and the .eh_frame section that unwinders read them from."""

from struct import pack
from typing import Final

from rvcc.asm.mistakes import AssemblyError, padded
from rvcc.asm.text.expressions import constant, evaluate
from rvcc.asm.text.statements import Statement
from rvcc.asm.unit import Unit
from rvcc.asm.values import Expression, Label, Sum
from rvcc.debuginfo import unwind
from rvcc.debuginfo.unwind import DIRECT, INDIRECT, FrameProgram
from rvcc.elf.model import ALLOCATE, PROGBITS, Section
from rvcc.elf.relocations import PCREL32
from rvcc.riscv import registers

_OMITTED: Final = 0xFF
# The opcode of each instruction whose operands are all registers, and their number.
_OF_REGISTERS: Final = {
    ".cfi_undefined": (0x07, 1), ".cfi_same_value": (0x08, 1), ".cfi_register": (0x09, 2),
    ".cfi_remember_state": (0x0A, 0), ".cfi_restore_state": (0x0B, 0),
}  # fmt: skip
_OF_FRAME: Final = (
    ".cfi_def_cfa", ".cfi_def_cfa_register", ".cfi_def_cfa_offset", ".cfi_adjust_cfa_offset",
)  # fmt: skip
DIRECTIVES: Final = frozenset([
    *_OF_REGISTERS, *_OF_FRAME, ".cfi_startproc", ".cfi_endproc", ".cfi_sections", ".cfi_offset",
    ".cfi_rel_offset", ".cfi_restore", ".cfi_escape", ".cfi_personality", ".cfi_lsda",
    ".cfi_signal_frame", ".cfi_return_column",
])  # fmt: skip


class _Procedure:
    def __init__(self, start: Label, statement: Statement) -> None:
        self.start = self.end = start
        self.statement = statement
        self.steps: list[tuple[Label, bytes]] = []
        self.pointers: dict[str, tuple[int, Expression]] = {}  # With their encodings: "P" and "L".
        self.is_signal_frame = False
        self.return_register = registers.RA
        self.frames = [(registers.SP, 0)]  # The CFA's rule, after those that are remembered.


class Frames:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._open: _Procedure | None = None
        self._procedures: list[_Procedure] = []

    def assemble(self, name: str, operands: list[str]) -> None:
        unit, it = self._unit, self._open
        if name == ".cfi_startproc":
            self._open = _Procedure(unit.here(), unit.statement)
            if it:
                raise AssemblyError(
                    "the last `.cfi_startproc` has not ended", "", "", it.statement, "here"
                )
        elif it is None:
            # Inline assembly may describe the frame of the function around it.
            if unit.is_file and name != ".cfi_sections":
                raise AssemblyError(f"`{name}` must come after a `.cfi_startproc`", name)
        elif name == ".cfi_endproc":
            it.end, self._open = self._here(it), None
            # One that says nothing may be wrong, and reports do better by reading the code.
            if it.steps or it.pointers:
                self._procedures.append(it)
        elif name in (".cfi_personality", ".cfi_lsda"):
            self._point(it, "L" if name == ".cfi_lsda" else "P", padded(name, operands, 1, 2))
        elif name == ".cfi_signal_frame":
            it.is_signal_frame = True
        elif name == ".cfi_return_column":
            it.return_register = self._register(padded(name, operands, 1, 1)[0])
        elif name != ".cfi_sections":
            it.steps.append((self._here(it), self._instruction(it, name, operands)))

    def _here(self, it: _Procedure) -> Label:
        assert it.start.fragment is not None
        if it.start.fragment.contents is not self._unit.contents:
            self._open = None
            raise AssemblyError(
                "its `.cfi_startproc` is in another section", "", "", it.statement, "here"
            )
        return self._unit.here()

    def _point(self, it: _Procedure, letter: str, operands: list[str]) -> None:
        encoding = constant(operands[0], self._unit)
        if encoding in (DIRECT, INDIRECT):
            it.pointers[letter] = encoding, evaluate(operands[1], self._unit)
        elif encoding != _OMITTED:
            message = f"only the encodings {DIRECT:#x} and {INDIRECT:#x} are supported"
            raise AssemblyError(message, operands[0])

    def _register(self, text: str) -> int:
        number = registers.BY_NAME.get(text)
        return constant(text, self._unit, 0, 63) if number is None else number

    def _instruction(self, it: _Procedure, name: str, operands: list[str]) -> bytes:
        unit, program = self._unit, FrameProgram()
        base, offset = it.frames[-1]
        if name == ".cfi_escape":
            return bytes([constant(text, unit, -128, 255) & 0xFF for text in operands])
        if name in _OF_REGISTERS:
            opcode, count = _OF_REGISTERS[name]
            if name == ".cfi_remember_state":
                it.frames.append((base, offset))
            elif name == ".cfi_restore_state" and len(it.frames) == 1:
                raise AssemblyError("there is no `.cfi_remember_state` to undo")
            elif name == ".cfi_restore_state":
                it.frames.pop()
            return bytes([opcode, *map(self._register, padded(name, operands, count, count))])
        if name in _OF_FRAME:
            count = 2 if name == ".cfi_def_cfa" else 1
            padded(name, operands, count, count)
            if not name.endswith("offset"):
                base = self._register(operands[0])
            if not name.endswith("register"):
                offset = constant(operands[-1], unit) + offset * ("adjust" in name)
            it.frames[-1] = base, offset
            program.define_frame(base, offset)
        elif name == ".cfi_restore":
            for text in operands:
                program.restore(self._register(text))
        else:
            register, text = padded(name, operands, 2, 2)
            place = constant(text, unit) - offset * (name == ".cfi_rel_offset")
            if place % 4:
                raise AssemblyError("a register's place must be a multiple of 4", text)
            program.save(self._register(register), place)
        return program.to_bytes()

    def finish(self) -> None:
        """Add the section, once all code is placed."""
        unit = self._unit
        if self._open and unit.is_file and not unit.log.errors:
            unit.log.error(self._open.statement, AssemblyError("this has no `.cfi_endproc`"))
        if not self._procedures:
            return
        unit.contents = unit.add_section(Section(".eh_frame", PROGBITS, ALLOCATE, 4, b""))
        data = unit.contents.last.data
        starts: dict[object, int] = {}
        for it in self._procedures:
            unit.statement = it.statement
            table = it.pointers.get("L")
            kind = it.pointers.get("P"), table and table[0], it.is_signal_frame, it.return_register
            if kind not in starts:
                starts[kind] = len(data)
                self._put_entry(_common_entry(it))
            self._put_entry(_description(it, len(data) + 4 - starts[kind]))

    def _put_entry(self, pieces: list[bytes | Expression]) -> None:
        size = sum([len(each) if isinstance(each, bytes) else 4 for each in pieces])
        padding = -(size + 4) % 8
        for piece in [pack("<I", size + padding), *pieces, bytes(padding)]:
            if not isinstance(piece, bytes):
                self._unit.refer(PCREL32, piece)
            self._unit.put(piece if isinstance(piece, bytes) else bytes(4))


def _common_entry(it: _Procedure) -> list[bytes | Expression]:
    personality, table = it.pointers.get("P"), it.pointers.get("L")
    letters = (
        b"z" + b"P" * bool(personality) + b"L" * bool(table) + b"R" + b"S" * it.is_signal_frame
    )
    size = 1 + 5 * bool(personality) + bool(table)
    head = b"\0\0\0\0\x01" + letters + b"\0" + unwind.FACTORS + bytes([it.return_register, size])
    pieces: list[bytes | Expression] = [head]
    if personality:
        pieces += [bytes([personality[0]]), personality[1]]
    return [*pieces, bytes([table[0], DIRECT] if table else [DIRECT]) + unwind.ON_ENTRY]


def _description(it: _Procedure, back_to_common: int) -> list[bytes | Expression]:
    start, program = it.start.address(), FrameProgram()
    for label, instruction in it.steps:
        program.advance(label.address() - start)
        program.put(instruction)
    table = [it.pointers["L"][1]] if "L" in it.pointers else []
    sizes = pack("<IB", it.end.address() - start, 4 * len(table))
    return [pack("<I", back_to_common), Sum(0, it.start), sizes, *table, program.to_bytes()]
