"""A whole module: its symbols and data at once, and each function when it is asked for."""

import os
from functools import cache
from typing import Final

from rvcc import lower
from rvcc.diagnostics.errors import ERROR, CompileError, Diagnostic, LocatedError
from rvcc.diagnostics.source import Source
from rvcc.ir import module as ir
from rvcc.ir.alignment import preferred_alignment
from rvcc.ir.soft_float import PRODUCTS
from rvcc.llvm.model import datalayout, syntax
from rvcc.llvm.model.attributes import NOBUILTIN, OPTSIZE
from rvcc.llvm.model.input_limits import MAX_OBJECT_SIZE
from rvcc.llvm.parse.parser import parse
from rvcc.lower.abi.conventions import tail_area_for
from rvcc.lower.data import Initialisers
from rvcc.lower.debug_notes import DebugNotes
from rvcc.lower.function import Walk
from rvcc.lower.symbols import Symbols, is_defined, is_emitted, traits_of
from rvcc.target.target import Target
from rvcc.target.tuning import SIZE, Tuning

# The optimiser may turn a loop into a call of these.
_IDIOMS: Final = ("memset", "memcpy", "memmove")


class Lowering:
    """`exported` is None to keep each name's linkage, or else the only names seen from outside.

    module           has every symbol; a function's is empty until `lower` has been given it
    functions        those to lower
    notes            what is kept for debuggers
    helper_requests  the names to pass to `helpers` afterwards
    """

    def __init__(
        self,
        source: syntax.Module,
        optimise: bool,
        exported: set[str] | None,
        target: Target,
        tuning: Tuning,
        keeps_parameters: bool = False,
    ) -> None:
        if (bits := source.types.ptr.bits) != target.xlen:
            message = f"this IR has {bits}-bit pointers, and the target is {target.march()}"
            raise CompileError([Diagnostic(ERROR, message)])
        self.module = ir.Module(target, tuning)
        self.module.files = [each.name for each in sorted(source.sources, key=_number_of)]
        self.functions = [each for each in source.functions if is_emitted(each)]
        self._optimise = optimise
        self._keeps_parameters = keeps_parameters
        self._symbols = Symbols(self.module, source, exported)
        self.module.is_whole_program = self._symbols.is_whole_program
        self._symbols.tail_area = tail_area_for(source, target, self._symbols.is_whole_program)
        self.notes = DebugNotes(source, self._symbols, self.module)
        self._initialisers = Initialisers(self._symbols)
        self.helper_requests = self._symbols.helper_requests
        self._define_globals([each for each in source.globals.values() if not _is_special(each)])
        self._read_lists(source)
        for text, origin in source.assembly:
            self.module.assembly.append((origin, text))
            self._symbols.keep_names_in(text)
        if optimise:
            for name in [*_IDIOMS, *[it for it, bits in PRODUCTS.items() if bits > target.flen]]:
                if not self._symbols.defines(name):
                    self.module.helpers[name] = self._symbols.library(name, 0)

    def lower(self, source: syntax.Function, body: syntax.Body) -> ir.Function:
        symbol = self._symbols.of(source)
        function = symbol.function = self.module.new_function(symbol)
        function.origin = source.origin
        if source.attributes.flags & OPTSIZE:
            function.tuning = SIZE
        if symbol.name not in _IDIOMS and not source.attributes.flags & NOBUILTIN:
            function.helpers = self.module.helpers
        function.align = max(function.align, source.align)
        if source.prefix is not None or source.prologue is not None:
            self._add_preamble(function, source)
        walk = Walk(self._symbols, function, self._optimise, source, body)
        walk.run(self._keeps_parameters)
        self.notes.add(walk)
        return function

    def _add_preamble(self, function: ir.Function, source: syntax.Function) -> None:
        prefix, prologue = source.prefix, source.prologue
        start = function.prefix_size = 0 if prefix is None else prefix.type.size
        size = 0 if prologue is None else prologue.type.size
        if size % 2 or (size and source.host != datalayout.RISCV):
            message = "this `prologue` data is run as code, but is not RISC-V's"
            raise LocatedError(source.origin, message, "remove it, or " + datalayout.REGENERATE)
        data = function.preamble = ir.Data(start + size, function.align)
        for constant, offset in ((prefix, 0), (prologue, start)):
            if constant is not None:
                self._initialisers.fill(data, constant, source.origin, offset)

    def helpers(self, names: list[str]) -> list[ir.Function]:
        """Copy these routines of support.c into the module, with whatever they use."""
        lowered: list[ir.Function] = []
        while names:
            support = _support(self.module.target.xlen)
            for name in names:
                symbol, item = self._symbols.helper(name), support.globals[name]
                if isinstance(item, syntax.Function):
                    symbol.traits |= traits_of(self.module.target, item.attributes, item.value_type)
                    lowered.append(self.lower(item, _without_origins(item)))
                elif isinstance(item, syntax.Variable):
                    symbol.data = self._data_of(item)
                    if not item.constant:  # Every object file must share the one lock.
                        symbol.linkage = ir.WEAK
            names = [it for it in self.helper_requests if not self._symbols.defines(it)]
        return lowered

    def _define_globals(self, items: list[syntax.Global]) -> None:
        for item in items:
            self._symbols.declare(item)
        for item in items:
            if isinstance(item, syntax.Alias):
                self._resolve_alias(item)
        for item in items:
            if isinstance(item, syntax.Variable) and is_emitted(item):
                symbol = self._symbols.of(item)
                symbol.data = self._data_of(item)
                if item.sections and not (symbol.section or item.thread_local):
                    symbol.section = item.sections.get(_section_attribute(symbol.data), "")
                if self._optimise and not symbol.section and symbol.is_exact():
                    # So that copies, and the string functions, can work on whole words.
                    data = symbol.data
                    data.align = max(data.align, preferred_alignment(data.size))

    def _resolve_alias(self, alias: syntax.Alias) -> None:
        """Follow a chain of aliases to its end, and resolve them all from there back."""
        chain: list[syntax.Alias] = []
        link: syntax.Value = alias
        while True:
            while isinstance(link, syntax.Expression):
                link = link.statement.operands[0]
            if not isinstance(link, syntax.Alias) or is_defined(self._symbols.of(link)):
                break
            chain.append(link)
            link = link.target
        for each in reversed(chain):
            target, offset = self._initialisers.address(each.target, each.origin)
            if target is None:
                raise LocatedError(each.origin, f"`@{each.name}` must be an alias of a global")
            symbol = self._symbols.of(each)
            symbol.alias_of, symbol.imm = target.alias_of or target, target.imm + offset

    def _data_of(self, variable: syntax.Variable) -> ir.Data:
        type = variable.value_type
        if type.size > MAX_OBJECT_SIZE:
            message = f"`@{variable.name}` takes {type.size} bytes; the limit is {MAX_OBJECT_SIZE}"
            raise LocatedError(variable.origin, message)
        # Globals in a named section often form a table, which padding would break.
        word = self.module.target.word
        preferred = word if type.size >= word and not variable.section else 1
        constant = variable.constant and not variable.externally_initialized
        data = ir.Data(type.size, variable.align or max(type.align, preferred), constant)
        assert variable.initializer is not None
        self._initialisers.fill(data, variable.initializer, variable.origin)
        return data

    def _read_lists(self, source: syntax.Module) -> None:
        self._read_structors(source, "llvm.global_ctors", self.module.constructors)
        self._read_structors(source, "llvm.global_dtors", self.module.destructors)
        for name, traits in (("llvm.used", ir.KEEP | ir.RETAINED), ("llvm.compiler.used", ir.KEEP)):
            for entry, origin in _entries(source, name):
                symbol, _ = self._initialisers.address(entry, origin)
                if symbol is not None:
                    symbol.traits |= traits
                    (symbol.alias_of or symbol).traits |= traits & ir.RETAINED

    def _read_structors(
        self, source: syntax.Module, name: str, structors: list[tuple[int, ir.Symbol, str]]
    ) -> None:
        """An entry that has a key runs only from the object whose copy of the key is chosen."""
        for entry, origin in _entries(source, name):
            if not isinstance(entry, syntax.Aggregate):
                continue
            (_, priority), (function, _), (key, _) = [
                self._initialisers.address(field, origin) for field in entry.elements
            ]
            if function is None or (key is not None and not is_defined(key)):
                continue
            group = ""
            if key is not None and key.linkage != ir.INTERNAL:
                key.traits |= ir.KEEP  # The linker may choose this comdat, so emit it all.
                group = key.comdat or key.name
            structors.append((priority, function, group))


