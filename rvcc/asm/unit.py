"""The state of one run of the assembler: its sections, labels and constants."""

from typing import Final

from rvcc.diagnostics.errors import LocatedError
from rvcc.elf import relocations
from rvcc.elf.model import (
    ANONYMOUS,
    GLOBAL,
    HERE,
    LOCAL,
    NOBITS,
    UNTYPED,
    ObjectFile,
    Section,
    Symbol,
)

MAX_ZEROS: Final = 1 << 31
_MAX_FILLED: Final = 1 << 24


class AssemblyError(Exception):
    """A mistake in the statement being read."""


class Expression:
    """`symbol - base + number`, where either key may be empty."""

    __slots__ = ("base", "number", "symbol")

    def __init__(self, number: int, symbol: str = "", base: str = "") -> None:
        self.number = number
        self.symbol = symbol
        self.base = base


class Unit:
    """It starts in `section`, and adds symbols and any further sections to `result`.

    `scope` sets its numbered labels apart from those of other runs.
    """

    def __init__(self, result: ObjectFile, section: Section, scope: str) -> None:
        self.result = result
        self.section = self.previous = section
        self.section_stack: list[Section] = []
        self.named_sections: dict[str, Section] = {}
        self.compress = True
        self.option_stack: list[bool] = []
        self.constants: dict[str, int] = {}
        self.aliases: list[tuple[str, Expression, int]] = []
        self.origin = 0
        self.rows: dict[Section, dict[int, int]] = {}  # The origin at each offset.
        self.far_branches: set[int] = set()  # By their number among the conditional ones.
        self.branch_count = 0
        self._scope = ANONYMOUS + scope
        self._buffers: dict[Section, bytearray] = {}
        self._counts: dict[str, int] = {}  # How often each numbered label has been defined.
        self._branches: dict[int, tuple[Section, int, str, int]] = {}
        self._references: list[tuple[Section, int, int, str, int, int]] = []

    def offset(self) -> int:
        return self.section.size

    def put(self, data: bytes) -> None:
        if self.section.kind != NOBITS:
            self._buffers.setdefault(self.section, bytearray()).extend(data)
        elif any(data):
            raise AssemblyError(f"the section {self.section.name} can hold only zeros")
        self.section.size += len(data)

    def fill(self, count: int, pattern: bytes) -> None:
        takes_no_room = self.section.kind == NOBITS and not any(pattern)
        limit = MAX_ZEROS if takes_no_room else _MAX_FILLED
        if not 0 <= count * max(len(pattern), 1) <= limit - self.offset():
            raise AssemblyError(f"the size must be from 0 to {limit >> 20} MiB")
        if takes_no_room:
            self.section.size += count * len(pattern)
        else:
            self.put(pattern * count)

    def refer(self, kind: int, key: str, addend: int) -> None:
        """Add a relocation at the current offset."""
        if self.section.kind == NOBITS:
            raise AssemblyError(f"the section {self.section.name} can hold only zeros")
        if not -(1 << 63) <= addend < 1 << 63:
            raise AssemblyError("the offset is out of range")
        self._references.append((self.section, self.offset(), kind, key, addend, self.origin))

    def symbol(self, name: str) -> Symbol:
        """Its symbol, to be described or defined. It is local unless it stays undefined."""
        symbols = self.result.symbols
        if name not in symbols:
            is_hidden = name.startswith((".L", ANONYMOUS))
            symbols[name] = Symbol("" if is_hidden else name, LOCAL, UNTYPED, None, 0, 0)
        return symbols[name]

    def define(self, name: str, section: Section | None, value: int) -> Symbol:
        if name.isdigit():
            self._counts[name] = self._counts.get(name, 0) + 1
            name = self.numbered_label(name, False)
        symbol = self.symbol(name)
        if symbol.is_defined():
            raise AssemblyError(f"`{name}` is already defined")
        symbol.section, symbol.value = section, value
        return symbol

    def numbered_label(self, number: str, is_ahead: bool) -> str:
        return f"{self._scope}.{self._counts.get(number, 0) + is_ahead}.{number}"

    def here(self) -> str:
        """A new label at the current offset."""
        key = f"{self._scope}.here{len(self.result.symbols)}"
        self.result.add_label(key, self.section, self.offset())
        return key

    def branches_out_of_reach(self) -> list[int]:
        """The numbers of the branches that were emitted short, but are out of range."""
        far: list[int] = []
        for number, (section, offset, key, addend) in self._branches.items():
            target = self.result.symbols.get(key)
            is_here = target is not None and target.section is section
            distance = addend - offset + (0 if target is None else target.value)
            if not (is_here and relocations.reaches(distance, relocations.BRANCH_REACH)):
                far.append(number)
        return far

    def is_far_branch(self, key: str, addend: int) -> bool:
        """Number the next conditional branch."""
        number, self.branch_count = self.branch_count, self.branch_count + 1
        if number not in self.far_branches:
            self._branches[number] = self.section, self.offset(), key, addend
        return number in self.far_branches

    def finish(self) -> None:
        for name, value, origin in self.aliases:
            target = self.result.symbols.get(value.symbol)
            if target is None or target.section is None or self.symbol(name).is_defined():
                raise LocatedError(origin, f"cannot make `{name}` an alias of `{value.symbol}`")
            alias = self.define(name, target.section, target.value + value.number)
            alias.kind = alias.kind or target.kind
        for section, offset, kind, key, addend, origin in self._references:
            try:
                self._resolve(section, offset, kind, key, addend)
            except AssemblyError as error:
                raise LocatedError(origin, f"in assembly text: {error}") from None
        for section, buffer in self._buffers.items():
            section.data = bytes(buffer)
        for key, symbol in self.result.symbols.items():
            if symbol.binding == LOCAL and not symbol.is_defined():
                symbol.name, symbol.binding = key, GLOBAL

    def _resolve(self, section: Section, offset: int, kind: int, key: str, addend: int) -> None:
        target = self.result.symbols.get(key)
        if target is None and key.startswith(ANONYMOUS):
            raise AssemblyError(f"there is no label `{key.rpartition('.')[2]}:` in that direction")
        is_here = target is not None and target.section is section
        place = addend + (0 if target is None else target.value)
        if kind in relocations.LOWER_PC_RELATIVE:
            if not is_here:
                raise AssemblyError("%pcrel_lo needs the label of an auipc in the same section")
            section.relocations.append((offset, kind, HERE, place))
        elif is_here and kind in (relocations.BRANCH, relocations.JAL):
            if not relocations.patch(self._buffers[section], offset, kind, place - offset):
                raise AssemblyError("the target of a branch is out of its reach")
        else:
            section.relocations.append((offset, kind, key, addend))
