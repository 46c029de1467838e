"""Object code in memory: what the encoder and the ELF reader make, and the linker takes.

A `Section` is an input section: the smallest piece that is placed or dropped as a whole, such as
one function or one global. Those that share a name make one `format.OutputSection` of a file.

Relocations name their target by *key*. A key is looked up in the object's own `symbols`, and a
key that is not there is an undefined global. For most symbols the key is the name. Keys that
begin with `ANONYMOUS` cannot clash with any name, since a name never holds a NUL.
"""

from typing import Final

from rvcc.diagnostics.locations import Locations
from rvcc.target.target import RV64GC, Target

# Section kinds and flags, symbol bindings and symbol kinds have their ELF values.
PROGBITS: Final = 1
NOTE: Final = 7
NOBITS: Final = 8
INIT_ARRAY: Final = 14
FINI_ARRAY: Final = 15
PREINIT_ARRAY: Final = 16

WRITE: Final = 0x1
ALLOCATE: Final = 0x2
EXECUTE: Final = 0x4
THREAD_LOCAL: Final = 0x400
RETAIN: Final = 0x20_0000

LOCAL: Final = 0
GLOBAL: Final = 1
WEAK: Final = 2

UNTYPED: Final = 0
DATA: Final = 1
FUNCTION: Final = 2
THREAD_DATA: Final = 6
INDIRECT_FUNCTION: Final = 10

DEFAULT: Final = 0
HIDDEN: Final = 2
PROTECTED: Final = 3

ANONYMOUS: Final = "\0"
HERE: Final = ""
"""As a relocation's key: the start of the section that holds the relocation."""

Relocation = tuple[int, int, str, int]
"""Offset in the section, kind (see `relocations`), the target's key, and addend."""


# The three sections around the global pointer: one ends at it, and two follow it with no gap.
WINDOW_CONSTANTS: Final = ANONYMOUS + ".srodata"
WINDOW_DATA: Final = ANONYMOUS + ".sdata"
WINDOW_ZEROS: Final = ANONYMOUS + ".sbss"


class Procedure:
    """What debuggers and unwinders need to know of the function that begins a section."""

    __slots__ = (
        "details", "exception_table", "lines", "name", "origin", "personality", "size", "unwind",
    )  # fmt: skip

    def __init__(self, name: str, origin: int, size: int) -> None:
        self.name = name
        self.origin = origin
        self.size = size
        self.lines = b""
        """A DWARF line program that runs from the function's first byte to its end, or empty."""
        self.details: tuple[object, ...] = ()
        """Its variables and inlined calls, as `debuginfo.details` freezes them."""
        self.unwind: bytes | None = None
        """DWARF call frame instructions; None if the function cannot be unwound."""
        self.personality = ""
        """The key of a word that holds the personality routine's address, if there is one."""
        self.exception_table = ""
        """The key of the table that the personality routine reads."""


class Section:
    """A run of code or data. Zeros make up `data` to `size`; a NOBITS section has only those."""

    __slots__ = (
        "address", "alignment", "data", "flags", "group", "kind", "name", "output", "procedure",
        "relocations", "size",
    )  # fmt: skip

    def __init__(self, name: str, kind: int, flags: int, alignment: int, data: bytes) -> None:
        self.name = name
        self.kind = kind
        self.flags = flags
        self.alignment = alignment
        self.data = data
        self.size = len(data)
        self.relocations: list[Relocation] = []
        self.group = ""
        """The signature of its comdat group, of which a link keeps the first it meets."""
        self.procedure: Procedure | None = None
        self.address = 0
        """Where the link or the write in progress has put it."""
        self.output = 0
        """The number of the file's section that holds it there; 0 if it was left out."""


