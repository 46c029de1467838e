"""A whole program: its symbols, its calls, and how a run of it comes out."""

from typing import NamedTuple

from rvcc.ir.module import WEAK

from . import effects
from .endings import Exit, OutOfFuelError, UnsupportedError, Unwind, ViolationError
from .frame import Frame
from .instructions import as_bytes
from .integers import signed
from .library import LIBRARY, runtime_symbol
from .memory import Memory
from .routine import Routine


class Outcome(NamedTuple):
    """What no pass may change."""

    stdout: bytes
    status: int
    volatile_accesses: int


class Interpreter:
    """Runs a module as often as it is asked to. Tell it to `forget` each function that changes."""

    def __init__(self, module):
        self.module = module
        self.routines = {}
        self.instructions = 0  # In the last run.

    def forget(self, function=None):
        """Or all of them."""
        if function is None:
            self.routines.clear()
        self.routines.pop(function, None)

    def run(self, fuel):
        """`fuel` is the most instructions to run."""
        machine = _Machine(self.module.target, self.routines, fuel)
        try:
            status = machine.start(self.module)
        except RecursionError:
            raise OutOfFuelError from None
        self.instructions = fuel - machine.fuel
        return Outcome(bytes(machine.output), status, machine.volatile_accesses)


class _Machine:
    """One run."""

    def __init__(self, target, routines, fuel):
        self.target = target
        self.routines = routines
        self.fuel = fuel
        self.memory = Memory(target.xlen)
        self.addresses = {}
        self.output = bytearray()
        self.volatile_accesses = 0
        self.thrown = {}  # The address of each exception's type.

    def start(self, module):
        def run_all(entries):
            for _, symbol, _ in entries:
                self._enter(self._frame_for(symbol, {}), symbol)

        main = next((each for each in module.symbols if each.name == "main"), None)
        if main is None or main.function is None:
            raise UnsupportedError("it has no `main`")
        try:
            run_all(sorted(module.constructors, key=_priority))
            status = self._enter(self._frame_for(main, {0: 1}), main).get(0, 0) & 0xFF
        except Exit as ending:
            status = ending.status
        except Unwind:
            raise UnsupportedError("nothing catches its exception") from None
        run_all(sorted(module.destructors, key=_priority)[::-1])
        return status

    def address_of(self, symbol):
        """A global is laid out when it is first named."""
        address = self.addresses.get(symbol)
        if address is not None:
            return address
        if symbol.alias_of is not None:
            return signed(self.address_of(symbol.alias_of) + symbol.imm, self.target.xlen)
        if symbol.function is None and symbol.data is None and symbol.name not in LIBRARY:
            if symbol.linkage == WEAK:
                return 0
            own = None if symbol.name.startswith(".L") else runtime_symbol(symbol.name, self.target)
            if own is not None:
                return self.address_of(own)
        found = self.memory.define(symbol)
        self.addresses[symbol] = found.address
        for field in symbol.data.pointers if symbol.data else ():
            number = self.address_of(field.target) + field.addend
            number -= self.address_of(field.base) if field.base else 0
            found.contents[field.offset : field.offset + field.size] = as_bytes(number, field.size)
        return found.address

    def call(self, frame, call):
        """Leave the results in `frame`, and let the call stand there for all that was done."""
        address, *numbers = [frame.registers[arg] for arg in call.args]
        callee = self._callee(call, address)
        inner = self._frame_for(callee, dict(zip(call.locations, numbers, strict=True)))
        before, ending = (len(self.output), self.volatile_accesses), None
        try:
            frame.results = self._enter(inner, callee)
        except (Exit, Unwind) as raised:
            ending = raised
        inner.pop_to(0)
        was_observed = before != (len(self.output), self.volatile_accesses)
        effects.check_ending(call, callee, ending, was_observed)
        for touched, mask, writing in inner.footprint():
            effects.check_touch(frame, call, callee, touched, writing)
            frame.note(call, touched, mask, writing)
        if ending is not None:
            raise ending

    def _callee(self, call, address):
        found = self.memory.around(address)
        callee = found.symbol if found is not None and found.address == address else None
        if callee is None or callee.data is not None:
            raise ViolationError(f"address {address:#x} is that of no function")
        if callee.function is None and callee.name not in LIBRARY:
            raise UnsupportedError(f"it calls {callee!r}")
        return callee

    def _frame_for(self, callee, arguments):
        function = callee.function
        if function is not None and function not in self.routines:
            self.routines[function] = Routine(function)
        return Frame(self, self.routines.get(function), arguments)

    def _enter(self, frame, callee):
        if frame.routine is not None:
            return frame.routine.run(frame)
        return {0: LIBRARY[callee.name](frame, *frame.arguments.values()) or 0}


def _priority(entry):
    return entry[0]
