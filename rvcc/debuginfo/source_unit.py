"""The unit that describes a front end's source, for -gsource: lines, scopes, types and variables.

A line of IR may have been inlined twice over: by rvcc, and before that by whoever gave its location
an `inlinedAt`. The two chains make one.
"""

from itertools import pairwise
from typing import Final

from rvcc.debuginfo import codes as dw
from rvcc.debuginfo.details import Details, Whereabouts, at_symbol
from rvcc.debuginfo.ir_unit import Described
from rvcc.debuginfo.lines import line_program
from rvcc.debuginfo.metadata import MAX_DEPTH, Node
from rvcc.debuginfo.scopes import Scope, scope_tree
from rvcc.debuginfo.source_files import FrontEnd
from rvcc.debuginfo.source_types import Types
from rvcc.debuginfo.unit import FRAME_BASE, Code, Unit
from rvcc.diagnostics.locations import Link, Locations, origin_at

# The languages that a debugger treats unlike C, by the start of LLVM's name for them.
_LANGUAGES: Final = {
    "C_plus_plus": 0x04, "Ada": 0x0D, "Fortran": 0x0E, "Pascal": 0x09, "Modula2": 0x0A,
    "ObjC": 0x10, "D": 0x13, "Go": 0x16, "Rust": 0x1C,
}  # fmt: skip

_Key = tuple[Node, Node | None]  # A lexical block; or a function, and the call that inlined it.
_Variables = dict[Scope[_Key], list[tuple[Node, Whereabouts]]]


def describe_source(unit: Unit, locations: Locations, functions: list[Described]) -> None:
    _Writer(unit, locations).write(functions)


