"""Symbolic execution: `explore` runs a function once for each way through it.

A `Symbolic` acts as an `int`. When Python asks for its truth, the path forks: this run takes one
answer as a premise, and a later run takes the other. z3 is not asked at a fork, so some paths are
impossible; whatever is to be proved on those holds trivially.
"""

import contextlib
import functools

from encoding import start_afresh
from smt import UndecidedError, solve
from terms import MAX_SHIFT, Premises, Term, make, negation, variable

MAX_PATHS = 100_000


class RefutedError(AssertionError):
    pass


class _Impossible(BaseException):
    """Ends a path. The code under proof cannot catch it by mistake."""


class Path:
    """The one run in progress."""

    def __init__(self):
        self.start([])

    def start(self, choices):
        self.choices = choices  # To replay, each with the number of options that it had.
        self.position = 0
        self.premises = Premises()
        self.assumed = []
        self.decided = {}
        self.counts = {}
        self.values = []  # The `lazy_ir.Node`s.
        self.constants = {}
        self.returns = set()  # See `instrument`.

    def choose(self, options):
        if len(options) == 1:
            return options[0]
        if self.position == len(self.choices):
            self.choices.append([0, len(options)])
        self.position += 1
        return options[self.choices[self.position - 1][0]]

    def decide(self, term):
        falsity = self.premises.simplify(negation(term))
        if not isinstance(falsity, Term):
            return not falsity
        if falsity not in self.decided:
            truth = self.decided[falsity] = self.choose((True, False))
            self.decided[negation(falsity)] = not truth
            self.assume(negation(negation(term)) if truth else negation(term))
        return self.decided[falsity]

    def assume(self, condition):
        self.assumed.append(term_of(condition))
        self.premises.add(term_of(condition))
        if self.premises.contradictory:
            raise _Impossible

    def example(self, condition=1):
        """Values of the variables that lead this way and meet the condition, or None."""
        meanings = [term_of(fact) for value in self.values for fact in value.meaning()]
        return solve([*self.assumed, *meanings], term_of(condition))

    @contextlib.contextmanager
    def knowing_only(self, *spans):
        """Leave z3 fewer premises to get lost in: some slices of `assumed`."""
        everything = self.assumed
        self.assumed = [term for span in spans for term in everything[span]]
        try:
            yield
        finally:
            self.assumed = everything

    def prove(self, condition, claim):
        falsity = negation(term_of(condition))
        simple = self.premises.simplify(falsity)
        if simple == 0 or negation(simple) in self.premises.rest:
            return
        try:
            example = self.example(falsity)
        except UndecidedError as error:
            raise UndecidedError(f"not proved: {claim}\n{self.describe()}\n{error}") from None
        if example is not None:
            numbers = ", ".join(f"{k} = {v}" for k, v in sorted(example.items()))
            raise RefutedError(f"false: {claim}\n{self.describe()}\nwith {numbers}")

    def describe(self):
        return "\n".join(f"  {line}" for value in self.values if (line := value.describe()))

    def unknown(self, name, low, high):
        """A new variable."""
        count = self.counts[name] = self.counts.get(name, 0) + 1
        return symbolic(variable(name + "'" * (count - 1), low, high))


path = Path()


def explore(run, must_reach=frozenset()):
    """Call `run` on every path. Each `return` in `must_reach` must be on one that is possible."""
    start_afresh()
    choices, missed = [], set(must_reach)
    for _ in range(MAX_PATHS):
        path.start(choices)
        try:
            run()
            if path.returns & missed and path.example() is not None:
                missed -= path.returns
        except _Impossible:
            pass
        except (LookupError, ValueError):
            if path.example() is not None:
                raise
        while choices and choices[-1][0] + 1 == choices[-1][1]:
            choices.pop()
        if not choices:
            assert not missed, f"no proof went through the returns at {sorted(missed)}"
            return
        choices[-1][0] += 1
    raise UndecidedError("too many paths: give a loop or a recursive function a contract")


def term_of(number):
    if isinstance(number, Symbolic):
        return number.term
    return number if isinstance(number, Term) else int(number)


def symbolic(term):
    return Symbolic(term) if isinstance(term, Term) else term


def apply(kind, *numbers):
    return symbolic(make(kind, *map(term_of, numbers)))


def _checked(kind, x, y):
    """Python raises an error where a term would just have some value."""
    if kind in ("<<", ">>"):
        path.prove(within(y, 0, MAX_SHIFT), "a shift's count is in range")
    elif kind in ("//", "%"):
        path.prove(y != 0, "a divisor is not zero")
    return apply(kind, x, y)


def _operator(kind):
    return (lambda x, y: _checked(kind, x, y)), (lambda x, y: _checked(kind, y, x))


class Symbolic:
    """An integer that is not known. It has no hash, so a table cannot silently miss it."""

    __slots__ = ("term",)

    def __init__(self, term):
        self.term = term

    __add__, __radd__ = _operator("+")
    __sub__, __rsub__ = _operator("-")
    __mul__, __rmul__ = _operator("*")
    __floordiv__, __rfloordiv__ = _operator("//")
    __mod__, __rmod__ = _operator("%")
    __and__, __rand__ = _operator("&")
    __or__, __ror__ = _operator("|")
    __xor__, __rxor__ = _operator("^")
    __lshift__, __rlshift__ = _operator("<<")
    __rshift__, __rrshift__ = _operator(">>")
    __lt__, __gt__ = _operator("<")

    def __eq__(self, other):
        return apply("==", self, other)

    def __ne__(self, other):
        return (self == other) == 0

    def __le__(self, other):
        return (self > other) == 0

    def __ge__(self, other):
        return (self < other) == 0

    def __neg__(self):
        return 0 - self

    def __invert__(self):
        return -1 - self

    def __abs__(self):
        return -self if self < 0 else self

    def bit_length(self):
        return apply("bit_length", self)

    def __bool__(self):
        return path.decide(self.term)

    def __index__(self):
        """Fork for each value that it may have."""
        term = path.premises.simplify(self.term)
        if not isinstance(term, Term):
            return term
        if term.high - term.low > MAX_SHIFT:
            raise UndecidedError(f"too many values to try: {term}")
        number = path.choose(range(term.low, term.high + 1))
        path.assume(self == number)
        return number


# These do not fork.


def either(condition, x, y):
    return apply("if", condition, x, y)


def implies(condition, consequence):
    return (condition == 0) | (consequence != 0)


def within(number, low, high):
    return (low <= number) & (number <= high)


def signed(number, bits):
    return apply("signed", number, bits)


def unsigned(number, bits):
    return apply("unsigned", number, bits)


def minimum(*numbers):
    return functools.reduce(lambda x, y: either(y < x, y, x), _spread(numbers))


def maximum(*numbers):
    return functools.reduce(lambda x, y: either(y > x, y, x), _spread(numbers))


def _spread(arguments):
    return arguments[0] if len(arguments) == 1 else arguments
