"""Terms as bit vectors, which suit masks, shifts and floats."""

from encoding import BITWISE, Encoding, is_connective
from terms import (
    MAX_SHIFT,
    Term,
    is_truth,
    kind_of,
    make,
    negation,
    span,
    subterms,
    variable,
    width,
)

FLOAT_FORMATS = {32: "8 24", 64: "11 53"}
CANONICAL_NANS = {32: 0x7FC0_0000, 64: 0x7FF8 << 48}


class Vectors(Encoding):
    """Exact. Each term is worked out to as many bits as its user reads."""

    tactics = ("simplify", "solve-eqs", "fpa2bv", "simplify", "bit-blast", "sat")

    def __init__(self, terms):
        if shift_count(subterms(terms)):
            terms = [_at_some_bit(term, f"bit{index}") for index, term in enumerate(terms)]
        super().__init__(terms)

    def compare(self, kind, x, y):
        size = max(width(x), width(y))
        if kind == "==":
            return f"(= {self.bits(x, size)} {self.bits(y, size)})"
        return f"(bvslt {self.bits(x, size)} {self.bits(y, size)})"

    def bits(self, term, size):
        """A term modulo 2**size."""
        if not isinstance(term, Term):
            return f"(_ bv{term % (1 << size)} {size})"
        return self.define((term, size), f"(_ BitVec {size})", lambda: self._bits(term, size))

    def _bits(self, term, size):
        kind, x, y = term.kind, term.args[0], term.args[-1]
        if kind in ("<", "==") or is_connective(term):
            return f"(ite {self.truth(term)} (_ bv1 {size}) (_ bv0 {size}))"
        if kind == "if":
            return f"(ite {self.truth(x)} {self.bits(term.args[1], size)} {self.bits(y, size)})"
        if kind in ("signed", "unsigned"):
            return _resize(self.bits(x, min(y, size)), min(y, size), size, kind == "signed")
        if kind == "variable":
            return _resize(self._variable(term), width(term), size)
        if kind == "float":
            return _resize(self._float_bits(term), term.args[1], size, is_signed=False)
        if size > width(term):
            return _resize(self.bits(term, width(term)), width(term), size)
        if name := (BITWISE | {"+": "add", "-": "sub", "*": "mul"}).get(kind):
            return f"(bv{name} {self.bits(x, size)} {self.bits(y, size)})"
        if kind == "<<":
            whole = max(size, width(y))
            return _resize(f"(bvshl {self.bits(x, whole)} {self.bits(y, whole)})", whole, size)
        if kind == "bit_length":
            return self._bit_length(x, size)
        whole = max(width(x), width(y), size) + (span(y)[0] < 0)
        return _resize(self._divide(kind, x, y, whole), whole, size)

    def _divide(self, kind, x, y, size):
        if kind == "//" and isinstance(y, int) and y > 0 and not y & y - 1:
            kind, y = ">>", y.bit_length() - 1
        a, b = self.bits(x, size), self.bits(y, size)
        if kind == ">>":
            return f"(bvashr {a} {b})"
        text = f"(bvsmod {a} {b})" if kind == "%" else f"(bvsdiv {a} {b})"
        if kind == "//":
            floors = f"(= (bvsrem {a} {b}) (bvsmod {a} {b}))"
            text = f"(ite {floors} {text} (bvsub {text} (_ bv1 {size})))"
        return f"(ite (= {b} (_ bv0 {size})) {b} {text})"

    def _bit_length(self, x, size):
        whole = width(x)
        magnitude = self.bits(make("if", make("<", x, 0), make("-", 0, x), x), whole)
        text = self.bits(0, size)
        for bit in range(whole):
            is_set = f"(= ((_ extract {bit} {bit}) {magnitude}) #b1)"
            text = f"(ite {is_set} {self.bits(bit + 1, size)} {text})"
        return text

    def _variable(self, term):
        def write():
            name = self.declare(f"(_ BitVec {size})", term.args[0])
            low, high = self.bits(term.low, size), self.bits(term.high, size)
            self.lines.append(f"(assert (and (bvsle {low} {name}) (bvsle {name} {high})))")
            return name

        size = width(term)
        return self.define(term, f"(_ BitVec {size})", write)

    def _float(self, term, size):
        """The number that some bits stand for. All NaNs are one here."""
        if kind_of(term) != "float" or term.args[1] != size:
            return f"((_ to_fp {FLOAT_FORMATS[size]}) {self.bits(term, size)})"
        name, _, *operands = term.args
        return f"({name} {' '.join(map(self._float, operands[::2], operands[1::2]))})"

    def _float_bits(self, term):
        name, size, x, *_ = term.args
        number = self._float(term, size)
        if size == 1:
            return f"(ite {number} #b1 #b0)"
        if name == "fp.neg":
            return f"(bvxor {self.bits(x, size)} {self.bits(1 << size - 1, size)})"
        if name == "fp.abs":
            return f"(bvand {self.bits(x, size)} {self.bits((1 << size - 1) - 1, size)})"
        nan = self.bits(CANONICAL_NANS[size], size)
        return f"(ite (fp.isNaN {number}) {nan} (fp.to_ieee_bv {number}))"


