"""Characters that input methods and word processors put in place of ASCII ones."""

import unicodedata
from typing import Final

_LOOK_ALIKES: Final = {
    **dict.fromkeys("“”„‘’「」", '"'),
    **dict.fromkeys("−–—‐‑", "-"),
    "。": ".",
    "、": ",",
    "×": "x",
    "【": "[",
    "】": "]",
    "《": "<",
    "》": ">",
    "…": "...",
}


def look_alike(character: str) -> tuple[str, str] | None:
    """A message and its help, if it is one."""
    name = unicodedata.name(character, "").lower().replace("fullwidth", "full-width")
    code = f"U+{ord(character):04X}"
    plain = _LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)
    if plain == '"':
        return f"the curly quote `{character}` ({code}) is not a plain quote", 'write `"` instead'
    if plain != character and plain.isascii():
        help = f"write `{plain}` instead; an input method or a word processor may have changed it"
        return f"the {name} `{character}` ({code}) is not the ASCII `{plain}`", help
    return None
