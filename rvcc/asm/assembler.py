"""Split assembly text into statements, and assemble them."""

import re
from typing import Final, NamedTuple

from rvcc.asm import expressions
from rvcc.asm.directives import assemble_directive
from rvcc.asm.expressions import CHARACTER, NAME, STRING
from rvcc.asm.instructions import assemble_instruction
from rvcc.asm.unit import AssemblyError, Unit
from rvcc.debuginfo.dwarf import line_program
from rvcc.diagnostics.errors import Diagnostic, LocatedError
from rvcc.diagnostics.source import Source, locate
from rvcc.elf import model, relocations
from rvcc.elf.model import ALLOCATE, EXECUTE, PROGBITS, ObjectFile, Procedure, Section
from rvcc.target.target import Target

_PIECE: Final = re.compile(
    rf"{STRING}|{CHARACTER}|/\*[\s\S]*?(?:\*/|\Z)|(?:#|//).*|[^\"'/#;,\n]+|[\s\S]"
)
_LABEL: Final = re.compile(rf"\s*({NAME})\s*:")
_ASSIGNMENT: Final = re.compile(rf"\s*({NAME})\s*=(.*)")
_MAX_STATEMENTS: Final = 1 << 18  # The most that `.rept` may add.
_BRANCH: Final = re.compile(r"\bb(?:eq|ne|[lg][te])", re.IGNORECASE)
_MAX_TRIALS: Final = 4  # After these, every branch is taken to be far.
_SHOWN: Final = 60
_HELP: Final = "rvcc assembles RV64GC, in the syntax of GNU as and without macros"

Statement = tuple[int, list[str]]
"""Its origin, and its text cut at the commas."""


class Assembled(NamedTuple):
    """A file's object, which is usable only if `diagnostics` has no error."""

    object: ObjectFile
    sources: list[Source]
    diagnostics: list[Diagnostic]


def assemble_file(source: Source, target: Target) -> Assembled:
    """The object has a line table, and a typed and sized symbol for each function."""
    result, section = ObjectFile(source.name), _text_section()
    result.target, result.source_files, result.sections = target, [source.name], [section]
    lines = enumerate(source.text.split("\n"), 1)
    statements = [each for number, text in lines for each in _statements(number, text)]
    try:
        unit = _assemble(result, section, "", statements, True)
    except LocatedError as error:
        return Assembled(result, [source], locate(error, [source]).diagnostics)
    for code, rows in unit.rows.items():
        code.procedure = Procedure("", 0, code.size)
        code.procedure.lines = line_program(list(rows), list(rows.values()), code.size)
        _mark_functions(result, code)
    return Assembled(result, [source], [])


def _mark_functions(result: ObjectFile, code: Section) -> None:
    called = {key for _, kind, key, _ in code.relocations if kind == relocations.CALL_PLT}
    functions = [
        it
        for key, it in result.symbols.items()
        if it.section is code and it.name and (it.kind or it.binding or key in called)
    ]
    end = code.size
    for it in sorted(functions, key=lambda it: -it.value):
        it.kind, it.size, end = it.kind or model.FUNCTION, it.size or end - it.value, it.value


def assemble_inline(text: str, origin: int, scope: str, part: ObjectFile) -> Section:
    """The code, in a section that is not in `part` and that the caller must move into another."""
    fragment = _text_section()
    _assemble(part, fragment, scope, _statements(origin, text), False)
    return fragment


def assemble_module(lines: list[tuple[int, str]], result: ObjectFile) -> None:
    """`lines` come with their origins, and can refer to all that `result` holds."""
    section = _text_section()
    result.sections.append(section)
    statements = [each for origin, text in lines for each in _statements(origin, text)]
    _assemble(result, section, "", statements, True)


def _assemble(
    result: ObjectFile, section: Section, scope: str, statements: list[Statement], is_text: bool
) -> Unit:
    """A conditional branch that cannot reach becomes the opposite one over a jump, as in GNU as.

    This iterates, as one long branch may push others out of range. `is_text` says that `.text`
    names `section`.
    """

    def run(into: ObjectFile, start: Section) -> Unit:
        unit = Unit(into, start, scope)
        unit.named_sections = {start.name: start} if is_text else {}
        unit.far_branches = far
        _run(unit, statements)
        return unit

    far: set[int] = set()
    for number in range(_MAX_TRIALS if any(_BRANCH.search(it[0]) for _, it in statements) else 0):
        trial = run(ObjectFile(), _text_section())
        if not (more := trial.branches_out_of_reach()):
            break
        far.update(more if number + 1 < _MAX_TRIALS else range(trial.branch_count))
    unit = run(result, section)
    unit.finish()
    return unit


def _text_section() -> Section:
    return Section(".text", PROGBITS, ALLOCATE | EXECUTE, 2, b"")


def _statements(origin: int, text: str) -> list[Statement]:
    statements: list[Statement] = []
    fields = [""]
    for piece in _PIECE.findall(text + "\n"):
        if piece in ("\n", ";"):
            statements.append((origin, fields))
            fields = [""]
        elif piece == ",":
            fields.append("")
        elif not piece.startswith(("#", "//", "/*")):
            fields[-1] += piece
    return [*statements, (origin, fields)]


def _run(unit: Unit, statements: list[Statement]) -> None:
    repeats: list[tuple[int, int]] = []  # Where each open `.rept` began, and its remaining rounds.
    budget = len(statements) + _MAX_STATEMENTS
    index = 0
    while index < len(statements):
        unit.origin, fields = statements[index]
        index += 1
        budget -= 1
        try:
            is_live = not repeats or repeats[-1][1] > 0
            name, operands = _take_labels(unit, fields, is_live)
            if budget < 0:
                raise AssemblyError(f"`.rept` makes over {_MAX_STATEMENTS:,} statements")
            if name == ".rept":
                count = expressions.constant(",".join(operands), unit, 0) if is_live else 0
                repeats.append((index, count))
            elif name == ".endr" and repeats:
                start, count = repeats.pop()
                if count > 1:
                    repeats.append((start, count - 1))
                    index = start
            elif name.startswith(".") and is_live:
                assemble_directive(unit, name, operands)
            elif name and is_live:
                unit.rows.setdefault(unit.section, {})[unit.offset() & ~1] = unit.origin
                assemble_instruction(unit, name, operands)
        except AssemblyError as error:
            shown = " ".join(",".join(fields).split())[:_SHOWN]
            raise LocatedError(unit.origin, f"in the assembly `{shown}`: {error}", _HELP) from None
    if repeats:
        raise LocatedError(statements[repeats[-1][0] - 1][0], "this `.rept` has no `.endr`")


def _take_labels(unit: Unit, fields: list[str], is_live: bool) -> tuple[str, list[str]]:
    """Define the labels that a statement begins with; then its name and operands."""
    first, position = fields[0], 0
    while found := _LABEL.match(first, position):
        position = found.end()
        if is_live:
            unit.define(expressions.name(found[1]), unit.section, unit.offset())
    if found := _ASSIGNMENT.fullmatch(first, position):
        return ".set", [found[1], found[2].strip()]
    name, *rest = first[position:].split(None, 1) or [""]
    return name.lower(), [each.strip() for each in rest + fields[1:]]
