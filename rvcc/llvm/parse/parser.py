"""Read the top level of a file, and leave each function's body for when it is wanted.

Anything may be used before it is defined. So the tokens are first cut into entities, and those
are read in the order of what they can depend on: the target, types, attribute groups, the headers
of globals, and last their initialisers.
"""

import sys
from collections.abc import Callable
from typing import Final

from rvcc.diagnostics.errors import ERROR, NOTE, CompileError, Diagnostic
from rvcc.diagnostics.source import Source
from rvcc.llvm.check.globals import check_global
from rvcc.llvm.check.warnings import warn_about_declaration
from rvcc.llvm.model import treatment
from rvcc.llvm.model.attributes import NO_ATTRIBUTES, CallAttributes
from rvcc.llvm.model.datalayout import REGENERATE, BadTarget, DataLayout, host_of, layout_for
from rvcc.llvm.model.input_limits import MAX_ERRORS, STACK_FRAMES
from rvcc.llvm.model.keywords import INSTRUCTIONS
from rvcc.llvm.model.syntax import Function, Global, Module
from rvcc.llvm.model.types import STRUCT, BadType, Type, TypeTable
from rvcc.llvm.parse import outline
from rvcc.llvm.parse.cursor import Cursor, Scope
from rvcc.llvm.parse.grammar import entities
from rvcc.llvm.parse.grammar.attributes import read_function_attribute
from rvcc.llvm.parse.grammar.body import Text, check_block_addresses
from rvcc.llvm.parse.grammar.constants import ConstantCursor
from rvcc.llvm.parse.grammar.types import read_fields, read_type
from rvcc.llvm.parse.lexer import END, MALFORMED, name_of
from rvcc.llvm.parse.mistakes import Mistake, UnusableGlobalName

# Each word that begins an entity, and the group that it is read with. A name's group is its sigil.
_GROUPS: Final = {
    "define": "@",
    "declare": "@",
    "attributes": "attributes",
    "target": "target",
    "source_filename": "target",
    "module": "module",
    "deplibs": "ignored",
    "uselistorder": "ignored",
    "uselistorder_bb": "ignored",
}
_BEGINS_VARIABLE: Final = frozenset([*entities.QUALIFIERS, "global", "constant"])
_LONGEST_HEADER: Final = 16  # in tokens, up to `global`


