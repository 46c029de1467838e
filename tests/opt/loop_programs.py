"""Random programs of loops, in the style of a simple front end, with no undefined behaviour.

Counters have odd widths, steps and tests, and start near the places where they wrap. Each loop is
simulated for every input that it may get, to keep only those that end and to learn whether it may
say `nsw`. Arrays overlap in some calls and not in others.

    python tests/opt/loop_programs.py SEED > loops.ll
"""

import itertools
import random
import sys

from loop_courses import RELATIONS, Amount, Counter, Course, signed

INPUTS = (0, 1, 2, 5, 8, 13, 19, 40)
MIDDLE = 8192  # Bytes on each side of the address that an array is known by.

PRELUDE = f"""
@a = internal global [{2 * MIDDLE} x i8] zeroinitializer, align 8
@b = internal global [{2 * MIDDLE} x i8] zeroinitializer, align 8
@c = internal global [{2 * MIDDLE} x i8] zeroinitializer, align 8
@cell = internal global i32 7
@inputs = global [{len(INPUTS)} x i32] [{", ".join(f"i32 {n}" for n in INPUTS)}]
declare void @putint(i32)

; Returns a hash of an array, and stirs it.
define internal i64 @stir(ptr %array) {{
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %hash = phi i64 [ 1, %entry ], [ %mixed, %loop ]
  %at = getelementptr i64, ptr %array, i64 %i
  %word = load volatile i64, ptr %at
  %sum = add i64 %hash, %word
  %product = mul i64 %sum, 6364136223846793005
  %high = lshr i64 %product, 29
  %mixed = xor i64 %product, %high
  store volatile i64 %mixed, ptr %at
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, {MIDDLE // 4}
  br i1 %more, label %loop, label %done
done:
  ret i64 %mixed
}}
"""


