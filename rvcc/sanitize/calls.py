"""Calls and returns.

Shadows cross a call in `__rvcc_sanitize_call`, so no signature changes and sanitized
code links with any other. Code outside the module is where a value finally has an effect: its
arguments must be defined, and what it is given the address of is checked by a model or exposed.
"""

from typing import Final

from rvcc.llvm.model.attributes import (
    ARGUMENT_MEMORY_ONLY,
    BYVAL,
    NO_READ,
    NO_WRITE,
    RETURNS_TWICE,
    WILLRETURN,
    CallAttributes,
)
from rvcc.llvm.model.runtime_functions import FRESH, Model, runtime_function
from rvcc.llvm.model.syntax import MUSTTAIL, Function, InlineAssembly, Parameter, Statement, Value
from rvcc.llvm.model.types import INTEGER, POINTER, VOID, Type
from rvcc.sanitize.interface import MASK_SIZE, MAX_ARGUMENTS
from rvcc.sanitize.memory import LIFETIME_MARKS, Memory
from rvcc.sanitize.poison_checks import add_poison
from rvcc.sanitize.program import base_of, keeps_shadows
from rvcc.sanitize.propagation import propagate
from rvcc.sanitize.rewriter import redirect
from rvcc.sanitize.shadows import Shadow, Shadows, fits_i64
from rvcc.sanitize.sites import quote

_PROMISES: Final = NO_READ | NO_WRITE | ARGUMENT_MEMORY_ONLY | WILLRETURN
_INTRINSIC_MODELS: Final = {
    **dict.fromkeys(["memcpy", "memcpy.inline", "memmove"], Model(3, before="memmove")),
    **dict.fromkeys(["memset", "memset.inline"], Model(3, before="memset")),
    **dict.fromkeys(["va_start", "va_copy"], Model(1, before="va_start")),
}
# Intrinsics that look at none of their operands' values at run time.
_INERT_INTRINSICS: Final = (
    "assume", "invariant.end", "invariant.start", "is.constant", "objectsize", "prefetch",
    "va_end", "var.annotation",
)  # fmt: skip
_SETJMPS: Final = ("setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp")


def without_promises(attributes: CallAttributes) -> CallAttributes:
    """Instrumented code writes memory, and may stop the program."""
    kept = CallAttributes(0, attributes.result, attributes.parameters)
    kept.add(attributes.flags & ~_PROMISES, attributes.values)
    return kept