def _section_attribute(data: ir.Data) -> str:
    if data.constant:
        return '"relro-section"' if data.pointers else '"rodata-section"'
    return '"data-section"' if data.runs or data.pointers else '"bss-section"'


def _number_of(source: Source) -> int:
    return source.number


def _is_special(item: syntax.Global) -> bool:
    """Intrinsics and LLVM's own lists have no symbol."""
    if isinstance(item, syntax.Function):
        return bool(item.intrinsic)
    return item.name.startswith("llvm.") and item.linkage == "appending"


def _entries(module: syntax.Module, name: str) -> list[tuple[syntax.Value, int]]:
    table = module.globals.get(name)
    if isinstance(table, syntax.Variable) and isinstance(table.initializer, syntax.Aggregate):
        return [(entry, table.origin) for entry in table.initializer.elements]
    return []


@cache
def _support(xlen: int) -> syntax.Module:
    path = os.path.join(lower.__path__[0], f"support{xlen}.ll")
    with open(path, encoding="ascii") as file:
        return parse(Source(path, file.read()))


def _without_origins(helper: syntax.Function) -> syntax.Body:
    """A helper has no lines, so that a fault in it is reported at the program's own."""
    body = helper.body()
    helper.origin = 0
    for block in body.blocks:
        for statement in block.statements:
            statement.origin = 0
    return body
