"""Tell functions from blocks among labels that have no size, as in most students' assembly."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Final

from emu.core.decode import Instruction

_RA, _T1 = 1, 6
_PROLOGUE_LENGTH: Final = 4


def falls_through(instruction: Instruction) -> bool:
    return instruction.name not in ("jal", "jalr") or instruction.rd != 0


def destination(code: Mapping[int, Instruction], address: int) -> int | None:
    """Where the instruction at `address` branches, jumps or calls, if that is fixed."""
    instruction, before = code[address], code.get(address - 4)
    if instruction.is_branch or instruction.name == "jal":
        return address + instruction.immediate
    if instruction.name == "jalr" and before and before[:3] == ("auipc", "d,u", instruction.rs1):
        return address - 4 + before.upper_immediate + instruction.immediate
    return None


def find_entries(
    code: Mapping[int, Instruction], labels: Sequence[int], known: set[int]
) -> set[int]:
    """Those of `labels`, which are sorted, that start functions. `known` ones certainly do.

    So does the target of a call, of a `tail`, or of a jump past a function's start. Any other label
    that control neither falls into, nor jumps to or over, is reached only through a pointer. It is
    a function, unless it follows an indirect jump and does not save ra, like a switch's case.
    """
    entries, edges = set(known), []
    for address, instruction in code.items():
        target = destination(code, address)
        if target is None:
            continue
        if instruction.writes == 1 << _RA or (instruction.name, instruction.rs1) == ("jalr", _T1):
            entries.add(target)
        else:
            edges.append((address, target))
    starts = sorted(entries)
    reach: dict[int, int] = {}
    for source, target in edges:
        if target in entries and code[source].name == "jal":
            continue
        if bisect_right(starts, source) == bisect_right(starts, target):
            low, high = sorted((source, target))
            reach[low] = max(reach.get(low, 0), high)
        elif code[source].name == "jal":
            entries.add(target)
    is_label, covered, has_switch = set(labels), 0, False
    for (before, previous), (address, _) in pairwise(code.items()):
        covered = max(covered, reach.get(before, 0))
        is_indirect = previous.name == "jalr" and destination(code, before) is None
        has_switch |= is_indirect and previous.rs1 != _RA and not previous.rd
        if address in is_label and address > covered and address not in entries:
            # A call, or an ecall, may be one that never returns.
            may_end = not falls_through(previous) or previous.name in ("jal", "jalr", "ecall")
            is_unreached = not falls_through(previous) and not has_switch
            if is_unreached or (may_end and _saves_ra(code, address)):
                entries.add(address)
        has_switch &= address not in entries
    return entries & is_label


def _saves_ra(code: Mapping[int, Instruction], address: int) -> bool:
    """Whether it starts by saving ra."""
    for _ in range(_PROLOGUE_LENGTH):
        if (instruction := code.get(address)) is None or instruction.name in ("jal", "jalr"):
            break
        if instruction.name in ("sd", "sw") and instruction.rs2 == _RA:
            return True
        address += instruction.size
    return False
