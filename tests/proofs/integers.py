"""Terms as integers, which suit products and quotients that bit-blasting cannot manage."""

import collections

from encoding import Encoding, is_connective
from terms import MAX_SHIFT, Term, make, span, width


class Integers(Encoding):
    """Of bitwise ops it knows only the intervals, and of powers of two only their order."""

    def __init__(self, terms):
        self.powers = {}
        self.divisions = {}
        self.results = {"*": {}, "//": {}}
        super().__init__(terms)

    def compare(self, kind, x, y):
        return f"({kind[0]} {self.number(x)} {self.number(y)})"

    def number(self, term):
        if not isinstance(term, Term):
            return str(term) if term >= 0 else f"(- {-term})"
        return self.define(term, "Int", lambda: self._number(term))

    def _number(self, term):
        kind, x, y = term.kind, term.args[0], term.args[-1]
        if kind in ("<", "==") or is_connective(term):
            return f"(ite {self.truth(term)} 1 0)"
        if kind == "if":
            return f"(ite {self.truth(x)} {self.number(term.args[1])} {self.number(y)})"
        if kind in ("+", "-", "*"):
            return self.combine(kind, self.number(x), self.number(y))
        if kind == "<<":
            return self.combine("*", self.number(x), self._power(y))
        if kind == ">>":
            return self._divide(self.number(x), self._power(y))[0]
        if kind in ("//", "%"):
            return self._divide(self.number(x), self.number(y))[kind == "%"]
        if kind in ("signed", "unsigned"):
            low, high = (end - term.low >> y for end in span(x))
            turns = self.combine("*", self.number(1 << y), self._between(low, high))
            wrapped = self.combine("-", self.number(x), turns)
            self._confine(wrapped, term.low, term.high)
            return wrapped
        name = self._between(term.low, term.high, x if kind == "variable" else None)
        # `x & x - 1` is the usual test for a power of two.
        if kind == "&" and span(x)[0] >= 0 and y is make("-", x, 1):
            powers = (f"(= {self.number(x)} {1 << k >> 1})" for k in range(width(x) + 1))
            self.lines.append(f"(assert (= (= {name} 0) (or {' '.join(powers)})))")
        return name

    def combine(self, kind, x, y):
        return f"({kind} {x} {y})"

    def equate_with_earlier(self, kind, x, y, result):
        """Equal operands give equal results."""
        for (a, b), earlier in self.results[kind].items():
            self.lines.append(f"(assert (=> (and (= {a} {x}) (= {b} {y})) (= {earlier} {result})))")
        self.results[kind][x, y] = result

    def _between(self, low, high, name=None):
        name = self.declare("Int", name)
        self._confine(name, low, high)
        return name

    def _confine(self, text, low, high):
        self.lines.append(f"(assert (<= {self.number(low)} {text} {self.number(high)}))")

    def _divide(self, x, y):
        if (x, y) not in self.divisions:
            q, r = self.divisions[x, y] = self.declare("Int"), self.declare("Int")
            within = f"(ite (> {y} 0) (and (<= 0 {r}) (< {r} {y})) (and (< {y} {r}) (<= {r} 0)))"
            divides = f"(and (= {x} (+ {self.combine('*', q, y)} {r})) {within})"
            self.lines.append(f"(assert (ite (= {y} 0) (= {q} {r} 0) {divides}))")
            if not y.isdigit():
                self.equate_with_earlier("//", x, y, q)
        return self.divisions[x, y]

    def _power(self, count):
        if count not in self.powers:
            low, high = (min(max(end, 0), MAX_SHIFT) for end in span(count))
            power, k = self._between(1 << low, 1 << high), self.number(count)
            for other, known in self.powers.items():
                j = self.number(other)
                below, above = _ordered(j, known, k, power), _ordered(k, power, j, known)
                order = f"(ite (= {j} {k}) (= {known} {power}) (ite (< {j} {k}) {below} {above}))"
                self.lines.append(f"(assert {order})")
            self.lines.append(f"(assert (= (= {k} {low}) (= {power} {1 << low})))")
            self.powers[count] = power
        return self.powers[count]


class Linear(Integers):
    """Multiplies out, and takes each product of variables as a variable of its own.

    That leaves linear arithmetic, in which z3 cannot get lost. It suffices when a lemma has
    already said what matters about the products.
    """

    def __init__(self, terms):
        self.polynomials = {}  # By their text. Each maps a sorted tuple of names to its factor.
        self.monomials = {}
        super().__init__(terms)

    def number(self, term):
        if not isinstance(term, Term):
            self.polynomials[super().number(term)] = {(): term}
            return super().number(term)
        if term not in self.names:
            self.names[term] = text = self._number(term)
            self._confine(text, term.low, term.high)
        return self.names[term]

    def combine(self, kind, x, y):
        left, right = (self.polynomials.get(text, {(text,): 1}).items() for text in (x, y))
        if kind == "*":
            parts = [(tuple(sorted(a + b)), j * k) for a, j in left for b, k in right]
        else:
            parts = [*left, *((b, k if kind == "+" else -k) for b, k in right)]
        total = collections.Counter()
        for names, factor in parts:
            total[names] += factor
        addends = (f"(* {self.number(k)} {self._monomial(a)})" for a, k in total.items() if k)
        text = f"(+ 0 0 {' '.join(addends)})"
        self.polynomials[text] = total
        if kind == "*" and all(any(names for names, _ in side) for side in (left, right)):
            self.equate_with_earlier("*", x, y, text)
        return text

    def _monomial(self, names):
        if len(names) > 1 and names not in self.monomials:
            self.monomials[names] = self.declare("Int")
        return self.monomials.get(names) or (names[0] if names else "1")


def _ordered(j, smaller, k, larger):
    return f"(ite (= (+ {j} 1) {k}) (= (* 2 {smaller}) {larger}) (<= (* 4 {smaller}) {larger}))"
