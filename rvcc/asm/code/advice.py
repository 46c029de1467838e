"""Word the mistakes in an instruction, each with the code that would do what was meant."""

import re
from collections.abc import Iterable
from typing import Final

from rvcc.asm.code.aliases import ALIASES, WITH_NUMBER
from rvcc.asm.mistakes import AssemblyError, nearest
from rvcc.riscv import isa, registers
from rvcc.riscv.isa import Opcode
from rvcc.riscv.registers import FIRST_FLOAT

_WITH_REGISTER: Final = {immediate: name for name, immediate in WITH_NUMBER.items()}
_LIKE_REGISTER: Final = re.compile(r"(?ai)[$%]?(?:(?:f?[ast]|[xf])[0-9]+|zero|ra|[sgtf]p)")
_NUMBER: Final = re.compile(r"[-+]?(?:[0-9]{1,20}|0x[0-9a-fA-F]{1,16})")
_FAMILIES: Final = {"a": 7, "s": 11, "t": 6, "x": 31, "f": 31, "fa": 7, "fs": 11, "ft": 11}
_OPERAND_NAMES: Final = {"imm(rs1)": "offset(rs1)", "target": "label", "ordering": "iorw, iorw"}
_USAGES: Final = {
    "li": "rd, imm", "la": "rd, label", "lla": "rd, label", "call": "label", "tail": "label",
    "jump": "label, temporary",
}  # fmt: skip
_OTHER_CLASS: Final = {
    "mv": "`fmv.s` and `fmv.d` copy a float; `fmv.w.x` and `fmv.x.w` move bits between the classes",
    "li": "load the bits into an integer register, and move them with `fmv.w.x` or `fmv.d.x`",
    "fmv.s": "`fmv.w.x` and `fmv.x.w` move bits between the classes; `fcvt.s.w` converts",
    "fmv.d": "`fmv.d.x` and `fmv.x.d` move bits between the classes; `fcvt.d.w` converts",
    **{name: f"a float takes `f{name}`" for name in ("lw", "ld", "sw", "sd")},
    **{f"f{name}": f"an integer takes `{name}`" for name in ("lw", "ld", "sw", "sd")},
    **{
        name + width: f"floats take `f{name}.s` or `f{name}.d`"
        for name in ("add", "sub", "mul", "div", "neg")
        for width in ("", "w")
    },
    **dict.fromkeys(("beq", "bne", "blt"), "compare floats with `feq.s`, `flt.s` or `fle.s`"),
}
# What other machines have, or students expect, and the way to it here.
_ABSENT: Final = {
    r"subiw?": "add the negative number, with `addi` or `addiw`",
    r"(mul|divu?|remu?|mod)iw?": "load the number into a register with `li` first",
    r"modu?w?": "the remainder is `rem`",
    r"s(eq|ne)": "use `xor`, then `seqz` or `snez`",
    r"s(le|ge)u?": "use `sgt` or `slt`, then `xori` with 1",
    r"fne\.[sd]": "use `feq.s` or `feq.d`, then `xori` with 1",
    r"mov": "did you mean `mv`?",
    r"b|jmp": "did you mean `j`?",
    r"syscall|svc": "did you mean `ecall`?",
    r"push|pop": "move `sp` with `addi`, and use `sd` and `ld`, or on RV32 `sw` and `lw`",
    r"cmp": "there are no flags: a branch compares two registers itself",
}
_UNSUPPORTED: Final = {
    r"v(set|[ls][es]|f?(add|sub|mul|div|mv|red|ma|mer))[\w.]*": "the V extension",
    r"f[ls]h|f\w+(\.\w+)?\.h(\.\w+)?": "the Zfh extension",
    r"f[ls]q|f\w+(\.\w+)?\.q(\.\w+)?": "the Q extension",
    r"f(li|minm|maxm|round|roundnx|leq|ltq)\.[sd]": "the Zfa extension",
    r"clmul[hr]?": "the Zbc extension",
    r"pack[hw]?|brev8": "the Zbkb extension",
    r"c\.(lbu|lhu?|s[bh]|[sz]ext\.[bhw]|not|mul)": "the Zcb extension",
    r"[msd]ret|wfi|sfence\.vma": "the privileged architecture",
}


