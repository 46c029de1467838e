"""Selection of inline assembly.

Each operand is given a physical register here, as if it were the argument of a call. So the
allocator needs no constraints of its own, and the assembler gets plain text.

Legal because: no two operands share a register unless they are tied or name it, and none is given a
clobbered one. So every output may be an early clobber.
"""

import re
from typing import Final
from zlib import crc32

from rvcc.diagnostics.errors import LocatedError
from rvcc.ir import nodes, ops
from rvcc.ir.module import Symbol
from rvcc.ir.nodes import MAX32, Value
from rvcc.riscv import registers
from rvcc.riscv.mir.function import Copy
from rvcc.riscv.mir.machine import Assembly
from rvcc.riscv.registers import FIRST_FLOAT, FLOAT_SCRATCH, NAMES, SCRATCH, set_of
from rvcc.riscv.select.calls import copy_results
from rvcc.riscv.select.selector import Selector

_REFERENCE: Final = r"\$(?:(\$)|(\d{1,4})|\{(\d{0,4})(?::(\w+))?\})"
_INTEGERS: Final = registers.TEMPORARIES + registers.SAVED[1:]
_FLOATS: Final = registers.FLOAT_TEMPORARIES + registers.FLOAT_SAVED
# Saving these around the text would undo what it is for.
_UNSAVED: Final = set_of([registers.ZERO, registers.SP, registers.GP, registers.TP])


def select_assembly(selector: Selector, value: Value) -> None:
    assert isinstance(value, nodes.Assembly)
    origin = value.origin
    # LLVM also names a register by its width, as `f10_d`, and a pair as `x10_x11`.
    names = [part for name in value.clobbers for part in name.split("_")]
    clobbers = set_of(registers.BY_NAME.get(name, 0) for name in names)
    constraints = [output.lstrip("&") for output in value.outputs]
    taken = clobbers | set_of(_named(each, origin) for each in constraints + value.inputs)
    outputs: list[int] = []
    for constraint, kind in zip(constraints, value.results, strict=True):
        outputs.append(_register_for(constraint, kind, taken, origin))
        taken |= 1 << outputs[-1]
    texts = [NAMES[register] for register in outputs]
    targets: list[int] = []
    sources: list[int] = []
    for constraint, argument in zip(value.inputs, value.args, strict=True):
        if constraint == "i":
            texts.append(_immediate(argument, origin))
            continue
        if constraint.isdigit():
            register = outputs[int(constraint)]
        else:
            register = _register_for(constraint, argument.type, taken, origin)
        taken |= 1 << register
        texts.append(f"0({NAMES[register]})" if constraint == "m" else NAMES[register])
        targets.append(register)
        sources.append(selector.use(argument))
    # It may serve as a numbered label, which GNU as holds in an `int`.
    unique = crc32(ascii(selector.function.name).encode()) + value.id & MAX32
    text = _fill(value.template, texts, unique, origin)
    float_move = "fmv.d" if selector.function.registers.float_size == 8 else "fmv.s"
    for scratch, move, kind in [(SCRATCH, "mv", ops.INT), (FLOAT_SCRATCH, float_move, ops.F64)]:
        # The moves around the text may use these themselves, so the operand goes by another.
        if scratch in targets or scratch in outputs:
            relay = _register_for("", kind, taken, origin)
            if scratch in targets:
                text = f"{move} {NAMES[scratch]}, {NAMES[relay]}\n{text}"
                targets[targets.index(scratch)] = relay
            if scratch in outputs:
                text = f"{text}\n{move} {NAMES[relay]}, {NAMES[scratch]}"
                outputs[outputs.index(scratch)] = relay
    assembly = Assembly(text, origin)
    assembly.reads = set_of(targets)
    assembly.clobbers = (clobbers | set_of(outputs)) & ~_UNSAVED
    if targets:
        selector.code.append(Copy(targets, sources, origin))
    selector.code.append(assembly)
    copy_results(selector, outputs)


def _named(constraint: str, origin: int) -> int:
    """The register that a constraint names, or else 0."""
    if not constraint.startswith("{"):
        return 0
    register = registers.BY_NAME.get(re.sub("_[dfhw]$", "", constraint[1:-1]))
    if register is None:
        raise LocatedError(origin, f"RISC-V has no register {constraint}")
    return register


def _register_for(constraint: str, kind: int, taken: int, origin: int) -> int:
    if constraint.startswith("{"):
        register = _named(constraint, origin)
        if (register >= FIRST_FLOAT) != (kind != ops.INT):
            raise LocatedError(origin, f"the operand's type does not fit register {constraint}")
        return register
    for register in _INTEGERS if kind == ops.INT else _FLOATS:
        if not taken >> register & 1:
            return register
    raise LocatedError(origin, "this inline assembly needs more registers than there are")


def _immediate(value: Value, origin: int) -> str:
    offset = ""
    if value.op is ops.PTRADD and value.args[1].op is ops.CONST:
        offset = f"{value.args[1].imm:+}"
        value = value.args[0]
    if isinstance(value, Symbol):
        if re.fullmatch(r"[A-Za-z_.][\w.$]*", value.name, re.ASCII):
            return value.name + offset
        return '"' + re.sub(r'["\\\n]', _escape, value.name) + '"' + offset
    if value.op is ops.CONST and not offset:
        return str(value.imm)
    raise LocatedError(origin, "an immediate operand of inline assembly must be a constant")


def _escape(match: re.Match[str]) -> str:
    return f"\\{ord(match[0]):03o}"


def _fill(template: str, texts: list[str], unique: int, origin: int) -> str:
    def replace(match: re.Match[str]) -> str:
        number, modifier = match[2] or match[3], match[4]
        if match[1]:
            return "$"
        if not number:
            special = {"uid": str(unique), "comment": "#", "private": ".L"}
            if modifier in special:
                return special[modifier]
        elif int(number) < len(texts):
            text = texts[int(number)]
            if modifier == "i":
                return "" if text in registers.BY_NAME else "i"
            if modifier == "z":
                return "zero" if text == "0" else text
            if modifier == "N" and text in registers.BY_NAME:
                return str(registers.BY_NAME[text] & 31)
            if modifier == "n" and re.fullmatch(r"-?\d+", text):
                return str(-int(text))
            if modifier in (None, "c"):
                return text
        raise LocatedError(origin, f"this inline assembly has no operand {match[0]}")

    return re.sub(_REFERENCE, replace, template)