class Writer:
    """One function of (n, m, p, q)."""

    def __init__(self, rng):
        self.rng = rng
        self.slots = ["%sum = alloca i32", "%last = alloca i32", "%top = alloca i32"]
        self.lines = []
        self.numbers = itertools.count()
        self.counters = []
        self.exits = []
        self.arrays = rng.sample(["%p", "%q", "%a", "%b", "%c"], rng.randint(1, 3))
        self.widths = rng.sample([8, 16, 32, 32, 64], rng.randint(1, 2))
        self.strides = [rng.choice([1, 1, 1, -1, 2, 3]) for _ in range(2)]
        # Straight bodies over plain arrays, for the passes that ask the most of a loop.
        self.is_tidy = self.chance(0.45)
        self.has_cursor = self.oddly(0.3)
        if self.is_tidy:
            self.arrays = rng.choice([["%a", "%b", "%c"], ["%a", "%b"], ["%a"], ["%p", "%c"]])
            self.widths = self.widths[:1]
            self.strides[0] = rng.choice([1, 1, 1, -1, 2])

    def chance(self, share):
        return self.rng.random() < share

    def oddly(self, share):
        return not self.is_tidy and self.chance(share)

    def promise(self):
        return "" if self.oddly(0.3) else "nsw "

    def name(self):
        return f"v{next(self.numbers)}"

    def value(self, text):
        name = "%" + self.name()
        self.lines.append(f"  {name} = {text}")
        return name

    def do(self, text):
        self.lines.append("  " + text)

    def label(self, name):
        self.lines.append(f"{name}:")

    def resize(self, value, old, new, extension="sext"):
        if old == new:
            return value
        return self.value(f"{extension if new > old else 'trunc'} i{old} {value} to i{new}")

    def offset_of(self, counter, bits):
        value = self.value(f"load i{counter.bits}, ptr {counter.slot}")
        if counter.origin:
            value = self.value(
                f"sub i{counter.bits} {value}, {signed(counter.origin, counter.bits)}"
            )
        is_natural = counter.offsets[0] >= 0 and self.chance(0.3)
        return self.resize(value, counter.bits, bits, "zext" if is_natural else "sext")

    def choose_amount(self):
        kind = self.rng.random()
        constant = self.rng.choice([0, 0, 0, 1, -1, 2, 3])
        if kind < 0.4:
            return Amount("", (0,), 0, self.rng.choice([0, 0, 0, 0, 1, 3, 4, 7, 16, 36, 40]))
        if self.oddly(0.35) and self.counters and len(self.counters[-1].offsets) < 25:
            return Amount(self.counters[-1].slot, self.counters[-1].offsets, 1, constant)
        return Amount(self.rng.choice(["%n", "%m"]), INPUTS, 1, constant)

    def amount(self, amount, bits, origin=0):
        total = signed(amount.constant + origin, bits)
        if not amount.factor:
            return str(total)
        counter = next((it for it in self.counters if it.slot == amount.slot), None)
        value = self.offset_of(counter, bits) if counter else self.resize(amount.slot, 32, bits)
        promise = "" if origin else self.promise()
        return self.value(f"add {promise}i{bits} {value}, {total}")

    def choose_course(self):
        rng = self.rng
        while True:
            bits = rng.choice([16, 8] if self.oddly(0.25) else [32, 32, 64])
            edge = rng.choice([1 << bits - 1, 1 << bits]) - rng.choice([0, 1, 2, 20, 40, 41, 44])
            step = Amount("", (0,), 0, rng.choice([1, 1, 1, 1, 1, -1, -1, -1, 2, -2, 3, 7]))
            if self.oddly(0.12):
                step = Amount("%m", INPUTS, 1, 1)
            course = Course(
                bits,
                edge if self.oddly(0.3) else 0,
                self.choose_amount(),
                self.choose_amount(),
                step,
                rng.choice([*RELATIONS, "slt", "slt", "ne", "ne"]),
                rng.choice(["while", "while", "do", "post" if self.oddly(1) else "do"]),
            )
            outcome = course.simulate()
            if outcome and (len(outcome[0]) > 12 or self.chance(0.15)):
                return course, *outcome

    def loop(self, depth):
        course, offsets, wraps = self.choose_course()
        kind = f"i{course.bits}"
        counter = Counter("%" + self.name(), course.bits, course.origin, offsets)
        self.slots.append(f"{counter.slot} = alloca {kind}")
        top, body, step, done = (self.name() for _ in range(4))
        first = self.amount(course.start, course.bits, course.origin)
        self.do(f"store {kind} {first}, ptr {counter.slot}")

        def test(value):
            bound = self.amount(course.bound, course.bits, course.origin)
            holds = self.value(f"icmp {course.relation} {kind} {value}, {bound}")
            self.do(f"br i1 {holds}, label %{body}, label %{done}")

        self.do(f"br label %{top if course.style == 'while' else body}")
        if course.style == "while":
            self.label(top)
            test(self.value(f"load {kind}, ptr {counter.slot}"))
        self.label(body)
        self.counters.append(counter)
        self.exits += [done, step]
        if self.is_tidy:
            self.tidy_body(depth)
        else:
            for _ in range(self.rng.choice([1, 1, 2, 2, 3])):
                self.statement(depth)
        self.do(f"br label %{step}")
        self.label(step)
        del self.counters[-1], self.exits[-2:]

        def advance():
            before = self.value(f"load {kind}, ptr {counter.slot}")
            promise = "" if wraps else self.promise()
            amount = self.amount(course.step, course.bits)
            after = self.value(f"add {promise}{kind} {before}, {amount}")
            self.do(f"store {kind} {after}, ptr {counter.slot}")
            return before, after

        if course.style == "while" and self.oddly(0.2):
            self.branch(lambda: advance() and top)
            self.accumulate(self.operand(1))
        before, after = advance()
        if course.style == "while":
            self.do(f"br label %{top}")
        else:
            test(before if course.style == "post" else after)
        self.label(done)
        if self.chance(0.3):
            self.accumulate(self.offset_of(counter, 32))

    def address(self, width):
        if self.has_cursor and self.chance(0.6):
            return self.cursor(width)
        rng = self.rng
        bits = rng.choice([32, 64, 64])
        promise = self.promise()
        index = str(rng.choice([0, 0, 0, 1, -1, 2, -2, 300 * self.oddly(0.8)]))
        for counter, stride in zip(reversed(self.counters), self.strides, strict=False):
            if self.chance(0.85 if counter is self.counters[-1] else 0.55):
                scaled = self.value(
                    f"mul {promise}i{bits} {self.offset_of(counter, bits)}, {stride}"
                )
                index = self.value(f"add {promise}i{bits} {scaled}, {index}")
        if self.oddly(0.2):
            index = self.value(f"sub {promise}i{bits} {index}, {self.resize('%n', 32, bits)}")
        array = rng.choice(self.arrays)
        if width == 8 and self.counters and self.oddly(0.3):
            row = self.offset_of(rng.choice(self.counters), 32)
            row = self.value(f"mul {promise}i32 {row}, %m")
            array = self.value(f"getelementptr inbounds i8, ptr {array}, i32 {row}")
        return self.value(f"getelementptr inbounds i{width}, ptr {array}, i{bits} {index}")

    def walker(self):
        """An address that steps by itself, through `%walk`."""
        at = self.value("load ptr, ptr %walk")
        self.do(f"store ptr {self.value(f'getelementptr i8, ptr {at}, i64 1')}, ptr %walk")
        return at

    def cursor(self, width):
        """An address in an array, by an index that moves unevenly and is kept within bounds."""
        index = self.value("load i32, ptr %top")
        moved = self.value(f"add nsw i32 {index}, {self.rng.choice([1, 1, 2, -1])}")
        self.do(f"store i32 {moved}, ptr %top")
        for relation, bound in (("sgt", "%m"), ("slt", "-5")):
            reset, stay = self.name(), self.name()
            beyond = self.value(f"icmp {relation} i32 {moved}, {bound}")
            self.do(f"br i1 {beyond}, label %{reset}, label %{stay}")
            self.label(reset)
            self.do(f"store i32 {self.rng.choice(['0', '%n'])}, ptr %top")
            self.do(f"br label %{stay}")
            self.label(stay)
        return self.value(f"getelementptr inbounds i{width}, ptr {self.arrays[0]}, i32 {index}")

    def operand(self, depth=2):
        rng = self.rng
        kind = rng.random()
        if depth and kind < 0.4:
            op = rng.choice(["add", "add", "sub", "xor", "mul"])
            return self.value(f"{op} i32 {self.operand(depth - 1)}, {self.operand(depth - 1)}")
        if kind < 0.7:
            width = rng.choice(self.widths)
            loaded = self.value(f"load i{width}, ptr {self.address(width)}")
            return self.resize(loaded, width, 32, rng.choice(["sext", "zext"]))
        if kind < 0.82 and self.counters:
            offset = self.offset_of(rng.choice(self.counters), 32)
            return self.value(f"mul nsw i32 {offset}, {rng.choice([1, 1, 5, -3, '%n'])}")
        if self.oddly(0.6):
            return self.value(f"load i32, ptr {rng.choice(['%sum', '%last', '@cell'])}")
        return rng.choice(["%n", "%m", "0", "0", "-1", "3"])

    def accumulate(self, value, place="%sum"):
        scaled = self.value(f"mul i32 {self.value(f'load i32, ptr {place}')}, 3")
        self.do(f"store i32 {self.value(f'add i32 {scaled}, {value}')}, ptr {place}")

    def shift_register(self):
        """A checksum's inner loop, whose feedback is a branch, a select or a mask."""
        rng = self.rng
        bits = rng.choice([8, 16, 32, 32, 64])
        kind, taps = f"i{bits}", signed(rng.getrandbits(bits), bits)
        shift, tap = rng.choice([("lshr", 0), ("ashr", 0), ("shl", bits - 1), ("shl", 3)])
        starts = [self.resize(self.operand(1), 32, bits, "zext") for _ in range(2)]
        before, top, then, join, done = (self.name() for _ in range(5))
        state, data, step = (f"%{self.name()}" for _ in range(3))
        self.do(f"br label %{before}")
        self.label(before)
        self.do(f"br label %{top}")
        self.label(top)
        for name, start in zip((state, data, step), (*starts, 0), strict=True):
            self.do(f"{name} = phi {kind} [ {start}, %{before} ], [ {name}.next, %{join} ]")
        watched = self.value(f"xor {kind} {state}, {rng.choice([data, 0])}")
        bit = self.value(f"and {kind} {self.value(f'lshr {kind} {watched}, {tap}')}, 1")
        is_set = self.value(f"icmp ne {kind} {bit}, 0")
        shifted = self.value(f"{shift} {kind} {state}, 1")
        self.do(f"br i1 {is_set}, label %{then}, label %{join}")
        self.label(then)
        self.do(f"br label %{join}")
        self.label(join)
        feedback = rng.choice([
            f"phi {kind} [ {taps}, %{then} ], [ 0, %{top} ]",
            f"select i1 {is_set}, {kind} {taps}, {kind} 0",
            f"mul {kind} {bit}, {taps}",
            f"and {kind} {data}, 1",
        ])  # fmt: skip
        self.do(f"{state}.next = xor {kind} {shifted}, {self.value(feedback)}")
        self.do(f"{data}.next = {rng.choice([shift, 'lshr'])} {kind} {data}, 1")
        self.do(f"{step}.next = add {kind} {step}, 1")
        again = self.value(f"icmp ne {kind} {step}.next, {rng.choice([4, 7, 8, 8, 9, 16, 32])}")
        self.do(f"br i1 {again}, label %{top}, label %{done}")
        self.label(done)
        self.accumulate(self.resize(f"{state}.next", bits, 32))
        self.accumulate(self.resize(self.value(f"lshr {kind} {state}.next, {bits // 2}"), bits, 32))

    def branch(self, action):
        then, join = self.name(), self.name()
        if self.chance(0.25):
            holds = self.value("icmp slt i32 %n, %m")
        else:
            low_bits = self.value(f"and i32 {self.operand(1)}, {self.rng.choice([1, 3, 15])}")
            holds = self.value(f"icmp eq i32 {low_bits}, 1")
        self.do(f"br i1 {holds}, label %{then}, label %{join}")
        self.label(then)
        self.do(f"br label %{action() or join}")
        self.label(join)

    def copy(self, width):
        copied = self.value(f"load i{width}, ptr {self.address(width)}")
        value = self.rng.choice([copied, copied, "0", "-1"])
        self.do(f"store i{width} {value}, ptr {self.address(width)}")

    def statement(self, depth, kinds=(0, 1)):
        """`kinds` is a part of the range that begins with stores, then copies, then sums."""
        kind = self.rng.random()
        width = self.rng.choice(self.widths)
        if depth and kind < 0.5:
            self.loop(depth - 1)
        elif (kind := self.rng.uniform(*kinds)) < 0.25:
            value = self.resize(self.operand(), 32, width)
            self.do(f"store i{width} {value}, ptr {self.address(width)}")
        elif kind < 0.38:
            self.copy(width)
        elif kind < 0.62:
            self.accumulate(self.operand(), self.rng.choice(["%sum", "%sum", "@cell"]))
        elif kind < 0.68:
            self.accumulate(self.value("load i32, ptr %last"))
            self.do(f"store i32 {self.operand(1)}, ptr %last")
        elif kind < 0.73 and len(self.counters) < 3:
            self.do(f"store i8 {self.resize(self.operand(1), 32, 8)}, ptr {self.walker()}")
        elif kind < 0.78:
            self.shift_register()
        elif kind < 0.9:
            self.branch(lambda: self.statement(0))
        elif self.exits:
            self.branch(lambda: self.rng.choice(self.exits))

    def tidy_body(self, depth):
        if not depth and self.chance(0.1):
            terms = [self.offset_of(self.rng.choice(self.counters), 32) for _ in range(2)]
            term = self.value(f"{self.rng.choice(['mul', 'sub'])} i32 {terms[0]}, {terms[1]}")
            total = self.value(f"add i32 {self.value('load i32, ptr %sum')}, {term}")
            self.do(f"store i32 {total}, ptr %sum")
            return
        if not depth and self.chance(0.25):
            self.copy(self.widths[0])
            return
        if not depth:
            for _ in range(self.rng.choice([1, 1, 1, 2, 3])):
                self.statement(0, self.rng.choice([(0, 0.38), (0, 0.62), (0.38, 0.62)]))
            return
        self.do("store i32 0, ptr %sum")
        if self.chance(0.3):
            self.statement(0, (0, 0.38))
        arrays = self.arrays
        if len(arrays) > 1 and self.chance(0.7):
            self.arrays = arrays[:-1]
        self.loop(depth - 1)
        self.arrays = arrays[-1:]
        width = self.widths[0]
        total = self.resize(self.value("load i32, ptr %sum"), 32, width)
        self.do(f"store i{width} {total}, ptr {self.address(width)}")
        self.arrays = arrays

    def function(self, name):
        for array in "abc":
            self.do(f"%{array} = getelementptr i8, ptr @{array}, i64 {MIDDLE}")
        self.slots.append("%walk = alloca ptr")
        self.do("store i32 1, ptr %sum")
        self.do("store i32 2, ptr %last")
        self.do("store i32 %n, ptr %top")
        for _ in range(self.rng.randint(1, 2)):
            self.do(f"store ptr {self.rng.choice(['@a', '@c'])}, ptr %walk")
            self.loop(self.rng.choice([0, 0, 1, 1, 1, 2]))
            self.accumulate(self.resize(self.value(f"load i8, ptr {self.walker()}"), 8, 32))
        self.do(f"ret i32 {self.value('load i32, ptr %sum')}")
        head = f"define i32 @{name}(i32 %n, i32 %m, ptr %p, ptr %q) noinline {{"
        return "\n".join([head, *("  " + slot for slot in self.slots), *self.lines, "}"])


