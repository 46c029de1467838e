"""The directives that choose the section, and the options that code is assembled with."""

from typing import Final

from rvcc.asm.code import extensions
from rvcc.asm.directives.data import Directive
from rvcc.asm.mistakes import AssemblyError, padded
from rvcc.asm.text import expressions
from rvcc.asm.unit import Unit
from rvcc.elf import model as elf
from rvcc.elf.model import ALLOCATE, EXECUTE, THREAD_LOCAL, WRITE, Section, is_within

_FLAG_LETTERS: Final = {"a": ALLOCATE, "w": WRITE, "x": EXECUTE, "T": THREAD_LOCAL, "R": elf.RETAIN}
_OTHER_LETTERS: Final = "MSGoe?"
_USUAL_FLAGS: Final = {
    ".text": "ax", ".rodata": "a", ".srodata": "a", ".data": "aw", ".sdata": "aw", ".bss": "aw",
    ".sbss": "aw", ".tdata": "awT", ".tbss": "awT", ".init_array": "aw", ".fini_array": "aw",
    ".preinit_array": "aw", ".init": "ax", ".fini": "ax",
}  # fmt: skip
# The simulator ravel takes these for the usual sections. GNU as makes ones that are never loaded.
_UNDOTTED: Final = ("text", "data", "rodata", "bss", "sdata", "srodata", "sbss")
# Nothing is ever relaxed, and no control register is privileged.
_IDLE_OPTIONS: Final = ("relax", "norelax", "csr-check", "no-csr-check")
_OPTIONS: Final = (*_IDLE_OPTIONS, "rvc", "norvc", "pic", "nopic", "push", "pop", "arch")


def _standard(unit: Unit, name: str, operands: list[str]) -> None:
    if expressions.constant(padded(name, operands, 0, 1)[0] or "0", unit):
        help = "a section of another name, such as `.text.1`, does the same"
        raise AssemblyError("subsections are not supported", operands[0], help)
    if name != ".subsection":
        _section(unit, name, [name])


def _section(unit: Unit, directive: str, operands: list[str]) -> None:
    name, flag_text, kind_text, *more = padded(directive, operands, 1, 9)
    name = expressions.name(name) if name.startswith('"') else name
    if not name.isprintable() or len(name.split()) != 1:
        raise AssemblyError("expected the name of a section")
    if not flag_text and name in _UNDOTTED and (name, "") not in unit.named_contents:
        name = "." + name
    letters = elf.name_from_bytes(expressions.string(flag_text)) if flag_text else ""
    if unknown := set(letters).difference(_FLAG_LETTERS, _OTHER_LETTERS):
        raise AssemblyError(f"`{min(unknown)}` is not a flag of sections", flag_text)
    group = expressions.name(more[("M" in letters) + ("o" in letters)]) if "G" in letters else ""
    group = unit.contents.section.group if "?" in letters else group
    if (name, group) not in unit.named_contents:
        letters += "".join([it for family, it in _USUAL_FLAGS.items() if is_within(name, family)])
        flags = sum([flag for letter, flag in _FLAG_LETTERS.items() if letter in letters])
        kind = elf.NOBITS if "nobits" in kind_text else elf.section_kind(name)
        if flags & EXECUTE or ("progbits" in kind_text and kind == elf.NOBITS):
            kind = elf.PROGBITS
        alignment = elf.code_alignment(unit.target) if flags & EXECUTE else 1
        section = Section(name, kind, flags, alignment, b"")
        section.group = group
        unit.named_contents[name, group] = unit.add_section(section)
    if directive == ".pushsection":
        unit.section_stack.append((unit.contents, unit.previous))
    unit.previous, unit.contents = unit.contents, unit.named_contents[name, group]


def _pop_section(unit: Unit, name: str, operands: list[str]) -> None:
    if not unit.section_stack:
        raise AssemblyError("there is no `.pushsection` to undo")
    unit.contents, unit.previous = unit.section_stack.pop()


def _previous(unit: Unit, name: str, operands: list[str]) -> None:
    unit.contents, unit.previous = unit.previous, unit.contents


def _option(unit: Unit, name: str, operands: list[str]) -> None:
    option, *rest = operands or [""]
    if option == "push":
        unit.settings_stack.append(unit.settings)
    elif option == "pop":
        if not unit.settings_stack:
            raise AssemblyError("there is no `.option push` to undo")
        unit.settings = unit.settings_stack.pop()
    elif option in ("pic", "nopic"):
        unit.settings = unit.settings._replace(is_pic=option == "pic")
    elif option in ("rvc", "norvc", "arch"):
        for text in {"rvc": ["+c"], "norvc": ["-c"]}.get(option, rest):
            if text.startswith(("+", "-")):
                unit.choose(extensions.with_change(unit.settings, text, unit.statement))
            else:
                unit.choose(_architecture(unit, text))
    elif option not in _IDLE_OPTIONS:
        message, help = f"the option `{option}` is ignored", f"there are {', '.join(_OPTIONS)}"
        unit.log.warn(unit.statement, AssemblyError(message, option, help))


def _attribute(unit: Unit, name: str, operands: list[str]) -> None:
    tag, value = padded(name, operands, 2, 2)
    if tag in ("5", "arch", "Tag_RISCV_arch"):
        named = _architecture(unit, elf.name_from_bytes(expressions.string(value)))
        unit.choose(extensions.within_target(named, unit.target) if unit.is_exact else named)


def _architecture(unit: Unit, text: str) -> extensions.Settings:
    unit.shows_width = True
    return extensions.with_architecture(unit.settings, text, unit.target, unit.statement)


DIRECTIVES: Final[dict[str, Directive]] = {
    **dict.fromkeys(
        [".text", ".data", ".bss", ".rodata", ".tdata", ".tbss", ".subsection"], _standard
    ),
    **dict.fromkeys([".section", ".pushsection"], _section),
    ".popsection": _pop_section,
    ".previous": _previous,
    ".option": _option,
    ".attribute": _attribute,
}
