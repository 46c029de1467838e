"""What the translations of terms into z3's theories share, and the one call of z3."""

import functools

import z3
from terms import Term, forget_terms, is_truth

BITWISE = {"&": "and", "|": "or", "^": "xor"}


class Encoding:
    """SMT-LIB text for some terms. It has all their solutions, and may have more."""

    tactics = ("simplify", "smt")

    def __init__(self, terms):
        self.lines = []
        self.names = {}
        self.variables = {}  # Renamed in order, so that the same question is the same text.
        for term in terms:
            self.lines.append(f"(assert {self.truth(term)})")

    def ask(self, limit):
        """False if there is no solution, None if z3 gives up, or else the variables' values."""
        answer = _ask("\n".join(self.lines), self.tactics, limit)
        return answer and {new: answer[old] for old, new in self.variables.items() if old in answer}

    def define(self, key, sort, write):
        if key not in self.names:
            text = write()
            self.names[key] = name = f"t{len(self.names)}"
            self.lines.append(f"(define-fun {name} () {sort} {text})")
        return self.names[key]

    def declare(self, sort, variable=None):
        name = f"u{len(self.lines)}"
        if variable:
            self.variables[name] = variable
        self.lines.append(f"(declare-const {name} {sort})")
        return name

    def truth(self, term):
        if not isinstance(term, Term):
            return "true" if term else "false"
        return self.define((term, "truth"), "Bool", lambda: self._truth(term))

    def _truth(self, term):
        if is_connective(term):
            return f"({BITWISE.get(term.kind, '=')} {' '.join(map(self.truth, term.args))})"
        if term.kind in ("<", "=="):
            return self.compare(term.kind, *term.args)
        return f"(not {self.compare('==', term, 0)})"


def is_connective(term):
    return term.kind in ("&", "|", "^", "==") and all(map(is_truth, term.args))


@functools.cache
def _context():
    return z3.Context()


def start_afresh():
    """z3's search depends on what its context has seen, so each proof gets its own."""
    _context.cache_clear()
    _ask.cache_clear()
    forget_terms()


@functools.cache
def _ask(text, tactics, limit):
    solver = z3.Then(*tactics, ctx=_context()).solver()
    solver.set("rlimit", limit, "som", True)
    solver.from_string(text)
    answer = solver.check()
    if answer != z3.sat:
        return False if answer == z3.unsat else None
    model = solver.model()
    values = {name.name(): model[name] for name in model.decls()}
    return {name: value.as_long() for name, value in values.items() if z3.is_int_value(value)} | {
        name: value.as_signed_long() for name, value in values.items() if z3.is_bv_value(value)
    }
