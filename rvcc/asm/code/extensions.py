"""Which instructions may be used, as `-march`, `.attribute arch` and `.option` say."""

import re
from typing import Final, NamedTuple

from rvcc.asm.mistakes import AssemblyError, FatalError
from rvcc.asm.text.statements import Statement
from rvcc.target.names import make_target, split_architecture
from rvcc.target.target import EXTENSIONS, Target

# Students' compilers use these without a word, since their course gives the assembler a flag.
_TOLERATED: Final = ("zba", "zbb", "zbs", "zicond")
_PARTS: Final = {"zca": "c", "zaamo": "a", "zalrsc": "a"}  # Each is taken for the whole.
_DECLARATION: Final = r'(?m)^[ \t]*\.attribute[ \t]+(?:5|arch|Tag_RISCV_arch)[ \t]*,[ \t]*"(\w+)"'


class Settings(NamedTuple):
    """What `.option push` saves."""

    enabled: frozenset[str]
    tolerated: frozenset[str]
    """Their instructions are accepted, but no pseudo-instruction expands to one."""
    chosen_by: Statement | None = None
    is_pic: bool = False


def declared_architecture(text: str) -> tuple[str, int]:
    """What a file's first `.attribute arch` names, and its line; or "" and 0."""
    found = re.search(_DECLARATION, text)
    return (found[1], text.count("\n", 0, found.start()) + 1) if found else ("", 0)


def initial_settings(target: Target, is_exact: bool) -> Settings:
    return Settings(frozenset(target.extensions), frozenset(() if is_exact else _TOLERATED))


def with_architecture(settings: Settings, text: str, target: Target, at: Statement) -> Settings:
    """`text` is a whole name, such as rv64gc_zba."""
    try:
        xlen, names = split_architecture(text)
    except ValueError:
        message = f"`{text}` is not the name of an architecture, such as rv64gc"
        raise AssemblyError(message, text) from None
    if xlen != target.xlen:
        message = f"this file is for RV{xlen}, and the program is for RV{target.xlen}"
        other = make_target(xlen, names).march()
        help = f"compile it with `-march={target.march()}`, or the rest with `-march={other}`"
        raise FatalError(message, text, help)
    return Settings(_wholes(names) | {"i"}, frozenset(), at, settings.is_pic)


def within_target(settings: Settings, target: Target) -> Settings:
    """Only what `-march` has too."""
    lacking = set(EXTENSIONS).difference(target.extensions)
    return settings._replace(enabled=settings.enabled - lacking)


def with_change(settings: Settings, text: str, at: Statement) -> Settings:
    """`text` is such as +zba or -c."""
    name = text[1:].strip().lower()
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise AssemblyError(f"`{name}` is not the name of an extension")
    names = _wholes(split_architecture(f"rv64i_{name}")[1])
    if text.startswith("+"):
        return settings._replace(enabled=settings.enabled | names)
    names = {"d": frozenset("d"), "f": frozenset("fd")}.get(name, names) - {"i"}
    return Settings(settings.enabled - names, settings.tolerated - names, at, settings.is_pic)


def _wholes(names: list[str]) -> frozenset[str]:
    """One that rvcc does not know matters only if an instruction of it is used."""
    return frozenset([_PARTS.get(name, name) for name in names])


def require(settings: Settings, extension: str, name: str, target: Target) -> None:
    if extension in settings.enabled or extension in settings.tolerated:
        return
    if "zmmul" in settings.enabled and name.startswith("mul"):
        return
    message = f"`{name}` belongs to the {extension.capitalize()} extension, which is off here"
    help = f"turn it on before this line, with `.option arch, +{extension}`"
    if not target.has(extension):
        wider = target.with_extensions([extension, *["f"] * (extension == "d")])
        help += f"; the target is {target.march()}, and `-march={wider.march()}` has it"
    raise AssemblyError(message, name, help, settings.chosen_by, "the extensions are chosen here")


def other_width(what: str, at: str, target: Target) -> AssemblyError:
    """`what` is something that only the other width has."""
    xlen, march = (64, "rv64gc") if target.xlen == 32 else (32, "rv32gc")
    message = f"{what} is only for RV{xlen}, and the target is {target.march()}"
    return AssemblyError(message, at, f"if this code is for RV{xlen}, give `-march={march}`")
