"""Calls, exceptions and recursion. Every generated function has the same parameters:

n, m   small numbers, from `Program.values`     p, q   pointers into arrays, which may overlap
x, y   any i32; an i32 or i64                   r      a pointer to an i32
d      how much deeper a recursion may go
"""

from typing import NamedTuple

from .body import Place, statement
from .flow import when
from .terms import constant, unbounded

MOST_COST = 1200  # Of a call, with the loops around it.
MOST_DEPTH = 3
MARGIN = 64  # `p` and `q` point about this far into an array.


class Callee(NamedTuple):
    symbol: str
    cost: int
    effects: set


def arguments_for(f):
    """By name. Most are passed on, and so differ from one call of `f` to the next."""
    program = f.program
    passed = {name: str(term) for name, term in f.inputs.items()}
    for name in "nm":
        if f.chance(0.2):
            passed[name] = str(constant(f.random.choice(program.values[name])))
    if f.chance(0.5):
        passed["x"] = str(f.operand(32))
    for name in "pq":
        array = f.random.choice(program.shared_arrays)
        inside = f"getelementptr (i8, ptr {array.text}, i64 {MARGIN + f.pick(0, 0, 8, -8)})"
        passed[name] = f"ptr {f.pick(inside, *f.pointers)}"
    cells = [each.text for each in f.cells if each.bits == 32]
    passed["r"] = f"ptr {f.pick(*cells, program.cells[0].text)}"
    return passed


def call_with(f, callee, passed, catches=False):
    """Gives the result, or what was thrown."""
    f.effects |= callee.effects
    f.cost += f.weight * callee.cost
    target = callee.symbol
    if f.chance(0.12):
        f.effects |= {"read", "write"}
        holder = f.program.define_global(f"ptr {target}")
        target = f.emit(f"load {f.pick('', 'volatile ')}ptr, ptr {holder}")
    text = f"i32 {target}({', '.join(passed[name] for name in 'nmxydpqr')})"
    if catches or f.chance(0.6 if f.program.throws else 0.06):
        return _invoke(f, text, catches or f.chance(0.5))
    return unbounded(f.emit(f"call {text}"), 32)


def _invoke(f, call, catches):
    returned, pad, join = f.name("returned"), f.name("pad"), f.name("join")
    result, name = f.declare("i32", "0"), f.name()
    f.has_invoke = True
    f.end(f"{name} = invoke {call} to label {returned} unwind label {pad}", returned, pad)
    f.start(returned)
    f.assign(result, name)
    f.jump(join)
    f.start(pad)
    throws = f.program.throws
    caught = f.emit(f"landingpad {{ ptr, i32 }} {'catch ptr @_ZTIi' if throws else 'cleanup'}")
    if throws and not catches:
        f.lines[-1] = f"  {caught} = landingpad {{ ptr, i32 }} cleanup"
        with f.scope():
            f.store(f.value_of(f.sum), f.random.choice(f.program.cells))
        f.end(f"resume {{ ptr, i32 }} {caught}")
    else:
        if throws:
            f.effects |= {"read", "write"}
            exception = f.emit(f"extractvalue {{ ptr, i32 }} {caught}, 0")
            thrown = f.emit(f"call ptr @__cxa_begin_catch(ptr {exception})")
            f.assign(result, f.emit(f"load i32, ptr {thrown}"))
            f.do("call void @__cxa_end_catch()")
        f.jump(join)
    f.start(join)
    return f.value_of(result)


def _cheap_callees(f):
    allowed = [each for each in f.program.callees if each.effects <= f.allowed]
    return [each for each in allowed if f.weight * each.cost <= MOST_COST]


def hand_on(f, result):
    """For `tail-calls`: gives what another function makes of `result`, if there is one to call."""
    cheap = _cheap_callees(f)
    if not cheap:
        return result
    return call_with(f, f.random.choice(cheap), {**arguments_for(f), "x": str(result)})


