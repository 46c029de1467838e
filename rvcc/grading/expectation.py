"""Read NAME.in, NAME.out and `; exit: N` as editors, shells and web pages really save them."""

import os
import re
from contextlib import suppress
from typing import Final, NamedTuple

from rvcc.diagnostics.decoding import decode_text, encode_text
from rvcc.diagnostics.errors import RvccError
from rvcc.driver.file_io import read_input_file
from rvcc.grading.cases import Case, beside
from rvcc.llvm.model.input_limits import MAX_FILE_SIZE

_CODE_PAGES: Final = ("gbk", "cp932", "cp1252")
_PASTED_SPACES: Final = str.maketrans("\xa0\u202f\u3000", "   ")
_BINARY: Final = re.compile(r"[\0-\x08\x0e-\x1a\x1c-\x1f]")
_EXIT_COMMENT: Final = re.compile(
    r"(?mi)^[^\S\n]*[;#]+[^\S\n]*exit[^\S\n]*[:：][^\S\n]*(-?[0-9]{1,10})\b"
)
_STATUS_LINE: Final = re.compile(rb"\s*(-?[0-9]{1,10})")


class Expectation(NamedTuple):
    readings: list[bytes]
    """What NAME.out may mean, the likeliest first."""
    status: int

    def accepts(self, output: bytes) -> bool:
        """Editors add and drop a final newline, so it does not count."""
        return output.removesuffix(b"\n") in (it.removesuffix(b"\n") for it in self.readings)


def read_file(path: str) -> bytes:
    """Only of a regular file: a pipe in a submission would block for ever."""
    if not os.path.isfile(path):
        what = "not a regular file" if os.path.exists(path) else "gone, or a broken link"
        raise RvccError(f"{path} is {what}")
    data = read_input_file(os.path.join(os.curdir, path) if path == "-" else path, MAX_FILE_SIZE)
    if len(data) > MAX_FILE_SIZE:
        raise RvccError(f"{path} is over the limit of {MAX_FILE_SIZE >> 20} MiB")
    return data


def read_input(case: Case) -> bytes:
    """NAME.in as the program is to see it: text in UTF-8 with plain line ends, or else as it is."""
    path = beside(case.stem, ".in")
    return _as_plain_text(read_file(path)) if path else b""


def read_expectation(case: Case, sysy: bool) -> Expectation | None:
    """None if there is no NAME.out."""
    path = beside(case.stem, ".out")
    if path is None:
        return None
    readings = _readings(read_file(path))
    if not sysy:
        return Expectation(readings, commented_status(case))
    last_line = _STATUS_LINE.fullmatch(readings[0].rstrip().rpartition(b"\n")[2])
    if last_line is None:
        raise RvccError(f"with --runtime sysy, the last line of {path} must be the exit status")
    outputs = [b"".join(reading.rstrip().rpartition(b"\n")[:2]) for reading in readings]
    return Expectation(outputs, int(last_line[1]) & 0xFF)


def format_expectation(output: bytes, status: int, sysy: bool) -> bytes:
    """The NAME.out that this run would pass."""
    if not sysy:
        return output
    return (output.removesuffix(b"\n") + b"\n" if output else b"") + b"%d\n" % status


def commented_status(case: Case) -> int:
    """The comment is read beside NAME.out, so a submission cannot set it."""
    own = not case.submission and not case.name.lower().endswith(".elf")
    path = case.name if own else beside(case.stem, ".ll") or beside(case.stem, ".s")
    comment = _EXIT_COMMENT.search(decode_text(read_file(path))) if path else None
    return int(comment[1]) & 0xFF if comment else 0


def _as_plain_text(data: bytes) -> bytes:
    text = decode_text(data)
    if _BINARY.search(text):
        return data
    # Among other Chinese characters, an ideographic space is meant as it stands.
    spaced = text.translate(_PASTED_SPACES)
    return encode_text(spaced if spaced.isascii() else text)


def _readings(data: bytes) -> list[bytes]:
    """No encoding is guessed: one that gives exactly the output was the right one."""
    decoded = encode_text(decode_text(data))
    readings = [_as_plain_text(data), decoded, data]
    if not _is_utf8(decoded):
        for code_page in _CODE_PAGES:
            with suppress(UnicodeDecodeError):
                readings.append(decoded.decode(code_page).encode())
    return list(dict.fromkeys(readings))


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
