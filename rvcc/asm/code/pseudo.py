"""The pseudo-instructions that may take more than one instruction."""

from typing import Final

from rvcc.asm.code import advice
from rvcc.asm.code.extensions import other_width
from rvcc.asm.code.operands import address, encode, jump_target, register
from rvcc.asm.layout.stretches import Computed
from rvcc.asm.text.expressions import evaluate, final_number
from rvcc.asm.unit import Unit
from rvcc.asm.values import Expression, Sum, number_of
from rvcc.elf import relocations as elf
from rvcc.riscv import isa, registers
from rvcc.riscv.isa import Opcode
from rvcc.riscv.registers import RA, SCRATCH, ZERO
from rvcc.support.bits import sign_extend

_ADDRESS_LOADS: Final = {
    "lla": elf.PCREL_HI20,
    "lga": elf.GOT_HI20,
    "la.tls.ie": elf.TLS_GOT_HI20,
    "la.tls.gd": elf.TLS_GD_HI20,
}
# The shift right, the bits that are kept, and the extension that has an instruction for it.
_WIDENINGS: Final = {
    "sext.b": (isa.SRAI, 8, "zbb"),
    "sext.h": (isa.SRAI, 16, "zbb"),
    "zext.h": (isa.SRLI, 16, "zbb"),
    "zext.w": (isa.SRLI, 32, "zba"),
}
PSEUDO: Final = frozenset([*_ADDRESS_LOADS, *_WIDENINGS, "la", "li", "call", "tail", "jump"])


def assemble_pseudo(unit: Unit, name: str, operands: list[str]) -> None:
    if name == "call" and len(operands) != 2:
        operands = ["ra", *operands]
    elif name == "tail":
        operands = [*operands, "t1"]
    if len(operands) != 2:
        raise advice.WrongCount(1 if name in ("call", "tail") else 2)
    first, second = operands
    if name == "call":
        link = register(first)
        _put_call(unit, jump_target(second, unit, True), link, RA if link == RA else SCRATCH)
    elif name == "tail":
        _put_call(unit, address(first.removesuffix("@plt"), unit), ZERO, SCRATCH)
    elif name == "jump":
        _put_call(unit, jump_target(first, unit, False), ZERO, register(second))
    elif name in _WIDENINGS:
        _widen(unit, name, register(first), register(second))
    elif name == "li":
        _load_immediate(unit, register(first), second)
    else:
        _load_address(unit, name, register(first), second)


def access_symbol(unit: Unit, op: Opcode, operands: list[str]) -> None:
    """A load or store such as `lw a0, name` or `sw a0, name, t0`."""
    value = register(operands[0], op.format in (isa.FLOAT_LOAD, isa.FLOAT_STORE))
    base = register(operands[2]) if len(operands) == 3 else value
    if operands[1] in registers.BY_NAME:
        unit.unless_defined(operands[1], advice.not_an_address(operands[1], operands))
    target = evaluate(operands[1], unit)
    if number_of(target) is not None:
        raise advice.not_an_address(operands[1], operands)
    _put_pair(unit, elf.PCREL_HI20, target, op, value, base)


def _put_pair(unit: Unit, upper: int, target: Expression, op: Opcode, rd: int, base: int) -> None:
    start = Sum(0, unit.here())
    unit.refer(upper, target)
    unit.put(encode(isa.AUIPC, base, 0, 0, 0))
    if op.field == isa.S_FIELD:
        unit.refer(elf.PCREL_LO12_S, start)
        unit.put(encode(op, 0, base, rd, 0))
    else:
        unit.refer(elf.PCREL_LO12_I, start)
        unit.put(encode(op, rd, base, 0, 0))


def _put_call(unit: Unit, target: Expression, link: int, base: int) -> None:
    unit.refer(elf.CALL_PLT, target)
    unit.put(encode(isa.AUIPC, base, 0, 0, 0) + encode(isa.JALR, link, base, 0, 0))


def _load_address(unit: Unit, name: str, rd: int, text: str) -> None:
    target = evaluate(text, unit)
    if name in ("la", "lla") and number_of(target) is not None:
        _load_immediate(unit, rd, text)
        return
    upper = _ADDRESS_LOADS.get(name, elf.PCREL_HI20)
    # An entry of the global offset table cannot have an offset added to it.
    if name == "la" and unit.settings.is_pic and isinstance(target, Sum) and not target.number:
        upper = elf.GOT_HI20
    load = registers.register_file(unit.target).load
    _put_pair(unit, upper, target, load if upper in elf.THROUGH_TABLE else isa.ADDI, rd, rd)


def _widen(unit: Unit, name: str, rd: int, source: int) -> None:
    (shift_right, bits, extension), enabled = _WIDENINGS[name], unit.settings.enabled
    if bits == unit.target.xlen:
        raise other_width(f"`{name}`", name, unit.target)
    if extension in enabled:
        op = isa.at_width(isa.BY_NAME.get(name, isa.ADD_UW), unit.target.xlen)
        unit.used_extensions.add(extension)
        unit.put(encode(op, rd, source, ZERO, 0))
    else:
        distance = unit.target.xlen - bits
        unit.put(encode(isa.SLLI, rd, source, 0, distance, unit.compress_for()))
        unit.put(encode(shift_right, rd, rd, 0, distance, unit.compress_for()))


def _load_immediate(unit: Unit, rd: int, text: str) -> None:
    if text in registers.BY_NAME:
        unit.unless_defined(text, advice.register_as_number(text, None))
    value, xlen = evaluate(text, unit), unit.target.xlen

    def loader(number: int, compress_for: int) -> bytes:
        if not -1 << xlen <= number < 1 << xlen:
            raise other_width(f"a number of over {xlen} bits", text, unit.target)
        return _number_loader(rd, sign_extend(number, xlen), xlen, compress_for)

    if (number := number_of(value)) is not None:
        unit.put(loader(number, unit.compress_for()))
        return

    def encode_late(least: int) -> bytes:
        """It never shrinks, since its value may depend on its own size."""
        code = loader(final_number(value, text), 0)
        return code + encode(isa.ADDI, ZERO, ZERO, 0, 0) * ((least - len(code)) // 4)

    unit.add_stretch(Computed(unit.statement, 4, encode_late))


def _number_loader(rd: int, number: int, xlen: int, compress_for: int) -> bytes:
    """Each level of recursion takes twelve bits off a signed number."""
    low = elf.lower_part(number)
    if number == low:
        return encode(isa.ADDI, rd, ZERO, 0, low, compress_for)
    add = isa.ADDI
    if -(1 << 31) <= number < 1 << 31:
        code = encode(isa.LUI, rd, 0, 0, elf.upper_field(number) >> 12, compress_for)
        add = isa.ADDIW if xlen == 64 else isa.ADDI
    else:
        high = number - low
        shift = (high & -high).bit_length() - 1
        code = _number_loader(rd, high >> shift, xlen, compress_for)
        code += encode(isa.SLLI, rd, rd, 0, shift, compress_for)
    return code + encode(add, rd, rd, 0, low, compress_for) if low else code