@statement()
def call(f):
    """Sometimes twice over, which is in vain if the callee changes nothing."""
    cheap = _cheap_callees(f)
    if not cheap:
        return
    callee, passed = f.random.choice(cheap), arguments_for(f)
    slot = f.alloca("i32") if "write" in f.allowed and f.chance(0.25) else None
    if slot:
        f.do(f"store {f.operand(32)}, ptr {slot}")
        passed["r"] = f"ptr {slot}"
    for _ in range(f.pick(1, 1, 1, 2)):
        result = f.keep(call_with(f, callee, passed))
        if f.chance(0.85):
            f.accumulate(result)
    if slot:
        f.accumulate(unbounded(f.emit(f"load i32, ptr {slot}"), 32))


@statement(needs=("write",))
def print_number(f):
    f.effects |= {"read", "write"}
    f.do(f"call void @putint({f.operand(32)})")


@statement(needs=("write",))
def call_variadic(f):
    f.effects |= {"read", "write"}
    f.program.is_variadic = True
    numbers = [str(f.operand(64)) for _ in range(f.pick(1, 2, 9))]
    text = f.emit(f"call i64 (i32, ...) @total(i32 {len(numbers)}, {', '.join(numbers)})")
    f.accumulate(unbounded(text, 64))


@statement(needs=("leave",))
def throw_or_exit(f):
    """What was stored before it must be there to see."""
    f.effects |= {"read", "write", "leave"}
    x = f.operand(32)
    mask = 3 if f.program.throws else 15
    with when(f, f.compare("eq", f.binary("and", x, mask), 1), then=f.pick(None, "unreachable")):
        throws = f.program.throws and f.symbol != "@main"
        f.do(f"call void {'@throw' if throws else '@finish'}({x})")


def recurse(f, itself):
    """The whole body of a recursive function: a base case, and then a tail, a sum or a tree."""
    depth, bottom, deeper = f.inputs["d"], f.name("bottom"), f.name("deeper")
    if f.chance(0.2):
        f.statements(1)
    f.branch(f.compare(f.pick("sle", "eq"), depth, 0), bottom, deeper)
    f.start(bottom)
    kind = f.pick("tail", "sum", "sum", "tree", "tree", "zero")
    with f.scope():
        f.end(f"ret {constant(0) if kind == 'zero' else f.operand(32)}")
    f.start(deeper)
    f.weight = MOST_DEPTH * 2
    f.statements(2)
    passed = {**arguments_for(f), "d": str(f.binary("sub", depth, 1))}
    if f.has_noalias:
        passed["p"], passed["q"] = "ptr %p", "ptr %q"
    markers = ("", "tail ", "musttail ")
    if "write" in f.allowed and f.chance(0.25):  # Each level sees into the frame above it.
        slot = f.alloca("i32")
        f.do(f"store {f.operand(32)}, ptr {slot}")
        f.accumulate(f.load(Place("%r", 32, 0, 4)))
        passed["r"], passed["x"], markers = f"ptr {slot}", str(f.value_of(f.sum)), ("",)
    text = f"call i32 {itself}({', '.join(passed[name] for name in 'nmxydpqr')})"
    if kind == "tail":
        f.end(f"ret i32 {f.emit(f.pick(*markers) + text)}")
        return
    if kind == "zero":  # No product overflows on the way up, as those on the way down would.
        result = constant(0)._replace(text=f.emit(text))
        f.end(f"ret {f.binary('mul', result, f.operand(32))}")
        return
    other = unbounded(f.emit(text), 32) if kind == "tree" else f.value_of(f.sum)
    result = unbounded(f.emit(f.pick(*markers[:2]) + text), 32)
    other = f.operand(32) if kind == "sum" and f.chance(0.4) else other
    f.end(f"ret {f.binary(f.pick('add', 'add', 'mul', 'xor', 'and', 'or', 'sub'), other, result)}")


STATEMENTS = [call, call, call, print_number]
RARE_STATEMENTS = [call_variadic, throw_or_exit]
