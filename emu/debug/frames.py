"""Unwind one frame: by the CFI, or else by following what the function does to its stack."""

from collections import deque
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from elftools.dwarf.callframe import RegisterRule

from emu.core.decode import Instruction
from emu.debug.functions import destination, falls_through
from emu.debug.info import DebugInfo, Symbol

RA: Final = 1
SP: Final = 2
FP: Final = 8

_PRESERVED: Final = (0, SP, FP, 9, *range(18, 28))
_SAVED: Final = 32

_State: TypeAlias = dict[int, tuple[int, int]]
"""The registers that are known, each as an offset from the value that some register had on entry:
zero for a constant. Under `_SAVED` plus its number is the address at which that value was saved."""


class Layout(NamedTuple):
    """The caller's sp is register `base` plus `offset`. `saved` registers lie relative to that."""

    base: int
    offset: int
    saved: dict[int, int]


def layout_at(info: DebugInfo, address: int) -> Layout | None:
    """The frame's layout just before the instruction that holds `address`."""
    if found := info.unwind_entry_at(address):
        entry, location = found
        try:
            row = [row for row in entry.get_decoded().table if row["pc"] <= location][-1]
            rules = {number: row[number] for number in range(32) if number in row}
            if RA in rules and rules[RA].type == RegisterRule.UNDEFINED:
                return None
            saved = {number: rule.arg for number, rule in rules.items() if rule.type == "OFFSET"}
            if row["cfa"].reg in range(32):
                return Layout(row["cfa"].reg, int(row["cfa"].offset), saved)
        except Exception:  # A damaged entry: try the code.
            pass
    function = info.function_at(address)
    states = _follow(info, function) if function else {}
    state = states.get(address) or states.get(address - 2) or {}
    saved = {number: state[_SAVED + number][1] for number in (RA, FP) if _SAVED + number in state}
    bases = [number for number in (SP, FP) if number in state and state[number][0] == SP]
    return Layout(bases[0], -state[bases[0]][1], saved) if bases else None


@lru_cache(maxsize=16)
def _follow(info: DebugInfo, function: Symbol) -> dict[int, _State]:
    """Propagate constants over the flow graph, to find what holds before each instruction.

    Code that no edge reaches is taken to be a target of the indirect jump before it, as the cases
    of a switch are. That is a guess, so it changes nothing that is already known.
    """
    code = dict(info.code_of(function))
    states: dict[int, _State] = {}
    seed: _State = {number: (number, 0) for number in (0, RA, SP, FP)}
    for address, instruction in code.items():
        if address not in states:
            states.update(_propagate(code, address, seed, states, info.width.xlen))
        is_jump = instruction.name == "jalr" and not instruction.rd and instruction.rs1 != RA
        if is_jump and destination(code, address) is None:
            seed = states[address]
    return states


def _propagate(
    code: dict[int, Instruction], start: int, seed: _State, settled: dict[int, _State], xlen: int
) -> dict[int, _State]:
    """A call may never return, so the way on from it comes last, and yields to any other."""
    states: dict[int, _State] = {}
    work = deque([(start, seed, False)])
    while work:
        address, state, follows_call = work.pop()
        if (known := states.get(address)) is not None:
            if follows_call and SP in state and state[SP] != known.get(SP):
                continue
            state = dict(state.items() & known.items())
        if address not in code or address in settled or state == known:
            continue
        states[address], instruction = state, code[address]
        after, following = _execute(instruction, state, xlen), address + instruction.size
        if instruction.name in ("jal", "jalr") and instruction.rd == RA:
            work.appendleft((following, after, True))
            continue
        if falls_through(instruction):
            work.append((following, after, False))
        if (target := destination(code, address)) is not None:
            work.append((target, after, False))
    return states


def _execute(instruction: Instruction, state: _State, xlen: int) -> _State:
    name, _, rd, rs1, rs2, immediate, _ = instruction
    load, store = ("ld", "sd") if xlen == 64 else ("lw", "sw")
    if name == store and rs1 in state and state[rs1][0] == SP:
        for number in (RA, FP):
            if state.get(rs2) == (number, 0) and _SAVED + number not in state:
                return {**state, _SAVED + number: (SP, state[rs1][1] + immediate)}
    if not instruction.writes & 0xFFFF_FFFF:
        return state
    if name in ("jal", "jalr") and rd == RA:
        return {key: it for key, it in state.items() if key in _PRESERVED or key >= _SAVED}
    value = _evaluate(instruction, state, load)
    if name == load and value:  # It is restored, and its slot may now be used for anything.
        state = {key: it for key, it in state.items() if key != _SAVED + rd}
    return {**state, rd: value} if value else {key: it for key, it in state.items() if key != rd}


def _evaluate(instruction: Instruction, state: _State, load: str) -> tuple[int, int] | None:
    name, _, rd, rs1, rs2, immediate, _ = instruction
    match name, state.get(rs1), state.get(rs2):
        case "lui", _, _:
            return 0, instruction.upper_immediate
        case "addi" | "addiw", (base, offset), _:
            return base, offset + immediate
        case ("add", (base, offset), (0, amount)) | ("add", (0, amount), (base, offset)):
            return base, offset + amount
        case "sub", (base, offset), (0, amount):
            return base, offset - amount
        case _, (base, offset), _ if name == load:
            return (rd, 0) if state.get(_SAVED + rd) == (base, offset + immediate) else None
    return None
