"""Assemble a file, or the assembly text of a module or a function of IR.

The text is read once, into fragments. Then relaxation gives each an address, and the fields that
waited for one are filled in or left to the linker.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from rvcc.asm import report
from rvcc.asm.code import advice
from rvcc.asm.code.insn import assemble_insn
from rvcc.asm.code.instructions import MNEMONICS, assemble_instruction
from rvcc.asm.directives import data, frames, sections, symbols
from rvcc.asm.layout.describe import Rows, describe_lines, describe_symbols
from rvcc.asm.layout.fragments import Contents
from rvcc.asm.layout.jumps import provide_island
from rvcc.asm.layout.output import Output
from rvcc.asm.layout.relaxation import relax
from rvcc.asm.limits import MAX_ERRORS
from rvcc.asm.mistakes import Abandoned, AssemblyError, Entry, nearest, padded
from rvcc.asm.text import expressions
from rvcc.asm.text.includes import Files
from rvcc.asm.text.reader import CONTROLS, Reader, source_statements
from rvcc.asm.text.statements import Statement, split_operands, statements
from rvcc.asm.unit import Unit
from rvcc.diagnostics.errors import ERROR, WARNING, Diagnostic, LocatedError, Span
from rvcc.diagnostics.locations import file_of
from rvcc.diagnostics.source import Source
from rvcc.elf.model import (
    ALLOCATE,
    EXECUTE,
    PROGBITS,
    ObjectFile,
    Section,
    code_alignment,
    name_from_bytes,
)
from rvcc.target.target import Target

_DIRECTIVES: Final = {**sections.DIRECTIVES, **symbols.DIRECTIVES}
# These speak only to tools that read the source's own debugging information, or to listings.
_IGNORED: Final = frozenset([
    ".file", ".loc", ".ident", ".addrsig", ".addrsig_sym", ".variant_cc", ".symver", ".cg_profile",
    ".dtprelword", ".dtpreldword", ".func", ".endfunc", ".print", ".list", ".nolist", ".title",
    ".sbttl", ".eject", ".psize", ".noaltmacro",
])  # fmt: skip
_OTHERS: Final = (".insn", ".incbin", ".error", ".err", ".warning")
_ALL_DIRECTIVES: Final = frozenset(
    [*_DIRECTIVES, *data.DIRECTIVES, *frames.DIRECTIVES, *CONTROLS, *_IGNORED, *_OTHERS]
)
_SHOWN: Final = 60


class Assembled:
    """A file's object, which is usable only if `diagnostics` has no error.

    It has a line table for the file itself, and a typed and sized symbol for each function.
    """

    def __init__(self, unit: Unit, files: Files, result: ObjectFile) -> None:
        self._unit = unit
        self.object = result
        self.sources = files.sources
        """The file, and those that it includes, at the numbers that origins know them by."""
        self.others = files.contents
        """The other files that were read, by path."""
        self.rows: dict[Section, Rows] = {}
        self.diagnostics: list[Diagnostic] = []

    def first_use(self, name: str) -> Span | None:
        label = self._unit.labels.get(name)
        if label is None or label.first_use is None:
            return None
        return report.span_of(label.first_use, name, self.sources)

    def definition(self, name: str) -> Span | None:
        label = self._unit.labels.get(name)
        if label is None or label.definition is None:
            return None
        return report.span_of(label.definition, name, self.sources)

    def origin_of(self, name: str) -> int:
        """Of a label's definition."""
        label = self._unit.labels.get(name)
        return label.definition.call or label.definition.origin if label and label.definition else 0

    def labels_in(self, section: Section) -> dict[int, str]:
        """A name for each offset that has one, with `.L` labels but without numbered ones."""
        return {
            label.address(): label.name
            for label in self._unit.labels.values()
            if label.fragment and label.fragment.contents.section is section
            if label.key == label.name
        }

    def nearest_label(self, name: str) -> str:
        return report.nearest_label(self._unit, self._unit.label(name))

    def stray_jumps(self, severity: str = WARNING) -> list[Diagnostic]:
        """A message for each undefined target of a branch, for when no link will look for it."""
        unit = self._unit
        entries = [
            Entry(severity, label.first_use, report.undefined_label(unit, label))
            for label in report.stray_jumps(unit)[:MAX_ERRORS]
            if label.first_use and label.first_use.origin not in unit.log.errors
        ]
        return [report.diagnostic_of(entry, self.sources) for entry in entries]


