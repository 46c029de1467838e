"""From a unit whose fragments are placed to the sections, symbols and relocations of an object."""

from bisect import bisect_right
from typing import Final

from rvcc.asm.layout.fragments import Contents, Fragment
from rvcc.asm.mistakes import AssemblyError
from rvcc.asm.text.expressions import final_number
from rvcc.asm.unit import Fixup, Unit
from rvcc.asm.values import Label, Sum, first_undefined, reduce
from rvcc.elf import model as elf
from rvcc.elf import relocations
from rvcc.elf.model import ANONYMOUS, GLOBAL, HERE, LOCAL, ObjectFile, Section, Symbol

_UPPER: Final = relocations.UPPER_PC_RELATIVE | {relocations.TLS_GD_HI20}
_THREAD: Final = relocations.THREAD_RELATIVE | {relocations.TLS_GD_HI20}
_JUMPS: Final = (relocations.BRANCH, relocations.JAL)


def is_hidden(key: str) -> bool:
    return key.startswith((".L", ANONYMOUS))


def integer_bytes(number: int, width: int, text: str) -> bytes:
    limit = 1 << 8 * width
    if not -limit // 2 <= number < limit:
        shown = f"`{text}`" if text else str(number)
        help = "`.half` has 16 bits, `.word` 32 and `.dword` 64"
        raise AssemblyError(f"{shown} does not fit in {8 * width} bits", text, help)
    return (number % limit).to_bytes(width, "little")


