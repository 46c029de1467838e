"""Random programs that strain an allocator, with the answers that they must print.

Each has many variables, all live to the end, in a flow graph with no structure. They are written
as phis, permuted on the way, and mixed with wide constants, floats and calls.
"""

import random

MASK = (1 << 64) - 1
STEPS = 60
CONSTANTS = [3, 77, 2048, 100_003, 1 << 40, 0x9E37_79B9_7F4A_7C15, MASK - 5000]
OPERATIONS = {
    "add": lambda x, y: x + y & MASK,
    "sub": lambda x, y: x - y & MASK,
    "xor": lambda x, y: x ^ y,
    "mul": lambda x, y: x * y & MASK,
}
ARITIES = (1, 3, 11)


def callee(arity):
    """It is opaque to the optimiser if it is called through its volatile pointer."""
    params = ", ".join(f"i64 %a{index}" for index in range(arity))
    lines = [f"@via{arity} = global ptr @mix{arity}"]
    lines += [f"define i64 @mix{arity}({params}) noinline {{", "%s0 = add i64 0, 1"]
    for index in range(arity):
        lines.append(f"%m{index} = mul i64 %s{index}, 31")
        lines.append(f"%s{index + 1} = add i64 %m{index}, %a{index}")
    return [*lines, f"ret i64 %s{arity}", "}"]


def mix(arguments):
    total = 1
    for argument in arguments:
        total = total * 31 + argument & MASK
    return total


