"""From the log of a file to diagnostics, and the mistakes that only the whole file shows."""

import re
from heapq import nsmallest
from typing import Final

from rvcc.asm.layout.output import is_hidden
from rvcc.asm.mistakes import AssemblyError, Entry, nearest
from rvcc.asm.text.statements import CHARACTER, STRING, Statement
from rvcc.asm.unit import Unit
from rvcc.asm.values import Label
from rvcc.diagnostics.errors import ERROR, Diagnostic, Span
from rvcc.diagnostics.locations import file_of, line_of
from rvcc.diagnostics.look_alikes import look_alike
from rvcc.diagnostics.source import Source, readable
from rvcc.elf.model import ANONYMOUS, LOCAL, ObjectFile

_NEIGHBOURS: Final = 500  # The labels that a misspelt one is compared with.
_SAMPLE: Final = 1 << 16
_OTHER_MACHINES: Final = {
    "x86": r"%[re](?:[abcd]x|[sb]p|[sd]i)\b|\b(?:mov|push) +[re](?:[abcd]x|[sb]p)\b|\.intel_syntax",
    "Arm": r"\b(?:ldr|str|stp|ldp)\s+[rwx][0-9]+, *[\[rwx]|\bbx\s+lr\b|\bpush\s*\{|\.arch +armv",
    "MIPS or LoongArch": r"\b(?:jr|sw|lw|li|addiu|addi\.d)\s+\$\w+",
}
# The C preprocessor runs on a file named .S. To the assembler, its lines would be comments.
_FOR_PREPROCESSOR: Final = r'(?m)^[ \t]*#(?:include *["<]|define +\w|ifn?def +\w+ *$|if +[0-9d!])'


def span_of(statement: Statement, at: str, sources: list[Source], label: str = "") -> Span:
    """Marks `at` within the statement, or else all of it."""
    source, number = sources[file_of(statement.origin)], line_of(statement.origin)
    line = source.line(number)
    start, length = line.find(statement.text), len(statement.text)
    if start < 0 or not length:
        code = line if '"' in line else line.partition("#")[0]
        start, length = len(code) - len(code.lstrip()), len(code.strip())
    if 0 < len(at) < _SAMPLE:
        before, after = r"(?<![\w.$])" * _is_word(at[0]), r"(?![\w.$])" * _is_word(at[-1])
        word = re.compile(before + re.escape(at) + after, re.IGNORECASE)
        if found := word.search(line, start, start + length):
            start, length = found.start(), len(at)
    return Span(source.name, number, start + 1, length, line, label)


def _is_word(character: str) -> bool:
    return character.isalnum() or character in "_.$"


def diagnostic_of(entry: Entry, sources: list[Source]) -> Diagnostic:
    statement, mistake = entry.statement, _stray_character(entry.statement) or entry.mistake
    span, help = span_of(statement, mistake.at, sources), mistake.help
    if span.text[: span.column - 1].rstrip().endswith(";"):  # Its first word is marked.
        help = "`;` separates statements; a comment starts with `#`"
    related = []
    if mistake.earlier and mistake.earlier.origin != statement.origin:
        related.append(span_of(mistake.earlier, mistake.at, sources, mistake.label))
    if statement.call:
        related.append(
            span_of(Statement("", statement.call), "", sources, "in this use of a macro")
        )
    return Diagnostic(entry.severity, mistake.message, span, help, related)


def _stray_character(statement: Statement) -> AssemblyError | None:
    """One on a faulty line is the likeliest cause."""
    code = readable(re.sub(rf'{STRING}|".*|{CHARACTER}', "", statement.text))
    if code.startswith(("```", "~~~")):
        return AssemblyError(
            "this is a Markdown code fence", "", "delete the fences around the code"
        )
    if "\x1b[" in code:
        return AssemblyError("this is a terminal's colour code", "", "save it without colours")
    for character in dict.fromkeys(re.findall(r"[^\0-\x7f]", code)):
        if explanation := look_alike(character):
            return AssemblyError(explanation[0], character, explanation[1])
    return None


def needs_preprocessor(source: Source) -> Diagnostic | None:
    found = re.search(_FOR_PREPROCESSOR, source.text) if source.name.endswith(".S") else None
    if found is None:
        return None
    help = "run `cpp -P` on the file first, or use `.include`, `.equ`, `.macro` and `.if`"
    message = "this line is for the C preprocessor, which rvcc does not run"
    return Diagnostic(ERROR, message, _span_at(source, found.start()), help)


def for_another_machine(source: Source) -> Diagnostic | None:
    """One error in place of the many that such a file gives."""
    code = re.sub(rf'{STRING}|".*|(?:#|//).*', "", source.text[:_SAMPLE])
    for machine, pattern in _OTHER_MACHINES.items():
        if len(found := list(re.finditer(pattern, code))) > 1:
            span = source.span(code.count("\n", 0, found[0].start()) + 1)
            help = "give GCC's cross compiler the source, or clang `--target=riscv64-linux-gnu`"
            return Diagnostic(ERROR, f"this is assembly for {machine}, not RISC-V", span, help)
    return None


def _span_at(source: Source, position: int) -> Span:
    return source.span(source.text.count("\n", 0, position) + 1)


def nearest_label(unit: Unit, label: Label) -> str:
    """The defined label that an undefined one may have been meant for."""
    origin = label.first_use.origin if label.first_use else 0
    defined = [
        (abs(each.definition.origin - origin), each.name)
        for each in unit.labels.values()
        if each.definition and not each.key.startswith(ANONYMOUS)
    ]
    return nearest(label.name, [name for _, name in nsmallest(_NEIGHBOURS, defined)])


def undefined_label(unit: Unit, label: Label) -> AssemblyError:
    if label.key.startswith(ANONYMOUS):
        side = "after" if label.name.endswith("f") else "before"
        return AssemblyError(f"there is no label `{label.name[:-1]}:` {side} this", label.name)
    help = f"did you mean `{close}`?" if (close := nearest_label(unit, label)) else ""
    return AssemblyError(f"there is no label `{label.name}` in this file", label.name, help)


def check_labels(unit: Unit, result: ObjectFile) -> None:
    """Report the undefined names that no other file could define."""
    for name, statement, mistake in unit.doubts:
        label = unit.labels.get(name)
        if label and not (label.definition or label.binding or name in result.symbols):
            unit.log.error(statement, mistake)
    for label in unit.labels.values():
        is_local = is_hidden(label.key) if unit.is_file else label.key.startswith(ANONYMOUS)
        if is_local and label.first_use and not label.definition and label.binding == LOCAL:
            unit.log.error(label.first_use, undefined_label(unit, label))


def check_width(unit: Unit) -> None:
    """Code for RV32 is also code for RV64, where it goes wrong; how it saves ra gives it away."""
    if unit.target.xlen == 64 and unit.narrow_save and not unit.shows_width:
        message = f"this looks like code for RV32, and the target is {unit.target.march()}"
        help = "give `-march=rv32im`; on RV64, `sw` saves half of a register, and `sd` all of it"
        note = unit.log.warn if unit.is_exact else unit.log.error
        note(unit.narrow_save, AssemblyError(message, help=help))


def stray_jumps(unit: Unit) -> list[Label]:
    """The undefined targets of branches and jumps, which another file seldom defines."""
    return [
        label
        for label in unit.labels.values()
        if label.is_jumped_to and not (label.definition or label.binding or label.declared_by)
    ]
