"""Relaxation: settle the size of every stretch, and then turn each into bytes.

Jumps start short and only grow, in whole sweeps, until all reach. A chain in which each pushes the
next out of range could take a sweep apiece, so after a few they are sized for the worst.
"""

from typing import Final

from rvcc.asm.layout.jumps import Jump
from rvcc.asm.mistakes import AssemblyError, FatalError
from rvcc.asm.unit import Unit

_EXACT_SWEEPS: Final = 12
_MAX_SWEEPS: Final = 40


def relax(unit: Unit) -> None:
    pending = [
        (fragment, fragment.stretch)
        for contents in unit.all_contents
        for fragment in contents.fragments
        if fragment.stretch
    ]
    statement = unit.statement
    try:
        for fragment, stretch in pending:
            statement = stretch.statement
            stretch.prepare(fragment)
        for number in range(_MAX_SWEEPS):
            is_worst = number == _EXACT_SWEEPS
            for contents in unit.all_contents:
                contents.place(is_worst)
            changed = [
                stretch
                for fragment, stretch in pending
                if (isinstance(stretch, Jump) or not is_worst) and stretch.resize(fragment.end())
            ]
            if not (changed or is_worst):
                break
        else:
            statement = changed[0].statement
            raise AssemblyError("the size of this depends on itself, and never settles")
        for _, stretch in pending:
            statement = stretch.statement
            unit.reserve(stretch.size)
    except AssemblyError as mistake:
        unit.log.error(statement, FatalError(mistake.message))
    for fragment, stretch in pending:
        end = len(fragment.data) + stretch.size
        try:
            stretch.emit(fragment)
        except AssemblyError as mistake:
            unit.log.error(stretch.statement, mistake)
            fragment.data = fragment.data.ljust(end, b"\0")
        fragment.stretch = None
