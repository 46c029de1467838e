"""Targets by name, as GCC's `-march=` and `-mabi=` spell them. A bad name raises `ValueError`."""

import re
from typing import Final

from rvcc.target.costs import IN_ORDER
from rvcc.target.target import EXTENSIONS, Target

ABIS: Final = ("ilp32", "ilp32d", "lp64", "lp64d")

_IMPLIED: Final = {"g": "imafd", "d": "f", "b": ("zba", "zbb", "zbs")}
# Each is a part of one that rvcc has, or adds nothing that the code generator would use.
_IGNORED: Final = ("g", "b", "zicsr", "zifencei", "zicntr", "zmmul", "zaamo", "zalrsc", "zca")
_EXTENSION: Final = r"([zsx][a-z0-9]*?[a-z](?=(?:[0-9]+(?:p[0-9]+)?)?(?:_|$))|[a-z])"
_VERSION: Final = r"(?:[0-9]+(?:p[0-9]+)?)?"
_MAX_LENGTH: Final = 4000


def split_architecture(text: str) -> tuple[int, list[str]]:
    """The width, and every extension that `text` names or implies, whether rvcc has it or not."""
    found = re.fullmatch(r"rv(32|64)([ige][a-z0-9_]*)", text[:_MAX_LENGTH].lower())
    if found is None:
        raise ValueError(f"expected an architecture such as rv32im or rv64gc_zba, not {text!r}")
    names: list[str] = re.findall(_EXTENSION + _VERSION, found[2])
    return int(found[1]), names + [each for name in names for each in _IMPLIED.get(name, ())]


def parse_march(text: str) -> tuple[int, list[str]]:
    """Like `split_architecture`, for a target that rvcc can compile for."""
    xlen, names = split_architecture(text)
    for name in names:
        if name not in EXTENSIONS and name not in _IGNORED:
            known = ", ".join(map(str.capitalize, EXTENSIONS[1:]))
            raise ValueError(f"rvcc has no {name.capitalize()} extension; it has {known}")
    if "m" not in names:
        raise ValueError(f"rvcc needs the M extension, as in rv{xlen}im, and {text} lacks it")
    return xlen, names


def width_of(abi: str) -> int:
    if abi not in ABIS:
        raise ValueError(f"expected the ABI {', '.join(ABIS[:-1])} or {ABIS[-1]}, not {abi!r}")
    return 32 if abi.startswith("ilp32") else 64


def abi_named(xlen: int, passes_floats: bool) -> str:
    return ("ilp32" if xlen == 32 else "lp64") + "d" * passes_floats


def make_target(xlen: int, names: list[str], abi: str = "") -> Target:
    """With those of the extensions that rvcc has. By default floats are passed in D's registers."""
    extensions = tuple([each for each in EXTENSIONS if each in names or each in ("i", "m")])
    return Target(xlen, extensions, abi or abi_named(xlen, "d" in names), IN_ORDER)


def named_target(march: str, abi: str = "") -> Target:
    xlen, names = parse_march(march)
    if abi and width_of(abi) != xlen:
        raise ValueError(f"-mabi={abi} is for RV{width_of(abi)}, but -march={march} is not")
    if abi.endswith("d") and "d" not in names:
        raise ValueError(f"-mabi={abi} needs the D extension, which -march={march} lacks")
    return make_target(xlen, names, abi)
