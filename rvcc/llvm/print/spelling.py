"""How LLVM 22 spells names, types, constants and attributes."""

import re
from typing import Final

from rvcc.diagnostics.decoding import encode_text
from rvcc.llvm.model.attributes import TAIL_CALLS, Attributes, CallAttributes
from rvcc.llvm.model.keywords import FLAGS
from rvcc.llvm.model.syntax import (
    FAST,
    Aggregate,
    BlockAddress,
    Bytes,
    Expression,
    Global,
    InlineAssembly,
    Integer,
    Local,
    Module,
    Real,
    Statement,
    Value,
    Zero,
)
from rvcc.llvm.model.treatment import HONOURED, HONOURED_ON_VALUES
from rvcc.llvm.model.types import ARRAY, FLOAT, FUNCTION, INTEGER, POINTER, STRUCT, VECTOR, Type
from rvcc.llvm.parse.grammar.numbers import convert, decimal

# The constant expressions that LLVM 22 still has, and that an object file can hold.
_EXPRESSIONS: Final = ("getelementptr", "bitcast", "ptrtoint", "inttoptr", "trunc", "add", "sub")
_VALUE_ATTRIBUTES: Final = {
    INTEGER: ("signext", "zeroext"),
    POINTER: ("noalias", "nonnull", "nest"),
}
_FUNCTION_ATTRIBUTES: Final = (
    "noinline", "inlinehint", "cold", "noreturn", "nounwind", "returns_twice", "willreturn",
    "nobuiltin", '"no-builtins"', "naked",
)  # fmt: skip


def quoted(data: bytes) -> str:
    escaped = re.sub(rb'[^ -~]|["\\]', lambda found: b"\\%02X" % found[0][0], data)
    return f'"{escaped.decode()}"'


def string(text: str) -> str:
    return quoted(encode_text(text))


def name(text: str) -> str:
    """Without its sigil."""
    if re.fullmatch(r'[-a-zA-Z$._][-a-zA-Z$._0-9]*|[0-9]+|"[0-9]+"', text):
        return text
    return string(text)


def is_spellable(value: Value) -> bool:
    """Whether it can still be written as a constant, rather than computed by instructions."""
    if isinstance(value, Expression):
        statement = value.statement
        return statement.op in _EXPRESSIONS and all(map(is_spellable, statement.operands))
    return not isinstance(value, Aggregate) or all(map(is_spellable, value.elements))


def flag_words(statement: Statement) -> str:
    """Each with a space before it."""
    flags = statement.flags
    takes_fast = statement.type.scalar.kind == FLOAT and not statement.op.endswith("itofp")
    if not takes_fast and statement.op != "fcmp":
        flags &= ~FAST
    return "".join(f" {word}" for word, flag in FLAGS.items() if flags & flag and word != "fast")


def function_attributes(attributes: CallAttributes) -> str:
    words = [word for word in _FUNCTION_ATTRIBUTES if attributes.flags & HONOURED[word]]
    words += [f"{key}={string(value)}" for key, value in attributes.values.items() if key[0] == '"']
    return "".join(f" {word}" for word in words)


def convention(attributes: CallAttributes) -> str:
    """In a whole program, the omitted ones mean the same as the default."""
    return " tailcc" if attributes.flags & TAIL_CALLS else ""


class Names:
    """Hands out names that are not yet taken."""

    def __init__(self, taken: set[str]) -> None:
        self._taken = taken
        self._count = 0

    def fresh(self, stem: str) -> str:
        found = stem
        while found in self._taken:
            self._count += 1
            found = f"{stem}.{self._count}"
        self._taken.add(found)
        return found