class Calls:
    def __init__(self, function: Function, shadows: Shadows, memory: Memory) -> None:
        self._function = function
        self._shadows = shadows
        self._memory = memory
        self._code = shadows.code
        self._types = shadows.types
        self._area = shadows.program.interface
        self._field = self._area.call_field
        self._newest_slot: Value | None = None
        self._has_left = False

    # This function as a callee

    def enter(self, parameters: list[Parameter]) -> None:
        shadows, code = self._shadows, self._code
        copies = _copied(self._function.attributes)
        if copies or self._memory.has_objects:
            self._newest_slot = shadows.runtime("enter")
        if parameters:
            trusted = self._names(self._area.callee, self._function)
            code.store(shadows.no_tag, self._field(self._area.callee))
            for index, parameter in enumerate(parameters[:MAX_ARGUMENTS]):
                entry = self._area.argument(index)
                shadows[parameter] = self._receive(entry, parameter.type, trusted)
        for index, type in copies.items():
            name = f"the argument {quote('%', parameters[index].name)}"
            self._memory.watch(parameters[index], code.word(type.size), name, fresh=False)

    def leave(self, result: Value | None) -> None:
        """Before a `ret` or a `resume`."""
        if self._has_left:
            self._has_left = False
            return
        if result and self._function.name == "main":
            self._shadows.require(result, "the value that `@main` returns")
        if self._newest_slot:
            self._shadows.runtime("leave", self._newest_slot)
        if result:
            self._code.store(self._function, self._field(self._area.returner))
            self._send(self._area.result, result)

    def unwound(self) -> None:
        """End the lifetimes of the slots that the stack pointer has just moved past."""
        self._shadows.runtime("unwound", self._code.intrinsic("stacksave", self._types.ptr, []))

    def _names(self, offset: int, function: Value) -> Value:
        code = self._code
        return code.compare("eq", code.load(self._types.ptr, self._field(offset)), function)

    def _send(self, offset: int, value: Value) -> None:
        if not _crosses_calls(value.type):
            return
        mask, tag = self._shadows[value]
        if fits_i64(value.type):  # In full, as the other side may have declared a wider type.
            mask = self._code.resize(mask, self._types.i64)
        self._code.store(mask, self._field(offset + self._area.mask))
        self._code.store(tag, self._field(offset + self._area.tag))

    def _receive(self, offset: int, type: Type, trusted: Value) -> Shadow:
        code, clean = self._code, self._shadows.clean(type)
        if not _crosses_calls(type):
            return clean
        place = self._field(offset + self._area.mask)
        if fits_i64(type):
            mask = code.resize(code.load(self._types.i64, place), clean.mask.type)
        else:
            mask = code.load(clean.mask.type, place)
        tag = code.load(self._types.ptr, self._field(offset + self._area.tag))
        return Shadow(code.select(trusted, mask, clean.mask), code.select(trusted, tag, clean.tag))

    # This function as a caller

    def instrument(self, call: Statement) -> None:
        callee = base_of(call.operands[0])
        intrinsic = callee.intrinsic if isinstance(callee, Function) else ""
        if intrinsic in LIFETIME_MARKS:
            self._memory.forget(call.operands[1])
            return
        model = _model_for(call, callee)
        if not intrinsic:
            call.call = without_promises(call.call)
        self._before(call, callee, model)
        if call.flags & MUSTTAIL:
            self.leave(None)
            self._code.store(self._shadows.no_tag, self._field(self._area.returner))
            self._code.keep(call)
            self._has_left = True
            return
        original = call.operands
        if model and model.instead:
            self._replace(call, model.instead)
        self._code.keep(call)
        target = self._code.follow(call) if call.op == "invoke" else None
        self._after(call, original, callee, model)
        if target:
            self._code.jump(target)

    def _before(self, call: Statement, callee: Value, model: Model | None) -> None:
        shadows = self._shadows
        target, *arguments = call.operands
        copies = _copied(call.call)
        for index, type in copies.items():
            self._memory.check_copy(call, arguments[index], type)
        pointers = {
            index: each
            for index, each in enumerate(arguments)
            if each.type.kind == POINTER and index not in copies
        }
        if model:
            self._require_arguments(call, callee, any_bit=True)
            self._expose([it for index, it in pointers.items() if index >= MAX_ARGUMENTS])
            if model.before:
                self._run_model(model.before, call.operands, self._code.word(0))
        elif isinstance(callee, Function) and callee.intrinsic:
            if callee.intrinsic not in _INERT_INTRINSICS:
                self._expose(list(pointers.values()))
        elif isinstance(callee, InlineAssembly):
            self._expose(list(pointers.values()))
        elif isinstance(callee, Function) and not keeps_shadows(callee):
            self._require_arguments(call, callee, any_bit=False)
            self._expose(list(pointers.values()))
            self._send_arguments(call)  # It may have been sanitized in another object file.
        else:
            shadows.require(target, "the function to call")
            # A va_list may be handed on to the library, with whatever it points to.
            fixed = len(
                (callee.value_type if isinstance(callee, Function) else call.subject).fields
            )
            self._expose([it for index, it in pointers.items() if index >= fixed])
            if not isinstance(callee, Function):
                self._expose(list(pointers.values()), target)
            self._send_arguments(call)

    def _send_arguments(self, call: Statement) -> None:
        target, *arguments = call.operands
        self._code.store(target, self._field(self._area.callee))
        for index, argument in enumerate(arguments[:MAX_ARGUMENTS]):
            self._send(self._area.argument(index), argument)

    def _after(
        self, call: Statement, operands: list[Value], callee: Value, model: Model | None
    ) -> None:
        shadows, code = self._shadows, self._code
        function = callee if isinstance(callee, Function) else None
        if _moves_stack_up(call, function):
            self.unwound()
        if model:
            if model.after:
                self._run_model(model.after, operands, self._as_word(call))
            if _allocates(callee):
                tag = code.load(self._types.ptr, self._field(self._area.result + self._area.tag))
                shadows[call] = Shadow(code.word(0), tag)
        elif call.type.kind == VOID or isinstance(callee, InlineAssembly):
            return
        elif function and function.intrinsic:
            if function.intrinsic not in _INERT_INTRINSICS and not _takes_pointers(call):
                shadows[call] = add_poison(shadows, call, propagate(shadows, call))
        elif function is None or keeps_shadows(function):
            trusted = self._names(self._area.returner, operands[0])
            shadows[call] = self._receive(self._area.result, call.type, trusted)

    def _require_arguments(self, call: Statement, callee: Value, any_bit: bool) -> None:
        """Without `any_bit`, an integer may be a small struct with its padding."""
        for number, argument in enumerate(call.operands[1:], 1):
            role = f"argument {number} of {_spoken(callee)}"
            self._shadows.require(argument, role, any_bit or argument.type.kind != INTEGER)

    def _expose(self, pointers: list[Value], unless_sanitized: Value | None = None) -> None:
        shadows = self._shadows
        for each in pointers:
            shadows.runtime("expose", each, shadows[each].tag, unless_sanitized or shadows.no_tag)

    # Models

    def _model_arguments(self, operands: list[Value], result: Value) -> list[Value]:
        arguments = operands[1 : 1 + MAX_ARGUMENTS]
        for index, argument in enumerate(arguments):
            is_pointer = argument.type.kind == POINTER
            tag = self._shadows[argument].tag if is_pointer else self._shadows.no_tag
            entry = self._area.argument(index)
            self._code.store(tag, self._field(entry + self._area.tag))
            self._code.store(self._as_word(argument), self._field(entry + self._area.value))
        site = self._shadows.site(_spoken(base_of(operands[0])))
        return [site, self._code.word(len(arguments)), result]

    def _run_model(self, name: str, operands: list[Value], result: Value) -> None:
        model = self._shadows.program.interface.model(name)
        self._code.call(model, self._model_arguments(operands, result))

    def _replace(self, call: Statement, name: str) -> None:
        model = self._shadows.program.interface.model(name)
        redirect(call, model, self._model_arguments(call.operands, self._code.word(0)))
        call.type = self._types.ptr

    def _as_word(self, value: Value) -> Value:
        if value.type.kind not in (INTEGER, POINTER):
            return self._code.word(0)
        return self._code.resize(self._shadows.bits_of(value), self._types.word, "sext")


