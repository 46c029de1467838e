"""Objects as bytes that load quickly: between processes, and for the compiled runtime.

Unlike ELF this keeps each function a section of its own at no cost. The form is private to one
version of rvcc, and is never given to users.
"""

import marshal
from typing import Final

from rvcc.elf.archive import Archive, index_of
from rvcc.elf.model import ObjectFile, Procedure, Relocation, Section, Symbol
from rvcc.target.costs import IN_ORDER
from rvcc.target.target import Target

_Procedure = tuple[str, int, int, bytes, tuple[object, ...], bytes | None, str, str]
_Section = tuple[str, int, int, int, bytes, int, list[Relocation], str, _Procedure | None]
_Symbol = tuple[str, str, int, int, int, int, int, int, bool, bool]
_Object = tuple[str, tuple[int, tuple[str, ...], str], list[str], list[_Section], list[_Symbol]]

_FORMAT: Final = 2  # Later ones share equal values by identity, so their bytes vary.


def freeze(source: ObjectFile) -> bytes:
    numbers = {section: number for number, section in enumerate(source.sections)}
    sections: list[_Section] = [
        (
            it.name, it.kind, it.flags, it.alignment, it.data, it.size, it.relocations, it.group,
            None if it.procedure is None else _freeze_procedure(it.procedure),
        )
        for it in source.sections
    ]  # fmt: skip
    symbols: list[_Symbol] = [
        (
            key, it.name, it.binding, it.kind, -1 if it.section is None else numbers[it.section],
            it.value, it.size, it.visibility, it.absolute, it.common,
        )
        for key, it in source.symbols.items()
    ]  # fmt: skip
    target = source.target.xlen, source.target.extensions, source.target.abi
    return marshal.dumps((source.name, target, source.source_files, sections, symbols), _FORMAT)


def _freeze_procedure(it: Procedure) -> _Procedure:
    return (
        it.name, it.origin, it.size, it.lines, it.details, it.unwind, it.personality,
        it.exception_table,
    )  # fmt: skip


def thaw(data: bytes) -> ObjectFile:
    stored: _Object = marshal.loads(data)
    title, (xlen, extensions, abi), source_files, sections, symbols = stored
    result = ObjectFile(title, Target(xlen, extensions, abi, IN_ORDER))
    result.source_files = source_files
    for name, kind, flags, alignment, contents, size, relocations, group, procedure in sections:
        section = Section(name, kind, flags, alignment, contents)
        section.size, section.relocations, section.group = size, relocations, group
        if procedure is not None:
            section.procedure = _thaw_procedure(procedure)
        result.sections.append(section)
    for key, name, binding, kind, number, value, size, visibility, absolute, common in symbols:
        home = result.sections[number] if number >= 0 else None
        symbol = result.symbols[key] = Symbol(name, binding, kind, home, value, size)
        symbol.visibility, symbol.absolute, symbol.common = visibility, absolute, common
    return result


def _thaw_procedure(stored: _Procedure) -> Procedure:
    name, origin, size, lines, details, unwind, personality, exception_table = stored
    procedure = Procedure(name, origin, size)
    procedure.lines, procedure.details, procedure.unwind = lines, details, unwind
    procedure.personality, procedure.exception_table = personality, exception_table
    return procedure


def pack_library(members: list[ObjectFile]) -> bytes:
    return marshal.dumps((index_of(members), [freeze(member) for member in members]), _FORMAT)


def load_library(data: bytes) -> Archive:
    stored: tuple[dict[str, int], list[bytes]] = marshal.loads(data)
    index, members = stored
    return Archive(index, lambda number: thaw(members[number]))