class Symbol:
    """A named address. With no section it is undefined, unless it is `absolute` or `common`."""

    __slots__ = (
        "absolute", "binding", "common", "kind", "name", "section", "size", "value", "visibility",
    )  # fmt: skip

    def __init__(
        self, name: str, binding: int, kind: int, section: Section | None, value: int, size: int
    ) -> None:
        self.name = name
        """Empty for a label that debuggers should not show."""
        self.binding = binding
        self.kind = kind
        self.section = section
        self.value = value
        """The offset in its section; a common symbol's alignment; an absolute one's value."""
        self.size = size
        self.visibility = DEFAULT
        self.absolute = False
        self.common = False

    def is_defined(self) -> bool:
        return self.section is not None or self.absolute or self.common

    def address(self) -> int:
        """Once sections are placed. It is 0 for a symbol that is undefined or was left out."""
        section = self.section
        if section is None:
            return self.value if self.absolute else 0
        return section.address + self.value if section.output else 0


class ObjectFile:
    """Sections and symbols: a whole module's, an input file's, or one function's."""

    __slots__ = ("details", "locations", "name", "sections", "source_files", "symbols", "target")

    def __init__(self, name: str = "", target: Target = RV64GC) -> None:
        self.name = name
        """How messages refer to it."""
        self.target = target
        """What the file's class, flags and attributes say."""
        self.sections: list[Section] = []
        self.symbols: dict[str, Symbol] = {}
        self.source_files: list[str] = []
        """The path for each file number in an origin. With none, no line table is written."""
        self.locations: Locations | None = None
        """Its module's, for describing a front end's source."""
        self.details: tuple[object, ...] = ()
        """Its global variables, as frozen `Details`."""

    def absorb(self, part: "ObjectFile") -> None:
        """Take over the contents of another part of the same module."""
        self.sections.extend(part.sections)
        self.symbols.update(part.symbols)

    def add_label(self, key: str, section: Section, offset: int = 0) -> None:
        """Let relocations refer to a place that has no name."""
        self.symbols[key] = Symbol("", LOCAL, UNTYPED, section, offset, 0)

    def defined_names(self) -> list[str]:
        """The names that it offers to other objects."""
        symbols = self.symbols
        return [key for key, it in symbols.items() if it.binding != LOCAL and it.is_defined()]

    def undefined_names(self) -> list[str]:
        """The names that it cannot do without, in order of first use."""
        keys = {key: None for section in self.sections for _, _, key, _ in section.relocations}
        names = []
        for key in keys:
            symbol = self.symbols.get(key)
            if key and (symbol is None or not (symbol.binding == WEAK or symbol.is_defined())):
                names.append(key)
        return names


def zeros(name: str, flags: int, alignment: int, size: int) -> Section:
    """A section that takes no room in a file."""
    section = Section(name, NOBITS, flags, alignment, b"")
    section.size = size
    return section


def code_alignment(target: Target) -> int:
    """That of every instruction."""
    return 2 if target.has("c") else 4


def is_within(name: str, family: str) -> bool:
    """Whether a section's name is `family`, perhaps with a suffix as in `.text.main`."""
    return name == family or name.startswith(family + ".")


def align(offset: int, alignment: int) -> int:
    """Round up to a multiple of `alignment`, a power of two."""
    return (offset + alignment - 1) & -alignment


def name_to_bytes(name: str) -> bytes:
    return name.encode("utf-8", "surrogateescape")


def name_from_bytes(name: bytes) -> str:
    return name.decode("utf-8", "surrogateescape")


_ARRAY_KINDS: Final = {
    ".init_array": INIT_ARRAY,
    ".fini_array": FINI_ARRAY,
    ".preinit_array": PREINIT_ARRAY,
}


def section_kind(name: str) -> int:
    """What linkers take a section of this name to be."""
    for family, kind in _ARRAY_KINDS.items():
        if is_within(name, family):
            return kind
    if is_within(name, ".bss") or is_within(name, ".sbss") or is_within(name, ".tbss"):
        return NOBITS
    return NOTE if name.startswith(".note") else PROGBITS
