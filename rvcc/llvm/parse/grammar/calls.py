"""Read `call` and `invoke`, and check them against the callee's declaration."""

from typing import Final

from rvcc.llvm.model import intrinsics, treatment
from rvcc.llvm.model.attributes import CONVENTION, NAKED, NO_ATTRIBUTES, Attributes, CallAttributes
from rvcc.llvm.model.runtime_functions import runtime_function
from rvcc.llvm.model.syntax import (
    MUSTTAIL,
    NOTAIL,
    TAIL,
    Function,
    InlineAssembly,
    Integer,
    Statement,
    Undefined,
    Value,
)
from rvcc.llvm.model.types import FUNCTION, NO_TYPE, POINTER, VOID, Type, differ_only_in_pointees
from rvcc.llvm.parse.grammar.attributes import (
    read_attributes,
    read_function_attribute,
    read_parameter_attributes,
)
from rvcc.llvm.parse.grammar.constants import begins_self_typed, read_constant, read_self_typed
from rvcc.llvm.parse.grammar.function_scope import FunctionScope
from rvcc.llvm.parse.grammar.operations import read_flags
from rvcc.llvm.parse.grammar.types import read_type, read_value_type
from rvcc.llvm.parse.lexer import name_of
from rvcc.llvm.parse.mistakes import UndeclaredFunction, UnusableType, WrongCall

_TAIL_KINDS: Final = {"tail": TAIL, "musttail": MUSTTAIL, "notail": NOTAIL}


class Call:
    """What a call spells out, before it is compared with its callee.

    spelled  the function type, if one was written; else NO_TYPE
    starts   the position of each argument, and then that of the token after the `)`
    """

    __slots__ = ("arguments", "attributes", "callee_at", "result", "spelled", "starts", "type_at")

    def __init__(self, type: Type, type_at: int, callee_at: int) -> None:
        self.spelled = type if type.kind == FUNCTION else NO_TYPE
        self.result = type.element if type.kind == FUNCTION else type
        self.type_at = type_at
        self.callee_at = callee_at
        self.arguments: list[Value] = []
        self.attributes: list[Attributes] = []
        self.starts: list[int] = []


def read_call(at: FunctionScope, op: str) -> Statement | None:
    """None for a call that only carries debugging information or the like."""
    flags = _TAIL_KINDS.get(op, 0)
    if flags:
        at.expect("call")
        op = "call"
    flags |= read_flags(at, op)
    result_attributes = read_attributes(at)
    type_at = at.position
    at.pointee = NO_TYPE
    type = read_type(at)
    word = at.peek()
    is_intrinsic = word.startswith("@llvm.")
    if is_intrinsic and _vanishes(at, word):
        return None
    callee_at, pointee = at.position, at.pointee
    callee = _read_callee(at, word)
    if type.kind == POINTER and pointee.kind == FUNCTION and _is_old_form(callee, pointee):
        type = pointee
    call = Call(type, type_at, callee_at)
    if not call.result.is_value and call.result.kind != VOID:
        raise UnusableType(type_at, call.result)
    _read_arguments(at, call)
    if is_intrinsic:
        callee = _intrinsic(at, call, word)
    subject = _function_type(at, call, callee)
    if callee is None:
        callee = _read_callee_again(at, call, subject)
    statement = Statement(op, call.result, [callee, *call.arguments])
    statement.flags = flags
    statement.subject = subject
    convention = result_attributes.flags & CONVENTION
    statement.call = CallAttributes(convention, result_attributes, call.attributes)
    _read_trailer(at, statement.call, is_intrinsic)
    statement.range = result_attributes.range
    if (
        not at.scope.generated
        and runtime_function(word[1:]).format >= 0
        and isinstance(callee, Function)
    ):
        from rvcc.llvm.check.formats import check_format

        check_format(at, call, callee)
    if word in ("@llvm.gcread", "@llvm.gcwrite") and op == "call":
        return _plain_access(at, call)
    if op == "invoke":
        at.expect("to")
        normal = at.label()
        at.expect("unwind")
        statement.blocks = [normal, at.label()]
    return statement


