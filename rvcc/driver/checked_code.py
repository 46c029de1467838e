"""`--sanitize` for assembly: mark an object's code, so that the emulator checks how it calls.

The code itself does not change. `emu/convention/marks.py` reads what this writes.
"""

from typing import Final

from rvcc.diagnostics.errors import NOTE, Diagnostic
from rvcc.elf import relocations
from rvcc.elf.model import ALLOCATE, ANONYMOUS, EXECUTE, PROGBITS, RETAIN, ObjectFile, Section

MARK_SECTION: Final = ".rodata.rvcc.checked"
_MAGIC: Final = b"\x7frvcc checks it\x01"


def check_assembly(objects: list[ObjectFile]) -> list[Diagnostic]:
    """Mark them all. The result says what is not checked."""
    for each in objects:
        _mark(each)
    message = (
        "in assembly, --sanitize checks only the calling convention, and only in rvcc's emulator; "
        "it cannot check memory accesses or arithmetic"
    )
    return [Diagnostic(NOTE, message)] if objects else []


def _mark(result: ObjectFile) -> None:
    """Add a mark for each section of code: the magic, its start, its end, and any main in it."""
    marks = Section(MARK_SECTION, PROGBITS, ALLOCATE | RETAIN, 8, b"")
    main = result.symbols.get("main")
    for code in result.sections:
        # The link may drop a member of a group, and nothing outside the group may refer to it.
        if not code.flags & EXECUTE or not code.size or code.group:
            continue
        offsets = [0, code.size, *([main.value] if main and main.section is code else [])]
        for field, offset in enumerate(offsets):
            at = len(marks.data) + len(_MAGIC) + 8 * field
            key = f"{ANONYMOUS}checked {at}"
            result.add_label(key, code, offset)
            marks.relocations.append((at, relocations.DOUBLEWORD, key, 0))
        marks.data += _MAGIC + bytes(3 * 8)
    marks.size = len(marks.data)
    result.sections.append(marks)
