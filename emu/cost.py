"""What a run costs: its instructions, each weighted by its class."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from emu.core.decode import Instruction

CLASSES: Final = ("alu", "mul", "div", "branch", "jump", "indirect", "load", "store", "float")
SCHEMES: Final[Mapping[str, Mapping[str, int]]] = {
    "ravel": {"mul": 4, "div": 8, "branch": 8, "load": 64, "store": 64},
    "reimu": {"mul": 4, "div": 20, "branch": 10, "indirect": 2, "load": 64, "store": 64},
    "instructions": {},
}
_MAX_DIGITS: Final = 9


def parse_weights(text: str) -> dict[str, int]:
    """The weight of every class, from a scheme's name or text such as `div=100,load=3`.

    Raises `ValueError`, with a message for the user.
    """
    weights = dict.fromkeys(CLASSES, 1)
    if (scheme := SCHEMES.get(text.strip().lower())) is not None:
        return {**weights, **scheme}
    if "=" not in text:
        schemes = ", ".join(SCHEMES)
        raise ValueError(f"expected {schemes}, or weights such as div=100,load=3, not {text!r}")
    for item in text.split(","):
        name, _, number = (part.strip() for part in item.partition("="))
        if name not in CLASSES:
            raise ValueError(f"expected one of the classes {', '.join(CLASSES)}, not {name!r}")
        if not (number.isascii() and number.isdigit() and len(number) <= _MAX_DIGITS):
            wanted = f"a whole number of at most {_MAX_DIGITS} digits"
            raise ValueError(f"expected {wanted} as the weight of {name}, not {number!r}")
        weights[name] = int(number)
    return weights


def class_of(instruction: "Instruction") -> str:
    name = instruction.name
    if instruction.accesses_memory:
        return "store" if instruction.stores else "load"
    if instruction.is_branch:
        return "branch"
    if (instruction.reads | instruction.writes) >> 32:
        return "float"
    if name.startswith(("mul", "div", "rem")):
        return "mul" if name.startswith("mul") else "div"
    return {"jal": "jump", "jalr": "indirect"}.get(name, "alu")
