"""Statements that choose: branches, switches and early exits; and code that is never reached."""

from contextlib import contextmanager

from .body import Place, statement
from .terms import PREDICATES, constant


@contextmanager
def when(f, condition, is_dead=False, then=None):
    """The lines inside run if the condition holds. They go on at `then`, or else rejoin."""
    arm, join = f.name("then"), f.name("join")
    f.branch(condition, arm, join)
    f.start(arm)
    with f.scope(is_dead):
        yield
    if then == "unreachable":
        f.end(then)
    else:
        f.jump(then or join)
    f.start(join)


def either(f, condition, first, second):
    """A diamond. Each arm is a function that gives a term of 32 bits, and so does this."""
    arms, join = [f.name("arm"), f.name("arm")], f.name("join")
    chosen = f.declare("i32", "0")
    f.branch(condition, *arms)
    for label, arm in zip(arms, (first, second), strict=True):
        f.start(label)
        with f.scope():
            f.assign(chosen, arm().text)
        f.jump(join)
    f.start(join)
    return f.value_of(chosen)


@statement(nests=True)
def conditional(f):
    with when(f, f.condition()):
        f.statements(2)


@statement(nests=True)
def diamond(f):
    """What it gives may decide the next branch, as a flag does."""

    def arm():
        if f.chance(0.5):
            f.statements(1)
        return f.pick(lambda: constant(f.pick(0, 1)), lambda: f.expression(32, 1))()

    chosen = f.keep(either(f, f.condition(), arm, arm))
    if f.chance(0.5):
        with when(f, f.compare(f.pick(*PREDICATES), chosen, f.pick(0, 1))):
            f.statements(1)
    else:
        f.accumulate(chosen)


@statement(nests=True)
def switch(f):
    """An arm may fall through to the next."""
    first = f.pick(0, 0, -2, 126)
    key = f.binary("add", f.binary("and", f.operand(f.pick(8, 32, 64)), 7), first)
    arms, join = [f.name("case") for _ in range(f.random.randint(1, 3))], f.name("join")
    numbers = f.random.sample(range(first, first + 9), f.random.randint(len(arms), 8))
    targets = [arms[index % len(arms)] for index in range(len(numbers))]
    cases = [f"{constant(n, key.bits)}, label {it}" for n, it in zip(numbers, targets, strict=True)]
    default = f.pick(join, arms[-1])
    f.end(f"switch {key}, label {default} [ {' '.join(cases)} ]", default, *targets)
    for arm, following in zip(arms, [*arms[1:], join], strict=True):
        f.start(arm)
        with f.scope():
            f.statements(1)
        f.jump(f.pick(join, join, following))
    f.start(join)


@statement(nests=True)
def computed_goto(f):
    arms, join = [f.name("label"), f.name("label")], f.name("join")
    one, other = (f"ptr blockaddress({f.symbol}, {arm})" for arm in arms)
    address = f.emit(f"select i1 {f.condition()}, {one}, {other}")
    f.end(f"indirectbr ptr {address}, [ label {arms[0]}, label {arms[1]} ]", *arms)
    for arm in arms:
        f.start(arm)
        with f.scope():
            f.statements(1)
        f.jump(join)
    f.start(join)


@statement()
def leave(f):
    """A `break` or `continue` of any loop around. What follows may rest on its not being taken."""
    if not f.exits:
        return
    if f.chance(0.5):
        with when(f, f.condition(), then=f.random.choice(f.exits)):
            f.accumulate(f.operand(32))
        return
    holds, narrowed = f.guard(f.recent())
    onwards = f.name("on")
    f.branch(holds, onwards, f.pick(f.exits[-2], *f.exits))
    f.start(onwards)
    f.accumulate(f.binary(f.pick("mul", "add"), f.keep(narrowed), f.pick(narrowed, 100)))


@statement()
def always_leave(f):
    """The rest of the loop never runs."""
    if f.exits:
        onwards = f.name("on")
        f.branch(f.never(), onwards, f.exits[-2])
        f.start(onwards)
        f.is_dead = True


@statement(nests=True)
def guarded(f):
    holds, narrowed = f.guard(f.pick(f.inputs["x"], f.inputs["y"], f.recent()))
    with when(f, holds):
        f.keep(narrowed)
        branch_on(f, f.keep(f.binary(f.pick("mul", "add", "sub"), narrowed, f.pick(narrowed, 99))))


@statement(nests=True)
def never_reached(f):
    """Undefined behaviour, on operands that let it be hoisted."""
    nowhere = Place(f.emit(f"inttoptr {f.resize(f.inputs['m'], 64)} to ptr"), 32, 0, 4)
    with when(f, f.never(), is_dead=True, then=f.pick(None, None, None, "unreachable")):
        x, kind = f.pick(f.inputs["x"], f.inputs["y"], f.recent()), f.random.random()
        if kind < 0.3 and f.uses_memory:
            x = f.load(f.pick(nowhere, *f.cells, *f.cells))
        elif kind < 0.4:
            f.do(f"call void @llvm.assume(i1 {f.guard(x)[0]})")
        else:
            op = f.pick("mul", "mul", "add", "sub", "sdiv", "urem", "srem")
            x = f.binary(op, x, f.pick(x, f.resize(f.inputs["m"], x.bits)))
        branch_on(f, f.keep(x))


def branch_on(f, x):
    """Poison would now be undefined behaviour, so the promises behind `x` may be believed."""
    y = f.pick(0, f.resize(f.recent(), x.bits))
    with when(f, f.compare(f.pick(*PREDICATES), x, y)):
        f.statements(1)
    f.accumulate(x)


STATEMENTS = [conditional, diamond, switch, leave, leave, guarded, never_reached, always_leave]
RARE_STATEMENTS = [computed_goto]
