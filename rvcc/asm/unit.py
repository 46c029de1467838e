"""The state of one run of the assembler: its sections, labels and settings."""

from copy import copy
from typing import Final, NamedTuple

from rvcc.asm.code.extensions import Settings, initial_settings
from rvcc.asm.layout.fragments import Contents, Fragment, Stretch
from rvcc.asm.limits import MAX_SECTION, MAX_STORED
from rvcc.asm.mistakes import AssemblyError, FatalError, Log
from rvcc.asm.text.statements import Statement
from rvcc.asm.values import Expression, Label
from rvcc.elf.model import ANONYMOUS, NOBITS, Section
from rvcc.target.target import Target

_LONG_RUN: Final = 1 << 16  # So many zeros are not worth storing.


class Fixup(NamedTuple):
    """A field that waits for a value. `kind` is a relocation, or minus the width of a number."""

    fragment: Fragment
    offset: int
    kind: int
    value: Expression
    statement: Statement


class Unit:
    """It starts in `section`.

    `scope` sets its numbered labels apart from those of the other runs that make one object, and
    is None if it is a whole file. With `is_exact`, only `.option` can add to the target.
    """

    def __init__(self, section: Section, target: Target, scope: str | None, is_exact: bool) -> None:
        self.target = target
        self.is_exact = is_exact
        self.is_file = scope is None
        self.log = Log()
        self.statement = Statement("", 0)

        self.contents = self.previous = Contents(section)
        self.all_contents = [self.contents]
        self.named_contents: dict[tuple[str, str], Contents] = {}
        self.section_stack: list[tuple[Contents, Contents]] = []
        self.fixups: list[Fixup] = []
        self._stored = 0

        self.labels: dict[str, Label] = {}  # By key.
        self.formulas: dict[str, str] = {}  # What `.eqv` defines, and each use reads again.
        self.sizes: list[tuple[Label, Expression, Statement]] = []
        self.doubts: list[tuple[str, Statement, AssemblyError]] = []
        self.lookups = 0  # Of names. A statement that needs none always gives the same bytes.
        self._scope = ANONYMOUS + (scope or "")
        self._counts: dict[str, int] = {}  # How often each numbered label has been defined.

        self.settings: Settings = initial_settings(target, is_exact)
        self.settings_stack: list[Settings] = []
        self.used_extensions: set[str] = set()
        self.shows_width = False  # Whether it names an architecture, or has RV64's instructions.
        self.narrow_save: Statement | None = None  # The first `sw` of ra to the stack.
        self.jumps_indirectly = False  # Whether there is a `jr` that is no return.

    def compress_for(self) -> int:
        """XLEN, on which the compressed forms depend; 0 if they are off."""
        return self.target.xlen if "c" in self.settings.enabled else 0

    def choose(self, settings: Settings) -> None:
        self.settings = settings
        self.used_extensions |= settings.enabled & {"c"}

    def put(self, data: bytes) -> None:
        if self.contents.section.kind == NOBITS and any(data):
            raise self._only_zeros()
        self.contents.last.data += data

    def fill(self, count: int, pattern: bytes) -> None:
        contents, size = self.contents, count * len(pattern)
        if contents.last.end() + size > MAX_SECTION:
            raise AssemblyError(f"this makes {contents.section.name} larger than 2 GiB")
        is_long = size >= _LONG_RUN or contents.section.kind == NOBITS
        if is_long and not (contents.is_code or any(pattern)):
            contents.add_zeros(size)
        elif size:
            self.reserve(size)
            self.put(pattern * count)

    def reserve(self, size: int) -> None:
        """Count bytes that are out of proportion to the text that asks for them."""
        self._stored += size
        if self._stored > MAX_STORED:
            raise FatalError(f"this makes over {MAX_STORED >> 20} MiB of code and data")

    def refer(self, kind: int, value: Expression) -> None:
        """Add a fixup for the bytes that come next."""
        if self.contents.section.kind == NOBITS:
            raise self._only_zeros()
        fragment = self.contents.last
        self.fixups.append(Fixup(fragment, len(fragment.data), kind, value, self.statement))

    def _only_zeros(self) -> AssemblyError:
        message = f"the section {self.contents.section.name} can hold only zeros"
        return AssemblyError(message, help="write `.data` before data, and `.text` before code")

    def add_stretch(self, stretch: Stretch) -> None:
        if self.contents.section.kind == NOBITS and not stretch.is_zeros():
            raise self._only_zeros()
        self.contents.add_stretch(stretch)

    def tolerate(self, mistake: AssemblyError) -> None:
        """GNU as only warns of it. So does rvcc for a file, which was written against GNU as."""
        if not self.is_file:
            raise mistake
        self.log.warn(self.statement, mistake)

    def unless_defined(self, name: str, mistake: AssemblyError) -> None:
        """A register's name may be a label's too, which only the end of the text can tell."""
        self.doubts.append((name, self.statement, mistake))

    def add_section(self, section: Section) -> Contents:
        self.all_contents.append(Contents(section))
        return self.all_contents[-1]

    def label(self, name: str, key: str = "") -> Label:
        found = self.labels.get(key or name)
        if found is None:
            found = self.labels[key or name] = Label(name, key or name)
        return found

    def numbered_label(self, number: str, is_ahead: bool) -> Label:
        number = number.lstrip("0") or "0"
        key = f"{self._scope}.{self._counts.get(number, 0) + is_ahead}.{number}"
        return self.label(number + "bf"[is_ahead], key)

    def define_numbered(self, number: str) -> Label:
        """The next of the labels such as `1:`, which may be defined again and again."""
        label, number = self.numbered_label(number, True), number.lstrip("0") or "0"
        self._counts[number] = self._counts.get(number, 0) + 1
        label.definition = self.statement
        return label

    def define(self, name: str, may_reassign: bool = False) -> Label:
        """The label of that name, for the caller to give a place or a value."""
        label = self.label(name)
        if may_reassign and label.value and name not in self.formulas:
            label = self.labels[label.key] = copy(label)  # Earlier uses keep the earlier value.
        elif label.definition:
            help = "labels belong to the whole file, not to one function; give each its own name"
            if self.statement.call:
                help = "in a macro, add `\\@` to a label's name, or use a number such as `1:`"
            raise AssemblyError(f"`{name}` is already defined", name, help, label.definition)
        label.definition = self.statement
        return label

    def put_label(self, label: Label) -> Label:
        label.fragment, label.offset = self.contents.last, len(self.contents.last.data)
        return label

    def here(self) -> Label:
        """A new label at the current place."""
        label = Label(".", self.new_key())
        label.definition = self.statement
        return self.put_label(label)

    def new_key(self) -> str:
        self.lookups += 1
        return f"{self._scope}.here{self.lookups}"