class _Writer:
    def __init__(self, unit: Unit, locations: Locations) -> None:
        self._unit = unit
        self._front_end = front_end = FrontEnd(locations)
        self._types = Types(unit)
        self._inlined: dict[Node, None] = {}
        self._globals: dict[Node, list[tuple[Node, Whereabouts]]] = {}  # By their function, if any.
        for origin, word, name in locations.globals:
            node = front_end.node(origin, word)
            variable = node.node("var") or node
            if variable.text("name") and not node.node("expr").items and unit.has_symbol(name):
                function, place = _enclosing(variable)[0], at_symbol(name, unit.word)
                self._globals.setdefault(function, []).append((variable, place))

    def write(self, functions: list[Described]) -> None:
        unit, files = self._unit, list(self._front_end.numbers)
        units = [each for table in self._front_end.tables for each in table.units()]
        codes = [Code(key, it.size, b"") for key, it, _ in functions]
        has_lists = any(each[2][0] for _, _, it in functions for each in it.source_variables)
        unit.open(codes, files, _language(units), has_lists)
        for code, (_, procedure, details) in zip(codes, functions, strict=True):
            self._function(code, procedure.origin, details)
        for function in self._inlined:
            unit.begin(dw.TAG_SUBPROGRAM, function)
            self._declare_function(function)
            unit.number(dw.AT_INLINE, 1)
            unit.end()
        for scope, variables in self._globals.items():
            if scope.kind != "DISubprogram":
                self._variables(None, variables)
        for each in units:
            for node in each.nodes("enums") + each.nodes("retainedTypes"):
                self._types.want(node)
        self._types.write()
        unit.finish(codes, files)

    def _function(self, code: Code, origin: int, details: Details) -> None:
        unit, function = self._unit, self._front_end.node(origin, details.subprogram)
        chains = {key: self._chain(links) for key, links in details.chains.items()}
        chains[origin] = [function]
        # Code that has no line goes with the code before it.
        rows = [(0, origin), *[row for row in details.rows if chains[row[1]] and row[1] != origin]]
        code.lines = self._lines([(address, chains[it][0]) for address, it in rows], code.size)
        root = scope_tree(rows, code.size, lambda it: _path(chains[it]))
        variables: _Variables = {root: self._globals.pop(function, [])}
        for word, location, whereabouts in details.source_variables:
            variable = self._front_end.node(origin, word)
            calls = _with_calls(self._front_end.node(origin, location))[1:]
            if variable.kind and (scope := _find(root, _path([variable, *calls]))):
                variables.setdefault(scope, []).append((variable, whereabouts))
        unit.begin(dw.TAG_SUBPROGRAM)
        unit.extent(code, [(0, code.size)])
        unit.expression(dw.AT_FRAME_BASE, FRAME_BASE)
        self._declare_function(function)
        self._contents(code, root, variables)

    def _chain(self, links: list[Link]) -> list[Node]:
        """A location and those of the calls that it is inlined at; nothing if it has no line."""
        nodes = [self._front_end.node(origin, word) for origin, word, _, _ in links]
        chain = [each for node in nodes for each in _with_calls(node)][:MAX_DEPTH]
        return chain if chain and chain[0].position.line and chain[0].position.path else []

    def _lines(self, rows: list[tuple[int, Node]], size: int) -> bytes:
        rows[1:] = [row for before, row in pairwise(rows) if row[1] is not before[1]]
        origins = [origin_at(self._file(node), node.position.line) for _, node in rows]
        columns = [node.position.column for _, node in rows]
        return line_program([address for address, _ in rows], origins, size, columns)

    def _file(self, node: Node) -> int:
        return self._front_end.numbers.get(node.position.path, 0)

    def _declare(self, node: Node) -> None:
        unit = self._unit
        unit.text(dw.AT_NAME, node.text("name"))
        unit.text(dw.AT_LINKAGE_NAME, node.text("linkageName"))
        if node.position.line:
            unit.number(dw.AT_DECL_FILE, self._file(node) + 1)
            unit.number(dw.AT_DECL_LINE, node.position.line)
        is_local = node.word("isLocal") == "true" or "LocalToUnit" in node.word("spFlags")
        unit.flag(dw.AT_EXTERNAL, node.kind != "DILocalVariable" and not is_local)
        unit.flag(dw.AT_ARTIFICIAL, "DIFlagArtificial" in node.word("flags"))

    def _declare_function(self, node: Node) -> None:
        self._declare(node)
        self._unit.flag(dw.AT_PROTOTYPED, "DIFlagPrototyped" in node.word("flags"))
        for result in node.node("type").nodes("types")[:1]:
            self._types.refer(result)

    def _contents(self, code: Code, scope: Scope[_Key], variables: _Variables) -> None:
        """End the scope's own entry, and write its children."""
        unit, own = self._unit, variables.get(scope, [])
        unit.end(bool(own or scope.children))
        self._variables(code, own)
        for (node, call), child in scope.children.items():
            unit.begin(dw.TAG_LEXICAL_BLOCK if call is None else dw.TAG_INLINED_SUBROUTINE)
            unit.extent(code, child.ranges)
            if call is not None:
                self._inlined[node] = None
                unit.reference(dw.AT_ABSTRACT_ORIGIN, node)
                unit.number(dw.AT_CALL_FILE, self._file(call) + 1)
                unit.number(dw.AT_CALL_LINE, call.position.line)
            self._contents(code, child, variables)
        if own or scope.children:
            unit.close()

    def _variables(self, code: Code | None, variables: list[tuple[Node, Whereabouts]]) -> None:
        unit = self._unit
        variables.sort(key=lambda each: (not each[0].count("arg"), each[0].count("arg")))
        for node, whereabouts in variables:
            unit.begin(dw.TAG_FORMAL_PARAMETER if node.count("arg") else dw.TAG_VARIABLE, node)
            self._declare(node)
            self._types.refer(node.node("type"))
            unit.location(code, whereabouts)
            unit.end()


def _language(units: list[Node]) -> int:
    name = units[0].word("language").removeprefix("DW_LANG_") if units else ""
    return next((code for it, code in _LANGUAGES.items() if name.startswith(it)), dw.LANG_C99)


def _with_calls(location: Node) -> list[Node]:
    chain: list[Node] = []
    while location.kind and len(chain) < MAX_DEPTH:
        chain.append(location)
        location = location.node("inlinedAt")
    return chain


def _enclosing(node: Node) -> list[Node]:
    """The scopes around it, from its function in."""
    scopes = [node if node.kind == "DISubprogram" else node.node("scope")]
    while scopes[-1].kind.startswith("DILexicalBlock") and len(scopes) < MAX_DEPTH:
        scopes.append(scopes[-1].node("scope"))
    return scopes[::-1]


def _path(chain: list[Node]) -> list[_Key]:
    path: list[_Key] = []
    call = None
    for location in reversed(chain):
        function, *blocks = _enclosing(location)
        if call is not None and function.kind == "DISubprogram":
            path.append((function, call))
        path += [(block, None) for block in blocks if block.kind == "DILexicalBlock"]
        call = location
    return path[:MAX_DEPTH]


def _find(scope: Scope[_Key], path: list[_Key]) -> Scope[_Key] | None:
    """None if it has no code."""
    for key in path:
        if key not in scope.children:
            return None
        scope = scope.children[key]
    return scope