def is_like_register(text: str) -> bool:
    return _LIKE_REGISTER.fullmatch(text) is not None


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def unknown_mnemonic(name: str, rest: str, known: Iterable[str]) -> AssemblyError:
    for pattern, what in _UNSUPPORTED.items() if len(name) < 40 else ():
        if re.fullmatch(pattern, name):
            return AssemblyError(f"`{name}` belongs to {what}, which rvcc does not have", name)
    helps = [help for pattern, help in _ABSENT.items() if re.fullmatch(pattern, name)]
    if f"{name}.s" in known:
        helps.append(f"add the precision: `{name}.s` for float, `{name}.d` for double")
    if f".{name}" in known:
        helps.append(f"did you mean `.{name}`?")
    if close := nearest(name, known):
        helps.append(f"did you mean `{close}`?")
    if not rest or rest.startswith("."):
        helps.append(f"a label ends with a colon: `{name}:`")
    return AssemblyError(f"there is no instruction `{name}`", name, helps[0] if helps else "")


class WrongCount(AssemblyError):  # noqa: N818
    """Raised where an alias may have been expanded, and worded where the line is known."""

    def __init__(self, count: int) -> None:
        super().__init__("wrong number of operands")
        self._count = count

    def explained(self, name: str, operands: list[str]) -> AssemblyError:
        words = [word for each in operands for word in each.split()]
        help = f"write `{name} {usage}`" if (usage := _usage(name)) else ""
        if operands and not operands[-1]:
            help = "remove the last comma"
        elif len(words) == self._count:
            help = f"separate them with commas: `{name} {', '.join(words)}`"
        noun = "operand" if self._count == 1 else "operands"
        return AssemblyError(f"`{name}` takes {self._count} {noun}, not {len(operands)}", "", help)


def _usage(name: str) -> str:
    if name in _USAGES:
        return _USAGES[name]
    roles = isa.BY_NAME[name].format.operands if name in isa.BY_NAME else []
    for (alias, count), (real, *formats) in ALIASES.items():
        if alias == name and not roles:
            places = dict(zip(formats[::-1], isa.BY_NAME[real].format.operands[::-1], strict=False))
            roles = [places.get(f"{{{number}}}", "rs1") for number in range(count)]
    return ", ".join([_OPERAND_NAMES.get(role, role) for role in roles if role != "rounding"])


class WrongRegister(AssemblyError):  # noqa: N818
    """Likewise."""

    def __init__(self, text: str, wants_float: bool) -> None:
        wanted = "a floating-point register" if wants_float else "an integer register"
        message = f"expected {wanted}, not `{text}`" if text else f"expected {wanted}"
        if text in registers.BY_NAME:
            has = "floats" if registers.BY_NAME[text] >= FIRST_FLOAT else "integers"
            message = f"expected {wanted}, but `{text}` holds {has}"
        super().__init__(message, text)
        self._wants_float = wants_float

    def explained(self, name: str, operands: list[str]) -> AssemblyError:
        text = self.at
        family = re.fullmatch(r"([a-z]+)[0-9]+", text)
        if text in registers.BY_NAME:
            usage = f"write `{name} {_usage(name)}`, where an `f` marks a floating-point register"
            is_base = any(each.endswith(f"({text})") for each in operands)
            self.help = "an address is an integer" if is_base else _OTHER_CLASS.get(name, usage)
        elif text.lstrip("$%").lower() in registers.BY_NAME:
            self.help = f"write `{text.lstrip('$%').lower()}`"
        elif family and (last := _FAMILIES.get(family[1])):
            self.help = f"there are only `{family[1]}0` to `{family[1]}{last}`"
        elif is_number(text) and not self._wants_float:
            self.help = _in_place_of_number(name, operands, text)
        elif name in ("jr", "jalr") and text.isidentifier():
            self.help = f"to go to a label, write `{'j' if name == 'jr' else 'call'} {text}`"
        elif re.fullmatch(r"%\w+|[vr]_?[0-9]+", text):
            self.help = "if this is a virtual register, it was not given a real one"
        elif close := nearest(text, registers.NAMES):
            self.help = f"did you mean `{close}`?"
        return self


