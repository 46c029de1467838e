"""Veneers, or range extension thunks, for calls that a `jal` cannot reach.

A call is a `jal` whenever rvcc itself will place the callee. If that turns out to be over 1 MiB
away, the call goes to a veneer at the end of the caller's section, which jumps on through t1.
"""

from collections.abc import Callable
from typing import Final

from rvcc.elf.model import HERE, Section, align, code_alignment
from rvcc.elf.relocations import CALL_PLT, JAL, JUMP_REACH, reaches
from rvcc.target.target import Target

_VENEER: Final = bytes.fromhex("17030000 67000300")  # auipc t1, 0; jr t1
_SAFE_REACH: Final = JUMP_REACH - (1 << 16)


def add_veneers(section: Section, address_of: Callable[[str], int | None], target: Target) -> bool:
    """Whether `section` grew, so that code must be placed, and this asked, again.

    `address_of` gives None for a callee whose distance cannot change or is not known.
    """
    distances: list[tuple[int, int]] = []
    for index, (offset, kind, key, addend) in enumerate(section.relocations):
        if kind == JAL and key != HERE and (address := address_of(key)) is not None:
            distances.append((index, address + addend - section.address - offset))
    if all(reaches(distance, JUMP_REACH) for _, distance in distances):
        return False
    start = align(section.size, code_alignment(target))
    veneers: dict[tuple[str, int], int] = {}
    # Those that barely reach go too, or each round's veneers would push a few more out.
    for index, distance in distances:
        if not reaches(distance, _SAFE_REACH):
            offset, _, key, addend = section.relocations[index]
            veneer = veneers.setdefault((key, addend), start + len(veneers) * len(_VENEER))
            section.relocations[index] = (offset, JAL, HERE, veneer)
    section.relocations += [(at, CALL_PLT, key, addend) for (key, addend), at in veneers.items()]
    section.data = section.data.ljust(start, b"\0") + _VENEER * len(veneers)
    section.size = len(section.data)
    return True
