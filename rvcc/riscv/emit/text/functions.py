"""The text of one finished function, with its literals and tables.

Not every assembler lengthens a branch that cannot reach, so that is done here, as if no
instruction were compressed.
"""

from collections.abc import Callable
from typing import Final

from rvcc.debuginfo.unwind import DIRECT, INDIRECT
from rvcc.diagnostics.locations import file_of, line_of
from rvcc.elf import model as elf
from rvcc.elf.model import ANONYMOUS, ObjectFile
from rvcc.riscv import isa
from rvcc.riscv.branch_relaxation import INITIAL_SIZE, Relaxation
from rvcc.riscv.emit import data
from rvcc.riscv.emit.code import UPPER_OF_PAIR
from rvcc.riscv.emit.exceptions import ExceptionTable, add_pointers, pointer_key
from rvcc.riscv.emit.text import sections
from rvcc.riscv.emit.text.instructions import branch_text, instruction_text, relocated_operand
from rvcc.riscv.emit.text.names import spell
from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.mir.machine import Assembly, Block, Branch, Call, Instruction
from rvcc.riscv.registers import NAMES, RA, SCRATCH
from rvcc.target.target import Target

_FRAME_OPS: Final = (isa.CFI_DEF_CFA, isa.CFI_OFFSET, isa.CFI_RESTORE)
# Another assembler may compress less than ours, and load a number in more steps.
_ASSEMBLY_GROWTH: Final = 4

_Lines = Callable[[int], int] | None  # From an origin to the one that `.loc` is to give.


def print_function(function: MachineFunction, lines: _Lines, frames: bool) -> str:
    return _Printer(function, lines, frames).print()


def list_function(function: MachineFunction, offsets: list[int]) -> list[tuple[int, int, int, str]]:
    """Block, offset, origin and text for readers: a line for each instruction, with no labels."""
    placed = [(block, it) for block in function.blocks for it in block.code]
    return [
        (block.index, offset + 4 * number, it.origin, text)
        for (block, it), offset in zip(placed, offsets, strict=True)
        if it.op not in _FRAME_OPS
        for number, text in enumerate(_listed(it))
    ]


def _listed(it: Instruction) -> list[str]:
    if isinstance(it, Branch):
        return [branch_text(it.op, it.rs1, it.rs2, f".L{it.target.index}")]
    if isinstance(it, Assembly):
        return [it.text]
    if it.op is isa.CALL or it.op is isa.TAIL:
        return [f"{it.op.name}\t{spell(it.symbol)}"]
    if it.relocation in UPPER_OF_PAIR:
        upper = f"auipc\t{NAMES[it.rs1]}, {relocated_operand(it)}"
        return [upper, instruction_text(it, "%pcrel_lo(.-4)")]
    return [instruction_text(it, relocated_operand(it) if it.relocation else "")]


