"""One activation of a function: its values, its part of the stack, and what it has touched."""

from rvcc.ir import ops

from .aliasing import History
from .endings import ViolationError


class Frame:
    """A library function's has no `routine`, and passes None for the instruction."""

    __slots__ = (
        "arguments", "histories", "machine", "memory", "objects", "registers", "results", "routine",
    )  # fmt: skip

    def __init__(self, machine, routine, arguments):
        self.machine = machine
        self.memory = machine.memory
        self.routine = routine
        self.arguments = arguments  # By location, as are the `results` of its latest call.
        self.results = {}
        self.registers = {}  # The latest number of each value.
        self.objects = []  # On the stack, oldest first.
        self.histories = {}

    def push(self, size, origin):
        self.objects.append(self.memory.allocate(size, origin))
        return self.objects[-1].address

    def pop_to(self, depth):
        while len(self.objects) > depth:
            self.objects.pop().is_live = False

    def read(self, instruction, address, size):
        found, offset = self.memory.find(address, size)
        self.note(instruction, found, (1 << size) - 1 << offset, False)
        return found.contents[offset : offset + size]

    def write(self, instruction, address, contents):
        size = len(contents)
        found, offset = self.memory.find(address, size)
        if found.is_constant():
            raise ViolationError(f"this writes the constant {found}")
        self.note(instruction, found, (1 << size) - 1 << offset, True)
        found.contents[offset : offset + size] = contents

    def note(self, instruction, touched, mask, writing):
        history = self.histories.get(touched)
        if history is None:
            history = self.histories[touched] = History()
        if instruction is None:
            history.exposed |= 0 if writing else mask & ~history.written
            history.written |= mask if writing else 0
            return
        answers = self.routine.answers
        is_new = instruction not in (history.writers if writing else history.readers)
        if is_new and (instruction, touched.origin) not in answers.checked:
            is_plain = instruction.op.traits & (ops.LOADS | ops.STORES)
            if is_plain and (touched.symbol is not None or touched in self.objects):
                answers.check_root(instruction, touched)
        if writing:
            history.note_write(instruction, mask, answers)
        else:
            history.note_read(instruction, mask, answers)

    def footprint(self):
        """After it has ended: (object, mask, writing) for all that its caller could notice."""
        for touched, history in self.histories.items():
            if touched.is_live and not touched.is_constant():
                if history.exposed:
                    yield touched, history.exposed, False
                if history.written:
                    yield touched, history.written, True
