"""What we keep of attributes and metadata: the ABI, and the facts that an optimiser can use."""

from typing import Final

from rvcc.llvm.model.types import Type

# On a parameter, an argument or a result.
SIGNEXT: Final = 1 << 0
ZEROEXT: Final = 1 << 1
BYVAL: Final = 1 << 2
SRET: Final = 1 << 3
NOALIAS: Final = 1 << 4
NOCAPTURE: Final = 1 << 5
NONNULL: Final = 1 << 6
NEST: Final = 1 << 7
# On a function or a call, and of the memory behind a pointer parameter. `readnone` is both.
NO_READ: Final = 1 << 8
NO_WRITE: Final = 1 << 9
# On a function or a call.
ARGUMENT_MEMORY_ONLY: Final = 1 << 10
NOINLINE: Final = 1 << 11
ALWAYSINLINE: Final = 1 << 12
INLINEHINT: Final = 1 << 13
COLD: Final = 1 << 14
NORETURN: Final = 1 << 15
NOUNWIND: Final = 1 << 16
RETURNS_TWICE: Final = 1 << 17
WILLRETURN: Final = 1 << 18
NOBUILTIN: Final = 1 << 19
OPTNONE: Final = 1 << 20
NAKED: Final = 1 << 21
NOUNDEF: Final = 1 << 22  # On a parameter, an argument or a result.
NO_TAIL_CALLS: Final = 1 << 29
OPTSIZE: Final = 1 << 33  # Or `minsize`.
NOSYNC: Final = 1 << 30
MUSTPROGRESS: Final = 1 << 36
# What sets a calling convention apart from the psABI's: see `treatment.CONVENTIONS`.
MORE_REGISTERS: Final = 1 << 23
OTHER_REGISTERS: Final = 1 << 24
SAVES_MORE: Final = 1 << 25
TAIL_CALLS: Final = 1 << 26
WINDOWS_VA_LIST: Final = 1 << 27
X86_64_VA_LIST: Final = 1 << 28
CONVENTION: Final = (
    MORE_REGISTERS | OTHER_REGISTERS | SAVES_MORE | TAIL_CALLS | WINDOWS_VA_LIST | X86_64_VA_LIST
)


class Attributes:
    """The attributes in one position. They are shared, so never change one after parsing.

    pointee  the type behind `byval`, `sret` or `elementtype`
    align    in bytes, or 0
    range    `(low, high)` as signed numbers, both included
    """

    __slots__ = ("align", "flags", "pointee", "range")

    def __init__(self, flags: int = 0) -> None:
        self.flags = flags
        self.pointee: Type | None = None
        self.align = 0
        self.range: tuple[int, int] | None = None


NO_ATTRIBUTES: Final = Attributes()
_NO_VALUES: Final[dict[str, str]] = {}


class CallAttributes:
    """The attributes of a function, or of one call: of the whole, of the result, and of each
    parameter.

    A call holds only what it spells out; a direct callee's own attributes apply as well.
    `values` has those with a value that `treatment` does not ignore. It is shared: never change it.
    """

    __slots__ = ("flags", "parameters", "result", "values")

    def __init__(self, flags: int, result: Attributes, parameters: list[Attributes]) -> None:
        self.flags = flags
        self.result = result
        self.parameters = parameters
        self.values = _NO_VALUES

    def add(self, flags: int, values: dict[str, str]) -> None:
        self.flags |= flags
        if values:
            self.values = self.values | values


NO_CALL: Final = CallAttributes(0, NO_ATTRIBUTES, [])


class AccessTag:
    """A `!tbaa` tag: an access at `offset` in the type `base`. A file's equal tags are one object.

    `path` names the scalar type accessed and its ancestors, root first: two accesses with one root
    can overlap only if one's path begins with the other's.
    """

    __slots__ = ("base", "offset", "path")

    def __init__(self, path: tuple[str, ...], base: str, offset: int) -> None:
        self.path = path
        self.base = base
        self.offset = offset