def _in_place_of_number(name: str, operands: list[str], number: str) -> str:
    if operands[0] == number and not name.startswith(("b", "s")):
        return ""
    if name == "mv":
        return f"write `li {operands[0]}, {number}`"
    if name in ("sub", "subw") and operands[-1] == number and len(number) < 4:
        negative = number[1:] if number.startswith("-") else f"-{number.lstrip('+')}"
        return f"write `addi{name[3:]} {operands[0]}, {operands[1]}, {negative}`"
    spare = "zero" if number == "0" else _spare(operands)
    fixed = f"{name} {', '.join([spare if each == number else each for each in operands])}"
    return f"write `{fixed}`" if number == "0" else _sequence(f"li {spare}, {number}", fixed)


def _spare(operands: list[str]) -> str:
    words = re.findall(r"\w+", " ".join(operands))
    used = [registers.BY_NAME.get(word) for word in words]
    free = [name for name in ("t0", "t1", "t2", "t3") if registers.BY_NAME[name] not in used]
    return free[0] if free else "t4"


def _sequence(*lines: str) -> str:
    return "\n    ".join(["put it in a register that is free here:", *lines])


def does_not_fit(
    op: Opcode, operands: list[str], text: str, number: int, allowed: range
) -> AssemblyError:
    shown = f"`{text}`" if text == str(number) else f"`{text}`, which is {number},"
    bits = (len(allowed) - 1).bit_length()
    message = (
        f"{shown} does not fit the {bits} bits of `{op.name}`: "
        f"it must be from {allowed[0]} to {allowed[-1]}"
    )
    first, spare, help = operands[0], _spare(operands), ""
    if "imm(rs1)" in op.format.operands:
        base = operands[1].rpartition("(")[2].rstrip(") ")
        access = f"{op.name} {first}, 0({spare})"
        help = _sequence(f"li {spare}, {text}", f"add {spare}, {spare}, {base}", access)
    elif op in (isa.ADDI, isa.ADDIW, isa.ORI) and operands[1] in ("zero", "x0"):
        help = f"`li {first}, {text}` loads any number"
    elif op.field == isa.I_FIELD:
        operation = f"{_WITH_REGISTER[op.name]} {first}, {operands[1]}, {spare}"
        help = _sequence(f"li {spare}, {text}", operation)
    elif op.field == isa.U_FIELD and -(1 << 19) <= number < 0:
        help = f"write it without a sign: `{op.name} {first}, {number & 0xFFFFF:#x}`"
    elif op is isa.LUI:
        help = f"`lui` takes only the upper bits; `li {first}, {text}` loads any number"
    return AssemblyError(message, text, help)


def not_an_address(text: str, operands: list[str]) -> AssemblyError:
    help = "the offset comes first, and the register follows in parentheses"
    if text in registers.BY_NAME:
        offset = operands[2] if len(operands) == 3 and is_number(operands[2]) else "0"
        help = f"write `{offset}({text})`"
    elif text.startswith("%"):
        help = f"add the register that holds the upper part: `{text}(t0)`"
    elif re.fullmatch(r"[A-Za-z_.][\w.$]*", text):
        help = f"this needs a free register for the address: `{operands[0]}, {text}, t0`"
    return AssemblyError(f"expected an address such as `8(sp)`, not `{text}`", text, help)


def register_as_number(text: str, op: Opcode | None) -> AssemblyError:
    if text not in registers.BY_NAME:
        return WrongRegister(text, False).explained("", [])
    other = _WITH_REGISTER.get(op.name) if op else "mv"
    help = f"`{other}` takes a register" if other else ""
    if op and "imm(rs1)" in op.format.operands:
        help = "an offset is a constant; add the two registers first"
    return AssemblyError(f"expected a number, but `{text}` is a register", text, help)


def register_as_target(text: str, op: Opcode) -> AssemblyError:
    help = "`jr` jumps through a register, and `jalr` calls through one" if op is isa.JAL else ""
    return AssemblyError(f"expected a label, but `{text}` is a register", text, help)
