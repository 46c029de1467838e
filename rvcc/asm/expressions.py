"""Operands that are numbers or addresses, with the operators and precedence of GNU as."""

import re
from typing import Final

from rvcc.asm.unit import AssemblyError, Expression, Unit
from rvcc.elf.model import name_from_bytes, name_to_bytes
from rvcc.support.bits import sign_extend

STRING: Final = r'"(?:[^"\\\n]|\\.)*"'
CHARACTER: Final = r"'(?:[^\\\n]|\\.)'"
NAME: Final = rf"[\w.$]+|{STRING}"

_TOKEN: Final = re.compile(rf"{NAME}|{CHARACTER}|<<|>>|\S")
_NUMBER: Final = re.compile(
    r"(?i)0x([0-9a-f]{1,32})|0b([01]{1,64})|(0[0-7]{0,32})|([1-9][0-9]{0,30})"
)
_NUMBERED_LABEL: Final = re.compile(r"[0-9]+[bf]")
_ESCAPE: Final = re.compile(rb"\\(?:([0-7]{1,3})|x([0-9a-fA-F]+)|(.))", re.DOTALL)
_ESCAPED: Final = {b"b": b"\b", b"f": b"\f", b"n": b"\n", b"r": b"\r", b"t": b"\t"}
_PRECEDENCE: Final = {
    "+": 1, "-": 1,
    "|": 2, "&": 2, "^": 2,
    "*": 3, "/": 3, "%": 3, "<<": 3, ">>": 3,
}  # fmt: skip
_MAX_DEPTH: Final = 64
_MASK: Final = (1 << 64) - 1


def evaluate(text: str, unit: Unit) -> Expression:
    parser = _Parser(_TOKEN.findall(text), unit)
    value = parser.sum(0, 0)
    if token := parser.take():
        raise AssemblyError(f"unexpected `{token}`")
    return value


def constant(text: str, unit: Unit, lowest: int = -(1 << 63), highest: int = _MASK) -> int:
    value = evaluate(text, unit)
    if value.symbol or value.base:
        raise AssemblyError(f"expected a number, not `{text}`")
    if not lowest <= value.number <= highest:
        raise AssemblyError(f"`{text}` is out of range: it must be from {lowest} to {highest}")
    return value.number


def address(text: str, unit: Unit) -> Expression:
    value = evaluate(text, unit)
    if not value.symbol or value.base:
        raise AssemblyError(f"expected a label or a symbol, not `{text}`")
    return value


def string(text: str) -> bytes:
    if not re.fullmatch(STRING, text):
        raise AssemblyError(f"expected a string in double quotes, not `{text}`")
    return _unescape(text[1:-1])


def name(text: str) -> str:
    is_name = re.fullmatch(NAME, text) is not None
    found = name_from_bytes(string(text)) if is_name and text.startswith('"') else text
    if not (is_name and found) or "\0" in found:
        raise AssemblyError(f"expected a name, not `{text}`")
    return found


def _unescape(text: str) -> bytes:
    return _ESCAPE.sub(_escaped, name_to_bytes(text))


def _escaped(found: re.Match[bytes]) -> bytes:
    if found[3]:
        return _ESCAPED.get(found[3], found[3])
    return bytes([(int(found[1], 8) if found[1] else int(found[2], 16)) & 0xFF])


class _Parser:
    def __init__(self, tokens: list[str], unit: Unit) -> None:
        self._tokens = tokens[::-1]
        self._unit = unit

    def take(self) -> str:
        return self._tokens.pop() if self._tokens else ""

    def sum(self, tighter_than: int, depth: int) -> Expression:
        left = self._term(depth)
        while self._tokens and _PRECEDENCE.get(self._tokens[-1], 0) > tighter_than:
            operator = self.take()
            left = self._combine(operator, left, self.sum(_PRECEDENCE[operator], depth))
        return left

    def _term(self, depth: int) -> Expression:
        if depth > _MAX_DEPTH:
            raise AssemblyError("the expression is nested too deeply")
        token = self.take()
        if token == "(":
            inner = self.sum(0, depth + 1)
            if self.take() != ")":
                raise AssemblyError("expected `)`")
            return inner
        if token in ("+", "-"):
            return self._combine(token, Expression(0), self._term(depth + 1))
        if token == "~":
            return self._combine("^", Expression(-1), self._term(depth + 1))
        if not token:
            raise AssemblyError("an operand is missing")
        return self._atom(token)

    def _atom(self, token: str) -> Expression:
        unit = self._unit
        if found := _NUMBER.fullmatch(token):
            group = found.lastindex or 0
            return Expression(sign_extend(int(found[group], (16, 2, 8, 10)[group - 1]), 64))
        if _NUMBERED_LABEL.fullmatch(token):
            return Expression(0, unit.numbered_label(token[:-1], token.endswith("f")))
        if token[0].isdigit():
            raise AssemblyError(f"`{token}` is not a number")
        if re.fullmatch(CHARACTER, token):
            return Expression(_unescape(token[1:-1])[0])
        if token in unit.constants:
            return Expression(unit.constants[token])
        return Expression(0, unit.here() if token == "." else name(token))

    def _combine(self, operator: str, left: Expression, right: Expression) -> Expression:
        if operator == "-":
            operator, right = "+", Expression(-right.number, right.base, right.symbol)
        if operator == "+" and not ((left.symbol and right.symbol) or (left.base and right.base)):
            number = sign_extend(left.number + right.number, 64)
            return self._difference(number, left.symbol or right.symbol, left.base or right.base)
        if left.symbol or left.base or right.symbol or right.base:
            raise AssemblyError(f"`{operator}` cannot take these addresses")
        return Expression(sign_extend(_arithmetic(operator, left.number, right.number), 64))

    def _difference(self, number: int, symbol: str, base: str) -> Expression:
        """Nothing moves once it is assembled, so two labels of one section give a number."""
        one, other = self._unit.result.symbols.get(symbol), self._unit.result.symbols.get(base)
        if one and other and one.section is not None and one.section is other.section:
            return Expression(number + one.value - other.value)
        return Expression(number, symbol, base)


def _arithmetic(operator: str, left: int, right: int) -> int:
    match operator:
        case "*":
            return left * right
        case "|":
            return left | right
        case "&":
            return left & right
        case "^":
            return left ^ right
        case "<<":
            return left << (right & 63)
        case ">>":
            return (left & _MASK) >> (right & 63)
    if right == 0:
        raise AssemblyError("division by zero")
    quotient = abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
    return quotient if operator == "/" else left - quotient * right
