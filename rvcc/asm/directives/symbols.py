"""The directives that define and describe symbols."""

from typing import Final

from rvcc.asm.directives import data
from rvcc.asm.limits import MAX_SECTION
from rvcc.asm.mistakes import AssemblyError, padded
from rvcc.asm.text import expressions
from rvcc.asm.text.expressions import constant, evaluate
from rvcc.asm.unit import Unit
from rvcc.asm.values import Label
from rvcc.elf import model as elf

_KINDS: Final = {
    "function": elf.FUNCTION, "stt_func": elf.FUNCTION, "object": elf.DATA, "stt_object": elf.DATA,
    "tls_object": elf.THREAD_DATA, "stt_tls": elf.THREAD_DATA, "notype": elf.UNTYPED,
    "stt_notype": elf.UNTYPED, "common": elf.DATA, "gnu_unique_object": elf.DATA,
    "gnu_indirect_function": elf.INDIRECT_FUNCTION,
}  # fmt: skip
_VISIBILITIES: Final = {".hidden": elf.HIDDEN, ".internal": elf.HIDDEN, ".protected": elf.PROTECTED}


def _name(text: str) -> str:
    name = expressions.name(text)
    if text[0].isdigit() or text == ".":
        raise AssemblyError(f"expected a name, not `{text}`", text)
    return name


def _mark(unit: Unit, directive: str, operands: list[str]) -> None:
    for text in operands or [""]:
        label = unit.label(_name(text))
        if directive in _VISIBILITIES:
            label.visibility = _VISIBILITIES[directive]
        elif directive == ".weak":
            label.binding = elf.WEAK
        elif directive in (".globl", ".global"):
            label.binding = label.binding or elf.GLOBAL
        elif directive == ".local":
            label.binding, label.declared_by = elf.LOCAL, directive
        else:
            label.declared_by = directive


def _type(unit: Unit, name: str, operands: list[str]) -> None:
    text, kind = padded(name, operands[0].split() if len(operands) == 1 else operands, 2, 2)
    label, word = unit.label(_name(text)), kind.strip('@%#" ').lower()
    if word not in _KINDS:
        help = "the usual ones are `@function` and `@object`"
        raise AssemblyError(f"`{kind}` is not a type of symbol", kind, help)
    label.kind = _KINDS[word]
    if word == "gnu_unique_object":
        label.binding = elf.WEAK


def _size(unit: Unit, name: str, operands: list[str]) -> None:
    text, size = padded(name, operands, 2, 2)
    unit.sizes.append((unit.label(_name(text)), evaluate(size, unit), unit.statement))


def _assign(unit: Unit, directive: str, operands: list[str]) -> None:
    text, formula = padded(directive, operands, 2, 2)
    if text == ".":
        data.DIRECTIVES[".org"](unit, ".org", [formula])
        return
    name, value = _name(text), evaluate(formula, unit)
    unit.define(name, may_reassign=directive in (".set", ".equ")).value = value
    if directive == ".eqv":
        unit.formulas[name] = formula


def _reserve(unit: Unit, directive: str, operands: list[str]) -> None:
    text, size_text, alignment_text = padded(directive, operands, 2, 3)
    name, size = _name(text), constant(size_text, unit, 0, MAX_SECTION)
    alignment = data.alignment_in_bytes(unit, alignment_text or "8")
    label = unit.label(name)
    if not label.common:
        unit.define(name)
    label.kind = elf.DATA
    if directive == ".lcomm" or label.declared_by == ".local":
        _allocate(unit, label, size, alignment)
    else:
        before = label.common or (0, 0)
        label.common = max(size, before[0]), max(alignment, before[1])
        label.binding = label.binding or elf.GLOBAL


def _allocate(unit: Unit, label: Label, size: int, alignment: int) -> None:
    """In a section of its own, so that the linker can put the largest arrays last."""
    contents = unit.add_section(elf.zeros(".bss", elf.ALLOCATE | elf.WRITE, alignment, 0))
    label.fragment, label.common = contents.last, None
    contents.add_zeros(size)


DIRECTIVES: Final[dict[str, data.Directive]] = {
    **dict.fromkeys([".globl", ".global", ".weak", ".local", ".extern", *_VISIBILITIES], _mark),
    ".type": _type,
    ".size": _size,
    **dict.fromkeys([".set", ".equ", ".equiv", ".eqv"], _assign),
    **dict.fromkeys([".comm", ".common", ".lcomm"], _reserve),
}