def _resize(text, size, new_size, is_signed=True):
    if new_size <= size:
        return text if new_size == size else f"((_ extract {new_size - 1} 0) {text})"
    return f"((_ {'sign' if is_signed else 'zero'}_extend {new_size - size}) {text})"


def _at_some_bit(term, name):
    """Numbers differ if some one bit does, and to follow one bit through shifts is much easier."""
    x, y = differing(term) or (0, 0)
    if not isinstance(y, Term) or is_truth(x):
        return term
    index = variable(name, 0, max(width(x), width(y)) - 1)
    return make("^", _bit(x, index), _bit(y, index))


def _bit(term, index):
    kind = kind_of(term)
    x, y = (term.args[0], term.args[-1]) if kind != "number" else (term, term)
    if kind in ("*", "//") and isinstance(y, int) and y > 0 and not y & y - 1:
        kind, y = "<<" if kind == "*" else ">>", y.bit_length() - 1
    if kind in BITWISE:
        return make(kind, _bit(x, index), _bit(y, index))
    if kind == ">>":
        return _bit(x, make("+", index, y))
    if kind == "<<":
        return make("&", negation(make("<", index, y)), _bit(x, make("-", index, y)))
    if kind == "unsigned":
        return make("&", make("<", index, y), _bit(x, index))
    if kind == "signed":
        return _bit(x, make("if", make("<", index, y), index, y - 1))
    return make("&", make(">>", term, index), 1)


class OneBit(Encoding):
    """Equations of bitwise ops, at a bit where the two sides of the last term differ."""

    def __init__(self, terms):
        super().__init__([])
        for term in terms[:-1]:
            if term.kind == "==" and not is_truth(term.args[0]):
                self.lines.append(f"(assert (= {' '.join(map(self.bit, term.args))}))")
        self.lines.append(f"(assert (xor {' '.join(map(self.bit, differing(terms[-1])))}))")

    def bit(self, term):
        if term in (0, -1):
            return self.truth(term)
        return self.define(term, "Bool", lambda: self._bit(term))

    def _bit(self, term):
        if kind_of(term) == "-" and term.args[0] == -1:
            return f"(not {self.bit(term.args[1])})"
        if kind_of(term) not in BITWISE:
            return self.declare("Bool")
        return f"({BITWISE[term.kind]} {' '.join(map(self.bit, term.args))})"


def differing(term):
    """x and y, if the term is `x != y`."""
    negates = kind_of(term) == "==" and term.args[1] == 0 and kind_of(term.args[0]) == "=="
    return term.args[0].args if negates else ()


def shift_count(parts):
    """The first count that is not a number, or None."""
    for part in parts:
        if part.kind in ("<<", ">>") and part.args[1].high - part.args[1].low <= MAX_SHIFT:
            return part.args[1]
    return None