class Spelling:
    """Named structs are collected in `structs` as they are met, and kept apart by name."""

    def __init__(self, module: Module) -> None:
        self.structs: list[Type] = []
        self.global_names = Names(set(module.globals))
        self._struct_names = Names(set())
        self._types: dict[Type, str] = {}
        # Numbers would have to rise through the output, which linking does not keep true.
        self._numbered = {
            each: self.global_names.fresh(f"unnamed.{each.name}")
            for each in module.globals.values()
            if each.name.isdigit()
        }

    def type(self, type: Type) -> str:
        if type not in self._types:
            self._types[type] = self._named(type) if type.name else self.structure(type)
        return self._types[type]

    def _named(self, struct: Type) -> str:
        self.structs.append(struct)
        stem = f"unnamed.{struct.name}" if struct.name.isdigit() else struct.name
        return "%" + name(self._struct_names.fresh(stem))

    def structure(self, type: Type) -> str:
        """What a type is made of, even if it has a name."""
        if type.kind == ARRAY:
            return f"[{type.count} x {self.type(type.element)}]"
        if type.kind == VECTOR:
            return f"<{type.count} x {self.type(type.element)}>"
        fields = [self.type(field) for field in type.fields]
        if type.kind == STRUCT:
            return "opaque" if type.opaque else _braced(type, fields)
        if type.kind == FUNCTION:
            return f"{self.type(type.element)} ({', '.join(fields + ['...'] * type.variadic)})"
        return "ptr" if type.kind == POINTER else type.text

    def typed(self, value: Value) -> str:
        return f"{self.type(value.type)} {self.value(value)}"

    def value(self, value: Value) -> str:
        if isinstance(value, Local):
            return "%" + name(value.name)
        if isinstance(value, Global):
            return "@" + name(self._numbered.get(value, value.name))
        if isinstance(value, Integer):
            return ("false", "true")[value.value] if value.type.bits == 1 else decimal(value.signed)
        if isinstance(value, Real):
            return _real(value)
        if isinstance(value, Zero):
            return "null" if value.type.kind == POINTER else "zeroinitializer"
        if isinstance(value, Bytes):
            return "c" + quoted(value.data)
        if isinstance(value, Aggregate):
            return _braced(value.type, [self.typed(each) for each in value.elements])
        if isinstance(value, Expression):
            return self._expression(value.statement)
        if isinstance(value, BlockAddress):
            return f"blockaddress({self.value(value.function)}, %{name(value.name)})"
        if isinstance(value, InlineAssembly):
            keyword = "asm sideeffect" if value.side_effects else "asm"
            return f"{keyword} {string(value.template)}, {string(value.constraints)}"
        return "undef"

    def _expression(self, statement: Statement) -> str:
        op, operands = statement.op, statement.operands
        if op == "bitcast" and statement.type.kind == operands[0].type.kind == POINTER:
            return self.value(operands[0])
        inside = ", ".join([self.typed(each) for each in operands])
        if op == "getelementptr":
            return f"{op}{flag_words(statement)} ({self.type(statement.subject)}, {inside})"
        return f"{op} ({inside}{f' to {self.type(statement.type)}' * (len(operands) == 1)})"

    def attributes(self, type: Type, attributes: Attributes) -> str:
        """The attributes of a parameter or a result, each with a space before it."""
        flags = attributes.flags
        words = [
            each
            for each in _VALUE_ATTRIBUTES.get(type.kind, ())
            if flags & HONOURED_ON_VALUES[each]
        ]
        if attributes.pointee is not None:
            roles = [each for each in ("byval", "sret") if flags & HONOURED_ON_VALUES[each]]
            words.append(f"{(roles or ['elementtype'])[0]}({self.type(attributes.pointee)})")
        if attributes.align and type.kind == POINTER:
            words.append(f"align {attributes.align}")
        return "".join(f" {word}" for word in words)


def _braced(type: Type, members: list[str]) -> str:
    inside = ", ".join(members)
    if type.kind != STRUCT:
        return f"[{inside}]" if type.kind == ARRAY else f"<{inside}>"
    braced = f"{{ {inside} }}" if members else "{}"
    return f"<{braced}>" if type.packed else braced


def _real(value: Real) -> str:
    bits, width = value.bits, value.type.bits
    if width == 16:
        return f"0xH{bits:04X}"
    if width == 80:
        return f"0xK{bits:020X}"
    if width == 128:
        return f"0xL{bits % (1 << 64):016X}{bits >> 64:016X}"
    return f"0x{convert(bits, 64, width) or 0:016X}"