class Tangle:
    def __init__(self, seed):
        self.random = chance = random.Random(seed)
        self.integers = chance.choice([3, 8, 16, 34] if seed % 16 else [110])
        self.floats = chance.choice([0, 0, 5, 36])
        self.call_rate = chance.choice([0, 0.1, 0.3])
        self.computes_jumps = chance.random() < 0.25
        self.buffer = chance.choice(["", "", "alloca [5000 x i8]", "alloca i8, i64 %steps"])
        count = chance.randint(1, 9)
        self.blocks = [
            [self.statement() for _ in range(chance.randint(0, 12))] for _ in range(count)
        ]
        self.exits = [
            (chance.randrange(self.integers), chance.sample(range(count), min(count, width)))
            for width in chance.choices([1, 2, 2, 6], k=count)
        ]

    def statement(self):
        chance = self.random
        x, y, z = chance.choices(range(self.integers), k=3)
        if chance.random() < self.call_rate:
            arguments = chance.choices(range(self.integers), k=chance.choice(ARITIES))
            return "call", x, arguments, chance.random() < 0.5
        if self.floats and chance.random() < 0.3:
            return "float", x, *chance.choices(range(self.floats), k=3)
        kind = chance.choice(["swap", "constant", "variable", "variable"])
        operand = chance.choice(CONSTANTS) if kind == "constant" else z
        return kind, x, y, operand, chance.choice(list(OPERATIONS))

    def answer(self):
        values = list(range(1, self.integers + 1))
        floats = [float(index) for index in range(self.floats)]
        block = 0
        for step in range(STEPS):
            for kind, x, *rest in self.blocks[block]:
                if kind == "call":
                    values[x] = mix([values[index] for index in rest[0]])
                elif kind == "float":
                    floats[rest[0]] = (
                        floats[rest[1]] * 0.25 + floats[rest[2]] * 0.5 + (values[x] & 255)
                    )
                elif kind == "swap":
                    values[x], values[rest[0]] = values[rest[0]], values[x]
                else:
                    operand = rest[1] if kind == "constant" else values[rest[1]]
                    values[x] = OPERATIONS[rest[2]](values[rest[0]], operand)
            chooser, targets = self.exits[block]
            block = targets[(values[chooser] + step & MASK) % len(targets)]
        return mix(values + [int(each) for each in floats])

    def text(self, name):
        """The function, which must be given STEPS."""
        kinds = ["i64"] * (self.integers + 1) + ["double"] * self.floats
        first = [*range(1, self.integers + 1), 0, *(f"{index}.0" for index in range(self.floats))]
        incoming = [[] for _ in self.blocks]
        incoming[0].append(("entry", first))
        self.name, self.count = name, 0
        bodies, finals = [], []
        for index, statements in enumerate(self.blocks):
            self.lines = []
            names = [f"%b{index}.{place}" for place in range(len(kinds))]
            for statement in statements:
                self.write(names, *statement)
            self.write_exit(index, names)
            finals.append((f"b{index}", names))
            for target in self.exits[index][1]:
                incoming[target].append((f"b{index}.on", names))
            bodies.append(self.lines)
        lines = [f"define i64 @{name}(i64 %steps) noinline {{", "entry:"]
        if self.buffer:
            lines += [f"%buffer = {self.buffer}", "store volatile ptr %buffer, ptr @buffer"]
        lines.append("br label %b0")
        for index, body in enumerate(bodies):
            lines += [f"b{index}:", *phis(f"b{index}", kinds, incoming[index]), *body]
        self.lines = [*lines, "end:", *phis("end", kinds, finals)]
        total = 1
        for place, kind in enumerate(kinds):
            if place != self.integers:
                value = f"%end.{place}"
                if kind == "double":
                    value = self.value(f"fptosi double {value} to i64")
                total = self.value(f"add i64 {self.value(f'mul i64 {total}, 31')}, {value}")
        labels = ", ".join(f"ptr blockaddress(@{name}, %b{index})" for index in range(len(bodies)))
        table = [f"@{name}.labels = global [{len(bodies)} x ptr] [{labels}]"]
        return [*self.lines, f"ret i64 {total}", "}", *(table if self.computes_jumps else [])]

    def value(self, text):
        self.count += 1
        self.lines.append(f"%t{self.count} = {text}")
        return f"%t{self.count}"

    def write(self, names, kind, x, *rest):
        if kind == "call":
            arguments, indirect = rest
            target = f"@mix{len(arguments)}"
            if indirect:
                target = self.value(f"load volatile ptr, ptr @via{len(arguments)}")
            listed = ", ".join(f"i64 {names[index]}" for index in arguments)
            names[x] = self.value(f"call i64 {target}({listed})")
        elif kind == "float":
            result, one, other = (self.integers + 1 + index for index in rest)
            quarter = self.value(f"fmul double {names[one]}, 0.25")
            half = self.value(f"fmul double {names[other]}, 0.5")
            small = self.value(f"sitofp i64 {self.value(f'and i64 {names[x]}, 255')} to double")
            both = self.value(f"fadd double {quarter}, {half}")
            names[result] = self.value(f"fadd double {both}, {small}")
        elif kind == "swap":
            names[x], names[rest[0]] = names[rest[0]], names[x]
        else:
            operand = rest[1] if kind == "constant" else names[rest[1]]
            names[x] = self.value(f"{rest[2]} i64 {names[rest[0]]}, {operand}")

    def write_exit(self, index, names):
        chooser, targets = self.exits[index]
        step = names[self.integers]
        way = self.value(
            f"urem i64 {self.value(f'add i64 {names[chooser]}, {step}')}, {len(targets)}"
        )
        names[self.integers] = self.value(f"add i64 {step}, 1")
        done = self.value(f"icmp eq i64 {names[self.integers]}, %steps")
        cases = " ".join(f"i64 {key}, label %b{each}" for key, each in enumerate(targets) if key)
        self.lines += [f"br i1 {done}, label %end, label %b{index}.on", f"b{index}.on:"]
        if not self.computes_jumps or index % 3 == 2:
            self.lines.append(f"switch i64 {way}, label %b{targets[0]} [{cases}]")
            return
        digits = sum(target << 4 * key for key, target in enumerate(targets))
        shifted = self.value(f"lshr i64 {digits}, {self.value(f'shl i64 {way}, 2')}")
        target = self.value(f"and i64 {shifted}, 15")
        entry = self.value(f"getelementptr ptr, ptr @{self.name}.labels, i64 {target}")
        address = self.value(f"load ptr, ptr {entry}")
        self.lines.append(
            f"indirectbr ptr {address}, [{', '.join(f'label %b{each}' for each in targets)}]"
        )


def phis(block, kinds, incoming):
    if not incoming:
        return [f"%{block}.{place} = freeze {kind} undef" for place, kind in enumerate(kinds)]
    return [
        f"%{block}.{place} = phi {kind} "
        + ", ".join(f"[{names[place]}, %{pred}]" for pred, names in incoming)
        for place, kind in enumerate(kinds)
    ]


def program(seeds):
    """The text of a program with a tangle for each seed, and what it prints."""
    tangles = {f"tangle{seed}": Tangle(seed) for seed in seeds}
    lines = [
        "declare void @putint(i32)",
        f"@steps = global i64 {STEPS}",
        "@buffer = global ptr null",
    ]
    for arity in ARITIES:
        lines += callee(arity)
    main = ["define i32 @main() {", "%steps = load volatile i64, ptr @steps"]
    for name, tangle in tangles.items():
        lines += tangle.text(name)
        main.append(f"%{name} = call i64 @{name}(i64 %steps)")
        main.append(f"%{name}.rest = urem i64 %{name}, 1000000007")
        main.append(f"%{name}.low = trunc i64 %{name}.rest to i32")
        main.append(f"call void @putint(i32 %{name}.low)")
    output = "".join(f"{each.answer() % 1_000_000_007}\n" for each in tangles.values())
    return "\n".join([*lines, *main, "ret i32 0", "}", ""]), output