def assemble_file(
    source: Source, target: Target, folders: list[str], is_exact: bool = False
) -> Assembled:
    """`source` has the number 0. Other files are read only from under `folders`.

    `is_exact` says that the user has named the target, so that the file must keep within it.
    """
    unit, files = Unit(_text_section(target), target, None, is_exact), Files([source], folders)
    assembled = Assembled(unit, files, ObjectFile(source.name))
    if refusal := report.needs_preprocessor(source):
        assembled.diagnostics = [refusal]
        return assembled
    result, is_whole = assembled.object, False
    with suppress(Abandoned):
        _Assembler(unit, files, True).run(source_statements(source), result)
        for contents in unit.all_contents:
            if contents.is_code:
                assembled.rows[contents.section] = describe_lines(unit, contents)
        describe_symbols(unit, result)
        report.check_width(unit)
        is_whole = True
    result.source_files = [each.name for each in files.sources]
    result.target = target.with_extensions(list(unit.used_extensions))
    entries = [*unit.log.errors.values(), *unit.log.warnings.values()]
    found = [report.diagnostic_of(entry, files.sources) for entry in entries]
    if unit.log.errors and (refusal := report.for_another_machine(source)):
        found = [refusal]
    elif unit.log.errors and is_whole:
        found += assembled.stray_jumps(ERROR)
    assembled.diagnostics = sorted(found, key=lambda each: (each.file or "", each.line or 0))
    return assembled


def assemble_inline(text: str, origin: int, scope: str, part: ObjectFile) -> Section:
    """The code, in a section that is not in `part` and that the caller must move into another."""
    fragment = _text_section(part.target)
    _assemble_text([(origin, text)], Unit(fragment, part.target, scope, True), part, False)
    return fragment


def assemble_module(lines: list[tuple[int, str]], result: ObjectFile) -> None:
    """`lines` come with their origins, and can refer to all that `result` holds."""
    unit = Unit(_text_section(result.target), result.target, "", True)
    _assemble_text(lines, unit, result, True)


def _assemble_text(
    texts: list[tuple[int, str]], unit: Unit, result: ObjectFile, is_text: bool
) -> None:
    lines = [(origin, line) for origin, text in texts for line in text.split("\n")]
    with suppress(Abandoned):
        _Assembler(unit, Files([], []), is_text).run(statements(lines), result)
    for _, statement, mistake in unit.log.errors.values():
        message = f"in the assembly `{' '.join(statement.text.split())[:_SHOWN]}`: {mistake}"
        raise LocatedError(statement.origin, message, mistake.help)


def _text_section(target: Target) -> Section:
    return Section(".text", PROGBITS, ALLOCATE | EXECUTE, code_alignment(target), b"")


