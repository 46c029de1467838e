"""A module's names: a `Symbol` for each global, label, library function and helper."""

import re
from typing import Final

from rvcc.diagnostics.errors import LocatedError
from rvcc.ir import module as ir
from rvcc.ir.module import Symbol
from rvcc.ir.nodes import alias_tag
from rvcc.llvm.model import attributes, syntax
from rvcc.llvm.model.attributes import AccessTag, CallAttributes
from rvcc.llvm.model.runtime_functions import FRESH, has_standard_type, runtime_function
from rvcc.llvm.model.types import Type
from rvcc.lower.abi.classify import is_indirect, returns_in_memory
from rvcc.lower.libcalls import known_functions
from rvcc.target.target import Target

_LINKAGES: Final = {
    "private": ir.INTERNAL, "internal": ir.INTERNAL, "common": ir.COMMON,
    "weak": ir.WEAK, "linkonce": ir.WEAK, "extern_weak": ir.WEAK,
    "weak_odr": ir.ONE_OF_MANY, "linkonce_odr": ir.ONE_OF_MANY,
}  # fmt: skip
_VISIBILITIES: Final = {"default": 0, "hidden": ir.HIDDEN, "protected": ir.PROTECTED}
_ENTRIES: Final = ("main", "_start")

_TRAITS: Final = (
    (attributes.NO_READ, ir.NO_READ),
    (attributes.NO_WRITE, ir.NO_WRITE),
    (attributes.ARGUMENT_MEMORY_ONLY, ir.ARGUMENT_MEMORY),
    (attributes.WILLRETURN, ir.WILL_RETURN),
    (attributes.MUSTPROGRESS, ir.MUST_PROGRESS),
    (attributes.NORETURN, ir.NO_RETURN),
    (attributes.NOUNWIND, ir.NO_UNWIND),
    (attributes.RETURNS_TWICE, ir.RETURNS_TWICE),
    (attributes.COLD, ir.COLD),
    (attributes.NOINLINE, ir.NO_INLINE),
    (attributes.ALWAYSINLINE, ir.ALWAYS_INLINE),
    (attributes.NAKED, ir.NAKED | ir.NO_INLINE),
)
_MEMORY_ATTRIBUTES: Final = (
    attributes.NO_READ | attributes.NO_WRITE | attributes.ARGUMENT_MEMORY_ONLY
)


def traits_of(target: Target, written: CallAttributes, signature: Type) -> int:
    """The traits of a function or call that has these attributes."""
    flags = written.flags
    if flags & _MEMORY_ATTRIBUTES and _passes_in_memory(target, written, signature):
        flags &= ~_MEMORY_ATTRIBUTES
    if not flags & (attributes.NOSYNC | attributes.NO_WRITE):
        # A lock touches only its argument, but lets other threads write anything meanwhile.
        flags &= ~attributes.ARGUMENT_MEMORY_ONLY
    if flags & attributes.OPTNONE:
        # clang -O0 marks everything `noinline optnone`, but the level is rvcc's user's to choose.
        flags &= ~attributes.NOINLINE
    traits = 0
    for flag, trait in _TRAITS:
        if flags & flag:
            traits |= trait
    return traits


def _passes_in_memory(target: Target, written: CallAttributes, signature: Type) -> bool:
    """Attributes need not count the memory that carries an argument or a result."""
    if any(each.flags & attributes.BYVAL for each in written.parameters):
        return True
    return returns_in_memory(target, signature.element) or any(
        is_indirect(target, each) for each in signature.fields
    )


def is_emitted(item: syntax.Global) -> bool:
    """Whether this module's object file defines it."""
    return item.is_defined and item.linkage != "available_externally"


def is_offered(item: syntax.Global) -> bool:
    """Whether other object files may use that definition."""
    return is_emitted(item) and item.linkage not in syntax.LOCAL_LINKAGES


def is_defined(symbol: Symbol) -> bool:
    return not (symbol.function is None and symbol.data is None and symbol.alias_of is None)


def _is_whole_program(source: syntax.Module, exported: set[str] | None) -> bool:
    """Whether the module is linked with nothing but the runtime and the C library."""
    return exported is not None and all(
        name in _ENTRIES or (name in known_functions.REPLACEABLE and _offers(source, name))
        for name in exported
    )


