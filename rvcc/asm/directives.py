"""The assembler's directives: data, alignment, sections and symbol attributes."""

from struct import pack
from typing import Final

from rvcc.asm import expressions
from rvcc.asm.expressions import constant, evaluate
from rvcc.asm.unit import MAX_ZEROS, AssemblyError, Unit
from rvcc.elf import model as elf
from rvcc.elf import relocations
from rvcc.elf.model import ALLOCATE, EXECUTE, THREAD_LOCAL, WRITE, Section, is_within
from rvcc.riscv.encoding import SHORT_NOP

_WIDTHS: Final = {
    ".byte": 1, ".half": 2, ".short": 2, ".2byte": 2, ".word": 4, ".long": 4, ".int": 4,
    ".4byte": 4, ".dword": 8, ".quad": 8, ".8byte": 8,
}  # fmt: skip
_FLAG_LETTERS: Final = {"a": ALLOCATE, "w": WRITE, "x": EXECUTE, "T": THREAD_LOCAL, "R": elf.RETAIN}
_USUAL_FLAGS: Final = {
    ".text": "ax", ".rodata": "a", ".srodata": "a", ".data": "aw", ".sdata": "aw", ".bss": "aw",
    ".sbss": "aw", ".tdata": "awT", ".tbss": "awT", ".init_array": "aw", ".fini_array": "aw",
}  # fmt: skip
_SYMBOL_KINDS: Final = {"function": elf.FUNCTION, "object": elf.DATA, "tls_object": elf.THREAD_DATA}
# These only describe the code to other tools.
_IGNORED: Final = (".file", ".loc", ".ident", ".attribute", ".addrsig", ".addrsig_sym")
_MAX_ALIGNMENT_BITS: Final = 20


def assemble_directive(unit: Unit, name: str, operands: list[str]) -> None:
    match name:
        case ".ascii" | ".asciz" | ".string":
            for text in operands:
                unit.put(expressions.string(text) + (b"" if name == ".ascii" else b"\0"))
        case ".float" | ".double":
            for text in operands:
                _put_float(unit, text, "<f" if name == ".float" else "<d")
        case ".zero" | ".space" | ".skip":
            count, value = _padded(name, operands, 1, 2)
            unit.fill(constant(count, unit), bytes([constant(value or "0", unit) & 0xFF]))
        case ".fill":
            count, size, value = _padded(name, operands, 1, 3)
            pattern = (constant(value or "0", unit) & 0xFFFF_FFFF).to_bytes(8, "little")
            unit.fill(constant(count, unit), pattern[: constant(size or "1", unit, 0, 8)])
        case ".align" | ".p2align" | ".balign":
            _align(unit, name, operands)
        case ".text" | ".data" | ".bss":
            _enter_section(unit, [name])
        case ".section" | ".pushsection":
            if name == ".pushsection":
                unit.section_stack.append(unit.section)
            _enter_section(unit, _padded(name, operands, 1, 6))
        case ".popsection":
            if not unit.section_stack:
                raise AssemblyError("there is no `.pushsection` to undo")
            unit.section = unit.section_stack.pop()
        case ".previous":
            unit.section, unit.previous = unit.previous, unit.section
        case ".globl" | ".global" | ".weak" | ".local" | ".hidden" | ".protected":
            for text in operands:
                _mark_symbol(unit, name, expressions.name(text))
        case ".type":
            text, kind = _padded(name, operands, 2, 2)
            unit.symbol(expressions.name(text)).kind = _SYMBOL_KINDS.get(kind.strip('@%"'), 0)
        case ".size":
            text, size = _padded(name, operands, 2, 2)
            unit.symbol(expressions.name(text)).size = constant(size, unit, 0)
        case ".set" | ".equ":
            text, value = _padded(name, operands, 2, 2)
            _set(unit, expressions.name(text), value)
        case ".comm" | ".lcomm":
            _reserve(unit, name, operands)
        case ".option":
            _set_option(unit, operands[0] if operands else "")
        case _:
            if name in _WIDTHS:
                for text in operands:
                    _put_integer(unit, text, _WIDTHS[name])
            elif name not in _IGNORED and not name.startswith(".cfi_"):
                raise AssemblyError(f"the directive `{name}` is not supported")


def _padded(name: str, operands: list[str], least: int, most: int) -> list[str]:
    if not least <= len(operands) <= most:
        count = str(least) if least == most else f"{least} to {most}"
        raise AssemblyError(f"`{name}` takes {count} operands, not {len(operands)}")
    return operands + [""] * (most - len(operands))


