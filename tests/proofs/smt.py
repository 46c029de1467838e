"""Asks z3 whether some terms can all be true, in whichever theory gives an answer.

If none does, the question is split on a shift count. Limits are in z3's own steps (`rlimit`), so no
answer depends on the clock. To give up is an error, and Python checks each solution in integers.
"""

from encoding import BITWISE, is_connective
from integers import Integers, Linear
from terms import Premises, Term, kind_of, make, substitute, subterms
from vectors import OneBit, Vectors, differing, shift_count

SHORT, MEDIUM, LONG = 300_000, 10_000_000, 40_000_000


class UndecidedError(AssertionError):
    pass


def solve(premises, condition):
    """Values of variables that make the premises and the condition true, or None if none do."""
    premises = Premises(premises)
    premises.settle()
    # Most premises are beside the point, and without them many questions are the same.
    condition = premises.simplify(condition)
    if sides := differing(condition):
        is_bitwise = any(kind_of(side) in BITWISE for side in sides)
        if is_bitwise and OneBit([*premises.rest, condition]).ask(SHORT) is False:
            return None
        encode, _ = _attempts(subterms([condition]))[0]
        if premises.rest and encode([condition]).ask(SHORT) is False:
            return None
    premises.add(condition)
    premises.settle()
    if premises.contradictory:
        return None
    solution = _search(list(dict.fromkeys(premises.rest)))
    return None if solution is None else _complete(solution, premises)


def _search(terms):
    parts = subterms(terms)
    count, guess = shift_count(parts), 0
    attempts, has_floats = _attempts(parts), any(part.kind == "float" for part in parts)
    while attempts:
        encode, limit = attempts.pop(0)
        answer = encode(terms).ask(limit)
        if answer is False:
            return None
        if answer is not None:
            if has_floats or all(_evaluate(term, answer) for term in terms):
                return answer
            attempts = [attempt for attempt in attempts if attempt[0] is not encode]
            guess = _evaluate(count, answer)
    if count:
        return _split(terms, count, guess)
    raise UndecidedError("z3 cannot decide whether all these hold:\n" + "\n".join(map(str, terms)))


def _split(terms, count, guess):
    for number in sorted(range(count.low, count.high + 1), key=lambda number: number != guess):
        done = {}
        case = [substitute(term, {count: number}, done) for term in terms]
        if (solution := solve([*case, make("==", count, number)], 1)) is not None:
            return solution
    return None


def _attempts(parts):
    """Encodings and limits, the likeliest first."""
    kinds = {part.kind for part in parts if not is_connective(part)}
    if "float" in kinds:
        return [(Vectors, LONG)]
    if hard := list(filter(_is_hard_in_bits, parts)):
        further = [] if shift_count(subterms(hard)) else [(Integers, MEDIUM), (Vectors, LONG)]
        return [(Linear, SHORT), (Integers, SHORT), *further]
    if kinds & {*BITWISE, "bit_length"}:
        return [(Vectors, LONG)]
    return [(Integers, SHORT), (Vectors, LONG)]


def _is_hard_in_bits(term):
    y = term.args[-1]
    return term.kind in ("*", "//", "%") and (isinstance(y, Term) or abs(y) & abs(y) - 1)


def _evaluate(term, solution):
    free = [part for part in subterms([term]) if part.kind == "variable"]
    values = {each: solution.setdefault(each.args[0], each.low) for each in free}
    return substitute(term, values, {})


def _complete(solution, premises):
    """Add the variables that were substituted away."""
    for old in premises.replacements:
        solution[old.args[0]] = _evaluate(premises.simplify(old), solution)
    return solution
