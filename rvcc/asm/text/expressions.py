"""Read operands that are numbers, addresses, names or strings, as GNU as does."""

import re
from typing import Final

from rvcc.asm.limits import MAX_DEPTH
from rvcc.asm.mistakes import AssemblyError
from rvcc.asm.text.statements import CHARACTER, NAME, STRING
from rvcc.asm.unit import Unit
from rvcc.asm.values import Expression, Label, Sum, combine, first_undefined, number_of, reduce
from rvcc.elf.model import name_from_bytes, name_to_bytes
from rvcc.riscv import registers
from rvcc.support.bits import sign_extend

_TOKEN: Final = re.compile(rf'{NAME}|".*|{CHARACTER}|<<|>>|[=!<>]=|<>|&&|\|\||\S')
_NAME: Final = re.compile(NAME)
_STRING: Final = re.compile(STRING)
_STRINGS: Final = re.compile(rf"(?:{STRING}\s*)++")
_DECIMAL: Final = re.compile(r"-?[1-9][0-9]{0,17}|0")
_NUMBER: Final = re.compile(
    r"(?ai)(?:0x([0-9a-f]+)|0b([01]+)|(0[0-7]*)|([1-9][0-9]{0,99}))u?l{0,2}"
)
_NUMBERED_LABEL: Final = re.compile(r"[0-9]+[bf]")
_ESCAPE: Final = re.compile(rb"\\(?:([0-7]{1,3})|[xX]([0-9a-fA-F]+)|(.))", re.DOTALL)
_ESCAPED: Final = {b"b": b"\b", b"f": b"\f", b"n": b"\n", b"r": b"\r", b"t": b"\t", b"v": b"\v"}
_PRECEDENCE: Final = {
    symbol: level
    for level, symbols in enumerate(
        ["||", "&&", "== != <> < <= > >=", "+ -", "| & ^ !", "* / % << >>"], 1
    )
    for symbol in symbols.split()
}
# Each is a binary operator with this on its left.
_UNARY: Final = {"+": ("+", 0), "-": ("-", 0), "~": ("^", -1)}
_MAX_FORMULA_TOKENS: Final = 1000


def evaluate(text: str, unit: Unit) -> Expression:
    if _DECIMAL.fullmatch(text):
        return Sum(int(text))
    parser = _Parser(text, unit)
    value = parser.expression(0, 0)
    if token := parser.take():
        help = "separate operands with commas" if _NAME.fullmatch(token) else ""
        raise AssemblyError(f"unexpected `{token}` in `{text}`", token, help)
    return reduce(value)


def constant(text: str, unit: Unit, lowest: int = -(1 << 63), highest: int = 1 << 63) -> int:
    """A number that must be known by now."""
    value = evaluate(text, unit)
    if number_of(value) is None and (unknown := first_undefined(value)):
        help = "define it before this line, with `.equ`"
        raise AssemblyError(f"`{unknown.name}` has no value yet", unknown.name, help)
    return within(final_number(value, text), text, lowest, highest)


def final_number(value: Expression, text: str) -> int:
    value = reduce(value)
    number = number_of(value)
    if number is not None:
        return number
    if unknown := first_undefined(value):
        what = "a register" if unknown.name in registers.BY_NAME else "not defined"
        raise AssemblyError(f"expected a number, but `{unknown.name}` is {what}", unknown.name)
    if isinstance(value, Sum) and not value.base:
        help = f"`la` loads an address, as in `la a0, {text}`; `%hi` and `%lo` give its parts"
        raise AssemblyError(f"expected a number, but `{text}` is an address", text, help)
    raise AssemblyError(f"the value of `{text}` is not known here", text)


def within(number: int, text: str, lowest: int, highest: int) -> int:
    if not lowest <= number <= highest:
        raise AssemblyError(
            f"`{text}` is out of range: it must be from {lowest} to {highest}", text
        )
    return number


def literal(token: str) -> int | None:
    """The value of an unsigned number of any size."""
    found = _NUMBER.fullmatch(token)
    group = (found.lastindex or 0) if found else 0
    return int(found[group], (16, 2, 8, 10)[group - 1]) if found else None


