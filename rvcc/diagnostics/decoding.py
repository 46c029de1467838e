"""Read text as editors, shells and web pages really save it.

There is no guessing between legacy code pages: bytes that are not UTF-8 stay as they are, held as
surrogate escapes. So GBK or Shift-JIS in a comment is harmless, and in a string it is kept exactly.
"""

import json


def decode_text(data: bytes) -> str:
    """The text of a file, without a byte-order mark and with `\\n` line ends. Never fails."""
    encoding = json.detect_encoding(data)  # UTF-8, -16 or -32, with a mark or without.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "backslashreplace"
    text = data.decode(encoding, errors).removesuffix("\x1a")
    if "\r" not in text:
        return text
    if "\n" not in text:
        return text.replace("\r", "\n")
    # A CRLF file that is written again in text mode on Windows gains a second CR.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n")


def encode_text(text: str) -> bytes:
    """UTF-8, with the bytes that `decode_text` could not read put back."""
    return text.encode("utf-8", "surrogateescape")
