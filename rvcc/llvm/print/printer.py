"""Print a module as LLVM 22 reads it, whichever dialects it was written in.

Constant expressions that LLVM has since dropped become instructions: before their user, or, if they
are in an initialiser, in a constructor that runs before all others. Metadata is left out, and so is
a RISC-V target, so that `lli` runs the result on any 64-bit host.
"""

from typing import Final

from rvcc.llvm.model.attributes import NO_ATTRIBUTES, Attributes
from rvcc.llvm.model.datalayout import RISCV, DataLayout, host_of
from rvcc.llvm.model.keywords import CAST, COMPARE, FLOAT_BINARY, INSTRUCTIONS, INTEGER_BINARY
from rvcc.llvm.model.syntax import (
    CLEANUP,
    MUSTTAIL,
    NOTAIL,
    TAIL,
    Aggregate,
    Alias,
    Block,
    Body,
    Expression,
    Function,
    Global,
    Integer,
    Local,
    Module,
    Statement,
    Value,
    Variable,
    Zero,
    zero_of,
)
from rvcc.llvm.model.types import ARRAY, VECTOR, VOID
from rvcc.llvm.print.spelling import (
    Names,
    Spelling,
    convention,
    flag_words,
    function_attributes,
    is_spellable,
    name,
    string,
)

_TAIL_WORDS: Final = {TAIL: "tail ", MUSTTAIL: "musttail ", NOTAIL: "notail "}
_CONSTRUCTORS: Final = "llvm.global_ctors"


def print_module(module: Module) -> str:
    return _ModulePrinter(module).text()


class _ModulePrinter:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._spell = Spelling(module)
        self._intrinsics: dict[str, Function] = {}
        self._late = _BodyPrinter(self._spell, module, self._intrinsics, set())

    def text(self) -> str:
        module, spell = self._module, self._spell
        everything = list(module.globals.values())
        data = [
            self._alias(each) if isinstance(each, Alias) else self._variable(each)
            for each in everything
            if isinstance(each, Alias | Variable) and each.name != _CONSTRUCTORS
        ]
        code = [
            self._function(each)
            for each in everything
            if isinstance(each, Function) and not each.intrinsic
        ]
        code += self._constructors()
        code += [self._function(each) for each in self._intrinsics.values()]
        # Spelling one struct's fields may bring more structs to light, and lengthen the list.
        types = [f"{spell.type(each)} = type {spell.structure(each)}" for each in spell.structs]
        groups = dict.fromkeys(each.comdat for each in everything if each.comdat)
        sections = [
            self._target(),
            [f"module asm {string(line)}" for line, _ in module.assembly],
            types,
            [f"${string(group)} = comdat any" for group in groups],
            data,
            *[[each] for each in code],
            ["!llvm.ident = !{!0}", '!0 = !{!"rvcc"}'],
        ]
        return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"

    def _target(self) -> list[str]:
        triple, layout = self._module.triple, self._module.types.layout
        lines = [] if layout.agrees_with(DataLayout()) else [f"datalayout = {string(layout.text)}"]
        if host_of(triple) != RISCV:
            lines.append(f"triple = {string(triple)}")
        return [f"target {line}" for line in lines]

    def _head(self, found: Global, keyword: str) -> str:
        words = _linkage(found) if found.is_defined else [found.linkage]
        words += ["thread_local"] * found.thread_local + ["unnamed_addr"] * found.unnamed_addr
        words += [keyword, self._spell.type(found.value_type)]
        return f"{self._spell.value(found)} = {' '.join(words)}"

    def _alias(self, alias: Alias) -> str:
        target = self._spell.value(alias.target)
        return f"{self._head(alias, 'alias')}, {'ptr ' * target.startswith('@')}{target}"

    def _variable(self, variable: Variable) -> str:
        value, constant = variable.initializer, variable.constant
        if value is not None and not is_spellable(value):
            value, constant = self._without_expressions(variable, value, 0), False
        keyword = "constant" if constant else "global"
        head = self._head(
            variable, "externally_initialized " * variable.externally_initialized + keyword
        )
        first = head if value is None else f"{head} {self._spell.value(value)}"
        return ", ".join([first, *_placement(variable)])

    def _without_expressions(self, variable: Variable, value: Value, offset: int) -> Value:
        """Zero in place of each part that cannot be spelt, for the constructor to fill in."""
        type = value.type
        if is_spellable(value):
            return value
        if isinstance(value, Aggregate) and type.kind != VECTOR:
            elements = [
                self._without_expressions(variable, each, offset + type.offset(index))
                for index, each in enumerate(value.elements)
            ]
            return Aggregate(type, elements)
        address = f"getelementptr (i8, {self._spell.typed(variable)}, i64 {offset})"
        computed = self._spell.typed(self._late.computed(value))
        self._late.lines.append(f"  store {computed}, ptr {address}, align 1")
        return zero_of(type)

    def _constructors(self) -> list[str]:
        types, parts = self._module.types, list[str]()
        table = self._module.globals.get(_CONSTRUCTORS)
        entries = table.elements() if isinstance(table, Variable) and table.is_defined else []
        if self._late.lines:
            early = Global(types.ptr, self._spell.global_names.fresh("initialise"), types.void)
            head = f"define internal void {self._spell.value(early)}() {{"
            parts.append("\n".join([head, *self._late.lines, "  ret void", "}"]))
            entry = types.struct([types.i32, types.ptr, types.ptr])
            entries = [Aggregate(entry, [Integer(types.i32, 0), early, Zero(types.ptr)]), *entries]
        if entries:
            array = self._spell.typed(
                Aggregate(types.array(len(entries), entries[0].type), entries)
            )
            parts.append(f"@{_CONSTRUCTORS} = appending global {array}")
        return parts

    def _function(self, function: Function) -> str:
        spell, type, attributes = self._spell, function.value_type, function.attributes
        body = function.body() if function.is_defined else None
        parameters = [
            spell.type(field)
            + spell.attributes(field, _nth(attributes.parameters, index))
            + (f" {spell.value(body.parameters[index])}" if body else "")
            for index, field in enumerate(type.fields)
        ]
        words = [
            " ".join(["define" if body else "declare", *_linkage(function)])
            + convention(attributes)
            + spell.attributes(type.element, attributes.result),
            spell.type(type.element),
            f"{spell.value(function)}({', '.join(parameters + ['...'] * type.variadic)})"
            + " unnamed_addr" * function.unnamed_addr
            + function_attributes(attributes),
            *_placement(function),
        ]
        if body is None:
            return " ".join(words)
        for keyword, value in (
            ("prefix", function.prefix),
            ("prologue", function.prologue),
            ("personality", function.personality),
        ):
            if value is not None:
                words.append(f"{keyword} {spell.typed(value)}")
        printer = _BodyPrinter(spell, self._module, self._intrinsics, _names_in(body))
        return "\n".join([" ".join([*words, "{"]), *printer.blocks(body), "}"])


