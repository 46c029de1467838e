"""Show where two outputs first differ, in a few lines however long they are."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice
from typing import Final

SPACES: Final = b" \t\r\n\f\v"

_CONTEXT: Final = 2
_COMPARED_LINES: Final = 200
_SHOWN_LINES: Final = 16
_WIDTH: Final = 100
_CHUNK: Final = 4096


def show_difference(old: bytes, new: bytes, old_name: str, new_name: str) -> str:
    """A diff whose rows are numbered by their lines, with what is invisible written out."""
    common = common_length(old, new)
    start = line_start = old.rfind(b"\n", 0, common) + 1
    for _ in range(_CONTEXT):
        start = old.rfind(b"\n", 0, max(start - 1, 0)) + 1
    first_number = old.count(b"\n", 0, start) + 1
    column = common - line_start
    rows = _rows(_lines_from(old, start), _lines_from(new, start))
    shown = list(islice(rows, _SHOWN_LINES))
    width = len(str(first_number + max((index for _, index, _ in shown), default=0)))
    lines = [f"- {old_name}: {_count_lines(old)}", f"+ {new_name}: {_count_lines(new)}"]
    for sign, index, line in shown:
        lines.append(f"{sign} {first_number + index:{width}} | {_visible(line, column)}".rstrip())
    if any(sign != " " for sign, _, _ in rows):
        lines.append("  ...")
    if old.translate(None, SPACES) == new.translate(None, SPACES):
        lines.append("  they differ only in spaces or line ends")
    return "\n".join(lines)


def common_length(old: bytes, new: bytes) -> int:
    start = 0
    while start < len(old) and old[start : start + _CHUNK] == new[start : start + _CHUNK]:
        start += _CHUNK
    shortest = min(len(old), len(new))
    return next((at for at in range(start, shortest) if old[at] != new[at]), shortest)


def _lines_from(data: bytes, start: int) -> list[bytes]:
    *lines, rest = data[start:].split(b"\n", _COMPARED_LINES)
    return [*lines, rest] if rest and len(lines) < _COMPARED_LINES else lines


def _count_lines(data: bytes) -> str:
    if not data:
        return "nothing"
    count = data.count(b"\n", 0, -1) + 1
    ending = "" if data.endswith(b"\n") else ", with no final newline"
    return f"{count:,} line{'s' * (count != 1)}{ending}"


def _rows(old: list[bytes], new: list[bytes]) -> Iterator[tuple[str, int, bytes]]:
    """Each row's sign, index and text. Long changes alternate, so that both sides get shown."""
    for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(_CONTEXT):
        for kind, old_start, old_end, new_start, new_end in group:
            olds, news = range(old_start, old_end), range(new_start, new_end)
            if kind == "equal":
                yield from ((" ", index, old[index]) for index in olds)
                continue
            for step in range(max(len(olds), len(news))):
                if step < len(olds):
                    yield "-", olds[step], old[olds[step]]
                if step < len(news):
                    yield "+", news[step], new[news[step]]


def _visible(line: bytes, column: int) -> str:
    """A long line is cut to a window around the byte `column`, and little more is decoded."""
    before, after = line[:column][-_CHUNK:], line[column : column + _CHUNK]
    text = (before + after).decode(errors="backslashreplace")
    if len(text) > _WIDTH:
        middle = len(before.decode(errors="backslashreplace"))
        start = max(min(middle - _WIDTH // 2, len(text) - _WIDTH), 0)
        end = start + _WIDTH
        text = "..." * (start > 0) + text[start:end] + "..." * (end < len(text))
    trimmed = text.rstrip(" ")
    escaped = "".join(each if each.isprintable() else repr(each)[1:-1] for each in trimmed)
    return escaped + "\\x20" * (len(text) - len(trimmed))
