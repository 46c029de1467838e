"""Join modules into one, by LLVM's rules of linkage.

Bodies stay unread. Each is still checked against its own file's declarations when it is wanted,
and only then are its references turned to the definitions that won.
"""

from typing import Final

from rvcc.diagnostics.errors import ERROR, WARNING, CompileError, Diagnostic, Span
from rvcc.diagnostics.source import span_of
from rvcc.llvm.check.globals import STRUCTOR_LISTS, alias_base, base_of
from rvcc.llvm.model.datalayout import DataLayout
from rvcc.llvm.model.input_limits import MAX_ERRORS
from rvcc.llvm.model.runtime_functions import can_work, checked_type
from rvcc.llvm.model.syntax import (
    LOCAL_LINKAGES,
    Aggregate,
    Alias,
    BlockAddress,
    Body,
    Definition,
    Expression,
    Function,
    Global,
    Module,
    Value,
    Variable,
)
from rvcc.llvm.model.types import TypeTable

# Of two globals with one name the stronger stays, or else the first. Any other definition is 5.
_STRENGTHS: Final = {
    "available_externally": 1,
    "linkonce": 2,
    "linkonce_odr": 2,
    "weak": 3,
    "weak_odr": 3,
    "common": 4,
}
_STRONG: Final = 5
_VISIBILITIES: Final = ["default", "protected", "hidden"]


def link(modules: list[Module]) -> Module:
    return _Linker(modules).link()


class _Linker:
    def __init__(self, modules: list[Module]) -> None:
        self._modules = modules
        sources = [source for module in modules for source in module.sources]
        self._linked = Module(sources, modules[0].types if modules else TypeTable(DataLayout()))
        self._xlen = self._linked.types.word.bits
        self._chosen: dict[str, Global] = {}
        self._errors: list[Diagnostic] = []

    def link(self) -> Module:
        linked = self._linked
        everything = [each for module in self._modules for each in module.globals.values()]
        for module in self._modules:
            linked.triple = linked.triple or module.triple
            linked.assembly += module.assembly
            linked.warnings += module.warnings
        linked.generated = all(module.generated for module in self._modules)
        self._choose_all()
        self._drop_orphaned_structors()
        self._name_all(everything)
        shared = [each for each in everything if each.linkage not in LOCAL_LINKAGES]
        redirect = _Redirection({each: self._chosen[each.name] for each in shared})
        for each in linked.globals.values():
            redirect.inside(each)
        for each in linked.globals.values():
            if isinstance(each, Alias) and alias_base(each) is None:
                self._report(
                    ERROR, each, f"linking makes a cycle of aliases through `@{each.name}`"
                )
        if self._errors:
            raise CompileError(self._errors[:MAX_ERRORS])
        return linked

    def _choose_all(self) -> None:
        owners: dict[str, Module] = {}
        for module in self._modules:
            for each in module.globals.values():
                if each.linkage in LOCAL_LINKAGES:
                    continue
                # A comdat is kept or dropped as a whole, and the first file's copy is kept.
                outvoted = (
                    bool(each.comdat) and owners.setdefault(each.comdat, module) is not module
                )
                earlier = self._chosen.setdefault(each.name, each)
                if earlier is not each and not (outvoted and earlier.is_defined):
                    self._chosen[each.name] = self._choose(earlier, each)

    def _drop_orphaned_structors(self) -> None:
        """Drop a constructor or destructor whose key lost to another file's copy."""
        for name in STRUCTOR_LISTS:
            table = self._chosen.get(name)
            if isinstance(table, Variable) and table.is_defined:
                kept = [entry for entry in table.elements() if not self._is_orphaned(entry)]
                table.value_type = self._linked.types.array(len(kept), table.value_type.element)
                table.initializer = Aggregate(table.value_type, kept)

    def _is_orphaned(self, entry: Value) -> bool:
        key = base_of(entry.elements[2]) if isinstance(entry, Aggregate) else None
        if not isinstance(key, Global) or key.linkage in LOCAL_LINKAGES:
            return False
        return self._chosen[key.name] is not key

    def _choose(self, earlier: Global, later: Global) -> Global:
        if "appending" in (earlier.linkage, later.linkage):
            return self._append(earlier, later)
        if _strength(earlier) == _strength(later) == _STRONG:
            help = "keep one, and declare it in the other file; or make each `internal`"
            self._report(ERROR, later, f"`@{later.name}` is defined in two files", help, earlier)
            return earlier
        both_common = earlier.linkage == later.linkage == "common"
        larger = both_common and later.value_type.size > earlier.value_type.size
        stronger = larger or _strength(later) > _strength(earlier)
        winner, loser = (later, earlier) if stronger else (earlier, later)
        if winner.is_defined and not loser.is_defined and checked_type(loser.name, self._xlen):
            self._withdraw_warning(loser)
        self._compare(winner, loser)
        if both_common:
            winner.align = max(winner.align, loser.align)
        if winner.linkage == "extern_weak":
            winner.linkage = loser.linkage
        winner.visibility = max(winner.visibility, loser.visibility, key=_VISIBILITIES.index)
        winner.unnamed_addr &= loser.unnamed_addr
        return winner

    def _withdraw_warning(self, declared: Global) -> None:
        """It was checked against the runtime's function, but the program defines its own."""
        place, linked = str(self._span(declared, "")), self._linked
        linked.warnings = [each for each in linked.warnings if str(each.span) != place]

    def _compare(self, winner: Global, loser: Global) -> None:
        name = f"`@{loser.name}`"
        if winner.thread_local != loser.thread_local:
            self._report(ERROR, loser, f"{name} is thread-local in only one file", "", winner)
        elif isinstance(winner, Alias) or isinstance(loser, Alias) or not winner.is_defined:
            return
        elif isinstance(winner, Function) != isinstance(loser, Function):
            message = f"{name} is a function in one file and a variable in another"
            self._report(WARNING, loser, message, "give each its own name", winner)
        elif isinstance(winner, Function) and not can_work(
            loser.value_type, winner.value_type, self._xlen
        ):
            message = f"{name} is `{loser.value_type}` here, but `{winner.value_type}` elsewhere"
            self._report(WARNING, loser, message, "make the two agree", winner)

    def _append(self, earlier: Global, later: Global) -> Global:
        if not (
            isinstance(earlier, Variable)
            and isinstance(later, Variable)
            and earlier.linkage == later.linkage
            and earlier.value_type.element.size == later.value_type.element.size
        ):
            message = f"`@{later.name}` must be an `appending` array of one type in every file"
            self._report(ERROR, later, message, "", earlier)
            return earlier
        elements = earlier.elements() + later.elements()
        earlier.value_type = self._linked.types.array(len(elements), earlier.value_type.element)
        earlier.initializer = Aggregate(earlier.value_type, elements)
        return earlier

    def _name_all(self, everything: list[Global]) -> None:
        """Rename an internal global whose name another global has."""
        named, renamed = self._linked.globals, 0
        for each in everything:
            if each.linkage in LOCAL_LINKAGES:
                stem = each.name.strip('"')
                while each.name in self._chosen or each.name in named:
                    renamed += 1
                    each.name = f"{stem}.{renamed}"
                named[each.name] = each
            elif self._chosen[each.name] is each:
                named[each.name] = each

    def _report(
        self,
        severity: str,
        about: Global,
        message: str,
        help: str = "",
        other: Global | None = None,
    ) -> None:
        related = [self._span(other, "the other is here")] if other else []
        found = Diagnostic(severity, message, self._span(about, ""), help, related)
        (self._errors if severity == ERROR else self._linked.warnings).append(found)

    def _span(self, about: Global, label: str) -> Span:
        span = span_of(about.origin, self._linked.sources, f"@{about.name}")
        assert span is not None
        span.label = label
        return span