def _plain_access(at: FunctionScope, call: Call) -> Statement:
    """No collector that rvcc supports has a barrier. The last argument is the address."""
    operands = call.arguments[-1:] if call.result.kind != VOID else call.arguments[::2]
    access = Statement("store" if call.result.kind == VOID else "load", call.result, operands)
    access.align = at.scope.types.ptr.align
    return access


def _vanishes(at: FunctionScope, word: str) -> bool:
    if feature := intrinsics.unsupported_feature(word):
        raise at.unsupported(at.position, f"{feature} (`{word}`)")
    if not word.startswith(intrinsics.WITHOUT_EFFECT):
        return False
    at.record_positions.append((at.position, at.count))
    at.position += 1
    at.skip_group()
    _read_trailer(at, CallAttributes(0, NO_ATTRIBUTES, []), True)
    while at.accept(","):
        at.skip_metadata()
        at.skip_metadata()
    return True


def _read_callee(at: FunctionScope, word: str) -> Value | None:
    """None if its type is known only from the arguments, so that it must be read again."""
    found = at.scope.globals.get(word)
    if found is not None:
        at.position += 1
        return found
    if word == "asm":
        return _read_assembly(at)
    if (local := at.values.get(word)) is not None:
        if local.type.kind != POINTER:
            raise at.error(at.position, f"`{word}` is `{local.type}`, which cannot be called")
        return at.operand(local.type)
    if word[0] in "%@" or word in ("null", "undef", "poison"):
        at.position += 1
        return None
    if not begins_self_typed(word):
        raise at.expected("a function, such as `@f`")
    first = at.position
    callee = read_self_typed(at, at.scope.types.ptr)
    if callee.type.kind != POINTER:
        raise at.error_since(first, f"this is `{callee.type}`, which cannot be called")
    return callee


def _read_callee_again(at: FunctionScope, call: Call, subject: Type) -> Value:
    end, word = at.position, at.words[call.callee_at]
    if word[0] == "@" and word not in at.scope.broken:
        raise UndeclaredFunction(call, subject)
    at.position = call.callee_at
    type = at.scope.types.pointer_to(subject)
    callee = at.operand(type) if word[0] == "%" else read_constant(at, type)
    at.position = end
    return callee


def _read_assembly(at: FunctionScope) -> Value:
    at.position += 1
    side_effects = at.accept("sideeffect")
    while at.peek() in ("alignstack", "inteldialect", "unwind"):
        at.position += 1
    template = at.string()
    at.expect(",")
    return InlineAssembly(at.scope.types.ptr, template, at.string(), side_effects)


def _declared_type(callee: Value | None) -> Type:
    """The callee's function type if it is known, or else NO_TYPE."""
    if isinstance(callee, Function):
        return callee.value_type
    if callee is None or isinstance(callee, Undefined) or callee.type.element is callee.type:
        return NO_TYPE
    return callee.type.element


def _is_old_form(callee: Value | None, pointee: Type) -> bool:
    """`call i32 (...)* @f()` gave the callee's type until LLVM 3.7, and the result's since."""
    declared = _declared_type(callee)
    if declared.kind != FUNCTION:
        return pointee.variadic
    return declared is pointee or declared.element.kind != POINTER


def _read_arguments(at: FunctionScope, call: Call) -> None:
    at.expect("(")
    more = not at.accept(")")
    while more:
        if at.peek() == "...":
            raise at.unsupported(at.position, "passing on `...` in a call")
        call.starts.append(at.position)
        type = read_value_type(at)
        plain = at.words[at.position + 1] in (",", ")")
        call.attributes.append(NO_ATTRIBUTES if plain else read_parameter_attributes(at, type))
        call.arguments.append(at.operand(type))
        more = at.more_until(")")
    call.starts.append(at.position)


def _read_trailer(at: FunctionScope, attributes: CallAttributes, is_intrinsic: bool) -> None:
    """The function attributes, and the operand bundles."""
    while read_function_attribute(at, attributes):
        pass
    if at.accept("["):
        while True:
            first, tag = at.position, at.string()
            if not is_intrinsic and tag not in treatment.IGNORED_BUNDLES:
                feature = "funclets" if tag == "funclet" else f'the operand bundle "{tag[:40]}"'
                raise at.unsupported(first, feature)
            at.skip_group()
            if not at.more_until("]"):
                break


