"""Read what a test gives and expects, as editors, shells and web pages really save it.

That is NAME.in, NAME.args, NAME.out, NAME.reject and `; exit: N`, or else the comment of an Mx*
source. For a submission, all of them are the teacher's.
"""

import os
import re
import shlex
import unicodedata
from contextlib import suppress
from typing import Final, NamedTuple

from emu.host import name_from_bytes
from rvcc.diagnostics.decoding import decode_text, encode_text
from rvcc.diagnostics.errors import RvccError
from rvcc.driver.file_io import read_input_file
from rvcc.grading.cases import Case, beside
from rvcc.llvm.model.input_limits import MAX_FILE_SIZE

_CODE_PAGES: Final = ("gbk", "cp932", "cp1252")
_PASTED_SPACES: Final = "\xa0\u202f\u3000"
_BINARY: Final = re.compile(r"[\0-\x08\x0e-\x1a\x1c-\x1f]")
_EXIT_COMMENT: Final = re.compile(
    r"(?mi)^[^\S\n]*(?:(?:[;#]+|/[/*]+)[^\S\n]*exit|ExitCode)[^\S\n]*[:：][^\S\n]*(-?[0-9]{1,10})\b"
)
_STATUS_LINE: Final = re.compile(rb"\s*(-?[0-9]{1,10})")
_STATUSES: Final = {b"%d" % status: status for status in range(256)}


class Expectation(NamedTuple):
    output: bytes
    status: int | None
    """None if any will do."""


class Answer(NamedTuple):
    """What is on file for a test, before a course's convention says where the status is in it."""

    readings: list[bytes]
    """What the text may mean, the likeliest first."""
    commented_status: int
    path: str = ""
    """Of NAME.out. Any other text is the output alone."""

    def expectations(self, status_place: str) -> list[Expectation]:
        """Every run that would be right. There is none if the status is not in its place."""
        if status_place == "ignore":
            return [Expectation(text, None) for text in self.readings]
        if status_place == "comment" or not self.path:
            return [Expectation(text, self.commented_status) for text in self.readings]
        split = _split_last_line if status_place == "last-line" else _split_appended
        return [each for text in self.readings for each in split(text.rstrip())]


def _split_last_line(text: bytes) -> list[Expectation]:
    start = text.rfind(b"\n") + 1
    status = _STATUS_LINE.fullmatch(text, start)
    return [Expectation(text[:start], int(status[1]) & 0xFF)] if status else []


def _split_appended(text: bytes) -> list[Expectation]:
    """`20` is no output and status 20, or output `2` and status 0."""
    endings = dict.fromkeys(text[-length:] for length in (3, 2, 1))
    return [Expectation(text.removesuffix(it), _STATUSES[it]) for it in endings if it in _STATUSES]


def format_answer(output: bytes, status: int, status_place: str) -> bytes:
    """The NAME.out that this run would pass."""
    if status_place == "last-line" and output:
        output = output.removesuffix(b"\n") + b"\n"
    return output + b"%d\n" % status if status_place in ("last-line", "appended") else output


def read_file(path: str) -> bytes:
    """Only of a regular file: a pipe in a submission would block for ever."""
    if not os.path.isfile(path):
        what = "not a regular file" if os.path.exists(path) else "gone, or a broken link"
        raise RvccError(f"{path} is {what}")
    data = read_input_file(os.path.join(os.curdir, path) if path == "-" else path, MAX_FILE_SIZE)
    if len(data) > MAX_FILE_SIZE:
        raise RvccError(f"{path} is over the limit of {MAX_FILE_SIZE >> 20} MiB")
    return data


def expects_something(case: Case) -> bool:
    if beside(case.stem, ".out"):
        return True
    return read_rejection(case) is not None or _section(case, "output") is not None


def read_input(case: Case) -> bytes:
    """NAME.in as the program is to see it: text in UTF-8 with plain line ends, or else as it is."""
    path = beside(case.stem, ".in")
    return _as_plain_text(read_file(path) if path else _section(case, "input") or b"")


def read_arguments(case: Case) -> list[str]:
    """NAME.args, split as a shell would."""
    path = beside(case.stem, ".args")
    text = name_from_bytes(_as_plain_text(read_file(path))) if path else ""
    if "\0" in text:
        raise RvccError(f"{path} is not text")
    try:
        return shlex.split(text)
    except ValueError:
        raise RvccError(f"{path} has a quote that is not closed, or ends in a backslash") from None


def read_answer(case: Case) -> Answer | None:
    if path := beside(case.stem, ".out"):
        return Answer(_readings(read_file(path)), commented_status(case), path)
    output = _section(case, "output")
    return None if output is None else Answer(_readings(output), commented_status(case))


def read_rejection(case: Case) -> list[bytes] | None:
    """The readings of NAME.reject, if the compiler must refuse this source."""
    path = beside(case.stem, ".reject") if case.is_source else None
    return _readings(read_file(path)) if path else None


def commented_status(case: Case) -> int:
    """The comment is read beside NAME.out, so a submission cannot set it."""
    own = case.is_source or not (case.submission or case.is_prebuilt)
    path = case.name if own else beside(case.stem, ".ll") or beside(case.stem, ".s")
    comment = _EXIT_COMMENT.search(decode_text(read_file(path))) if path else None
    return int(comment[1]) & 0xFF if comment else 0


def _section(case: Case, title: str) -> bytes | None:
    """The lines between `=== TITLE ===` and `=== end ===` in a source."""
    text = decode_text(read_file(case.name)) if case.is_source else ""
    _, opening, rest = text.partition(f"=== {title} ===")
    if not opening:
        return None
    body, closing, _ = rest.partition("=== end ===")
    if not closing:
        raise RvccError(f"{case.name} has `{opening}` with no `=== end ===` after it")
    return encode_text(body[body.find("\n") + 1 : body.rfind("\n") + 1])


def _as_plain_text(data: bytes) -> bytes:
    text = spaced = decode_text(data)
    for space in _PASTED_SPACES:
        spaced = spaced.replace(space, " ")
    # Among other Chinese characters, an ideographic space is meant as it stands.
    plain = encode_text(spaced if spaced.isascii() else text)
    return data if plain == data or _BINARY.search(text) else plain


def _readings(data: bytes) -> list[bytes]:
    """No encoding is guessed: one that gives exactly the output was the right one."""
    text = decode_text(data)
    decoded = encode_text(text)
    readings = [_as_plain_text(data), decoded, data]
    if not text.isascii():
        readings.append(encode_text(unicodedata.normalize("NFC", text).replace("\xa0", " ")))
    if not _is_utf8(decoded):
        for code_page in _CODE_PAGES:
            with suppress(UnicodeDecodeError):
                readings.append(decoded.decode(code_page).encode())
    return [each for index, each in enumerate(readings) if each not in readings[:index]]


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