def _crosses_calls(type: Type) -> bool:
    return type.size <= MASK_SIZE


def _copied(attributes: CallAttributes) -> dict[int, Type]:
    """The type of each byval parameter, by its position."""
    return {
        index: each.pointee
        for index, each in enumerate(attributes.parameters)
        if each.flags & BYVAL and each.pointee
    }


def _takes_pointers(call: Statement) -> bool:
    return any(each.type.scalar.kind == POINTER for each in call.operands[1:])


def _spoken(callee: Value) -> str:
    assert isinstance(callee, Function)
    return quote("@", f"llvm.{callee.intrinsic}" if callee.intrinsic else callee.name)


def _moves_stack_up(call: Statement, callee: Function | None) -> bool:
    if callee is None:
        return bool(call.call.flags & RETURNS_TWICE)
    twice = (call.call.flags | callee.attributes.flags) & RETURNS_TWICE
    return bool(twice) or callee.name in _SETJMPS or callee.intrinsic == "stackrestore"


def _allocates(callee: Value) -> bool:
    """Whether its model leaves the tag of a new block."""
    return isinstance(callee, Function) and bool(runtime_function(callee.name).flags & FRESH)


def _model_for(call: Statement, callee: Value) -> Model | None:
    """None also if the call is too unlike the function's usual ones for the model to be right."""
    if not isinstance(callee, Function) or keeps_shadows(callee) or call.flags & MUSTTAIL:
        return None
    model = _INTRINSIC_MODELS.get(callee.intrinsic) or runtime_function(callee.name).model
    if model is None or len(call.operands) <= model.arity:
        return None
    if _allocates(callee) or model.instead:
        return model if call.type.kind == (POINTER if _allocates(callee) else VOID) else None
    return None if model.after and call.type.kind == VOID else model
