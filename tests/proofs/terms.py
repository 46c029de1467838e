"""Expressions over Python's unbounded integers.

A term is an `int` or a `Term`. Each `Term` is made once, so equal ones are identical, and has an
interval that holds its value. A comparison is a term that is 0 or 1.
"""

import operator

MAX_SHIFT = 255  # Counts are from 0 to this, and divisors are not zero: see `paths.Symbolic`.

OPERATIONS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda x, y: x // y if y else 0,
    "%": lambda x, y: x % y if y else 0,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": lambda x, count: x << _clamp(count),
    ">>": lambda x, count: x >> _clamp(count),
    "<": lambda x, y: int(x < y),
    "==": lambda x, y: int(x == y),
    "if": lambda condition, x, y: x if condition else y,
    "bit_length": int.bit_length,
    "unsigned": lambda x, bits: x % (1 << bits),
    "signed": lambda x, bits: (x + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1),
}
_MADE = {}


class Term:
    """`kind` is "variable", "float" or a key of `OPERATIONS`."""

    __slots__ = ("args", "high", "kind", "low")

    def __init__(self, kind, args, low, high):
        self.kind, self.args, self.low, self.high = kind, args, low, high

    def __repr__(self):
        if self.kind == "variable":
            return self.args[0]
        return f"({self.kind} {' '.join(map(str, self.args))})"


def _intern(kind, args, low, high):
    if low == high:
        return low
    key = (kind, args, low, high)
    return _MADE.get(key) or _MADE.setdefault(key, Term(*key))


def forget_terms():
    _MADE.clear()


def variable(name, low, high):
    return _intern("variable", (name,), low, high)


def span(term):
    return (term.low, term.high) if isinstance(term, Term) else (term, term)


def kind_of(term):
    return term.kind if isinstance(term, Term) else "number"


def is_truth(term):
    low, high = span(term)
    return low >= 0 and high <= 1


def width(term):
    """The bits that hold a term in two's complement."""
    low, high = span(term)
    return max(~low, high, 0).bit_length() + 1


def negation(term):
    return make("==", term, 0)


def make(kind, *args):
    """The term `kind(*args)`. A "float" takes a name, a result's width and (bits, width) pairs."""
    if kind == "float":
        return _intern(kind, args, 0, (1 << args[1]) - 1)
    if Term not in map(type, args):
        return OPERATIONS[kind](*args)
    if kind in ("+", "*", "&", "|", "^", "==") and not isinstance(args[0], Term):
        args = args[::-1]
    if kind == "signed" or kind == "unsigned":
        return _wrap(kind, *args)
    simpler = _simplify(kind, *args)
    return _intern(kind, args, *_interval(kind, *args)) if simpler is None else simpler


def _simplify(kind, x, y=None, z=None):
    if kind == "if":
        return (y if x else z) if isinstance(x, int) else y if y == z else None
    if x is y and kind in ("==", "<", "-"):
        return int(kind == "==")
    if kind == "*" and _is_power(x):
        x, y = y, x
    if kind in ("*", "//") and _is_power(y):
        return make("<<" if kind == "*" else ">>", x, y.args[1])
    if kind == "%" and _is_power(y):
        return make("&", x, make("-", y, 1))
    if not isinstance(y, int):
        return None
    if (y == 0 and kind in ("+", "-", "|", "^")) or (y == 1 and kind in ("*", "//")):
        return x
    if kind == "<<":
        return make("*", x, 1 << _clamp(y))
    if kind == ">>":
        return make("//", x, 1 << _clamp(y))
    if kind in ("&", "%") and (modulus := y + (kind == "&")) > 0 and not modulus & modulus - 1:
        return make("unsigned", x, modulus.bit_length() - 1)
    if kind == "&" and y < 0 and not ~y & -y:
        return make("*", make("//", x, -y), -y)
    if kind == "==" and is_truth(x):
        if y == 1:
            return x
        if y == 0 and x.kind == "==" and x.args[1] == 0 and is_truth(x.args[0]):
            return x.args[0]
    return None


def _is_power(term):
    return kind_of(term) == "<<" and term.args[0] == 1


def _wrap(kind, x, bits):
    least = -(1 << bits - 1) if kind == "signed" else 0
    for same in (x, bare := _without_wraps(x, bits)):
        low, high = span(same)
        if (turns := low - least >> bits) == high - least >> bits:
            return make("-", same, turns << bits)
    return _intern(kind, (bare, bits), least, least + (1 << bits) - 1)