def _offers(source: syntax.Module, name: str) -> bool:
    return name in source.globals and is_offered(source.globals[name])


class Symbols:
    """`exported` is None to keep each linkage, or else the only names that are seen outside."""

    def __init__(self, module: ir.Module, source: syntax.Module, exported: set[str] | None) -> None:
        self.module = module
        self.helper_requests: dict[str, None] = {}
        self.is_whole_program = _is_whole_program(source, exported)
        self.tail_area = 0  # See `conventions`.
        self._exported = exported
        # Nothing is preempted in an executable, which is where a module with a `main` will go.
        self._may_be_shared = exported is None and not any(_offers(source, it) for it in _ENTRIES)
        self._has_own_allocator = any(
            name in exported if exported is not None else _offers(source, name)
            for name in ("malloc", "free")
        )
        self._emitted: set[str] = set()
        self._stand_ins: dict[str, str] = {}
        self._verbatim_prefix = "\x01_" if "apple" in source.triple else "\x01"
        self._named: dict[str, Symbol] = {}
        self._labels: dict[syntax.Function, dict[str, Symbol]] = {}
        self._tags: dict[AccessTag, int] = {}
        self._type_numbers: dict[tuple[str, ...], int] = {}
        self._type_root = ""

    def declare(self, item: syntax.Global) -> None:
        """Make the symbol of a global. A leading \\01 only says that the name is the linker's."""
        if self.is_whole_program and isinstance(item, syntax.Function) and not item.is_defined:
            never_returns = bool(item.attributes.flags & attributes.NORETURN)
            if stand_in := known_functions.rust_stand_in(item.name, never_returns):
                self._stand_ins[item.name] = stand_in
                return
        name = item.name.removeprefix(self._verbatim_prefix).removeprefix("\x01")
        symbol = self._named[item.name] = self._named.get(name) or self._add(name, ir.EXTERNAL)
        if is_emitted(item) and name in self._emitted:
            raise LocatedError(item.origin, f"two definitions have the name `{name}` in the output")
        if is_emitted(item):
            self._emitted.add(name)
        if is_emitted(item) or name not in self._emitted:
            self._describe(symbol, item)

    def _add(self, name: str, linkage: int) -> Symbol:
        symbol = self._named[name] = ir.new_symbol(self.module.target, name, linkage)
        self.module.symbols.append(symbol)
        return symbol

    def _describe(self, symbol: Symbol, item: syntax.Global) -> None:
        exported = self._exported
        emitted = is_emitted(item)
        if emitted and exported is not None and item.name not in exported:
            symbol.linkage = ir.INTERNAL
        else:
            symbol.linkage = _LINKAGES.get(item.linkage, ir.EXTERNAL)
            symbol.comdat = item.comdat if emitted else ""
            symbol.traits = _VISIBILITIES[item.visibility]
            is_bound = item.dso_local or symbol.traits != 0 or symbol.linkage == ir.INTERNAL
            if emitted and self._may_be_shared and not is_bound:
                symbol.traits |= ir.PREEMPTIBLE
            if item.linkage.startswith("linkonce") and exported is None:
                symbol.traits |= ir.DISCARDABLE
        ir.bound_address(symbol, self.module.target, item.linkage == "extern_weak")
        symbol.origin = item.origin
        symbol.thread_local = item.thread_local
        # A name with a comma is a segment and section of Mach-O, which mean nothing here.
        symbol.section = item.section if emitted and "," not in item.section else ""
        if isinstance(item, syntax.Function):
            symbol.traits |= traits_of(self.module.target, item.attributes, item.value_type)
            if emitted:
                symbol.function = self.module.new_function(symbol)
            elif symbol.name in known_functions.RETURN_TWICE:
                symbol.traits |= ir.RETURNS_TWICE
        elif isinstance(item, syntax.Variable) and item.externally_initialized:
            symbol.traits |= ir.KEEP

    def of(self, item: syntax.Global) -> Symbol:
        symbol = self._named.get(item.name)
        if symbol is not None:
            return symbol
        if item.name.startswith("llvm."):
            raise LocatedError(item.origin, f"`@{item.name}` is LLVM's own, and has no address")
        # Only the helpers' own module names other globals that were never declared.
        if item.is_defined or item.name in self._stand_ins:
            return self.helper(self._stand_ins.get(item.name, item.name))
        return self.library(item.name, 0)

    def helper(self, name: str) -> Symbol:
        """A routine of support.c, which the module will get a copy of."""
        self.helper_requests[name] = None
        symbol = self._named.get(name)
        if symbol is None:
            symbol = self._add(name, ir.INTERNAL)
        return symbol

    def library(self, name: str, origin: int) -> Symbol:
        """A function of libc, libm or libgcc, or the module's own of that name."""
        symbol = self._named.get(name)
        if symbol is None:
            symbol = self._add(name, ir.EXTERNAL)
        elif symbol.data is not None:
            message = f"this needs the library function `{name}`, but `@{name}` is a variable here"
            raise LocatedError(origin, message, "give the variable another name")
        return symbol

    def defines(self, name: str) -> bool:
        symbol = self._named.get(name)
        return symbol is not None and is_defined(symbol)

    def hides(self, name: str) -> bool:
        """Whether the runtime is linked in, and cannot see the module's definition of this name."""
        is_linked = self._exported is not None
        return is_linked and self.defines(name) and self._named[name].linkage == ir.INTERNAL

    def is_library_call(self, call: syntax.Statement, callee: syntax.Function) -> bool:
        """Whether the callee is what its name says, if the C library or the runtime has that name.

        Only in a whole program is there nothing else that it could be, whatever its type.
        """
        if callee.is_defined or (call.call.flags | callee.attributes.flags) & attributes.NOBUILTIN:
            return False
        if self.is_whole_program:
            return True
        is_in_an_input = self._exported is not None and callee.name in self._exported
        xlen = self.module.target.xlen
        return not is_in_an_input and has_standard_type(callee.name, call.subject, xlen)

    def library_traits(self, name: str) -> int:
        """The C library calls the program's own `malloc` or `free`, even from `printf`."""
        traits = known_functions.traits_of(name)
        if self._has_own_allocator and not traits & ir.ARGUMENT_MEMORY:
            traits &= ~ir.NO_CALLBACK
        return traits

    def gives_fresh_memory(self, name: str) -> bool:
        return bool(runtime_function(name).flags & FRESH) and not self._has_own_allocator

    def ignores_errno(self) -> bool:
        """Whether nothing in the program can tell that a maths function has set it."""
        return self.is_whole_program and not any(
            name in self._named for name in known_functions.READ_ERRNO
        )

    def keep_names_in(self, assembly: str) -> None:
        """The optimiser cannot see what assembly text uses."""
        for name in re.findall(r"[\w.$]+", assembly):
            if self.defines(name):
                self._named[name].traits |= ir.KEEP

    def labels(self, function: syntax.Function, body: syntax.Body | None) -> dict[str, Symbol]:
        """The blocks that an `indirectbr` may reach, by name. No other's address can matter.

        Their symbols depend on the function alone, since another process may be lowering it.
        """
        labels = self._labels.get(function)
        if labels is None:
            labels = self._labels[function] = {}
            for block in (body or function.body()).blocks:
                last = block.statements[-1]
                if last.op == "indirectbr":
                    for target in last.blocks:
                        if target.name not in labels:
                            name = f".L{function.name}.label{target.index}"
                            labels[target.name] = ir.new_symbol(
                                self.module.target, name, ir.INTERNAL
                            )
        return labels

    def alias_tag(self, tag: AccessTag) -> int:
        number = self._tags.get(tag)
        if number is None:
            number = self._tags[tag] = self._make_tag(tag)
        return number

    def _make_tag(self, tag: AccessTag) -> int:
        """A TBAA class for each subtree under C's `char`. Only one language's tree is trusted."""
        self._type_root = self._type_root or tag.path[0]
        if len(tag.path) < 3 or tag.path[0] != self._type_root:
            return 0
        numbers = self._type_numbers
        scalar = numbers.setdefault(tag.path[:3], len(numbers) + 1)
        if tag.base in ("", tag.path[-1]):  # Structs without names cannot be told apart.
            return alias_tag(scalar)
        return alias_tag(scalar, numbers.setdefault((tag.base,), len(numbers) + 1), tag.offset)
