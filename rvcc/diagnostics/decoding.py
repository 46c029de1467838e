"""Read text as editors, shells and web pages really save it.

There is no guessing between legacy code pages: bytes that are not UTF-8 stay as they are, held as
surrogate escapes. So GBK or Shift-JIS in a comment is harmless, and in a string it is kept exactly.
"""

from typing import Final

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS: Final = (
    (b"\xff\xfe\0\0", "utf-32-le"),
    (b"\0\0\xfe\xff", "utf-32-be"),
    (b"\xff\xfe", "utf-16-le"),
    (b"\xfe\xff", "utf-16-be"),
)
_SAMPLE: Final = 256


def decode_text(data: bytes) -> str:
    """The text of a file, without a byte-order mark and with `\\n` line ends. Never fails."""
    text = _decode(data).removeprefix("\ufeff").removesuffix("\x1a")
    if "\r" not in text:
        return text
    if "\n" not in text:
        return text.replace("\r", "\n")
    # A CRLF file that is written again in text mode on Windows gains a second CR.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n")


def encode_text(text: str) -> bytes:
    """UTF-8, with the bytes that `decode_text` could not read put back."""
    return text.encode("utf-8", "surrogateescape")


def _decode(data: bytes) -> str:
    encoding = _wide_encoding(data)
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            pass  # Binary data that only looked like wide text.
    return data.decode("utf-8", "surrogateescape")


def _wide_encoding(data: bytes) -> str:
    """UTF-16 or UTF-32 by its mark; UTF-16 also by the zero that is half of each ASCII letter."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) * 2 > len(high) > low.count(0) * 16:
            return encoding
    return ""
