"""Read the headers of globals and functions, and the values that may refer to any of them."""

from typing import Final

from rvcc.llvm.model import datalayout, intrinsics, treatment
from rvcc.llvm.model.attributes import (
    CONVENTION,
    NO_ATTRIBUTES,
    WINDOWS_VA_LIST,
    X86_64_VA_LIST,
    Attributes,
    CallAttributes,
)
from rvcc.llvm.model.input_limits import MAX_OBJECT_SIZE
from rvcc.llvm.model.keywords import LINKAGES
from rvcc.llvm.model.syntax import Alias, Function, Global, Variable
from rvcc.llvm.model.types import FUNCTION, NO_TYPE, POINTER, VOID, Type
from rvcc.llvm.parse.cursor import Cursor
from rvcc.llvm.parse.grammar.attributes import (
    is_unknown_attribute,
    read_attributes,
    read_function_attribute,
    read_parameter_attributes,
    refuse_unsupported,
)
from rvcc.llvm.parse.grammar.constants import begins_self_typed, read_constant, read_self_typed
from rvcc.llvm.parse.grammar.operations import read_kind
from rvcc.llvm.parse.grammar.types import read_object_type, read_type
from rvcc.llvm.parse.lexer import UNNUMBERED, name_of
from rvcc.llvm.parse.mistakes import UnusableType

DECLARED_ONLY: Final = ("external", "extern_weak")
QUALIFIERS: Final = frozenset(
    [*LINKAGES, *treatment.HONOURED_QUALIFIERS, *treatment.IGNORED_ON_GLOBALS]
)
_VA_LISTS: Final = {WINDOWS_VA_LIST: datalayout.WINDOWS, X86_64_VA_LIST: datalayout.X86_64}


def read_variable_header(at: Cursor, word: str) -> Global:
    """From after the name, which is `word`, up to the initialiser or the aliasee.

    `external` means that no initialiser follows, so a linkage that is not written stays empty
    until `read_variable_rest`.
    """
    qualifiers = _Qualifiers()
    qualifiers.read(at)
    keyword = at.peek()
    if keyword == "ifunc":
        raise at.unsupported(at.position, "`ifunc`")
    if keyword not in ("global", "constant", "alias"):
        raise at.expected("`global` or `constant`")
    at.position += 1
    if keyword == "alias":
        qualifiers.read(at)  # Until LLVM 3.6 the linkage came second.
        type = _read_alias_type(at)
        return qualifiers.give(at, Alias(at.scope.types.pointer_to(type), name_of(word), type))
    first = at.position
    type = read_type(at)
    if type.kind in (VOID, FUNCTION) or (
        qualifiers.linkage not in DECLARED_ONLY and (not type.sized or type.size > MAX_OBJECT_SIZE)
    ):
        raise UnusableType(first, type)
    variable = Variable(at.scope.types.pointer_to(type), name_of(word), type)
    variable.constant = keyword == "constant"
    return qualifiers.give(at, variable)


def read_variable_rest(at: Cursor, found: Global) -> None:
    if isinstance(found, Alias):
        _read_aliasee(at, found)
    elif isinstance(found, Variable) and found.linkage not in DECLARED_ONLY:
        found.initializer = read_constant(at, found.value_type)
    found.linkage = found.linkage or "external"
    attributes = CallAttributes(0, NO_ATTRIBUTES, [])
    while at.accept(","):
        if not _read_placement(at, found) and not read_function_attribute(at, attributes):
            raise at.expected("`align`, `section` or the like")
    while at.peek()[0] in '#"' and read_function_attribute(at, attributes):
        pass
    if isinstance(found, Variable):
        found.sections = attributes.values


def read_function_header(at: Cursor) -> tuple[Function, list[str]]:
    """Up to the end of the parameters. Also gives the token that names each of them."""
    defining = at.peek() == "define"
    at.position += 1
    while at.peek()[0] == "!":
        at.skip_metadata()
    qualifiers = _Qualifiers()
    qualifiers.read(at)
    _check_function_linkage(at, qualifiers.linkage, defining)
    result_attributes = read_attributes(at)
    first = at.position
    result = read_type(at)
    if result.kind == FUNCTION or (defining and not result.is_value and result.kind != VOID):
        raise UnusableType(first, result)
    word = at.peek()
    if word[0] != "@":
        raise at.expected("a function's name, such as `@main`")
    if defining and word.startswith("@llvm."):
        raise at.error(at.position, "names that begin with `llvm.` are kept for intrinsics")
    at.position += 1
    parameters = _Parameters(at, defining)
    intrinsic = intrinsics.base_name(word) if word.startswith("@llvm.") else ""
    surplus = intrinsics.obsolete_argument(intrinsic, len(parameters.types))
    if surplus >= 0:
        del parameters.types[surplus], parameters.attributes[surplus]
    type = at.scope.types.function(result, parameters.types, parameters.variadic)
    function = Function(at.scope.types.pointer_to(type), name_of(word), type)
    qualifiers.give(at, function)
    function.linkage = function.linkage or "external"
    convention = result_attributes.flags & CONVENTION
    function.attributes = CallAttributes(convention, result_attributes, parameters.attributes)
    function.intrinsic = intrinsic
    function.host = _VA_LISTS.get(convention, at.scope.host)
    return function, list(parameters.names)


