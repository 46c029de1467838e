"""A process as a debugger sees it: threads, registers and memory, and a run to the next stop."""

from collections.abc import Callable, Collection
from typing import Final

from emu.core.address_space import BadAddressError
from emu.core.paging import PAGE
from emu.core.processor import SLICE
from emu.gdb.numbering import FCSR, FFLAGS, FRM, PC
from emu.gdb.traps import Traps
from emu.linux.tasks.signal_state import SI_USER, sender_info
from emu.linux.tasks.threads import Thread
from emu.loader import EXECUTE, READ, WRITE
from emu.process import Process
from emu.stops import BREAKPOINT, SIGINT, SIGTRAP, Halt, Pause, Stop, Trap

_FIELDS_OF_FCSR: Final = {FFLAGS: (0, 0x1F), FRM: (5, 0x7), FCSR: (0, 0xFF)}
"""The shift and the mask of each."""
_ECALL_SIZE: Final = 4


class Debuggee:
    """It starts stopped, before its first instruction."""

    def __init__(self, process: Process, is_interrupted: Callable[[], bool]) -> None:
        self.process = process
        self.threads = process.kernel.threads
        self._is_interrupted = is_interrupted
        self._processor = process.processor
        self._processor.start_counting()
        self.traps = Traps(self._processor)
        self._stepping: Thread | None = self.threads.current
        self._has_stepped = True
        self._count_at_step: int | None = None
        """The count of instructions, if the last slice was a step."""
        self._faults: dict[tuple[Thread, int], Trap] = {}
        """By thread and pc, as gdb may call a function before it passes the signal on."""
        process.debugger = self
        self.stop = process.run()
        self.is_over = False
        """Whether `stop` has ended the process, and no longer only stopped it."""

    def resume(
        self, allowed: Collection[int] | None, stepping: Thread | None, signals: dict[int, int]
    ) -> None:
        """Run the allowed threads, or all, after giving each the signal under its identifier.

        As under ptrace, a fault takes effect only if its signal is passed on here; otherwise the
        instruction runs again. A limit or an abort cannot be undone, and ends the process.
        """
        process, stop = self.process, self.stop
        self._stepping, self._has_stepped, self._count_at_step = stepping, False, None
        if not isinstance(stop, Pause | Trap):
            self.is_over = True
            return
        try:
            for identifier, signal in signals.items():
                self._deliver(self.threads.alive[identifier], signal)
        except Stop as end:
            self.stop, self.is_over = end, True
            return
        current = self.threads.current
        if current.identifier not in signals and (allowed is None or current.identifier in allowed):
            self._skip_ebreak()
        self.traps.install()
        process.kernel.scheduler.allowed = allowed
        self.threads.charge_time(was_idle=True)
        self.stop = process.run()
        self.threads.charge_time()
        if isinstance(self.stop, Trap):
            self._faults[self.threads.current, self._processor.pc] = self.stop
        is_ctrl_c_here = isinstance(self.stop, Halt) and self.stop.ending == "interrupt"
        self.is_over = self.stop.ending == "exit" or is_ctrl_c_here

    def detach(self) -> Stop:
        """Let it run to its end. The instruction of a fault runs again."""
        self.traps.breakpoints.clear()
        self.traps.watchpoints.clear()
        self.process.debugger = None
        self.resume(None, None, {})
        return self.stop

    def check_interrupt(self) -> None:
        if self._is_interrupted():
            raise Pause(SIGINT)

    def next_slice(self) -> int:
        count = self._processor.instructions
        self._has_stepped |= self._count_at_step not in (None, count)
        is_stepping = self.threads.current is self._stepping
        if is_stepping and self._has_stepped:
            raise Pause(SIGTRAP)
        self.check_interrupt()
        self._count_at_step = count if is_stepping else None
        return 1 if is_stepping else SLICE

    def registers(self, thread: Thread) -> list[int]:
        """By gdb's numbers."""
        pc, *values, fcsr = self._context(thread)
        fields = (fcsr >> shift & mask for shift, mask in _FIELDS_OF_FCSR.values())
        return [0, *values[:31], pc, *values[31:], *fields]

    def set_register(self, thread: Thread, number: int, value: int) -> None:
        context = self._context(thread)
        if number in _FIELDS_OF_FCSR:
            shift, mask = _FIELDS_OF_FCSR[number]
            context[-1] = context[-1] & ~(mask << shift) | (value & mask) << shift
        elif number == PC:
            context[0] = value & ~1
        elif number:
            context[number - (number > PC)] = value
        if context == self._context(thread):
            return
        if thread.waiting:  # It will make its syscall again, if it gets back to that.
            thread.waiting[0].close()
            thread.waiting = None
        if thread is not self.threads.current:
            thread.context = context
            return
        if context[0] != self._processor.pc:
            self._processor.jump(context[0])
        self._processor.set_registers(context[1:])

    def read(self, address: int, size: int) -> bytes:
        """As many of the bytes as lie before the first that the program could not read or run."""
        memory, data = self.process.memory, b""
        while len(data) < size:
            at = address + len(data)
            length = min(size - len(data), PAGE - at % PAGE)
            if memory.stack_floor <= at < memory.stack_low:  # Looking must not make it grow.
                data += bytes(length)
            elif memory.allows(at, length, READ):
                data += memory.read(at, length)
            elif code := self._processor.code_at(at, length):
                data += code[:length]
            else:
                break
        return data

    def write(self, address: int, data: bytes) -> None:
        """Code and constants can be changed too. Raises `BadAddressError`."""
        memory, size = self.process.memory, len(data)
        try:
            memory.grow_stack(address)
        except Halt:
            raise BadAddressError from None
        if size and not any(memory.allows(address, size, kind) for kind in (READ, EXECUTE)):
            raise BadAddressError
        memory.view(address, size, 0)[:] = data
        memory.code_is_stale |= memory.permissions_at(address) != READ | WRITE

    def _context(self, thread: Thread) -> list[int]:
        """A thread that waits in a syscall is shown at its ecall."""
        pc, *rest = self._processor.save() if thread is self.threads.current else thread.context
        return [pc - _ECALL_SIZE * bool(thread.waiting), *rest]

    def _skip_ebreak(self) -> None:
        """One that has stopped the program has done its work, but gdb leaves the pc at it."""
        thread, processor = self.threads.current, self._processor
        trap = self._faults.pop((thread, processor.pc), None)
        if trap and trap.cause == BREAKPOINT:
            processor.pc += 4 if self.read(processor.pc, 1)[0] & 3 == 3 else 2
            self._has_stepped |= thread is self._stepping

    def _deliver(self, thread: Thread, signal: int) -> None:
        is_current = thread is self.threads.current
        trap = self._faults.pop((thread, self._processor.pc), None) if is_current else None
        if trap and trap.signal == signal:
            if not self.process.enter_handler(trap):
                raise trap
        else:
            info = sender_info(self._processor.width, signal, SI_USER)
            self.process.kernel.signals.send(signal, info, thread)
        # A step into a handler ends before the handler's first instruction.
        self._has_stepped |= thread is self._stepping
