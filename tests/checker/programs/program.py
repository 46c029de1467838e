"""A whole program: some globals, a few functions, and a `main` that calls them and prints."""

from random import Random

from . import calls, flow, loops, prelude, scalars
from .body import Place
from .calls import MARGIN, MOST_DEPTH, Callee
from .function import Function
from .terms import Term, constant, edge_number, unbounded

ARRAY_SIZE = 384
MOST_LINES = 110  # Of a function, after which it gets only the simplest statements.


class Program:
    def __init__(self, seed, xlen):
        self.xlen = xlen
        self.random = random = Random(seed)
        self.is_typed = random.random() < 0.4  # Then each place has one type, and TBAA says so.
        # For RV32, Zig would first have to build the C++ library.
        self.throws = random.random() < 0.03 and xlen == 64
        self.is_variadic = False
        # On RV32 an i64 pushes the last argument onto the stack, which rules out tail calls.
        self.y_bits = 64 if xlen == 64 else random.choice((32, 32, 64))
        self.values = {
            "n": (random.choice((0, 1, 2, 3)), random.choice((5, 8, 9)), random.randint(16, 21)),
            "m": (random.choice((0, 0, 1)), random.choice((2, 3, 4)), random.choice((5, 6))),
        }
        self.definitions = []
        self.callees = []
        bits = random.choice((8, 16, 32, 32, 32, 64))
        self.shared_arrays = [self._array(bits), self._array(bits)]  # These may be passed.
        self.arrays = [
            *self.shared_arrays,
            self._array(random.choice((8, 32, bits)), may_be_long=True),
        ]
        self.tables = [self._array(random.choice((8, 32)), size=32, is_constant=True)]
        self.cells = [self._cell(each) for each in (32, 32, 8, random.choice((16, 64)))]
        self.exclusive = self._array(bits)  # Reached only through a `noalias` parameter.

    def has_room(self, function):
        return len(function.lines) < MOST_LINES and function.cost < 4 * calls.MOST_COST

    def define_global(self, initial, kind="global"):
        name = f"@g{len(self.definitions)}"
        self.definitions.append(f"{name} = {kind} {initial}, align 8")
        return name

    def _array(self, bits, size=ARRAY_SIZE, is_constant=False, may_be_long=False):
        contents = "".join(f"\\{byte:02X}" for byte in self.random.randbytes(size))
        initial = f'[{size} x i8] c"{contents}"'
        if may_be_long and self.random.random() < 0.2:  # Its ends are beyond one offset's reach.
            initial = (
                f"{{ [{size} x i8], [8192 x i8] }} {{ {initial}, [8192 x i8] zeroinitializer }}"
            )
            size += 8192
        name = self.define_global(initial, "constant" if is_constant else "global")
        return Place(name, bits, 0, size, is_constant=is_constant)

    def _cell(self, bits):
        name = self.define_global(str(constant(edge_number(self.random, bits), bits)))
        return Place(name, bits, 0, bits // 8)

    def text(self):
        leaves = [self._leaf(f"@leaf{n}") for n in range(self.random.choice((0, 0, 1, 2)))]
        functions = [self._function(f"@f{n}") for n in range(self.random.choice((1, 2, 2, 3)))]
        texts = leaves + [text for _, text, _ in functions] + [self._main(functions)]
        whole = "".join(texts)
        return "\n".join([
            (prelude.DECLARATIONS + "\n" + prelude.BUFFERS).replace("SIZE_T", f"i{self.xlen}"),
            *self.definitions,
            "@pair = global { i32, i32 } { i32 7, i32 -9 }",
            "@real = global double 1.0",
            f"@pointer = global ptr {self.shared_arrays[0].text}\n",
            prelude.EXCEPTIONS if self.throws else prelude.NO_EXCEPTIONS,
            prelude.VARIADIC * self.is_variadic + prelude.FINISH,
            self._report(whole),
            *texts,
            prelude.METADATA,
        ])  # fmt: skip

    def _leaf(self, symbol):
        """A function of one statement, such as a getter, which only other functions call."""
        allowed = self.random.choice([set(), {"read"}, {"read"}, {"read", "write"}])
        return self._function(symbol, allowed)[1]

    def _function(self, symbol, leaf_effects=None):
        """Its `Callee`, its definition, and whether `q` is `noalias`."""
        random, is_leaf = self.random, leaf_effects is not None
        allowed = random.choice([set(), {"read"}, *[{"read", "write", "leave"}] * 8])
        allowed = leaf_effects if is_leaf else allowed
        has_noalias = not is_leaf and random.random() < 0.1  # `@report` must not run under it.
        f = Function(self, symbol, allowed - {"leave"} if has_noalias else allowed)
        f.has_noalias = has_noalias
        f.pointers = ["%p", "%q"]
        if f.uses_memory:
            extent = self.shared_arrays[0].bits, 8 - MARGIN, ARRAY_SIZE - MARGIN - 8
            passed = f.passed_arrays = [Place(each, *extent) for each in f.pointers]
            f.arrays = f.pick(f.arrays, f.arrays + passed, f.arrays[:1] + passed, passed)
            f.cells += [Place("%r", 32, 0, 4), f.field("@pair", f.pick(0, 1))][: f.pick(0, 1, 2)]
        inputs = {it: Term(f"%{it}", 32, min(self.values[it]), max(self.values[it])) for it in "nm"}
        inputs |= {"x": unbounded("%x", 32), "y": unbounded("%y", self.y_bits)}
        f.receive({**inputs, "d": Term("%d", 32, 0, MOST_DEPTH)})
        if is_leaf:
            f.leaf_statement()
            f.end(f"ret {f.value_of(f.sum)}")
        elif f.chance(0.2):
            calls.recurse(f, symbol)
        else:
            f.main_statements()
            result = f.close()
            f.end(f"ret {calls.hand_on(f, result) if f.chance(0.25) else result}")
        callee = Callee(symbol, f.cost, f.effects)
        if not f.has_noalias:
            self.callees.append(callee)
        noundef = f.pick("", " noundef")
        parameters = [f"i{it.bits}{noundef} {it.text}" for it in f.inputs.values()]
        parameters += ["ptr %p", f"ptr{' noalias' * f.has_noalias} %q", "ptr %r"]
        header = f"define{noundef} i32 {symbol}({', '.join(parameters)}){_attributes(f)}"
        return callee, f.definition(header), f.has_noalias

    def _main(self, functions):
        f = Function(self, "@main", {"read", "write", "leave"})
        f.receive(self._inputs(f, self.values["n"][1]))
        for callee, _, has_noalias in functions:
            is_cheap = callee.cost < 500 and f.chance(0.6)
            for inputs in self._table_of_inputs(f) if is_cheap else self._some_inputs(f, callee):
                f.inputs = inputs
                passed = calls.arguments_for(f)
                if has_noalias:
                    passed["q"] = f"ptr getelementptr (i8, ptr {self.exclusive.text}, i64 {MARGIN})"
                result = calls.call_with(f, callee, passed, catches=self.throws)
                f.do(f"call void @putint({result})")
        if f.chance(0.25) and not self.throws:
            f.cells.append(self._cell(32))  # Only `main` has it.
            f.cost, f.repertoire = 0, [each for each in f.repertoire if each is not calls.call]
            f.main_statements()
            f.do(f"call void @putint({f.close()})")
        if f.chance(0.1):  # Poison does no harm if the program ends before it is used.
            _, risky = scalars.risk(f)
            f.do("call void @finish(i32 0)")
            flow.branch_on(f, risky)
        f.do("call void @report()")
        f.end("ret i32 0")
        return f.definition("define i32 @main()")

    def _row(self, n, m):
        random, y_bits = self.random, self.y_bits
        numbers = {"n": n, "m": m, "x": edge_number(random, 32), "y": edge_number(random, y_bits)}
        numbers["d"] = random.choice((1, MOST_DEPTH, MOST_DEPTH))
        return {name: constant(it, y_bits if name == "y" else 32) for name, it in numbers.items()}

    def _table_of_inputs(self, f):
        """Yields once, inside a loop over every pair of `n` and `m`."""
        rows = [self._row(n, m) for n in self.values["n"] for m in self.values["m"]]
        outside, inputs = f.inputs, {}
        with f.scope(), loops.counted(f, trips=len(rows)) as index:
            for name, first in rows[0].items():
                column = [row[name] for row in rows]
                kind = f"i{first.bits}"
                table = self.define_global(
                    f"[{len(rows)} x {kind}] [{', '.join(map(str, column))}]"
                )
                at = f.emit(f"getelementptr {kind}, ptr {table}, {index}")
                bounds = min(it.low for it in column), max(it.high for it in column)
                inputs[name] = Term(f.emit(f"load volatile {kind}, ptr {at}"), first.bits, *bounds)
            yield inputs
        f.inputs = outside

    def _some_inputs(self, f, callee):
        for n in self.random.sample(self.values["n"], 2 if callee.cost > 1000 else 3):
            yield self._inputs(f, n)

    def _inputs(self, f, n):
        """The compiler sees few of them, and of others only some bounds."""
        inputs = self._row(n, f.pick(*self.values["m"]))
        for name, term in inputs.items():
            if f.chance(0.9):
                inputs[name] = f.opaque(term)
            if name in "nm" and f.chance(0.3):
                inputs[name] = term._replace(text=f.emit(f"and {inputs[name]}, 63"))
        return inputs

    def _report(self, code):
        """Prints a hash of memory."""
        f = Function(self, "@report", {"read"})
        total, index = f.declare("i64", "0"), f.declare("i64", "0")

        def add(term):
            f.assign(total, f.binary("add", f.binary("mul", f.value_of(total), 31), term).text)

        for cell in [*self.cells[:3], Place("@pair", 64, 0, 8)]:
            add(f.convert(unbounded(f.emit(f"load i{cell.bits}, ptr {cell.text}"), cell.bits), 64))
        f.jump("%loop")
        f.start("%loop", is_header=True)
        for array in [*self.arrays, self.exclusive]:
            if array.text + "," in code:
                word = f.emit(f"getelementptr i64, ptr {array.text}, {f.value_of(index)}")
                add(unbounded(f.emit(f"load i64, ptr {word}"), 64))
        following = f.binary("add", f.value_of(index), 1)
        f.assign(index, following.text)
        f.branch(f.compare("ne", following, ARRAY_SIZE // 8), "%loop", "%done")
        f.start("%done")
        for half in (f.value_of(total), f.binary("lshr", f.value_of(total), 32)):
            f.do(f"call void @putint({f.resize(half, 32)})")
        f.end("ret void")
        return f.text("define void @report() noinline cold")


def _attributes(f):
    """Some of those that are true of it."""
    words = [f.pick("", "noinline")]
    if "leave" not in f.effects and f.chance(0.3):
        words += ["nounwind", "willreturn"]
    if f.chance(0.3):
        words.append("mustprogress")
    if "write" not in f.effects and f.chance(0.4):
        words.append("memory(read)" if f.effects else "memory(none)")
    return "".join(f" {word}" for word in words if word)
