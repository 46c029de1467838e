"""Machine IR as text, before or after register allocation: for `--print-after` and file tests.

    machine @f spills=8 {                  bytes in each area of the frame
      c0 = lui _, 24; addiw _, _, 1699     a `Remat`, in which _ is the register that it sets
    b0: -> b1, b2 chance=0.25              successors, and what differs from a new `Block`
      copy v64 <- a0, v66 <- c0            a parallel copy; an odd virtual register holds a float
      ld v68, 8(v64) %low @table           a row of `isa`, then its relocation and symbol
      select v70, blt v68, v66 ? v68 : addi _, v68, 1
      blt v68, v66
    }

The loops and dominators of the IR are no part of the text. tests/riscv/mir_reader.py reads it back.
"""

import json
import re
from typing import Final

from rvcc.riscv import isa
from rvcc.riscv.mir import function as mir
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import Copy, Dispatch, MachineFunction, Select
from rvcc.riscv.mir.machine import Assembly, Block, Branch, Call, Instruction
from rvcc.riscv.registers import CALLER_SAVED, members, name_of, set_of

RELOCATIONS: Final = {
    machine.THREAD_HIGH: "thread-high", machine.THREAD_LOW: "thread-low",
    machine.PC_RELATIVE: "pc-relative", machine.GOT: "got", machine.THREAD_GOT: "thread-got",
    machine.HIGH: "high", machine.LOW: "low", machine.WINDOW: "window",
    mir.OUTGOING: "outgoing", mir.DYNAMIC: "dynamic", mir.FRAME_BASE: "frame-base",
    mir.SPILLS: "spills", mir.SMALL_SLOTS: "small-slots", mir.LARGE_SLOTS: "large-slots",
    mir.INCOMING: "incoming",
}  # fmt: skip
_ROUNDINGS: Final = {number: name for name, number in isa.ROUNDING_MODES.items()}
_PSEUDO_OPERANDS: Final = {
    isa.CALL: ["rd"], mir.DISPATCH: ["rs1"], isa.CFI_DEF_CFA: ["rs1", "imm"],
    isa.CFI_OFFSET: ["rs1", "imm"], isa.CFI_RESTORE: ["rs1"],
}  # fmt: skip


def operand_roles(op: isa.Opcode) -> list[str]:
    """As in `isa.Format`, with an atomic's ordering as a last operand."""
    roles = _PSEUDO_OPERANDS.get(op, op.format.operands)
    return [*roles, "imm"] if op.field == isa.ATOMIC_FIELD else roles


def machine_text(function: MachineFunction) -> str:
    labels = {block: f"b{number}" for number, block in enumerate(function.blocks)}
    head = [f"machine {_symbol(function.name)}"]
    head += [f"{RELOCATIONS[area]}={size}" for area, size in enumerate(function.sizes) if size]
    head += ["moves-stack"] * function.moves_stack
    if function.frame is not None and function.frame.places:
        head.append(f"saves={_registers(set_of(function.frame.places))}")
    lines = [" ".join([*head, "{"]), *constant_lines(function)]
    for literal in function.literals:
        lines.append(f"  literal {_symbol(literal.name)} {literal.number:#x}")
    for table in function.tables:
        lines.append(f"  table {_symbol(table.name)} {_blocks(table.targets, labels)}")
    for block in function.blocks:
        lines.append(_block_head(block, labels))
        lines += [instruction_line(each, labels, {}) for each in block.code]
    return "\n".join([*lines, "}\n"])


def constant_lines(function: MachineFunction) -> list[str]:
    lines: list[str] = []
    code = [instruction for block in function.blocks for instruction in block.code]
    for operand in sorted({it for each in code for it in mir.operands_of(each) if it < 0})[::-1]:
        steps = [
            _instruction(step, {}, {mir.RESULT: "_"}) for step in function.remats[~operand].steps
        ]
        lines.append(f"  c{~operand} = {'; '.join(steps)}")
    return lines


def instruction_line(it: Instruction, labels: dict[Block, str], names: dict[int, str]) -> str:
    """`names` replace the usual ones of some registers."""
    return f"  {_instruction(it, labels, names)}"


def _block_head(block: Block, labels: dict[Block, str]) -> str:
    words = [f"{labels[block]}:"]
    if block.succs:
        words.append(f"-> {_blocks(block.succs, labels)}")
    estimates = {"frequency": block.frequency, "reach": block.reach}
    words += [f"{key}={number:.3g}" for key, number in estimates.items() if f"{number:.3g}" != "1"]
    if len(block.succs) == 2:
        words.append(f"chance={block.chance:.3g}")
    masks = {"needs": block.needs, "saved-in": block.saved_in, "saved-out": block.saved_out}
    words += [f"{key}={_registers(mask)}" for key, mask in masks.items() if mask]
    return " ".join(words + [_symbol(label) for label in block.labels])


def _instruction(it: Instruction, labels: dict[Block, str], names: dict[int, str]) -> str:
    def name(operand: int) -> str:
        return names.get(operand) or (name_of(operand) if operand >= 0 else f"c{~operand}")

    if isinstance(it, Copy):
        pairs = zip(it.targets, it.sources, strict=True)
        return f"copy {', '.join(f'{name(to)} <- {name(source)}' for to, source in pairs)}".strip()
    if isinstance(it, Select):
        test = f"{it.skips.name} {name(it.rs1)}, {name(it.rs2)}"
        arm = _instruction(it.arm, labels, names).replace("zero", "_", 1)
        return f"select {name(it.rd)}, {test} ? {name(it.rs3)} : {arm}"
    fields = {"rd": it.rd, "rs1": it.rs1, "rs2": it.rs2, "rs3": it.rs3}
    texts = {prefix + key: name(each) for key, each in fields.items() for prefix in ("", "f")}
    texts |= {"imm(rs1)": f"{it.imm}({name(it.rs1)})", "(rs1)": f"({name(it.rs1)})"}
    texts["rounding"] = _ROUNDINGS.get(it.imm, "")
    texts["target"] = labels[it.target] if isinstance(it, Branch) else ""
    operands = [texts.get(role, str(it.imm)) for role in operand_roles(it.op)]
    words = [it.op.name, ", ".join(filter(None, operands))]
    if it.relocation:
        words.append(f"%{RELOCATIONS[it.relocation]}")
    if it.symbol:
        words.append(_symbol(it.symbol))
    if isinstance(it, Dispatch) and it.table:
        words += [_symbol(it.table), f"cases={','.join(map(str, it.cases))}"]
    if isinstance(it, Assembly):
        words.append(json.dumps(it.text))
    if isinstance(it, Call):
        masks = {"reads": it.reads, "clobbers": it.clobbers}
        words += [f"{key}={_registers(mask)}" for key, mask in masks.items() if mask]
        if it.landing is not None:
            words.append(f"landing={labels[it.landing]}")
    return " ".join(filter(None, words))


def _symbol(name: str) -> str:
    return "@" + (name if re.fullmatch(r"[\w.$]+", name, re.ASCII) else json.dumps(name))


def _blocks(blocks: list[Block], labels: dict[Block, str]) -> str:
    return ", ".join(labels[block] for block in blocks)


def _registers(mask: int) -> str:
    return "caller-saved" if mask == CALLER_SAVED else ",".join(map(name_of, members(mask)))
