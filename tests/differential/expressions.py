"""Random computations whose every bit is defined.

Each operand that could make poison or undefined behaviour is first forced into range, and each
NaN, whose bits hosts choose differently, is replaced as soon as it could arise.
"""

from ir_types import I1, I32, I64, Type, Value, integer, number, random_constant

INTEGER_PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
FLOAT_PREDICATES = [
    "oeq",
    "one",
    "olt",
    "ole",
    "ogt",
    "oge",
    "ord",
    "ueq",
    "une",
    "ult",
    "ule",
    "ugt",
    "uge",
    "uno",
]
ATOMIC_UPDATES = [
    "xchg",
    "add",
    "sub",
    "and",
    "nand",
    "or",
    "xor",
    "max",
    "min",
    "umax",
    "umin",
    "uinc_wrap",
    "udec_wrap",
]
ARENA_SIZE = 256


class Expressions:
    """Writes the lines of one function. `known` holds the values that dominate the next line."""

    def __init__(self, random, palette, declarations):
        self.random = random
        self.palette = palette
        self.declarations = declarations
        self.lines = []
        self.known = []
        self.count = 0

    def name(self, prefix):
        self.count += 1
        return f"{prefix}{self.count}"

    def do(self, text):
        self.lines.append(f"  {text}")

    def emit(self, type, text):
        value = Value(type, self.name("%v"))
        self.do(f"{value.text} = {text}")
        return value

    def binary(self, op, x, y):
        y = number(x.type, y) if isinstance(y, int | float) else y
        return self.emit(x.type, f"{op} {x}, {y.text}")

    def compare(self, predicate, x, y):
        y = number(x.type, y) if isinstance(y, int | float) else y
        op = "icmp" if x.type.kind == "int" else "fcmp"
        return self.emit(x.type.of("int", 1), f"{op} {predicate} {x}, {y.text}")

    def select(self, condition, x, y):
        return self.emit(x.type, f"select {condition}, {x}, {y}")

    def cast(self, op, x, type):
        return x if x.type == type else self.emit(type, f"{op} {x} to {type}")

    def resize(self, x, bits, extension="zext"):
        return self.cast("trunc" if bits < x.type.bits else extension, x, x.type.of("int", bits))

    def intrinsic(self, name, result, arguments, overloads=None):
        name = ".".join(
            ["@llvm", name, *(each.suffix for each in overloads or [arguments[0].type])]
        )
        types = ", ".join(str(each.type) for each in arguments)
        self.declarations[f"declare {result} {name}({types})"] = None
        return self.emit(result, f"call {result} {name}({', '.join(map(str, arguments))})")

    def without_nan(self, x):
        if x.type.kind != "float":
            return x
        return self.select(self.compare("uno", x, x), number(x.type, 3.0), x)

    def pick(self, type):
        """A recent value, if there is one of this type."""
        candidates = [each for each in self.known if each.type == type][-6:]
        if candidates and self.random.random() < 0.8:
            return self.random.choice(candidates)
        return random_constant(self.random, type)

    def any_type(self):
        return self.random.choice(self.palette)

    def condition(self, lanes=0):
        types = [each for each in self.palette if each.lanes == lanes and not each.members]
        type = self.random.choice(types or [I32._replace(lanes=lanes)])
        predicates = INTEGER_PREDICATES if type.kind == "int" else FLOAT_PREDICATES
        return self.compare(self.random.choice(predicates), self.pick(type), self.pick(type))

    def index(self, limit):
        if self.random.random() < 0.5:
            return number(I32, self.random.randrange(limit))
        if limit & (limit - 1):
            return self.binary("urem", self.pick(I32), limit)
        return self.binary("and", self.pick(I32), limit - 1)

    def compute(self, type=None):
        """Make a new value, and remember it."""
        type = type or self.any_type()
        makers = [self.chosen, self.member_of]
        if type.members:
            makers += [self.with_member] * 3
        else:
            makers += [self.converted, self.converted, self.reinterpreted, self.loaded]
            if type.kind == "float":
                makers += [self.float_arithmetic] * 3 + [self.float_intrinsic] * 2
            else:
                makers += [self.arithmetic] * 5 + [self.division, self.shift, self.shift]
                makers += [self.promised, self.promised, self.bit_intrinsic, self.checked]
            makers += [self.with_lane, self.shuffled] * 2 if type.lanes else [self.reduced]
        value = self.random.choice(makers)(type) or self.chosen(type)
        self.known.append(value)
        return value

    def chosen(self, type):
        condition = self.condition(self.random.choice((0, type.lanes)))
        return self.select(condition, self.pick(type), self.pick(type))

    # Integers

    def arithmetic(self, type):
        op = self.random.choice(("add", "add", "sub", "mul", "and", "or", "xor"))
        return self.binary(op, self.pick(type), self.pick(type))

    def division(self, type):
        op = self.random.choice(("sdiv", "udiv", "srem", "urem"))
        if type.bits < 3:
            return None
        if self.random.random() < 0.5:
            divisor = self.random.choice((2, 3, 7, 10, 16, 641, -2, -5, 1 << type.bits - 1))
            usable = divisor % (1 << type.bits) not in (0, (1 << type.bits) - 1)
            return self.binary(op, self.pick(type), divisor) if usable else None
        y = self.pick(type)
        risky = self.compare("ult", self.binary("add", y, 1), 2)
        return self.binary(op, self.pick(type), self.select(risky, number(type, 1), y))

    def distance(self, type):
        if type.bits == 1 or self.random.random() < 0.6:
            return number(type, self.random.randrange(type.bits))
        return self.binary("urem", self.pick(type), type.bits)

    def shift(self, type):
        op = self.random.choice(("shl", "lshr", "ashr"))
        return self.binary(op, self.pick(type), self.distance(type))

    def promised(self, type):
        """An instruction with flags, on operands that are small enough to keep the promise."""
        if type.bits < 8:
            return None
        spare = type.bits // 2 + 1
        x, y = [self.binary("ashr", self.pick(type), spare) for _ in range(2)]
        positive = self.binary("lshr", self.pick(type), spare)
        match self.random.randrange(7):
            case 0:
                return self.binary("or disjoint", self.binary("shl nsw", x, 2), 3)
            case 1:
                return self.binary("ashr exact", self.binary("mul nsw", x, 12), 2)
            case 2:
                return self.binary("sdiv exact", self.binary("mul nsw", x, 6), 3)
            case 3:
                half = self.cast("trunc nsw", x, type.of("int", type.bits // 2))
                return self.cast("sext", half, type)
            case 4:
                half = self.cast("trunc nuw", positive, type.of("int", type.bits // 2))
                return self.cast("zext nneg", half, type)
        return self.binary(self.random.choice(("add nsw", "sub nsw", "mul nsw")), x, y)

    def bit_intrinsic(self, type):
        x, y = self.pick(type), self.pick(type)
        names = "smin smax umin umax abs ctlz cttz ctpop bitreverse bswap fshl fshr scmp ucmp"
        match name := self.random.choice(names.split()):
            case "abs" | "ctlz" | "cttz":
                return self.intrinsic(name, type, [x, number(I1, 0)])
            case "ctpop" | "bitreverse" | "bswap":
                return (
                    None if name == "bswap" and type.bits % 16 else self.intrinsic(name, type, [x])
                )
            case "fshl" | "fshr":
                return self.intrinsic(name, type, [x, self.random.choice((x, y)), self.pick(type)])
            case "scmp" | "ucmp":
                return self.intrinsic(name, type, [x, y], [type, type]) if type.bits > 1 else None
        return self.intrinsic(name, type, [x, y])

    def checked(self, type):
        x, y = self.pick(type), self.pick(type)
        name = self.random.choice("su") + self.random.choice(("add", "sub", "mul", "shl"))
        if name.endswith("shl"):
            return self.intrinsic(f"{name}.sat", type, [x, self.distance(type)])
        if not name.endswith("mul") and self.random.random() < 0.5:
            return self.intrinsic(f"{name}.sat", type, [x, y])
        pair = Type("struct", members=(type, type.of("int", 1)))
        both = self.intrinsic(f"{name}.with.overflow", pair, [x, y])
        value, flag = [
            self.emit(it, f"extractvalue {both}, {n}") for n, it in enumerate(pair.members)
        ]
        return self.select(flag, self.binary("xor", value, 1), value)

    # Floating point

    def float_arithmetic(self, type):
        op = self.random.choice(("fadd", "fsub", "fmul", "fdiv", "fneg", "frem"))
        if op == "fneg":
            return self.emit(type, f"fneg {self.pick(type)}")
        return self.without_nan(self.binary(op, self.pick(type), self.pick(type)))

    def float_intrinsic(self, type):
        names = (
            "fabs sqrt floor ceil trunc round rint roundeven copysign minimum maximum minnum maxnum"
        )
        name = self.random.choice(names.split())
        count = 2 if name.startswith(("copy", "m")) else 1
        value = self.without_nan(
            self.intrinsic(name, type, [self.pick(type) for _ in range(count)])
        )
        return self.binary("fadd", value, 0.0) if name.endswith("num") else value

    # Conversions

    def converted(self, type):
        sources = [each for each in self.palette if each.lanes == type.lanes and not each.members]
        source = self.random.choice([*sources, type.of("int", self.random.choice((8, 32, 64)))])
        x, sign = self.pick(source), self.random.choice("su")
        if source.kind == type.kind == "int":
            return self.resize(x, type.bits, "sext" if sign == "s" else "zext")
        if source.kind == type.kind:
            return self.cast("fpext" if source.bits < type.bits else "fptrunc", x, type)
        if source.kind == "int":
            if source.bits > 128 and type.bits <= 32:  # LLVM fails to overflow these to infinity.
                x = self.binary("ashr" if sign == "s" else "lshr", x, source.bits - 127)
            return self.cast(f"{sign}itofp", x, type)
        if type.bits <= 128 and self.random.random() < 0.5:
            return self.intrinsic(f"fpto{sign}i.sat", type, [x], [type, source])
        x = x if sign == "s" else self.intrinsic("fabs", source, [x])
        size = self.intrinsic("fabs", source, [x])
        fits = self.compare(
            "olt", size, 2.0 ** min(type.bits - 1, 15 if source.bits == 16 else 127)
        )
        return self.cast(f"fpto{sign}i", self.select(fits, x, number(source, 0.0)), type)

    def reinterpreted(self, type):
        source = self.any_type()
        if source.members:
            return None
        bits = self.cast("bitcast", self.pick(source), integer(source.total_bits))
        return self.without_nan(self.cast("bitcast", self.resize(bits, type.total_bits), type))

    # Aggregates and vectors

    def member_of(self, type):
        for whole in self.palette:
            if type in whole.members:
                indices = [n for n, member in enumerate(whole.members) if member == type]
                return self.emit(
                    type, f"extractvalue {self.pick(whole)}, {self.random.choice(indices)}"
                )
            if whole.lanes and whole.scalar == type:
                return self.emit(
                    type, f"extractelement {self.pick(whole)}, {self.index(whole.lanes)}"
                )
        return None

    def with_member(self, type):
        index = self.random.randrange(len(type.members))
        member = self.pick(type.members[index])
        return self.emit(type, f"insertvalue {self.pick(type)}, {member}, {index}")

    def with_lane(self, type):
        lane, index = self.pick(type.scalar), self.index(type.lanes)
        return self.emit(type, f"insertelement {self.pick(type)}, {lane}, {index}")

    def shuffled(self, type):
        source = self.random.choice(
            [it for it in [type, *self.palette] if it.lanes and it.scalar == type.scalar]
        )
        lanes = ", ".join(
            f"i32 {self.random.randrange(2 * source.lanes)}" for _ in range(type.lanes)
        )
        x, y = self.pick(source), self.pick(source)
        return self.emit(type, f"shufflevector {x}, {y}, <{type.lanes} x i32> <{lanes}>")

    def reduced(self, type):
        vectors = [each for each in self.palette if each.lanes and each.scalar == type]
        if not vectors:
            return None
        vector = self.pick(self.random.choice(vectors))
        if type.kind == "float":
            arguments = [self.pick(type), vector]
            return self.without_nan(
                self.intrinsic("vector.reduce.fadd", type, arguments, [vector.type])
            )
        name = self.random.choice(
            ["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"]
        )
        return self.intrinsic(f"vector.reduce.{name}", type, [vector])

    # Memory. Every type whose bytes are all defined shares the one arena.

    def fits_arena(self, type):
        return not type.members and type.total_bits % 8 == 0 and type.total_bits <= 4 * ARENA_SIZE

    def address(self, step):
        """In the first half of the arena, at a multiple of `step`."""
        index = self.index(ARENA_SIZE // 2 // step)
        flag = self.random.choice(("", "inbounds "))
        return self.emit("ptr", f"getelementptr {flag}[{step} x i8], ptr @arena, {index}")

    def loaded(self, type):
        if not self.fits_arena(type):
            return None
        if type in (integer(8), integer(16), I32, I64) and self.random.random() < 0.2:
            address, x = self.address(type.bits // 8), self.pick(type)
            if self.random.random() < 0.7:
                return self.emit(
                    type, f"atomicrmw {self.random.choice(ATOMIC_UPDATES)} {address}, {x} seq_cst"
                )
            old = self.random.choice((self.pick(type), self.emit(type, f"load {type}, {address}")))
            both = self.emit(
                Type("struct", members=(type, I1)),
                f"cmpxchg {address}, {old}, {x} seq_cst monotonic",
            )
            return self.emit(type, f"extractvalue {both}, 0")
        address = self.address(self.random.choice((1, 4, 8)))
        return self.without_nan(self.emit(type, f"load {type}, {address}, align 1"))

    def change_memory(self):
        type, address = self.any_type(), self.address(self.random.choice((1, 4, 8)))
        if self.fits_arena(type):
            self.do(f"store {self.pick(type)}, {address}, align 1")
        elif self.random.random() < 0.5:
            byte, size = self.pick(integer(8)), self.index(40)
            self.do(f"call void @llvm.memset.p0.i32({address}, {byte}, {size}, i1 false)")
        else:
            source, size = self.address(1), self.index(40)
            self.do(f"call void @llvm.memmove.p0.p0.i32({address}, {source}, {size}, i1 false)")

    def digest(self, x):
        """An i64 that depends on all of a number or vector, or on some members of an aggregate."""
        if x.type.members:
            total = number(I64, 0)
            for index in self.random.sample(
                range(len(x.type.members)), min(len(x.type.members), 3)
            ):
                member = self.emit(x.type.members[index], f"extractvalue {x}, {index}")
                total = self.binary("add", self.binary("mul", total, 31), self.digest(member))
            return total
        limbs = (x.type.total_bits + 63) // 64
        bits = self.resize(self.cast("bitcast", x, integer(x.type.total_bits)), 64 * limbs)
        if limbs == 1:
            return bits
        if x.type.lanes and 64 % x.type.bits:
            # LLVM 22 misjudges which bits are zero when such lanes are regrouped as a vector.
            total = number(I64, 0)
            for n in range(limbs):
                limb = self.resize(self.binary("lshr", bits, 64 * n), 64)
                total = self.binary("add", total, self.binary("mul", limb, 2 * n + 1))
            return total
        vector = self.cast("bitcast", bits, I64._replace(lanes=limbs))
        factors = ", ".join(f"i64 {2 * n + 1}" for n in range(limbs))
        weighed = self.binary("mul", vector, Value(vector.type, f"<{factors}>"))
        return self.intrinsic("vector.reduce.add", I64, [weighed])

    def observe(self, x):
        digest = self.digest(x)
        old = self.binary("mul", self.emit(I64, "load i64, ptr @hash"), 1000003)
        self.do(f"store {self.binary('add', old, digest)}, ptr @hash")