def string(text: str) -> bytes:
    """Strings that stand side by side are joined."""
    if not _STRINGS.fullmatch(text):
        if text.startswith('"') and not _STRING.match(text):
            raise _unclosed(text)
        raise AssemblyError(f"expected a string in double quotes, not `{text}`", text)
    return b"".join([_unescape(each[1:-1]) for each in _STRING.findall(text)])


def name(text: str) -> str:
    is_name = _NAME.fullmatch(text) is not None
    found = name_from_bytes(string(text)) if is_name and text.startswith('"') else text
    if not (is_name and found) or "\0" in found:
        raise AssemblyError(f"expected a name, not `{text}`" if text else "a name is missing", text)
    return found


def _unclosed(text: str) -> AssemblyError:
    help = 'inside a string, write a line end as `\\n` and a quote as `\\"`'
    return AssemblyError('this string is never closed with `"`', text, help)


def _unescape(text: str) -> bytes:
    return _ESCAPE.sub(_escaped, name_to_bytes(text))


def _escaped(found: re.Match[bytes]) -> bytes:
    if found[3]:
        return _ESCAPED.get(found[3], found[3])
    return bytes([(int(found[1], 8) if found[1] else int(found[2], 16)) & 0xFF])


class _Parser:
    def __init__(self, text: str, unit: Unit) -> None:
        self._tokens: list[str] = _TOKEN.findall(text)[::-1]
        self._unit = unit
        self._inserted = 0

    def take(self) -> str:
        return self._tokens.pop() if self._tokens else ""

    def expression(self, tighter_than: int, depth: int) -> Expression:
        left = self._term(depth)
        while self._tokens and _PRECEDENCE.get(self._tokens[-1], 0) > tighter_than:
            symbol = self.take()
            left = combine(symbol, left, self.expression(_PRECEDENCE[symbol], depth + 1))
        return left

    def _term(self, depth: int) -> Expression:
        if depth > MAX_DEPTH or self._inserted > _MAX_FORMULA_TOKENS:
            raise AssemblyError("the expression is nested too deeply")
        token = self.take()
        if token == "(":
            inner = self.expression(0, depth + 1)
            if self.take() != ")":
                raise AssemblyError("this `(` is never closed", "(")
            return inner
        if token in _UNARY:
            symbol, left = _UNARY[token]
            return combine(symbol, Sum(left), self._term(depth + 1))
        if token == "!":
            return combine("-", Sum(0), combine("==", Sum(0), self._term(depth + 1)))
        if token in self._unit.formulas:
            self._unit.lookups += 1
            formula = _TOKEN.findall(self._unit.formulas[token])
            self._inserted += len(formula)
            self._tokens += [")", *formula[::-1], "("]
            return self._term(depth)
        if not token:
            raise AssemblyError("an operand is missing")
        return self._atom(token)

    def _atom(self, token: str) -> Expression:
        unit = self._unit
        if token[0].isdigit():
            return self._numeral(token)
        if token[0] == "'" and len(token) > 1:
            return Sum(_unescape(token[1:])[0])
        if token == ".":
            return Sum(0, unit.here())
        if not _NAME.fullmatch(token):
            if token[0] == '"':
                raise _unclosed(token)
            help = "%hi and the like must enclose the whole operand" if token == "%" else ""
            raise AssemblyError(f"expected a number or a name, not `{token}`", token, help)
        return self._use(unit.label(name(token) if token[0] == '"' else token))

    def _numeral(self, token: str) -> Expression:
        if _NUMBERED_LABEL.fullmatch(token):
            return self._use(self._unit.numbered_label(token[:-1], token.endswith("f")))
        number = literal(token)
        if number is None:
            help = ""
            if "." in token:
                help = "a real number goes in memory, with `.float` or `.double`"
            elif token.isdigit() and token[0] == "0":
                help = "one that begins with 0 is octal"
            raise AssemblyError(f"`{token}` is not an integer", token, help)
        if number >> 64:
            raise AssemblyError(f"`{token}` does not fit in 64 bits", token)
        return Sum(sign_extend(number, 64))

    def _use(self, label: Label) -> Expression:
        self._unit.lookups += 1
        label.first_use = label.first_use or self._unit.statement
        if label.value and number_of(label.value) is not None:
            return label.value
        return Sum(0, label)
