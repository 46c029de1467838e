"""What reports need to know of a file: the line of each instruction, and what each label names.

A student's compiler seldom writes `.type` or `.size`, and gives its blocks plain labels. So a label
of code is taken for a function if it is called; or, unless a branch leads to it, if it is global or
its address is taken. The last does not hold beside a `jr`, which may lead to any such label.
"""

from itertools import groupby

from rvcc.asm.layout.fragments import Contents
from rvcc.asm.mistakes import AssemblyError
from rvcc.asm.text.statements import Statement
from rvcc.asm.unit import Unit
from rvcc.asm.values import Label, Sum
from rvcc.debuginfo.lines import line_program
from rvcc.elf.model import DATA, FUNCTION, LOCAL, ObjectFile, Procedure, Symbol
from rvcc.elf.relocations import LOWER_PC_RELATIVE

Rows = tuple[list[int], list[int]]
"""Rising offsets in a section, and the origin of the code from each on."""


def describe_lines(unit: Unit, contents: Contents) -> Rows:
    """Give a section of code its line program."""
    offsets: list[int] = []
    origins: list[int] = []
    was_even = True
    for address, origin in contents.placed_rows():
        if address % 2 and origin > 0 and was_even:
            message = "this instruction is at an odd address, after data of an odd size"
            help = "put the data in `.data` or `.rodata`, or write `.align 2` after it"
            unit.log.error(Statement("", origin), AssemblyError(message, help=help))
        was_even = address % 2 == 0 if origin > 0 else was_even
        if offsets and offsets[-1] == address:
            origins[-1] = abs(origin)
        elif address % 2 == 0 and not (origins and origins[-1] == abs(origin)):
            offsets.append(address)
            origins.append(abs(origin))
    section = contents.section
    if offsets:
        section.procedure = Procedure("", 0, section.size)
        section.procedure.lines = line_program(offsets, origins, section.size)
    return offsets, origins


def describe_symbols(unit: Unit, result: ObjectFile) -> None:
    """Give a type and a size to each function and variable that lacks them."""
    named: dict[Contents, list[tuple[Label, Symbol]]] = {}
    for key, label in unit.labels.items():
        if label.fragment and (symbol := result.symbols.get(key)) and symbol.name:
            named.setdefault(label.fragment.contents, []).append((label, symbol))
    pointed_to = {
        it.value.label
        for it in ([] if unit.jumps_indirectly else unit.fixups)
        if isinstance(it.value, Sum) and not it.value.base and it.kind not in LOWER_PC_RELATIVE
    }
    for contents, labels in named.items():
        instructions = {address for address, origin in contents.placed_rows() if origin > 0}
        starts: list[tuple[int, Symbol]] = []
        covered = 0
        for label, symbol in sorted(labels, key=lambda each: each[0].address()):
            address = label.address()
            if not symbol.kind and address >= covered:
                if not contents.is_code:
                    symbol.kind = DATA
                elif address in instructions and _starts_function(label, label in pointed_to):
                    symbol.kind = FUNCTION
            if symbol.kind:
                starts.append((address, symbol))
                covered = max(covered, address + symbol.size)
        end = contents.last.end()
        for address, group in groupby(reversed(starts), lambda start: start[0]):
            for _, symbol in group:
                symbol.size = symbol.size or end - address
            end = address


def _starts_function(label: Label, is_pointed_to: bool) -> bool:
    if label.is_called or label.name in ("main", "_start"):
        return True
    return not label.is_jumped_to and (label.binding != LOCAL or is_pointed_to)
