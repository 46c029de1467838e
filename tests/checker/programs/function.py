"""Which statements a generated function is made of."""

from . import accesses, buffers, calls, flow, kernels, loops, runaways, scalars, waste
from .body import Body

_LOOPS = [loops.loop, loops.loop, runaways.runaway]
_COMMON = scalars.STATEMENTS + flow.STATEMENTS + accesses.STATEMENTS + calls.STATEMENTS
_COMMON += buffers.STATEMENTS
_RARE = flow.RARE_STATEMENTS + accesses.RARE_STATEMENTS + calls.RARE_STATEMENTS


class Function(Body):
    """`allowed` has the effects that it may have."""

    def __init__(self, program, symbol, allowed):
        super().__init__(program)
        self.symbol = symbol
        self.allowed = allowed
        self.pointers = []  # What it may pass on as `p` or `q`.
        self.passed_arrays = []  # The places of its own `p` and `q`.
        self.has_invoke = self.has_noalias = False
        self.uses_memory = "read" in allowed
        random = self.random
        # Each function has few kinds of statement, so that some are tidy enough for any pass.
        chosen = [scalars.add_up, *random.sample(_COMMON, random.randint(2, 8))]
        chosen += random.sample(_RARE + kernels.STATEMENTS, self.chance(0.6))
        chosen += random.sample(waste.STATEMENTS, self.chance(0.4))
        chosen += random.sample(waste.FOR_ONE_PASS, self.chance(0.35))
        chosen += random.choices(_LOOPS, k=random.randint(0, 3))
        chosen += [calls.call] * self.pick(0, 2) + [calls.throw_or_exit] * program.throws
        self.repertoire = [each for each in chosen if each.needs <= allowed]
        if self.uses_memory:
            self.arrays = random.sample(program.arrays, random.randint(1, 3))
            self.arrays += random.sample(program.tables, self.chance(0.3))
            self.cells = [self.pick(*program.cells[:2]), self.pick(*program.cells)]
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
            self.random.choice(self.pick(_LOOPS, _LOOPS, shapes, shapes, others, self.repertoire))(
                self
            )

    def leaf_statement(self):
        if "write" in self.allowed:
            accesses.update(self)
        self.accumulate(self.load(self.any_place()) if self.uses_memory else self.expression(32))

    def close(self):
        for variable in self.variables:
            if self.chance(0.5):
                self.accumulate(self.value_of(variable))
        return self.value_of(self.sum)

    def definition(self, header):
        personality = "@__gxx_personality_v0" if self.program.throws else "@personality"
        return self.text(header + f" personality ptr {personality}" * self.has_invoke)