def _strength(found: Global) -> int:
    return _STRENGTHS.get(found.linkage, _STRONG) if found.is_defined else 0


class _Redirection:
    def __init__(self, winners: dict[Global, Global]) -> None:
        self._winners = winners

    def inside(self, found: Global) -> None:
        if isinstance(found, Variable) and found.initializer is not None:
            found.initializer = self.value(found.initializer)
        elif isinstance(found, Alias):
            found.target = self.value(found.target)
        elif isinstance(found, Function) and found.definition is not None:
            found.personality = found.personality and self.value(found.personality)
            found.prefix = found.prefix and self.value(found.prefix)
            found.prologue = found.prologue and self.value(found.prologue)
            found.definition = _Redirected(found, found.definition, self)

    def winner(self, found: Global) -> Global:
        return self._winners.get(found, found)

    def value(self, value: Value) -> Value:
        """Compound constants belong to the one place that wrote them, so they change in place."""
        if isinstance(value, Global):
            return self.winner(value)
        if isinstance(value, Aggregate):
            value.elements = self.values(value.elements)
        elif isinstance(value, Expression):
            value.statement.operands = self.values(value.statement.operands)
        elif isinstance(value, BlockAddress):
            winner = self.value(value.function)
            if winner is not value.function:  # The block went with the definition that lost.
                return winner
        return value

    def values(self, values: list[Value]) -> list[Value]:
        return [self.value(value) for value in values]


class _Redirected(Definition):
    __slots__ = ("_definition", "_function", "_redirect")

    def __init__(self, function: Function, definition: Definition, redirect: _Redirection) -> None:
        self._function = function
        self._definition = definition
        self._redirect = redirect

    def read(self) -> Body:
        body, function = self._definition.read(), self._function
        function.personality = function.personality and self._redirect.value(function.personality)
        for block in body.blocks:
            for statement in block.statements:
                statement.operands = self._redirect.values(statement.operands)
        return body

    def mentions(self) -> list[Global]:
        return [self._redirect.winner(each) for each in self._definition.mentions()]