def _without_wraps(term, bits):
    """A polynomial with the same low bits, which lets a solver see the laws of a ring."""
    kind = kind_of(term)
    if kind in ("signed", "unsigned") and term.args[1] >= bits:
        return _without_wraps(term.args[0], bits)
    if kind in ("+", "-", "*"):
        return make(kind, *(_without_wraps(arg, bits) for arg in term.args))
    if kind == "<<":
        return make(kind, _without_wraps(term.args[0], bits), term.args[1])
    return term


def _clamp(count):
    return min(max(count, 0), MAX_SHIFT)


def _interval(kind, *args):
    (a, b), (c, d) = span(args[0]), span(args[-1])
    match kind:
        case "if":
            a, b = span(args[1])
            return min(a, c), max(b, d)
        case "<":
            return int(b < c), int(a < d)
        case "==":
            return 0, int(a <= d and c <= b)
        case "bit_length":
            return max(a, -b, 0).bit_length(), max(-a, b).bit_length()
        case "%":
            return min(c + 1, 0), max(d - 1, 0)
        case "//" if c <= 0:
            return -max(-a, b), max(-a, b)
        case "&" if a >= 0 or c >= 0:
            return 0, min(high for low, high in ((a, b), (c, d)) if low >= 0)
        case "&" | "|" | "^":
            top = 1 << max(map(width, args)) - 1
            if a < 0 or c < 0:
                return -top, top - 1
            return max(a, c) if kind == "|" else 0, top - 1
    corners = [OPERATIONS[kind](x, y) for x in (a, b) for y in (c, d)]
    return min(corners), max(corners)


def substitute(term, replacements, done):
    """Replace terms, also within their replacements. `done` keeps the answers."""
    if not isinstance(term, Term):
        return term
    if term not in done:
        result = term
        if term.kind != "variable":
            args = tuple(substitute(arg, replacements, done) for arg in term.args)
            result = term if args == term.args else make(term.kind, *args)
        if result in replacements:
            result = substitute(replacements[result], replacements, done)
        done[term] = result
    return done[term]


def subterms(terms):
    """Each `Term` once, after its operands."""
    found = {}

    def visit(term):
        if isinstance(term, Term) and term not in found:
            for arg in term.args:
                visit(arg)
            found[term] = None

    for term in terms:
        visit(term)
    return list(found)


class Premises:
    """Terms that are true. What one says of a variable alone is substituted for that variable."""

    def __init__(self, terms=()):
        self.rest = []
        self.replacements = {}
        self.done = {}
        self.contradictory = False
        for term in terms:
            self.add(term)

    def simplify(self, term):
        return substitute(term, self.replacements, self.done)

    def add(self, term):
        term = self.simplify(term)
        if not isinstance(term, Term):
            self.contradictory |= not term
            return
        negated = term.kind == "==" and term.args[1] == 0 and is_truth(term.args[0])
        core = term.args[0] if negated else term
        if core.kind == ("|" if negated else "&") and all(map(is_truth, core.args)):
            for arg in core.args:
                self.add(negation(arg) if negated else arg)
        elif not self._absorb(core, not negated):
            self.rest.append(term)

    def _absorb(self, term, truth):
        if term.kind == "variable" and is_truth(term):
            return self._replace(term, int(truth))
        if term.kind not in ("<", "=="):
            return False
        for x, y in (term.args, term.args[::-1]):
            if kind_of(x) != "variable":
                continue
            if term.kind == "==" and truth and x not in subterms([y]):
                self._replace(x, y)
                self.add(negation(make("|", make("<", y, x.low), make("<", x.high, y))))
                return True
            if isinstance(y, Term):
                continue
            if term.kind == "==":
                low, high = x.low + (y == x.low), x.high - (y == x.high)
            elif (x is term.args[0]) == truth:
                low, high = x.low, y - truth
            else:
                low, high = y + truth, x.high
            if (low, high) != span(x):
                return self._replace(x, variable(x.args[0], low, high))
        return False

    def _replace(self, old, new):
        self.replacements[old] = new
        self.done = {}
        return True

    def settle(self):
        """Let the earlier premises gain from the later."""
        count = None
        while count != len(self.replacements):
            count, rest, self.rest = len(self.replacements), self.rest, []
            for term in dict.fromkeys(rest):
                self.add(term)