def print_hashes(main):
    for array in "abc":
        hashed = main.resize(main.value(f"call i64 @stir(ptr @{array})"), 64, 32)
        main.do(f"call void @putint(i32 {hashed})")
    main.do(f"call void @putint(i32 {main.value('load i32, ptr @cell')})")


def print_call(main, name):
    arguments = []
    for _ in "nm":
        place = f"getelementptr (i32, ptr @inputs, i64 {main.rng.randrange(len(INPUTS))})"
        arguments.append("i32 " + main.value(f"load volatile i32, ptr {place}"))
    for _ in "pq":
        array, offset = main.rng.choice("ab"), MIDDLE + main.rng.choice([0, 8, -8])
        arguments.append(f"ptr getelementptr (i8, ptr @{array}, i64 {offset})")
    result = main.value(f"call i32 @{name}({', '.join(arguments)})")
    main.do(f"call void @putint(i32 {result})")


def program(seed, functions=4):
    """Prints what each call returns, and after each function a hash of memory."""
    rng = random.Random(seed)
    main = Writer(rng)
    parts = [PRELUDE]
    print_hashes(main)
    for number in range(functions):
        parts.append(Writer(rng).function(f"f{number}"))
        for _ in range(6):
            print_call(main, f"f{number}")
        print_hashes(main)
    return "\n".join([*parts, "define i32 @main() {", *main.lines, "  ret i32 0", "}", ""])


if __name__ == "__main__":
    sys.stdout.write(program(int(sys.argv[1])))
