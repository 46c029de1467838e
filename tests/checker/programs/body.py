"""What the statements of a generated function draw on: its expressions, and its memory."""

from typing import NamedTuple

from .prelude import FIELD_TAGS, TAGS, ZERO_OR_ONE
from .terms import PREDICATES, Terms, constant, edge_number, unbounded


class Place(NamedTuple):
    """A pointer to elements of `bits`. The bytes from `low` up to `high` from it are there."""

    text: str
    bits: int
    low: int
    high: int
    tag: str = ""
    is_constant: bool = False

    def span(self):
        return self.high - self.low


class Body(Terms):
    """`repertoire` has the statements that it is made of: functions that take the body."""

    def __init__(self, program):
        super().__init__(program.random)
        self.program = program
        self.repertoire = []
        self.depth = 0  # Of statements within statements.
        self.effects = set()  # Among "read", "write" and "leave".
        self.uses_memory = True
        self.arrays = []  # Places that may be indexed.
        self.cells = []  # Places that hold one element.
        self.pairs = []  # The addresses of structs of two i32s.
        self.indices = []  # A small term for each loop around here, innermost last.
        self.exits = []  # Where `break` and `continue` may go.
        self.inputs = {}  # The function's parameters, by name.
        self.strides = [self.pick(1, 1, 1, 1, -1, 2), self.pick(1, 1, -1, 2, 3, 4)]
        self.index_bits = self.pick(32, 32, program.xlen)
        self.variables = []
        self.sum = None  # The variable that the function returns.

    def open(self):
        """Once the parameters are known."""
        self.sum = self.declare("i32", "1")
        for bits in (self.pick(8, 16, 32, 64), self.pick(32, 64)):
            self.variables.append(self.declare(f"i{bits}", self.convert(self.recent(), bits).text))

    def statements(self, most):
        self.depth += 1
        choices = [each for each in self.repertoire if self.depth < 4 or not each.nests]
        for _ in range(self.random.randint(1, most)):
            if choices and self.program.has_room(self):
                self.random.choice(choices)(self)
            else:
                self.accumulate(self.operand(32))
        self.depth -= 1

    # Expressions

    def value_of(self, variable):
        return unbounded(self.read(variable), int(variable.type[1:]))

    def accumulate(self, x):
        """Make the function's result depend on all of a term."""
        if x.bits == 64 and not x.fits(32):
            x = self.binary("add", x, self.binary("lshr", x, 32))
        x, total = self.convert(x, 32), self.value_of(self.sum)
        total = self.binary("mul", total, 3) if self.chance(0.6) else total
        self.assign(self.sum, self.binary("add", total, x).text)

    def recent(self):
        return self.random.choice(self.known[-4:] if self.chance(0.6) else self.known)

    def operand(self, bits):
        kind = self.random.random()
        if kind < 0.3 and self.uses_memory:
            return self.convert(self.keep(self.load(self.any_place())), bits)
        if kind < 0.45 and self.indices:
            return self.resize(self.random.choice(self.indices), bits)
        if kind < 0.55:
            return self.convert(self.value_of(self.random.choice(self.variables)), bits)
        if kind < 0.6:
            return self.keep(self.far_number(bits))
        return self.convert(self.recent(), bits)

    def expression(self, bits, depth=2):
        if not depth or self.chance(0.25):
            return self.operand(bits)
        x = self.expression(bits, depth - 1)
        op = self.pick(*["add", "sub", "mul"] * 3, "and", "or", "xor", "shift", "divide", "select")
        if op == "shift":
            count = self.random.randrange(bits)
            if self.chance(0.2):
                count = self.binary("and", self.operand(bits), bits - 1)
            return self.keep(self.binary(self.pick("shl", "lshr", "ashr"), x, count))
        if op == "divide":
            divisor = self.pick(2, 3, 4, 7, 10, 100, -3, -8)
            return self.keep(self.binary(self.pick("sdiv", "udiv", "srem", "urem"), x, divisor))
        y = self.number(bits) if self.chance(0.4) else self.expression(bits, depth - 1)
        if op == "select":
            is_extreme = self.chance(0.5)
            test = self.compare(self.pick(*PREDICATES), x, y) if is_extreme else self.condition()
            return self.keep(self.select(test, x, y))
        return self.keep(self.binary(op, x, y))

    def number(self, bits):
        return constant(edge_number(self.random, bits), bits)

    def far_number(self, bits):
        """Often a term of which the compiler knows only that it lies near some edge."""
        kind = self.random.random()
        if kind < 0.25:
            return self.number(bits)
        if kind < 0.4:
            return self.convert(self.inputs[self.pick("x", "y")], bits)
        if kind < 0.5:
            return self.select(self.condition(), self.number(bits), self.number(bits))
        small = self.inputs[self.pick("n", "m", "m", "x")]
        near = self.convert(self.resize(small, self.pick(8, 32)), bits)
        for _ in range(self.pick(0, 1, 1, 2)):
            op = self.pick("add", "add", "add", "sub", "mul")
            near = self.binary(op, near, self.pick(-1, self.number(bits), self.number(bits)))
        return near

    def condition(self):
        kind = self.random.random()
        if kind < 0.15:
            return self.compare(self.pick(*PREDICATES), self.inputs["n"], self.inputs["m"])
        if kind < 0.4:
            bits = self.binary("and", self.operand(32), self.pick(1, 1, 3, 6))
            return self.compare(self.pick("eq", "ne"), bits, 0)
        if kind < 0.55:
            x, y = self.condition(), self.condition()
            forms = (f"and i1 {x}, {y}", f"or i1 {x}, {y}", f"select i1 {x}, i1 true, i1 {y}")
            return self.emit(self.pick(*forms, f"select i1 {x}, i1 {y}, i1 false"))
        x = self.recent()
        y = self.operand(x.bits) if self.chance(0.5) else self.pick(0, self.number(x.bits))
        return self.compare(self.pick(*PREDICATES), x, y)

    # Memory

    def any_place(self, writing=False):
        if self.chance(0.3 if self.indices else 0.5):
            return self.random.choice(self.cells)
        return self.element(self.any_array(writing))

    def any_array(self, writing=False):
        return self.random.choice([it for it in self.arrays if not (writing and it.is_constant)])

    def subscript(self):
        """Mostly a linear function of the counters."""
        bits = self.index_bits
        index = None
        for counter, stride in zip(reversed(self.indices), self.strides, strict=False):
            if self.chance(0.5 if index else 0.85):
                term = self.resize(counter, bits)
                term = term if stride == 1 else self.binary("mul", term, stride)
                index = self.binary("add", index, term) if index else term
        if self.chance(0.15):
            term = self.resize(self.pick(self.inputs["m"], self.recent()), bits)
            index = self.binary(self.pick("add", "sub"), index, term) if index else term
        return index or constant(self.random.randrange(4), bits)

    def element(self, array, index=None, shift=None):
        """The place of `array[index + shift]`, or of some element if that might be outside."""
        if not self.program.is_typed and index is None and self.chance(0.1):
            array = array._replace(bits=self.pick(8, 16, 32, 64))
        index, size = index or self.subscript(), array.bits // 8
        first, last = -(-array.low // size), array.high // size - 1
        if index.high - index.low > last - first:
            index = self.binary("and", index, (1 << (last - first + 1).bit_length() - 1) - 1)
        shift = self.pick(0, 0, 1, 2, array.span() // 600 * 64) if shift is None else shift
        shift = min(max(first - index.low, 0) + shift, last - index.high)
        if shift and index.low == index.high and index.text == str(index.low):
            index = constant(index.low + shift, 64)
        elif shift:
            index = self.binary("add", self.resize(index, max(index.bits, 32)), shift)
        if index.bits < 64 and self.chance(0.6):
            index = self.resize(index, 64)
        flag = self.promise("inbounds", True)
        text = self.emit(f"getelementptr{flag} i{array.bits}, ptr {array.text}, {index}")
        return array._replace(text=text, low=0, high=size)

    def field(self, pair, number):
        flag = self.promise("inbounds", True)
        text = self.emit(f"getelementptr{flag} {{ i32, i32 }}, ptr {pair}, i32 0, i32 {number}")
        return Place(text, 32, 0, 4, FIELD_TAGS[number])

    def load(self, place, metadata=""):
        self.effects.add("read")
        if self.is_dead and place.bits == 8:
            metadata = ZERO_OR_ONE + ", !noundef !21"
        text = f"load i{place.bits}, ptr {place.text}, align 1{self._tag(place)}{metadata}"
        return unbounded(self.emit(text), place.bits)

    def store(self, x, place):
        self.effects.add("write")
        self.do(f"store {self.convert(x, place.bits)}, ptr {place.text}, align 1{self._tag(place)}")

    def _tag(self, place):
        if self.is_dead and self.chance(0.5):
            return f", !tbaa {self.pick(*TAGS.values(), *FIELD_TAGS)}"
        is_tagged = self.program.is_typed and self.chance(0.9)
        return f", !tbaa {place.tag or TAGS[place.bits]}" if is_tagged else ""

    def opaque(self, term):
        """The same number, by a volatile load."""
        self.effects |= {"read", "write"}
        name = self.program.define_global(str(term))
        return term._replace(text=self.emit(f"load volatile i{term.bits}, ptr {name}"))


def statement(*, nests=False, needs=()):
    """Marks a function that writes a statement. It `needs` leave to "read" or "write" memory."""

    def mark(function):
        function.nests, function.needs = nests, set(needs)
        return function

    return mark