def _put_integer(unit: Unit, text: str, width: int) -> None:
    value = evaluate(text, unit)
    if value.symbol:
        kinds = relocations.ADD if value.base else relocations.ABSOLUTE
        unit.refer(kinds[width], value.symbol, value.number)
        value.number = 0
    if value.base:
        unit.refer(relocations.SUBTRACT[width], value.base, 0)
    limit = 1 << 8 * width
    if not -limit // 2 <= value.number < limit:
        raise AssemblyError(f"`{text}` does not fit in {8 * width} bits")
    unit.put((value.number % limit).to_bytes(width, "little"))


def _put_float(unit: Unit, text: str, layout: str) -> None:
    try:
        unit.put(pack(layout, float(text)))
    except (ValueError, OverflowError):
        raise AssemblyError(f"`{text}` is not a number of that precision") from None


def _alignment(unit: Unit, text: str) -> int:
    alignment = constant(text, unit, 0, 1 << _MAX_ALIGNMENT_BITS) or 1
    if alignment & alignment - 1:
        raise AssemblyError(f"the alignment {alignment} is not a power of two")
    return alignment


def _align(unit: Unit, name: str, operands: list[str]) -> None:
    amount, value, _ = _padded(name, operands, 1, 3)
    if name == ".balign":
        alignment = _alignment(unit, amount)
    else:
        alignment = 1 << constant(amount, unit, 0, _MAX_ALIGNMENT_BITS)
    unit.section.alignment = max(unit.section.alignment, alignment)
    gap = -unit.offset() % alignment
    if unit.section.flags & EXECUTE and not value:
        unit.fill(gap % 2, b"\0")
        unit.fill(gap // 2, SHORT_NOP.to_bytes(2, "little"))
    else:
        unit.fill(gap, bytes([constant(value or "0", unit) & 0xFF]))


def _enter_section(unit: Unit, operands: list[str]) -> None:
    name = expressions.name(operands[0]) if operands[0].startswith('"') else operands[0]
    if not name or "\0" in name:
        raise AssemblyError("expected the name of a section")
    if name not in unit.named_sections:
        letters = "".join([it for family, it in _USUAL_FLAGS.items() if is_within(name, family)])
        letters += "".join(operands[1:2])
        flags = sum([flag for letter, flag in _FLAG_LETTERS.items() if letter in letters])
        kind = elf.NOBITS if "nobits" in "".join(operands[2:3]) else elf.section_kind(name)
        section = Section(name, kind, flags, 2 if flags & EXECUTE else 1, b"")
        if "G" in letters and len(operands) > 3:
            section.group = expressions.name(operands[4 if "M" in letters else 3])
        unit.named_sections[name] = section
        unit.result.sections.append(section)
    unit.previous, unit.section = unit.section, unit.named_sections[name]


def _mark_symbol(unit: Unit, directive: str, name: str) -> None:
    symbol = unit.symbol(name)
    if directive == ".hidden":
        symbol.visibility = elf.HIDDEN
    elif directive == ".protected":
        symbol.visibility = elf.PROTECTED
    elif directive == ".weak":
        symbol.name, symbol.binding = name, elf.WEAK
    elif directive in (".globl", ".global") and symbol.binding == elf.LOCAL:
        symbol.name, symbol.binding = name, elf.GLOBAL


def _set(unit: Unit, name: str, text: str) -> None:
    value = evaluate(text, unit)
    if value.base:
        raise AssemblyError(f"the value of `{text}` is not known yet")
    if value.symbol:
        unit.aliases.append((name, value, unit.origin))
    else:
        unit.constants[name] = value.number


def _reserve(unit: Unit, directive: str, operands: list[str]) -> None:
    text, size_text, alignment_text = _padded(directive, operands, 2, 3)
    name, size = expressions.name(text), constant(size_text, unit, 0, MAX_ZEROS)
    alignment = _alignment(unit, alignment_text or "8")
    if directive == ".comm" and not name.isdigit():
        symbol = unit.define(name, None, alignment)
        symbol.name, symbol.binding, symbol.common = name, elf.GLOBAL, True
    else:
        unit.result.sections.append(elf.zeros(".bss", ALLOCATE | WRITE, alignment, size))
        symbol = unit.define(name, unit.result.sections[-1], 0)
    symbol.kind, symbol.size = elf.DATA, size


def _set_option(unit: Unit, option: str) -> None:
    """Nothing is ever relaxed and all is position-independent, so other options change nothing."""
    if option in ("rvc", "norvc"):
        unit.compress = option == "rvc"
    elif option == "push":
        unit.option_stack.append(unit.compress)
    elif option == "pop":
        if not unit.option_stack:
            raise AssemblyError("there is no `.option push` to undo")
        unit.compress = unit.option_stack.pop()