class _Printer:
    def __init__(self, function: MachineFunction, lines: _Lines, frames: bool) -> None:
        self._function = function
        self._line_for = lines
        self._with_frames = frames
        self._out: list[str] = []
        self._origin = 0
        self._count = 0  # Of the labels made.
        self._invokes: list[tuple[str, str, Call]] = []
        self._shared: list[str] = []

    def print(self) -> str:
        function, source, out = self._function, self._function.source, self._out
        section, name = data.code_section(source), spell(function.name)
        symbol = data.elf_symbol(source.symbol, elf.FUNCTION, None, 0)
        if source.preamble is not None:
            section, symbol.value = data.preamble_section(source, source.preamble, section)
        out += sections.enter(section) + sections.print_section(section, [(function.name, symbol)])
        placed = {label for block in function.blocks for label in block.labels}
        out += [f"{spell(label.name)}:" for label in source.labels if label.name not in placed]
        self._locate(function.origin)
        if self._with_frames:
            out.append("\t.cfi_startproc")
        self._print_blocks()
        attachments = self._attachments(section.group)
        if self._with_frames:
            out.append("\t.cfi_endproc")
        out.append(f"\t.size\t{name}, .-{name}")
        return "\n".join([*out, *sections.print_contents(attachments), *self._shared, ""])

    def _key(self, suffix: str) -> str:
        return f"{ANONYMOUS}{self._function.name}.{suffix}"

    def _block_key(self, block: Block) -> str:
        return self._key(str(block.index))

    def _new_key(self) -> str:
        self._count += 1
        return self._key(f"at{self._count}")

    def _label(self, key: str) -> str:
        self._out.append(f"{spell(key)}:")
        return key

    def _new_label(self) -> str:
        return self._label(self._new_key())

    def _put(self, text: str) -> None:
        self._out.append("\t" + text)

    def _locate(self, origin: int) -> None:
        origin = self._line_for(origin) if self._line_for else 0
        if origin and origin != self._origin:
            self._origin = origin
            self._put(f".loc\t{file_of(origin) + 1} {line_of(origin)}")

    def _print_blocks(self) -> None:
        blocks = self._function.blocks
        relaxation = self._relax()
        targets = {branch.target for branch in relaxation.branches}
        targets.update([block for table in self._function.tables for block in table.targets])
        for block in blocks:
            targets.update([it.landing for it in block.code if isinstance(it, Call) and it.landing])
        sizes = relaxation.sizes[::-1]
        for block in blocks:
            if block in targets:
                self._label(self._block_key(block))
            for label in block.labels:
                self._label(label)
            for it in block.code:
                if it.op in _FRAME_OPS:
                    self._print_frame_change(it)
                    continue
                self._locate(it.origin)
                if isinstance(it, Branch):
                    self._print_branch(it, sizes.pop())
                elif isinstance(it, Call) and it.landing is not None:
                    start = self._new_label()
                    self._print_instruction(it)
                    self._invokes.append((start, self._new_label(), it))
                else:
                    self._print_instruction(it)

    def _relax(self) -> Relaxation:
        relaxation = Relaxation(False)
        position = 0
        for block in self._function.blocks:
            relaxation.add_block(position)
            for it in block.code:
                if isinstance(it, Branch):
                    relaxation.add_branch(it, position)
                position += _largest_size(it, self._function.source.target)
        relaxation.settle()
        return relaxation

    def _print_frame_change(self, it: Instruction) -> None:
        if self._with_frames:
            offset = "" if it.op is isa.CFI_RESTORE else f", {it.imm}"
            self._put(f"{it.op.name}\t{NAMES[it.rs1]}{offset}")

    def _print_branch(self, it: Branch, size: int) -> None:
        target = spell(self._block_key(it.target))
        if it.op is isa.JAL:
            self._print_jump(target, size)
        elif size == 4:
            self._put(branch_text(it.op, it.rs1, it.rs2, target))
        else:
            beyond = self._new_key()
            self._put(branch_text(isa.OPPOSITE[it.op], it.rs1, it.rs2, spell(beyond)))
            self._print_jump(target, size - 4)
            self._label(beyond)

    def _print_jump(self, target: str, size: int) -> None:
        self._put(f"j\t{target}" if size == 4 else f"jump\t{target}, {NAMES[SCRATCH]}")

    def _print_instruction(self, it: Instruction) -> None:
        if isinstance(it, Assembly):
            self._out += ["\t" + line for line in it.text.split("\n") if line.strip()]
        elif it.op is isa.CALL or it.op is isa.TAIL:
            self._print_call(it)
        elif it.relocation in UPPER_OF_PAIR:
            lower = self._print_upper(it.rs1, relocated_operand(it))
            self._put(instruction_text(it, lower))
        else:
            self._put(instruction_text(it, relocated_operand(it) if it.relocation else ""))

    def _print_upper(self, register: int, operand: str) -> str:
        """An auipc; gives the operand that completes it."""
        label = self._new_label()
        self._put(f"auipc\t{NAMES[register]}, {operand}")
        return f"%pcrel_lo({spell(label)})"

    def _print_call(self, it: Instruction) -> None:
        callee = spell(it.symbol)
        if not callee.startswith('"'):
            self._put(f"{it.op.name}\t{callee}")
            return
        # The `call` of llvm-mc takes no name in quotes.
        link, base = ("ra", RA) if it.op is isa.CALL else ("zero", SCRATCH)
        lower = self._print_upper(base, f"%pcrel_hi({callee})")
        self._put(f"jalr\t{link}, {lower}({NAMES[base]})")

    def _attachments(self, group: str) -> ObjectFile:
        function = self._function
        result = ObjectFile("", function.source.target)
        if function.literals:
            data.add_literals(result, function.literals)
        for table in function.tables:
            targets = [(self._block_key(block), 0) for block in table.targets]
            data.add_jump_table(result, table, targets, group, False)
        if self._invokes and self._with_frames and function.source.personality is not None:
            self._add_exception_table(result, function.source.personality.name, group)
        return result

    def _add_exception_table(self, result: ObjectFile, personality: str, group: str) -> None:
        table = ExceptionTable(self._function.source, (self._key("start"), 0))
        for start, end, call in self._invokes:
            assert call.landing is not None
            table.add_invoke((start, 0), (end, 0), (self._block_key(call.landing), 0), call.catches)
        section = table.finish((self._new_label(), 0), group)
        result.sections.append(section)
        result.add_label(self._key("exceptions"), section)
        position = self._out.index("\t.cfi_startproc")
        self._out[position : position + 1] = [
            f"{spell(self._key('start'))}:",
            "\t.cfi_startproc",
            f"\t.cfi_personality\t{INDIRECT}, {spell(pointer_key(personality))}",
            f"\t.cfi_lsda\t{DIRECT}, {spell(self._key('exceptions'))}",
        ]
        # Many functions may need one word, and only the first of them must define it.
        for key in [pointer_key(personality), *[key for _, _, key, _ in section.relocations]]:
            word = ObjectFile("", result.target)
            add_pointers(word, [key])
            if word.sections:
                self._shared += [
                    f"\t.ifndef\t{spell(key)}",
                    *sections.print_contents(word),
                    "\t.endif",
                ]


def _largest_size(it: Instruction, target: Target) -> int:
    if isinstance(it, Branch):
        return INITIAL_SIZE
    if isinstance(it, Assembly):
        from rvcc.asm.assembler import assemble_inline

        fragment = assemble_inline(it.text, it.origin, "", ObjectFile("", target))
        return _ASSEMBLY_GROWTH * (fragment.size + fragment.alignment)
    if it.op in _FRAME_OPS:
        return 0
    return 8 if it.op.traits & isa.PSEUDO or it.relocation in UPPER_OF_PAIR else 4
