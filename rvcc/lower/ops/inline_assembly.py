"""Inline assembly: LLVM's constraints, reduced to registers, constants and addresses."""

import re
from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import Assembly, Value
from rvcc.ir.ops import INT
from rvcc.llvm.check.globals import base_of
from rvcc.llvm.model import datalayout, syntax
from rvcc.llvm.model.types import POINTER, STRUCT, VOID, Type
from rvcc.lower.context import Context
from rvcc.lower.ops import memory
from rvcc.lower.types import aggregates, floats, packing, pairs, words
from rvcc.lower.types.legal_types import (
    Operand,
    Parts,
    is_boxed,
    is_native_float,
    is_scalar,
    is_word,
    kind_of,
)

_CONSTANT: Final = "inIJKsSXg"
_REGISTER: Final = "rXg"
_MEMORY: Final = "mAoVXg"
# `$$`, or `$1` or `${1`, whose number is the group.
_REFERENCE: Final = r"\$(?:\$|(\d{1,4})|\{(\d{1,4}))"
# What a spin lock tells its core on x86, arm64 and RISC-V. It changes no result.
_SPIN_HINT: Final = (
    r"\s*(?:pause|rep[\s;]+nop|yield|isb(?:\s+sy)?|\.insn i 0x0F, 0, x0, x0, 0x010)[\s;]*"
)


def lower_assembly(cx: Context, call: syntax.Statement, source: syntax.InlineAssembly) -> Parts:
    if re.fullmatch(_SPIN_HINT, source.template):
        source = syntax.InlineAssembly(source.type, "", source.constraints, source.side_effects)
    if cx.host != datalayout.RISCV and source.template.strip():
        message = f"this inline assembly is for {cx.host}, and cannot run on RISC-V"
        raise cx.refuse(message, "rewrite it for RISC-V, and " + datalayout.REGENERATE)
    cx.symbols.keep_names_in(source.template)
    return _Operands(cx, call, source).lower()


class _Output:
    """A value that comes back in registers from number `first` on, to be stored if `address`."""

    def __init__(self, type: Type, first: int, kinds: list[int], address: Value | None) -> None:
        self.type = type
        self.first = first
        self.kinds = kinds
        self.address = address


