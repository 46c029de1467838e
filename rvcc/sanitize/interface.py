"""The compiler's view of runtime/sanitizer/: its functions, its one variable, and its sizes."""

from typing import Final

from rvcc.llvm.model.attributes import COLD, NO_ATTRIBUTES, NORETURN, NOUNWIND, CallAttributes
from rvcc.llvm.model.syntax import (
    Constant,
    Expression,
    Function,
    Integer,
    Module,
    Statement,
    Value,
    Variable,
)
from rvcc.llvm.model.types import Type, TypeTable

PADDING: Final = 16
RECORD_SIZE: Final = 128
MAX_ARGUMENTS: Final = 16
MASK_SIZE: Final = 16  # In bytes: the shadow of a larger value does not cross a call.

# The result, then the parameters: v is void, i a word, p a pointer or a tag, s a shadow.
_SIGNATURES: Final = {
    "enter": "p",
    "expose": "vppp",
    "fail_division": "vp",
    "fail_use": "vpp",
    "forget": "vp",
    "globals": "vppipi",
    "leave": "vp",
    "load": "sppip",
    "load_many": "pppipp",
    "slot": "ppipi",
    "store": "vppipip",
    "store_many": "vppippp",
    "store_pointer": "vppipipp",
    "unwound": "vp",
}
_MODEL_SIGNATURE: Final = "ppii"


class Interface:
    """Declares each part of the runtime in the module when it is first asked for."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._types = types = module.types
        shadow = types.struct([types.word, types.ptr])
        self._letters = {"v": types.void, "i": types.word, "p": types.ptr, "s": shadow}
        size = types.word.size
        # The offsets of the fields of `__rvcc_sanitize_call`, and of those of each of its entries.
        self.callee, self.returner, self.result = 0, size, 2 * size
        self.mask, self.tag, self.value = 0, MASK_SIZE, MASK_SIZE + size
        area = types.array(self.argument(MAX_ARGUMENTS) // size, types.word)
        self._call = Variable(types.ptr, "__rvcc_sanitize_call", area)
        module.globals[self._call.name] = self._call

    def function(self, name: str) -> Function:
        flags = NORETURN | COLD if name.startswith("fail") else 0
        return self._declare(f"__rvcc_sanitize_{name}", _SIGNATURES[name], flags)

    def model(self, name: str) -> Function:
        return self._declare(f"__rvcc_model_{name}", _MODEL_SIGNATURE, 0)

    def argument(self, index: int) -> int:
        """The offset of its entry. The result's comes first."""
        return self.result + (1 + index) * (self.value + self._types.word.size)

    def call_field(self, offset: int) -> Constant:
        return address_in(self._types, self._call, offset)

    def _declare(self, name: str, signature: str, flags: int) -> Function:
        known = self._module.globals.get(name)
        if isinstance(known, Function):
            return known
        result, *parameters = [self._letters[letter] for letter in signature]
        made = self._module.globals[name] = new_function(self._types, name, result, parameters)
        made.attributes.flags |= flags
        return made


def new_function(types: TypeTable, name: str, result: Type, parameters: list[Type]) -> Function:
    function = Function(types.ptr, name, types.function(result, parameters))
    function.attributes = CallAttributes(NOUNWIND, NO_ATTRIBUTES, [NO_ATTRIBUTES] * len(parameters))
    return function


def address_in(types: TypeTable, base: Value, offset: int) -> Constant:
    statement = Statement("getelementptr", types.ptr, [base, Integer(types.word, offset)])
    statement.subject = types.i8
    return Expression(statement)