class Output:
    """`result` may already have symbols, which the unit can describe and refer to.

    A section stores no zeros at its end. So one that has long runs of them is cut into *parts*,
    each of which ends with a run; they are tied together, and every linker joins them again.
    """

    def __init__(self, unit: Unit, result: ObjectFile) -> None:
        self._unit = unit
        self._result = result
        self._parts = {contents: self._cut(contents) for contents in unit.all_contents}
        self._uppers = {
            (it.fragment.contents, it.fragment.address + it.offset)
            for it in unit.fixups
            if it.kind in _UPPER
        }

    def write(self, omitted: list[Contents]) -> None:
        """The sections of `omitted` are filled in, but not added to the object."""
        log = self._unit.log
        for label in self._unit.labels.values():
            try:
                self._add_symbol(label)
            except AssemblyError as mistake:
                log.error(label.definition or self._unit.statement, mistake)
        for label, size, statement in self._unit.sizes:
            with log.blaming(statement):
                if (number := final_number(size, label.name)) < 0:
                    raise AssemblyError(f"the size of `{label.name}` is negative")
                if label.key in self._result.symbols:
                    self._result.symbols[label.key].size = number
        for fixup in self._unit.fixups:
            try:
                self._resolve(fixup)
            except AssemblyError as mistake:
                log.error(fixup.statement, mistake)
        for contents, (_, sections) in self._parts.items():
            self._fill(contents)
            if contents not in omitted:
                self._result.sections += sections

    def _cut(self, contents: Contents) -> tuple[list[int], list[Section]]:
        whole = contents.section
        starts, sections, after_zeros = [0], [whole], False
        for fragment in contents.fragments if whole.kind != elf.NOBITS else []:
            if after_zeros and fragment.data:
                starts.append(fragment.address)
                sections.append(Section(whole.name, whole.kind, whole.flags, 1, b""))
                sections[-1].group, after_zeros = whole.group, False
            after_zeros |= fragment.zeros > 0
        for index, end in enumerate([*starts[1:], contents.last.end()]):
            sections[index].size = end - starts[index]
            if len(sections) > 1:
                key = self._unit.new_key()
                self._result.add_label(key, sections[index])
                sections[index - 1].relocations.append((0, relocations.NONE, key, 0))
        return starts, sections

    def _place(self, fragment: Fragment, offset: int) -> tuple[Section, int]:
        starts, sections = self._parts[fragment.contents]
        index = bisect_right(starts, fragment.address) - 1
        return sections[index], fragment.address + offset - starts[index]

    def _fill(self, contents: Contents) -> None:
        pieces: dict[Section, list[bytearray]] = {}
        for fragment in contents.fragments if contents.section.kind != elf.NOBITS else []:
            pieces.setdefault(self._place(fragment, 0)[0], []).append(fragment.data)
        for section, data in pieces.items():
            section.data = b"".join(data)

    def _add_symbol(self, label: Label) -> None:
        symbols = self._result.symbols
        if label.binding == LOCAL and is_hidden(label.key) and self._unit.is_file:
            return  # It is added if a relocation needs it.
        symbol = symbols.get(label.key) or Symbol("", LOCAL, elf.UNTYPED, None, 0, 0)
        if label.definition and symbol.is_defined():
            raise AssemblyError(f"`{label.name}` is already defined", label.name)
        if label.definition and not self._define(label, symbol):
            return
        if not (label.definition or label.binding != LOCAL or label.kind or label.visibility):
            return
        if label.binding == elf.WEAK or symbol.binding == LOCAL:
            symbol.binding = label.binding if symbol.is_defined() else label.binding or GLOBAL
        if symbol.binding != LOCAL or not is_hidden(label.key):
            symbol.name = label.key
        symbol.kind = label.kind or symbol.kind
        symbol.visibility = label.visibility or symbol.visibility
        if symbol.section and symbol.section.flags & elf.THREAD_LOCAL:
            symbol.kind = elf.THREAD_DATA
        symbols[label.key] = symbol

    def _define(self, label: Label, symbol: Symbol) -> bool:
        """False if it needs no symbol, since every use has been given its value."""
        if label.common:
            (symbol.size, symbol.value), symbol.common = label.common, True
            return True
        value = reduce(label.value) if label.value else Sum(0, label)
        if isinstance(value, Sum) and not value.base:
            target = value.label
            if target is None:
                symbol.value, symbol.absolute = value.number, label.binding != LOCAL
                return symbol.absolute
            outer = self._result.symbols.get(target.key)
            if target.fragment:
                symbol.section, offset = self._place(target.fragment, target.offset)
                symbol.value, symbol.kind = offset + value.number, target.kind
                return True
            if outer and outer.section:
                symbol.section, symbol.kind = outer.section, outer.kind
                symbol.value = outer.value + value.number
                return True
        if label.binding == LOCAL and self._unit.is_file:
            return False
        unknown = first_undefined(value)
        what = f"an alias of `{unknown.name}`, which is not defined here" if unknown else "a symbol"
        raise AssemblyError(f"cannot make `{label.name}` {what}", label.name)

    def _resolve(self, fixup: Fixup) -> None:
        fragment, offset, kind, value, _ = fixup
        value = reduce(value)
        if not isinstance(value, Sum) or (value.base and (kind > 0 or not value.label)):
            if unknown := first_undefined(value):
                raise AssemblyError(f"this needs the value of `{unknown.name}`", unknown.name)
            raise AssemblyError("an address can only be added to a number, or taken from another")
        section, at = self._place(fragment, offset)
        label, number = value.label, value.number
        is_near = bool(label and label.fragment and label.fragment.contents is fragment.contents)
        if kind < 0:
            self._resolve_number(fixup, value)
        elif kind in relocations.LOWER_PC_RELATIVE:
            upper = (label.address() if label and is_near else -1) + number
            is_paired = is_near and (fragment.contents, upper) in self._uppers
            if not (is_paired or self._unit.log.errors):
                message = "%pcrel_lo needs the label of the `auipc` that has the %pcrel_hi"
                help = "write `1: auipc a0, %pcrel_hi(x)` and `addi a0, a0, %pcrel_lo(1b)`, or `la`"
                raise AssemblyError(message, "", help)
            section.relocations.append((at, kind, HERE, upper - (fragment.address + offset - at)))
        elif label and is_near and kind in _JUMPS and label.binding != elf.WEAK:
            distance = label.address() + number - fragment.address - offset
            if not relocations.patch(fragment.data, offset, kind, distance):
                raise AssemblyError("the target is out of this instruction's reach")
        else:
            key = self._key(label, section)
            if kind in _THREAD and key not in self._result.symbols:
                self._result.symbols[key] = Symbol(key, GLOBAL, elf.THREAD_DATA, None, 0, 0)
            section.relocations.append((at, kind, key, number))

    def _resolve_number(self, fixup: Fixup, value: Sum) -> None:
        fragment, offset, width = fixup.fragment, fixup.offset, -fixup.kind
        if value.label is None:
            fragment.data[offset : offset + width] = integer_bytes(value.number, width, "")
            return
        if width < 4 and not value.base:
            message = f"the address of `{value.label.name}` does not fit in {8 * width} bits"
            directive = ".dword" if self._unit.target.xlen == 64 else ".word"
            raise AssemblyError(message, value.label.name, f"an address takes a `{directive}`")
        section, at = self._place(fragment, offset)
        kind = (relocations.ADD if value.base else relocations.ABSOLUTE)[width]
        section.relocations.append((at, kind, self._key(value.label, section), value.number))
        if value.base:
            base = self._key(value.base, section)
            section.relocations.append((at, relocations.SUBTRACT[width], base, 0))

    def _key(self, label: Label | None, user: Section) -> str:
        """Of a symbol for the label, or for the address 0."""
        symbols = self._result.symbols
        if label is None:
            key = self._unit.new_key()
            symbols[key] = Symbol("", LOCAL, elf.UNTYPED, None, 0, 0)
            symbols[key].absolute = True
            return key
        if label.fragment:
            home = label.fragment.contents.section
            if user.flags & elf.ALLOCATE and not home.flags & elf.ALLOCATE:
                message = f"`{label.name}` is in the section {home.name}, which is not loaded"
                help = f'use `.data`, or give the section flags: `.section {home.name}, "aw"`'
                raise AssemblyError(message, label.name, help, label.definition)
            if label.key not in symbols:
                self._result.add_label(label.key, *self._place(label.fragment, label.offset))
        return label.key