def read_function_rest(at: Cursor, function: Function, end: int) -> None:
    while at.position < end:
        if at.accept("personality"):
            function.personality = read_kind(at, POINTER, "a personality")
        elif at.accept("prefix"):
            function.prefix = read_constant(at, read_object_type(at))
        elif at.accept("prologue"):
            function.prologue = read_constant(at, read_object_type(at))
        elif at.accept("gc"):
            function.collector = at.string()
        elif at.accept("unnamed_addr"):
            function.unnamed_addr = True
        elif not (
            _read_placement(at, function) or read_function_attribute(at, function.attributes)
        ):
            break
    if function.is_defined:
        refuse_unsupported(at, at.start, function.attributes)
        implicit = function.attributes.values.get('"implicit-section-name"', "")
        function.section = function.section or implicit


class _Parameters:
    def __init__(self, at: Cursor, defining: bool) -> None:
        self.types: list[Type] = []
        self.attributes: list[Attributes] = []
        self.names: dict[str, int] = {}
        self.variadic = False
        self._next_number = 0
        at.expect("(")
        more = not at.accept(")")
        while more:
            if at.accept("..."):
                self.variadic = True
                at.expect(")")
                break
            self._read_one(at, defining)
            more = at.more_until(")")

    def _read_one(self, at: Cursor, defining: bool) -> None:
        first = at.position
        type = read_type(at)
        if type.kind in (VOID, FUNCTION) or (defining and not type.is_value):
            raise UnusableType(first, type)
        self.types.append(type)
        attributes_at = at.position
        self.attributes.append(read_parameter_attributes(at, type))
        word, previous = at.peek(), at.words[at.position - 1]
        if word[0] == "%":
            at.position += 1
        elif defining and at.position > attributes_at and is_unknown_attribute(previous):
            # Any LLVM new enough to have attributes that we lack also names every parameter.
            raise at.error(
                at.position - 1, f"the name `{previous}` lacks its `%`", f"write `%{previous}`"
            )
        else:
            word = f"%{self._next_number}"
        if not defining:
            return
        if word in self.names:
            earlier = at.span(self.names[word], "the first is here")
            raise at.error(at.position - 1, f"two parameters are called `{word}`").also(earlier)
        number = at.scope.name(word).number
        if number >= self._next_number:
            self._next_number = number + 1
        elif number != UNNUMBERED:
            help = f"give it a name that begins with a letter, or the number `%{self._next_number}`"
            raise at.error(at.position - 1, f"this parameter cannot be called `{word}`", help)
        self.names[word] = at.position - 1


class _Qualifiers:
    """The leading keywords that variables, aliases and functions share."""

    def __init__(self) -> None:
        self.linkage = ""
        self._words: list[str] = []

    def read(self, at: Cursor) -> None:
        while (word := at.peek()) in QUALIFIERS:
            self.linkage = LINKAGES.get(word, self.linkage)
            self._words.append(word)
            at.position += 1
            if at.peek() == "(":
                at.skip_group()

    def give(self, at: Cursor, found: Global) -> Global:
        found.origin = at.origin(at.start)
        found.linkage = self.linkage
        found.thread_local = "thread_local" in self._words
        found.unnamed_addr = "unnamed_addr" in self._words
        found.dso_local = "dso_local" in self._words
        if isinstance(found, Variable):
            found.externally_initialized = "externally_initialized" in self._words
        for visibility in ("hidden", "protected"):
            if visibility in self._words:
                found.visibility = visibility
        return found


def _check_function_linkage(at: Cursor, linkage: str, defining: bool) -> None:
    if not linkage:
        return
    if (
        linkage in ("common", "appending", "extern_weak")
        if defining
        else linkage not in DECLARED_ONLY
    ):
        kind = "a function's definition" if defining else "a function without a body"
        raise at.error_since(at.start + 1, f"{kind} cannot be `{linkage}`", "remove the linkage")


def _read_placement(at: Cursor, found: Global) -> bool:
    if at.accept("align"):
        found.align = at.alignment(True)
    elif at.accept("section"):
        found.section = at.string()
    elif at.accept("partition") or at.accept("code_model"):
        at.string()
    elif at.accept("comdat"):
        enclosed = at.accept("(")
        found.comdat = found.name
        if at.peek()[0] == "$" and at.words[at.position + 1] != "=":
            found.comdat = name_of(at.peek())
            at.position += 1
        if enclosed:
            at.expect(")")
        if found.comdat in at.scope.ungrouped:
            found.comdat = ""
    elif at.accept("!dbg"):
        found.debug_node = at.metadata_text()
    elif at.peek()[0] == "!":
        at.skip_metadata()
        at.skip_metadata()
    else:
        return False
    return True


def _read_alias_type(at: Cursor) -> Type:
    """`i32, ptr @g`; before LLVM 3.8 just `i32* @g` or an expression, which is left unread."""
    first = at.position
    if begins_self_typed(at.peek()):
        type = read_self_typed(at, at.scope.types.ptr).type.element
    else:
        at.pointee = NO_TYPE
        type = read_type(at)
        if at.accept(","):
            return type
        if at.pointee is NO_TYPE:
            raise at.expected("`,`")
        type = at.pointee
    at.position = first
    return type


def _read_aliasee(at: Cursor, alias: Alias) -> None:
    first = at.position
    if begins_self_typed(at.peek()):
        alias.target = read_self_typed(at, alias.type)
    else:
        alias.target = read_kind(at, POINTER, "what an alias stands for")
    if alias.target.type.kind != POINTER:
        raise at.error_since(first, "an alias must stand for an address")