class _Assembler:
    """`is_text` says that the unit's first section is the object's `.text`."""

    def __init__(self, unit: Unit, files: Files, is_text: bool) -> None:
        self._unit = unit
        self._files = files
        self._omitted = [] if is_text else [unit.contents]
        self._frames = frames.Frames(unit)
        self._reader = Reader(unit, files, self._define, self._assemble)
        # The code of each instruction so far that names no label, for each state of the settings.
        self._known: dict[tuple[str, str, frozenset[str], frozenset[str]], bytes] = {}
        self._misplaced: set[Contents] = set()
        if is_text:
            unit.named_contents[".text", ""] = unit.contents

    def run(self, text: Iterable[Statement], result: ObjectFile) -> None:
        unit = self._unit
        self._reader.read(text)
        report.check_labels(unit, result)
        relax(unit)
        self._frames.finish()
        self._omitted += filter(self._is_dropped, unit.all_contents)
        Output(unit, result).write(self._omitted)

    def _is_dropped(self, contents: Contents) -> bool:
        """A file's own debugging information gives way to a line table for the file itself."""
        section = contents.section
        is_loaded = bool(section.flags & ALLOCATE)
        return not is_loaded and section.name.startswith((".debug_", ".note.GNU-stack"))

    def _define(self, name: str, is_numbered: bool) -> None:
        unit = self._unit
        try:
            label = unit.define_numbered(name) if is_numbered else unit.define(name)
        except AssemblyError as mistake:
            unit.log.error(unit.statement, mistake)
            return
        if unit.contents.is_code:
            provide_island(unit)
        unit.put_label(label)

    def _assemble(self, name: str, rest: str) -> None:
        unit = self._unit
        if name not in MNEMONICS:
            self._assemble_directive(name, rest)
            return
        contents, settings = unit.contents, unit.settings
        self._note_instruction(contents)
        key = name, rest, settings.enabled, settings.tolerated
        if code := self._known.get(key):
            unit.put(code)
            return
        fragment, start, lookups = contents.last, len(contents.last.data), unit.lookups
        assemble_instruction(unit, name, split_operands(rest))
        if unit.lookups == lookups:
            self._known[key] = bytes(fragment.data[start:])

    def _note_instruction(self, contents: Contents) -> None:
        statement = self._unit.statement
        if contents.is_code:
            contents.add_row(statement.call or statement.origin)
        elif contents not in self._misplaced:
            self._misplaced.add(contents)
            message = f"this instruction is in {contents.section.name}, where code cannot run"
            self._unit.log.warn(statement, AssemblyError(message, help="write `.text` before it"))

    def _assemble_directive(self, name: str, rest: str) -> None:
        unit = self._unit
        if name in _IGNORED:
            return
        operands = split_operands(rest)
        if name in data.DIRECTIVES:
            if unit.contents.is_code:
                unit.contents.add_row(-(unit.statement.call or unit.statement.origin))
            if not self._is_dropped(unit.contents):
                data.DIRECTIVES[name](unit, name, operands)
        elif name in _DIRECTIVES:
            _DIRECTIVES[name](unit, name, operands)
        elif name in frames.DIRECTIVES:
            self._frames.assemble(name, operands)
        elif name == ".insn":
            self._note_instruction(unit.contents)
            assemble_insn(unit, operands)
        elif name == ".incbin":
            self._include_bytes(*padded(name, operands, 1, 3))
        elif name in _OTHERS:
            text = name_from_bytes(expressions.string(rest)) if rest else f"`{name}` was reached"
            if name != ".warning":
                raise AssemblyError(text)
            unit.log.warn(unit.statement, AssemblyError(text))
        elif not name.startswith("."):
            known = {*MNEMONICS, *self._reader.macros, *_ALL_DIRECTIVES}
            raise advice.unknown_mnemonic(name, rest, known)
        else:
            help = f"did you mean `{close}`?" if (close := nearest(name, _ALL_DIRECTIVES)) else ""
            if name.startswith(".l") and not rest:
                help = "a label ends with a colon"
            raise AssemblyError(f"rvcc has no directive `{name}`", name, help)

    def _include_bytes(self, name: str, skip: str, count: str) -> None:
        unit, files = self._unit, self._files
        path = files.find(name_from_bytes(expressions.string(name)), file_of(unit.statement.origin))
        contents = files.read(path)
        unit.reserve(len(contents))
        start = expressions.constant(skip or "0", unit, 0, len(contents))
        rest = len(contents) - start
        unit.put(contents[start : start + expressions.constant(count or str(rest), unit, 0, rest)])
