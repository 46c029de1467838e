"""A whole program: some globals, a few functions, and a `main` that calls them and prints."""

from random import Random

from . import accesses, calls, flow, kernels, loops, scalars
from .body import METADATA, Body, Place
from .calls import MARGIN, MOST_DEPTH, Callee
from .terms import Term, constant, edge_number, unbounded

ARRAY_SIZE = 384
MOST_LINES = 110  # Of a function, after which it gets only the simplest statements.
_COMMON = scalars.STATEMENTS + flow.STATEMENTS + accesses.STATEMENTS + calls.STATEMENTS
_RARE = flow.RARE_STATEMENTS + accesses.RARE_STATEMENTS + calls.RARE_STATEMENTS

_DECLARATIONS = """\
declare void @putint(i32)
declare void @exit(i32)
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @llvm.assume(i1)
declare i32 @llvm.fshr.i32(i32, i32, i32)
declare ptr @llvm.stacksave.p0()
declare void @llvm.stackrestore.p0(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
"""
_FINISH = """\
define void @finish(i32 %x) {
  call void @putint(i32 %x)
  call void @report()
  call void @exit(i32 3)
  unreachable
}
"""
_NO_EXCEPTIONS = """\
define i32 @personality(...) {
  ret i32 0
}
"""
_EXCEPTIONS = """\
@_ZTIi = external constant ptr
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()

define void @throw(i32 %x) {
  %exception = call ptr @__cxa_allocate_exception(i64 4)
  store i32 %x, ptr %exception
  call void @__cxa_throw(ptr %exception, ptr @_ZTIi, ptr null)
  unreachable
}
"""
_VARIADIC = """\
declare void @llvm.va_start.p0(ptr)

define i64 @total(i32 %count, ...) {
entry:
  %list = alloca [4 x i64]
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %more, %loop ]
  %term = va_arg ptr %list, i64
  %more = sub i64 %term, %sum
  %fewer = sub i32 %left, 1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %done
done:
  ret i64 %more
}
"""


class Function(Body):
    """`allowed` has the effects that it may have."""

    def __init__(self, program, symbol, allowed):
        super().__init__(program)
        self.symbol = symbol
        self.allowed = allowed
        self.pointers = []  # What it may pass on as `p` or `q`.
        self.has_invoke = self.has_noalias = False
        self.uses_memory = "read" in allowed
        random = self.random
        # Each function has few kinds of statement, so that some are tidy enough for any pass.
        chosen = [scalars.add_up, *random.sample(_COMMON, random.randint(2, 8))]
        chosen += random.sample(_RARE + kernels.STATEMENTS, self.chance(0.6)) + [
            loops.loop
        ] * random.randint(0, 3)
        chosen += [calls.call] * self.pick(0, 2) + [calls.throw_or_exit] * program.throws
        self.repertoire = [each for each in chosen if each.needs <= allowed]
        if self.uses_memory:
            self.arrays = random.sample(program.arrays, random.randint(1, 3))
            self.arrays += random.sample(program.tables, self.chance(0.3))
            self.cells = random.sample(program.cells, 2)
            self.pairs = ["@pair"]

    def receive(self, inputs):
        self.inputs = inputs
        self.known = list(inputs.values())
        self.open()

    def main_statements(self):
        """At the top level, where kernels and loops have the most room."""
        shapes = [each for each in kernels.STATEMENTS if each.needs <= self.allowed]
        others = [each for each in _COMMON if each.needs <= self.allowed]
        for _ in range(self.pick(2, 2, 3)):
            self.random.choice(self.pick([loops.loop], shapes, others, self.repertoire))(self)

    def close(self):
        for variable in self.variables:
            if self.chance(0.5):
                self.accumulate(self.value_of(variable))
        return self.value_of(self.sum)

    def definition(self, header):
        personality = "@__gxx_personality_v0" if self.program.throws else "@personality"
        return self.text(header + f" personality ptr {personality}" * self.has_invoke)


class Program:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.is_typed = random.random() < 0.4  # Then each place has one type, and TBAA says so.
        self.throws = random.random() < 0.03
        self.is_variadic = False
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
        functions = [self._function(f"@f{n}") for n in range(self.random.choice((1, 2, 2, 3)))]
        texts = [text for _, text, _ in functions] + [self._main(functions)]
        whole = "".join(texts)
        return "\n".join([
            _DECLARATIONS,
            *self.definitions,
            "@pair = global { i32, i32 } { i32 7, i32 -9 }",
            "@real = global double 1.0",
            f"@pointer = global ptr {self.shared_arrays[0].text}\n",
            _EXCEPTIONS if self.throws else _NO_EXCEPTIONS,
            _VARIADIC * self.is_variadic + _FINISH,
            self._report(whole),
            *texts,
            METADATA,
        ])  # fmt: skip

    def _function(self, symbol):
        """Its `Callee`, its definition, and whether `q` is `noalias`."""
        random = self.random
        allowed = random.choice([set(), {"read"}, *[{"read", "write", "leave"}] * 6])
        f = Function(self, symbol, allowed)
        f.has_noalias = f.chance(0.1)
        f.pointers = ["%p", "%q"]
        if f.uses_memory:
            extent = self.shared_arrays[0].bits, 8 - MARGIN, ARRAY_SIZE - MARGIN - 8
            passed = [Place(each, *extent) for each in f.pointers]
            f.arrays = f.pick(f.arrays, f.arrays + passed, f.arrays[:1] + passed, passed)
            f.cells += [Place("%r", 32, 0, 4), f.field("@pair", f.pick(0, 1))][: f.pick(0, 1, 2)]
        inputs = {it: Term(f"%{it}", 32, min(self.values[it]), max(self.values[it])) for it in "nm"}
        inputs |= {"x": unbounded("%x", 32), "y": unbounded("%y", 64)}
        f.receive({**inputs, "d": Term("%d", 32, 0, MOST_DEPTH)})
        if f.chance(0.2):
            calls.recurse(f, symbol)
        else:
            f.main_statements()
            f.end(f"ret {f.close()}")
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
        f.receive(self._inputs(f, 1))
        for callee, _, has_noalias in functions:
            for turn in self.random.sample(range(3), 2 if callee.cost > 1000 else 3):
                f.inputs = self._inputs(f, turn)
                passed = calls.arguments_for(f, self)
                if has_noalias:
                    passed["q"] = f"ptr getelementptr (i8, ptr {self.exclusive.text}, i64 {MARGIN})"
                result = calls.call_with(f, callee, passed, catches=self.throws)
                f.do(f"call void @putint({result})")
        if f.chance(0.25) and not self.throws:
            f.cells.append(self._cell(32))  # Only `main` has it.
            f.cost, f.repertoire = 0, [each for each in f.repertoire if each is not calls.call]
            f.main_statements()
            f.do(f"call void @putint({f.close()})")
        f.do("call void @report()")
        f.end("ret i32 0")
        return f.definition("define i32 @main()")

    def _inputs(self, f, turn):
        """The compiler sees few of them, and of others only some bounds."""
        numbers = {"n": self.values["n"][turn], "m": f.pick(*self.values["m"])}
        numbers |= {"x": edge_number(f.random, 32), "y": edge_number(f.random, 64)}
        numbers["d"] = f.pick(1, MOST_DEPTH, MOST_DEPTH)
        inputs = {name: constant(it, 64 if name == "y" else 32) for name, it in numbers.items()}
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
    if "write" not in f.effects and f.chance(0.4):
        words.append("memory(read)" if f.effects else "memory(none)")
    return "".join(f" {word}" for word in words if word)