class _Operands:
    def __init__(self, cx: Context, call: syntax.Statement, source: syntax.InlineAssembly) -> None:
        self.cx = cx
        self.call = call
        self.source = source
        self.node = Assembly("", [])
        self.next_argument = 1
        type = call.type
        self.result_types = (
            type.fields.copy() if type.kind == STRUCT else [type] * (type.kind != VOID)
        )
        self.outputs: dict[int, _Output] = {}  # By LLVM's number for the operand.
        self.inputs: dict[int, int] = {}  # From that number to the place among our inputs.

    def lower(self) -> Parts:
        cx, node = self.cx, self.node
        for number, constraint in enumerate(filter(None, self.source.constraints.split(","))):
            if constraint.startswith("~"):
                node.clobbers.append(constraint.strip("~{}").lower())
            else:
                self._add(number, constraint)
        if self.result_types or self.next_argument < len(self.call.operands):
            raise self._mismatch()
        node.template = re.sub(_REFERENCE, self._renumber, self.source.template)
        results = cx.build.results(cx.build.append(node), node.results)
        fields: list[Parts] = []
        for output in self.outputs.values():
            parts = self._receive(output.type, results[output.first :][: len(output.kinds)])
            if output.address is None:
                fields.append(parts)
            else:
                memory.store(
                    cx, Operand(output.type, parts), output.address, 0, 0, output.type.align
                )
        if self.call.type.kind == STRUCT:
            return aggregates.assemble(cx, self.call.type, fields)
        return fields[0] if fields else []

    def _mismatch(self) -> Exception:
        return self.cx.refuse("the constraints of this inline assembly do not match its type")

    def _misfit(self, type: Type, codes: str) -> Exception:
        return self.cx.refuse(f"a value of type `{type}` does not fit the constraint `{codes}`")

    def _add(self, number: int, constraint: str) -> None:
        codes = constraint.lstrip("=+*&%").lower() if "{" in constraint else constraint
        codes = re.sub(r"[=+*&%|^]", "", codes)
        is_output, is_indirect = constraint.startswith("="), "*" in constraint
        if is_output and not is_indirect:
            if not self.result_types:
                raise self._mismatch()
            self._add_output(number, constraint, codes, self.result_types.pop(0), None)
            return
        position = self.next_argument
        if position >= len(self.call.operands):
            raise self._mismatch()
        self.next_argument += 1
        argument = self.cx.operand(self.call.operands[position])
        if not argument.type.bits or (is_indirect and argument.type.kind != POINTER):
            raise self._misfit(argument.type, codes)
        self.inputs[number] = len(self.node.inputs)
        if not is_indirect:
            is_named = codes == "X" and _is_code(self.call.operands[position])
            self._add_value("s" if is_named else codes, argument)
            return
        address = argument.parts[0]
        type = self.call.call.parameters[position - 1].pointee or argument.type.element
        # An input may be tied to an output, which is why that prefers a register.
        fits = is_scalar(type) and type.bits <= self.cx.target.xlen
        in_register = is_output and _allows(codes, _REGISTER) and fits
        if _allows(codes, _MEMORY) and not in_register:
            self._add_input("m", address)
        elif not type.bits or not type.is_value:
            raise self._misfit(type, codes)
        elif is_output:
            self._add_output(number, constraint, codes, type, address)
        else:
            self._add_value(
                codes, Operand(type, memory.load(self.cx, type, address, 0, 0, type.align))
            )

    def _add_input(self, constraint: str, value: Value) -> None:
        self.node.inputs.append(constraint)
        self.node.args.append(value)

    def _add_output(
        self, number: int, constraint: str, codes: str, type: Type, address: Value | None
    ) -> None:
        register, kinds = self._registers(codes, type)
        self.outputs[number] = _Output(type, len(self.node.outputs), kinds, address)
        self.node.outputs += ["&" + register if "&" in constraint else register] * len(kinds)
        self.node.results += kinds

    def _add_value(self, codes: str, argument: Operand) -> None:
        cx, type = self.cx, argument.type
        if re.fullmatch("[0-9]{1,4}", codes):
            tied = self.outputs.get(int(codes))
            in_float = tied is not None and tied.kinds[0] != INT
            if tied is None or not (in_float or self._registers("r", type)[1] == tied.kinds):
                raise self._mismatch()
            for index, value in enumerate(self._send(argument, tied.kinds)):
                self._add_input(str(tied.first + index), value)
        elif _allows(codes, _CONSTANT) and self._is_constant(codes, argument):
            self._add_immediate(argument)
        elif _allows(codes, _MEMORY) and not _allows(codes, _REGISTER + "f"):
            self._add_input("m", memory.in_memory(cx, argument))
        elif codes and all(code in "inIJKsS" for code in codes):
            self._add_immediate(argument)  # Optimising may yet make it a constant.
        else:
            register, kinds = self._registers(codes, type)
            for value in self._send(argument, kinds):
                self._add_input(register, value)

    def _add_immediate(self, argument: Operand) -> None:
        """LLVM prints a number as signed, unless it is an `i1`."""
        number, type = argument.parts[0], argument.type
        if is_word(self.cx.target, type):
            number = words.signed(self.cx.build, max(type.bits, 2), number)
        elif len(argument.parts) == 2 and not pairs.is_signed_word(self.cx.build, argument.parts):
            raise self._misfit(type, "i")
        self._add_input("i", number)

    def _is_constant(self, codes: str, argument: Operand) -> bool:
        """Whether it is a number that one of the codes takes."""
        if len(argument.parts) != 1 or argument.parts[0].op is not ops.CONST:
            return False
        number = argument.parts[0].imm
        fits = {"I": -2048 <= number < 2048, "J": number == 0, "K": 0 <= number < 32}
        return any(fits.get(code, code in _CONSTANT) for code in codes)

    def _registers(self, codes: str, type: Type) -> tuple[str, list[int]]:
        """Our constraint for a value in registers, and the kind of each."""
        cx, is_named = self.cx, codes.startswith("{")
        is_float = is_native_float(cx.target, type)
        if is_named:
            wants_float = re.match(r"\{f(?!p)", codes) is not None
        else:
            wants_float = "f" in codes and (is_float or not _allows(codes, _REGISTER))
            wants_float |= codes == "X" and is_float
        if not (is_named or wants_float or _allows(codes, _REGISTER)):
            raise self.cx.refuse(f"the constraint `{codes}` of inline assembly is not supported")
        if wants_float:
            kinds = [kind_of(cx.target, type)] if is_float else []
        else:
            kinds = (
                [] if is_boxed(cx.target, type) else [INT] * -(-type.bits // self.cx.target.xlen)
            )
        # Text can name only one register of an operand; a mere barrier may hold several.
        if not kinds or (len(kinds) > 1 and (is_named or "$" in self.source.template)):
            raise self._misfit(type, codes)
        return (codes if is_named else "f" if wants_float else "r"), kinds

    def _send(self, argument: Operand, kinds: list[int]) -> Parts:
        build = self.cx.build
        parts = argument.parts
        if not is_scalar(argument.type):
            parts = packing.pack(build, argument.type, parts)
        if kinds[0] == INT:
            return [limb for part in parts for limb in floats.to_limbs(build, part)]
        if parts[0].type != kinds[0]:
            raise self._mismatch()
        return parts

    def _receive(self, type: Type, results: Parts) -> Parts:
        if results[0].type != INT:
            return results
        return packing.unpack(self.cx.build, type, results)

    def _renumber(self, reference: re.Match[str]) -> str:
        digits = reference[1] or reference[2]
        if not digits:
            return reference[0]
        number = int(digits)
        if number in self.outputs:
            ours = self.outputs[number].first
        elif number in self.inputs:
            ours = len(self.node.outputs) + self.inputs[number]
        else:
            raise self.cx.refuse(f"this inline assembly has no operand ${number}")
        return reference[0].removesuffix(digits) + str(ours)


def _allows(codes: str, choices: str) -> bool:
    return not codes.startswith("{") and any(code in choices for code in codes)


def _is_code(operand: syntax.Value) -> bool:
    """Under the constraint `X`, LLVM prints such an address and puts any other in a register."""
    return isinstance(base_of(operand), (syntax.Function, syntax.BlockAddress))