def _move_alignment(call: Call, position: int) -> None:
    """What was once an argument is now an attribute of each pointer before it."""
    written = call.arguments[position]
    if isinstance(written, Integer) and written.value > 0:
        for index in range(position):
            if call.arguments[index].type.scalar.kind == POINTER:
                aligned = call.attributes[index] = Attributes(call.attributes[index].flags)
                aligned.align = written.value & -written.value


def _intrinsic(at: FunctionScope, call: Call, word: str) -> Value:
    """Bring the call to today's form, and declare the intrinsic if the file does not."""
    name = intrinsics.base_name(word)
    surplus = intrinsics.obsolete_argument(name, len(call.arguments))
    if surplus >= 0:
        if not name.startswith("lifetime."):
            _move_alignment(call, surplus)
        del call.arguments[surplus], call.attributes[surplus], call.starts[surplus]
    call.spelled = NO_TYPE
    found = at.scope.globals.get(word)
    if found is not None and not isinstance(found, Function):
        raise at.error(call.callee_at, f"`{word}` is not a function, so it cannot be called")
    if found is None:
        types = at.scope.types
        type = types.function(call.result, [argument.type for argument in call.arguments])
        found = Function(types.pointer_to(type), name_of(word), type, at.origin(call.callee_at))
        found.intrinsic = name
    if name == "va_start" and not at.function.value_type.variadic:
        message = f"`{word}` needs a function whose parameters end with `...`"
        raise at.error(call.callee_at, message)
    if name == "gcroot" and at.function.collector != treatment.SHADOW_STACK:
        help = f'write `gc "{treatment.SHADOW_STACK}"` after the parameters of this function'
        raise at.unsupported(call.callee_at, "roots for any collector but the shadow stack", help)
    if problem := intrinsics.misuse(name, call.result, call.arguments):
        raise at.error(call.callee_at, f"`{word}` {problem}")
    return found


def _function_type(at: FunctionScope, call: Call, callee: Value | None) -> Type:
    declared, spelled = _declared_type(callee), call.spelled
    if spelled is not NO_TYPE and not _matches(call, spelled):
        at.disagree(_implied_type(at, call, spelled), spelled, WrongCall(call, spelled))
    if declared is spelled is not NO_TYPE or (spelled is NO_TYPE and _matches(call, declared)):
        return declared
    type = _implied_type(at, call, declared) if spelled is NO_TYPE else spelled
    if declared is NO_TYPE or _is_deliberate(at, call, callee, declared):
        return type
    mistake = WrongCall(call, declared)
    if differ_only_in_pointees(type, declared) or (
        isinstance(callee, Function) and callee.intrinsic
    ):
        at.disagree(type, declared, mistake)
    else:
        at.tolerate(mistake)
    return type


def _implied_type(at: FunctionScope, call: Call, model: Type) -> Type:
    """The function type of the arguments and the result, with `...` where `model` has it."""
    types = [argument.type for argument in call.arguments]
    if model.variadic and len(types) >= len(model.fields):
        return at.scope.types.function(call.result, types[: len(model.fields)], True)
    return at.scope.types.function(call.result, types)


def _matches(call: Call, type: Type) -> bool:
    return type.element is call.result and type.kind == FUNCTION and _accepts(type, call.arguments)


def _accepts(type: Type, arguments: list[Value]) -> bool:
    wanted = type.fields
    if len(arguments) < len(wanted) or (len(arguments) > len(wanted) and not type.variadic):
        return False
    for index in range(len(wanted)):
        if arguments[index].type is not wanted[index]:
            return False
    return True


def _is_deliberate(at: FunctionScope, call: Call, callee: Value | None, declared: Type) -> bool:
    """Since `ptr`, LLVM lets a call disagree with its callee. C without prototypes needs that.

    In hand-written IR it is an error, unless the call spells out its type or only ignores the
    result. A naked function takes what its assembly takes, whatever its type.
    """
    if isinstance(callee, Function) and (callee.intrinsic or callee.attributes.flags & NAKED):
        return not callee.intrinsic
    if at.scope.types.typed:  # Also true of a file that has no pointers at all.
        return at.scope.generated and not at.scope.starred
    if at.scope.generated:
        return True
    ignores_result = call.result.kind == VOID and _accepts(declared, call.arguments)
    return call.spelled is not NO_TYPE or ignores_result