def parse(source: Source, xlen: int = 64) -> Module:
    """`xlen` is the width of a pointer, unless the file's data layout or triple gives one."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), STACK_FRAMES))
    reader = _TopLevel(Scope(source, outline.without_block_comments(source.text), _explain))
    module = reader.read(xlen)
    if reader.errors:
        from rvcc.llvm.advice.files import not_ir

        whole_file = not_ir(source)
        raise CompileError(
            [whole_file] if whole_file else _sorted_and_capped(reader.errors + _errors(module))
        )
    return module


def _explain(at: Cursor, mistake: Mistake, is_error: bool) -> Diagnostic | None:
    from rvcc.llvm.advice.dispatch import explain

    return explain(at, mistake, is_error)


def check(module: Module) -> list[Diagnostic]:
    return _sorted_and_capped(module.warnings + _read_bodies(module))


def _errors(module: Module) -> list[Diagnostic]:
    return [each for each in _read_bodies(module) if each.severity == ERROR]


def _read_bodies(module: Module) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    errors = 0
    for function in module.functions:
        try:
            body = function.body()
            found += body.warnings
            function.release(body)
        except CompileError as error:
            found += error.diagnostics
            errors += len(error.diagnostics)
            if errors > MAX_ERRORS:
                break
    return found


def _sorted_and_capped(found: list[Diagnostic]) -> list[Diagnostic]:
    """Sort diagnostics by position, drop repeats, and keep MAX_ERRORS of each severity."""
    files = list(dict.fromkeys([each.file for each in found]))
    found.sort(key=lambda each: (files.index(each.file), each.line or 0, each.column or 0))
    kept: dict[object, Diagnostic] = {}
    counts: dict[str, int] = {}
    for each in found:
        # A missing declaration is one mistake, however many lines use the name.
        key = (each.file, each.message, 0 if each.message.endswith("declared") else each.line)
        if key not in kept:
            counts[each.severity] = counts.get(each.severity, 0) + 1
            if counts[each.severity] <= MAX_ERRORS:
                kept[key] = each
    return list(kept.values()) + [
        Diagnostic(NOTE, f"there are more {severity}s; only the first {MAX_ERRORS} are shown")
        for severity, count in counts.items()
        if count > MAX_ERRORS
    ]


class _Entity:
    """Tokens from `start` to `end`. A global is read in two steps; the second begins at `rest`."""

    __slots__ = ("end", "found", "name_at", "rest", "start")

    def __init__(self, start: int) -> None:
        self.start = self.end = self.rest = self.name_at = start
        self.found: Global | None = None


class _TopLevel(ConstantCursor):
    def __init__(self, scope: Scope) -> None:
        super().__init__(scope, scope.top)
        self._module = Module([scope.source], scope.types)
        self._layout: DataLayout | None = None
        self._bodies: dict[int, outline.Extent] = {}  # by the position after their `{`
        self._groups: dict[str, list[_Entity]] = {}
        self._next_number = 0  # for a global that has no name

    def read(self, xlen: int) -> Module:
        scope, module = self.scope, self._module
        self._lex()
        self._cut()
        self._each("target", self._read_target)
        if self.errors:
            return module
        typed = not outline.has_opaque_pointers(scope.text)
        scope.starred = typed and outline.has_typed_pointers(scope.text)
        layout = layout_for(module.triple, self._layout, xlen)
        module.types = scope.types = TypeTable(layout, typed)
        self._read_types()
        self._each("stray", self._finish)
        self._each("!", self._read_metadata)
        self._each("attributes", self._read_attribute_group)
        self._each("module", self._read_assembly)
        self._each("$", self._read_comdat)
        self._each("@", self._read_header)
        self._each("@", self._read_rest)
        if not self.errors:
            self._each("@", self._check_global)
        check_block_addresses(self)
        if any(each.collector == treatment.SHADOW_STACK for each in module.functions):
            from rvcc.llvm.transform.shadow_stack import define_root_chain

            scope.root_chain = define_root_chain(module)
        if self.exhausted:
            module.globals.clear()
        module.warnings, module.generated = self.warnings, scope.generated
        return module

    def _lex(self) -> None:
        text, tokens = self.scope.text, self.tokens
        start, line = 0, 1
        for body in outline.find_bodies(text):
            tokens.add(start, body.start, line)
            self._bodies[len(self.words)] = body
            start, line = body.end, body.line + text.count("\n", body.start, body.end)
        tokens.add(start, len(text), line)
        tokens.finish()

    def _cut(self) -> None:
        words = self.words
        entity = _Entity(0)
        self._groups["stray"] = [entity]
        for position in range(words.index(END)):
            word = words[position]
            group = _GROUPS.get(word)
            if group is None and words[position + 1] == "=" and word[0] in "%@!$^":
                group = None if words[position + 2] in INSTRUCTIONS else word[0]
            elif word in _BEGINS_VARIABLE and self._begins_nameless_variable(entity, position):
                group = "@"
            if group is not None and words[position + 1] not in ("(", ":"):
                entity.end = position
                entity = _Entity(position)
                self._groups.setdefault(group, []).append(entity)
            entity.end = position + 1

    def _begins_nameless_variable(self, earlier: _Entity, position: int) -> bool:
        """Until LLVM 3.5, `@0 =` could be left out."""
        words = self.words
        if not self.tokens.starts_line(position):
            return False
        before = words[max(earlier.start, position - 4) : position]
        if before[-1:] == [")"]:  # Perhaps of `thread_local(...)` or `addrspace(...)`.
            before = before[:1] if before[0] in entities.QUALIFIERS else []
        if before and (before[-1] == "=" or before[-1] in entities.QUALIFIERS):
            return False
        line = words[position : self.tokens.ends[self.tokens.row(position)]][:_LONGEST_HEADER]
        return "global" in line or "constant" in line

    def _each(self, group: str, read: Callable[[_Entity], None]) -> None:
        for entity in self._groups.get(group, []):
            if self.exhausted:
                return
            self.position = self.start = entity.start
            try:
                read(entity)
            except Mistake as mistake:
                self.report(mistake)
                self._mark_broken(entity)

    def _mark_broken(self, entity: _Entity) -> None:
        """Suppress "undefined" errors for the names that a faulty entity may have defined."""
        words = self.words[entity.start : entity.end + 1]
        self.scope.broken.update([word for word in words[:-1] if word[0] in "%@"])
        for index in range(len(words) - 1):
            if words[index + 1] in ("(", "="):
                self.scope.broken.update(["@" + words[index].lstrip("%"), "%" + words[index]])

    def _finish(self, entity: _Entity) -> None:
        if self.position != entity.end:
            raise self.expected("a definition or a declaration")

    def _read_target(self, entity: _Entity) -> None:
        key = self.words[entity.start + 1] if self.peek() == "target" else ""
        self.position += 1
        if key and not (self.accept("triple") or self.accept("datalayout")):
            raise self.expected("`triple` or `datalayout`")
        self.expect("=")
        value = self.string()
        try:
            if key == "triple":
                self.scope.host = host_of(value)
                self._module.triple = value
            elif key:
                self._layout = DataLayout(value) if value else None
            if self._layout is not None:
                layout_for(self._module.triple, self._layout, 0)  # The two must agree.
        except BadTarget as problem:
            if not self.errors:  # The layout and the triple would say the same thing twice.
                raise self.error(self.position - 1, str(problem), REGENERATE) from None
        self._finish(entity)

    def _read_types(self) -> None:
        types = self.scope.types
        types.defer_layout()
        self._each("%", self._name_struct)
        self._each("%", self._read_type_alias)
        self._each("%", self._read_struct)
        unnamed = types.resume_layout()
        self._each("%", self._measure_type)
        for type in unnamed if not self.exhausted else []:
            try:
                types.lay_out(type)
            except BadType as problem:
                self.report(self.error(self.start, str(problem)) if not self.errors else Mistake())
                break

    def _name_struct(self, entity: _Entity) -> None:
        word = self.peek()
        self.position += 2
        self.expect("type")
        self._claim(entity.start)
        entity.rest = self.position
        if self.peek() in ("{", "opaque") or self.words[entity.rest : entity.rest + 2] == [
            "<",
            "{",
        ]:
            struct = self.scope.type_names[word] = Type(STRUCT, word)
            struct.name = name_of(word)
            struct.opaque = True

    def _read_type_alias(self, entity: _Entity) -> None:
        word = self.peek()
        if entity.rest > entity.start and word not in self.scope.type_names:
            self.position, entity.rest = entity.rest, entity.start
            self.scope.type_names[word] = read_type(self)
            self._finish(entity)

    def _read_struct(self, entity: _Entity) -> None:
        if entity.rest == entity.start:
            return
        struct = self.scope.type_names[self.peek()]
        self.position = entity.rest
        if not self.accept("opaque"):
            struct.packed = self.accept("<")
            self.expect("{")
            struct.fields = read_fields(self, struct.packed)
            struct.opaque = False
        self._finish(entity)

    def _measure_type(self, entity: _Entity) -> None:
        type = self.scope.type_names.get(self.peek())
        if type is None or not type.name:
            return
        try:
            self.scope.types.lay_out(type)
        except BadType as problem:
            type.fields, type.opaque = [], True
            self.scope.types.lay_out(type)
            help = "hold a pointer to it instead" if "itself" in str(problem) else ""
            raise self.error(entity.start, str(problem), help) from None

    def _read_metadata(self, entity: _Entity) -> None:
        word = self.peek()
        self.scope.generated |= word == "!llvm.ident"
        self.position += 2
        self.scope.metadata.nodes[word] = self.position
        if not self.accept("distinct"):
            self.accept("metadata")
        self.skip_metadata()
        self._finish(entity)

    def _read_attribute_group(self, entity: _Entity) -> None:
        self.position += 1
        word, group = self.peek(), CallAttributes(0, NO_ATTRIBUTES, [])
        if word[0] != "#":
            raise self.expected("a group's number, such as `#0`")
        self.position += 1
        self.expect("=")
        self.expect("{")
        while read_function_attribute(self, group):
            pass
        self.expect("}")
        self.scope.attribute_groups[word] = group
        self._finish(entity)

    def _read_assembly(self, entity: _Entity) -> None:
        self.position += 1
        self.expect("asm")
        self._module.assembly.append((self.string(), self.origin(entity.start)))
        self._finish(entity)

    def _read_comdat(self, entity: _Entity) -> None:
        self.position += 2
        self.expect("comdat")
        if self.peek() == "largest":
            raise self.unsupported(self.position, "`comdat largest`, which ELF cannot express")
        if self.peek() not in treatment.COMDAT_KINDS:
            raise self.expected("a selection kind, such as `any`")
        if not treatment.COMDAT_KINDS[self.peek()]:
            self.scope.ungrouped.add(name_of(self.words[entity.start]))
        self.position += 1
        self._finish(entity)

    def _read_header(self, entity: _Entity) -> None:
        word = self.peek()
        found: Global
        if word in ("define", "declare"):
            found, parameters = entities.read_function_header(self)
            while (word := self.words[entity.name_at])[0] != "@":
                entity.name_at += 1
            if self.words[entity.start] == "define":
                self._attach_body(entity, found, parameters)
        else:
            if word[0] == "@":
                self.position += 2
            else:
                word = f"@{self._next_number}"
            found = entities.read_variable_header(self, word)
        if word == self.words[entity.name_at]:
            self._claim(entity.name_at)
        self.scope.defined_at[word] = entity.name_at
        self._next_number = max(self._next_number, self.scope.name(word).number + 1)
        self.scope.globals[word] = self._module.globals[found.name] = found
        entity.found, entity.rest = found, self.position

    def _attach_body(self, entity: _Entity, function: Function, parameters: list[str]) -> None:
        for position in range(self.position, entity.end + 1):
            if extent := self._bodies.get(position):
                function.definition = Text(self.scope, function, parameters, extent)
                function.size = extent.end - extent.start
                function.has_musttail = (
                    self.scope.text.find("musttail", extent.start, extent.end) > 0
                )
                self.scope.headers[function] = entity.name_at
                return

    def _claim(self, position: int) -> None:
        word = self.words[position]
        if self.scope.name(word).number == MALFORMED or word in self.scope.defined_at:
            raise UnusableGlobalName(position)
        self.scope.defined_at[word] = position

    def _read_rest(self, entity: _Entity) -> None:
        found, self.position = entity.found, entity.rest
        if found is None:
            return
        if isinstance(found, Function):
            entities.read_function_rest(self, found, entity.end)
            if self.words[entity.start] == "define":
                if self.position + 1 not in self._bodies:
                    raise self.expected("`{`")
                self.position += 1
        else:
            entities.read_variable_rest(self, found)
        self._finish(entity)

    def _check_global(self, entity: _Entity) -> None:
        assert entity.found is not None
        check_global(self, entity.name_at, entity.found)
        if isinstance(entity.found, Function) and not entity.found.is_defined:
            warn_about_declaration(self, entity.name_at, entity.found)
