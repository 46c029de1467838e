"""Which extensions are on, as `.attribute arch` and `.option` say."""

import re
from typing import Final, NamedTuple

from rvcc.asm.mistakes import AssemblyError, FatalError
from rvcc.asm.text.statements import Statement
from rvcc.target.target import Target

# Students' compilers use these without a word, since their course gives the assembler a flag.
_TOLERATED: Final = ("zba", "zbb", "zbs", "zicond")
_IMPLIED: Final = {
    "g": "imafd", "d": "f", "b": ("zba", "zbb", "zbs"), "zca": "c", "zaamo": "a", "zalrsc": "a",
}  # fmt: skip
_VERSION: Final = r"(?:[0-9]+(?:p[0-9]+)?)?"
_EXTENSION: Final = re.compile(rf"([zsx][a-z0-9]*?[a-z]){_VERSION}(?:_|$)|([a-z]){_VERSION}_?")
_MAX_LENGTH: Final = 4000


class Settings(NamedTuple):
    """What `.option push` saves."""

    enabled: frozenset[str]
    tolerated: frozenset[str]
    """Their instructions are accepted, but no pseudo-instruction expands to one."""
    chosen_by: Statement | None = None
    is_pic: bool = False


def initial_settings(target: Target) -> Settings:
    return Settings(frozenset(target.extensions), frozenset(_TOLERATED))


def with_architecture(settings: Settings, text: str, target: Target, at: Statement) -> Settings:
    """`text` is a whole name, such as rv64gc_zba."""
    found = re.fullmatch(r"rv(32|64)([ige].*)", text.lower())
    if found is None:
        raise AssemblyError(f"`{text}` is not the name of an architecture, such as rv64gc", text)
    if int(found[1]) != target.xlen:
        message = f"this file is for RV{found[1]}, and rvcc assembles for RV{target.xlen}"
        raise FatalError(message, text, f"compile it for {target.march()}")
    return Settings(_named_by(found[2]) | {"i"}, frozenset(), at, settings.is_pic)


def with_change(settings: Settings, text: str, at: Statement) -> Settings:
    """`text` is such as +zba or -c."""
    name = text[1:].strip().lower()
    names = _named_by(name)
    if text.startswith("+"):
        return settings._replace(enabled=settings.enabled | names)
    names = {"d": frozenset("d"), "f": frozenset("fd")}.get(name, names) - {"i"}
    return Settings(settings.enabled - names, settings.tolerated - names, at, settings.is_pic)


def _named_by(text: str) -> frozenset[str]:
    """One that rvcc does not know matters only if an instruction of it is used."""
    names: set[str] = set()
    position = 0
    while position < len(text):
        found = _EXTENSION.match(text, position) if len(text) <= _MAX_LENGTH else None
        if found is None:
            raise AssemblyError(f"`{text[position:]}` is not the name of an extension")
        names.update([found[1] or found[2]], _IMPLIED.get(found[1] or found[2], ()))
        position = found.end()
    return frozenset(names)


def require(settings: Settings, extension: str, name: str) -> None:
    if extension in settings.enabled or extension in settings.tolerated:
        return
    if "zmmul" in settings.enabled and name.startswith("mul"):
        return
    message = f"`{name}` belongs to the {extension.capitalize()} extension, which is off here"
    help = f"turn it on before this line, with `.option arch, +{extension}`"
    raise AssemblyError(message, name, help, settings.chosen_by, "it is turned off here")