def _linkage(found: Global) -> list[str]:
    locality = "dso_local" if found.dso_local and found.is_defined else "default"
    words = (found.linkage, locality, found.visibility)
    return [word for word in words if word not in ("external", "default")]


def _placement(found: Global) -> list[str]:
    words = [f"section {string(found.section)}"] if found.section else []
    if found.comdat and found.is_defined:
        words.append(f"comdat(${string(found.comdat)})")
    return words + [f"align {found.align}"] * bool(found.align)


def _nth(attributes: list[Attributes], index: int) -> Attributes:
    return attributes[index] if index < len(attributes) else NO_ATTRIBUTES


def _names_in(body: Body) -> set[str]:
    names = {each.name for each in body.parameters} | {block.name for block in body.blocks}
    return names | {each.name for block in body.blocks for each in block.statements}


class _BodyPrinter:
    """Adds each intrinsic that it prints a call of to `intrinsics`."""

    def __init__(
        self, spell: Spelling, module: Module, intrinsics: dict[str, Function], taken: set[str]
    ) -> None:
        self.lines: list[str] = []
        self._spell = spell
        self._types = module.types
        self._intrinsics = intrinsics
        self._names = Names(taken)

    def blocks(self, body: Body) -> list[str]:
        on_exit = self._compute_phi_operands(body)
        for block in body.blocks:
            self.lines += [""] * (block.index > 0) + [f"{name(block.name)}:"]
            for statement in block.statements:
                if statement is block.statements[-1]:
                    self.lines += on_exit[block.index]
                self._emit(statement, block)
        return self.lines

    def _compute_phi_operands(self, body: Body) -> list[list[str]]:
        """The instructions that each block must end with, for the phis of its successors."""
        on_exit: list[list[str]] = [[] for _ in body.blocks]
        for block in body.blocks:
            for phi in [each for each in block.statements if each.op == "phi"]:
                for index, source in enumerate(phi.blocks):
                    self.lines = on_exit[source.index]
                    phi.operands[index] = self.computed(phi.operands[index])
        self.lines = []
        return on_exit

    def computed(self, value: Value) -> Value:
        """The value itself if it can be spelt; else the result of instructions that are emitted."""
        if is_spellable(value):
            return value
        if isinstance(value, Expression):
            return self._emit(value.statement)
        assert isinstance(value, Aggregate)
        whole: Value = Zero(value.type)
        for index, element in enumerate(value.elements):
            if value.type.kind == VECTOR:
                lane = Integer(self._types.i32, index)
                insert = Statement("insertelement", value.type, [whole, element, lane])
            else:
                insert = Statement("insertvalue", value.type, [whole, element])
                insert.numbers = [index]
            whole = self._emit(insert)
        return whole

    def _emit(self, statement: Statement, block: Block | None = None) -> Local:
        """`block` is None for a constant expression, which gets a new name each time."""
        operands = [self.computed(each) for each in statement.operands]
        callee = operands[0] if statement.op in ("call", "invoke") else None
        if isinstance(callee, Function) and callee.intrinsic:
            if callee.intrinsic.startswith("lifetime."):  # Today they may only mark whole slots.
                return statement
            self._intrinsics.setdefault(callee.name, callee)
        if statement.op == "phi" and block is not None:
            text = self._phi(statement, block)
        else:
            text = (
                self._call(statement, operands) if callee else self._operation(statement, operands)
            )
        if statement.type.kind == VOID:
            self.lines.append(f"  {text}")
            return statement
        result = Local(statement.type) if block is None else statement
        result.name = result.name or self._names.fresh("t")
        self.lines.append(f"  {self._spell.value(result)} = {text}")
        return result

    def _phi(self, phi: Statement, block: Block) -> str:
        values = dict(zip(phi.blocks, phi.operands, strict=True))
        entries = [
            f"[ {self._spell.value(values[source])}, %{name(source.name)} ]"
            for source in block.preds
        ]
        return f"phi{flag_words(phi)} {self._spell.type(phi.type)} {', '.join(entries)}".rstrip()

    def _call(self, call: Statement, operands: list[Value]) -> str:
        spell, (callee, *arguments) = self._spell, operands
        listed = [
            spell.type(each.type)
            + spell.attributes(each.type, _nth(call.call.parameters, index))
            + f" {spell.value(each)}"
            for index, each in enumerate(arguments)
        ]
        text = (
            f"{_TAIL_WORDS.get(call.flags & (TAIL | MUSTTAIL | NOTAIL), '')}{call.op}"
            f"{flag_words(call)}{convention(call.call)}"
            f"{spell.attributes(call.type, call.call.result)} "
            f"{spell.type(call.subject if call.subject.variadic else call.type)} "
            f"{spell.value(callee)}({', '.join(listed)}){function_attributes(call.call)}"
        )
        if call.op == "call":
            return text
        return f"{text} to {_label(call.blocks[0])} unwind {_label(call.blocks[1])}"

    def _operation(self, statement: Statement, operands: list[Value]) -> str:
        op = statement.op
        atomic = " atomic" if statement.ordering and op in ("load", "store") else ""
        words = [op + atomic + flag_words(statement)]
        if statement.keyword and op != "cmpxchg":
            words.append(statement.keyword)
        words += [", ".join(self._items(statement, operands)), statement.ordering]
        if op == "cmpxchg":
            words.append(statement.keyword)
        return " ".join(filter(None, words)) + f", align {statement.align}" * bool(statement.align)

    def _items(self, statement: Statement, operands: list[Value]) -> list[str]:
        """What stands between the commas."""
        spell, op = self._spell, statement.op
        items = [spell.typed(each) for each in operands]
        labels = [_label(each) for each in statement.blocks]
        family = INSTRUCTIONS[op]
        if family in (INTEGER_BINARY, FLOAT_BINARY, COMPARE):
            return [items[0], spell.value(operands[1])]
        if family == CAST:
            return [f"{items[0]} to {spell.type(statement.type)}"]
        match op:
            case "alloca" | "getelementptr":
                return [spell.type(statement.subject), *items]
            case "load":
                return [spell.type(statement.type), *items]
            case "va_arg":
                return [*items, spell.type(statement.type)]
            case "extractvalue" | "insertvalue":
                return items + [str(number) for number in statement.numbers]
            case "shufflevector":
                lanes = [f"i32 {lane if lane >= 0 else 'poison'}" for lane in statement.numbers]
                return [*items, f"<{len(lanes)} x i32> <{', '.join(lanes)}>"]
            case "landingpad":
                clauses = [
                    f" {'filter' if each.type.kind == ARRAY else 'catch'} {spell.typed(each)}"
                    for each in operands
                ]
                cleanup = " cleanup" if statement.flags & CLEANUP else ""
                return [spell.type(statement.type) + cleanup + "".join(clauses)]
            case "switch":
                cases = [f"\n    {case}, {to}" for case, to in zip(items, labels, strict=True)]
                return [items[0], f"{labels[0]} [{''.join(cases[1:])}\n  ]"]
            case "indirectbr":
                return [*items, f"[{', '.join(labels)}]"]
            case "ret":
                return items or ["void"]
        return items + labels


def _label(block: Block) -> str:
    return f"label %{name(block.name)}"
