"""One program in one emulator, from its first instruction to the `Stop` that ends it."""

import _thread
import contextlib
import math
import time
from collections.abc import Callable, Sequence
from typing import Final, Protocol

from emu.core.address_space import BadAddressError, Memory
from emu.core.engine import SP, X0, Engine
from emu.core.paging import Directory
from emu.core.processor import Processor, may_read_count
from emu.linux.fs.console import Console, InheritedInput, InheritedOutput
from emu.linux.fs.descriptors import Descriptors
from emu.linux.fs.streams import POLL_SECONDS, CapturedOutput, GivenInput, Stream
from emu.linux.initial_stack import build_stack
from emu.linux.kernel import Kernel
from emu.loader import Image
from emu.results import Limits
from emu.stops import FETCH_CAUSES, SIGSEGV, Exit, Halt, Pause, Stop, Trap

_USUAL_CODE: Final = 1
"""The si_code of a fault: SEGV_MAPERR, ILL_ILLOPC, TRAP_BRKPT or BUS_ADRALN."""
_SEGV_ACCERR: Final = 2


class Debugger(Protocol):
    """It is called only where the process can be resumed, and may raise `Pause` there."""

    def check_interrupt(self) -> None:
        """Every thread is waiting."""

    def next_slice(self) -> int:
        """The most instructions that the current thread may now run."""


class Process:
    """Use it in a `with` block, which frees the emulator and the program's files."""

    def __init__(
        self,
        image: Image,
        arguments: Sequence[str],
        limits: Limits,
        *,
        stdin: bytes | None,
        capture: bool,
        allow_dirs: Sequence[str] = (),
        counting: bool = False,
    ) -> None:
        self.image = image
        self.arguments = arguments
        self.limits = limits
        self.pause_hooks: list[Callable[[], None]] = []
        """Called each time the CPU stops, perhaps in the middle of a block."""
        self.debugger: Debugger | None = None
        """With one, a fault stops the process before any handler runs."""
        self.seconds = 0.0
        """How long it has run, which leaves out the time for which it was stopped."""
        self._is_loaded = False
        self._halt: Halt | None = None
        self._deadline = math.inf
        self.console = Console(self.check_halt)
        self.stdin = InheritedInput(self.console) if stdin is None else GivenInput(stdin)
        self.stdout, self.stderr = (
            CapturedOutput() if capture else InheritedOutput(self.console, descriptor)
            for descriptor in (1, 2)
        )
        standard: list[Stream] = [self.stdin, self.stdout, self.stderr]
        with contextlib.ExitStack() as resources:
            self.engine = Engine(image.width)
            resources.callback(self.engine.close)
            directory = Directory(self.engine)
            resources.callback(directory.close)
            self.memory = Memory(directory, image, limits)
            self.processor = Processor(directory, self.memory)
            if counting or limits.max_instructions or may_read_count(image):
                self.processor.start_counting()
            self.files = Descriptors(self.memory, standard, limits.max_output)
            resources.callback(self.files.close_all)
            self.kernel = Kernel(
                image, self.memory, self.processor, self.files, allow_dirs, self._on_idle
            )
            resources.callback(self.kernel.close)
            self._resources = resources.pop_all()
        self.processor.on_syscall = self.kernel.serve
        self.processor.pc = image.entry

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def run(self) -> Stop:
        """Start the program, or resume it after a `Pause` or a `Trap`.

        It executes in a second thread, since Python sees no Ctrl-C while Unicorn has this one.
        """
        outcome: list[BaseException] = []
        running = _thread.allocate_lock()

        def work() -> None:
            try:
                try:
                    self._execute()
                except (Exit, Pause):
                    self.console.flush()  # A reader that has stalled can still cost the time limit.
                    raise
            except BaseException as end:
                outcome.append(end.with_traceback(None) if isinstance(end, Stop) else end)
            running.release()

        started = time.monotonic() - self.seconds
        self._deadline = started + (self.limits.timeout or math.inf)
        running.acquire()
        _thread.start_new_thread(work, ())
        unexpected: BaseException | None = None
        while not outcome:
            try:
                if self._halt is not None:  # Repeated, as an early request is lost.
                    self.kernel.pause_soon()
                    if not self.processor.counting:
                        self.engine.stop()
                running.acquire(timeout=POLL_SECONDS if self._halt is None else 0.002)
                self._check_clock()
                self.console.offer()
            except BaseException as error:
                # Whatever a signal handler raises must wait until the core has stopped.
                self._halt = Halt("interrupt", "interrupted")
                unexpected = None if isinstance(error, KeyboardInterrupt) else error
        self.seconds = time.monotonic() - started
        end = unexpected or outcome.pop()
        if not isinstance(end, Stop):
            raise end
        return self._halt if self._halt is not None and self._halt.ending == "interrupt" else end

    def accessed_address(self) -> int | None:
        """The address that the instruction at the pc loads from or stores to."""
        from emu.core.decode import decode

        try:
            instruction = decode(self.memory.fetch(self.processor.pc), self.image.width.xlen)
        except BadAddressError:
            return None
        if instruction is None or not instruction.accesses_memory:
            return None
        return (
            self.engine.read(X0 + instruction.rs1) + instruction.immediate & self.image.width.mask
        )

    def enter_handler(self, trap: Trap) -> bool:
        """Deliver the signal of a fault at the pc. False if the program has no handler for it."""
        address = None if trap.cause in FETCH_CAUSES else self.accessed_address()
        culprit = self.processor.pc if address is None else address
        is_forbidden = trap.signal == SIGSEGV and self.memory.is_mapped(culprit, 1)
        code = _SEGV_ACCERR if is_forbidden else _USUAL_CODE
        return self.kernel.signals.catch_fault(trap.signal, code, culprit)

    def _execute(self) -> None:
        processor, limit = self.processor, self.limits.max_instructions
        if not self._is_loaded:
            self._is_loaded = True
            self.memory.load(self.image)
            self.engine.write(SP, build_stack(self.memory, self.image, self.arguments))
        while True:
            self.kernel.settle()
            self.check_halt()
            if limit and processor.instructions >= limit:
                headline = f"instruction limit exceeded: still running after {limit:,} instructions"
                raise Halt("instruction-limit", headline)
            most = self.kernel.scheduler.rest_of_turn
            if self.debugger:
                most = min(most, self.debugger.next_slice())
            try:
                try:
                    processor.resume(min(limit - processor.instructions, most) if limit else most)
                finally:
                    for hook in self.pause_hooks:
                        hook()
            except Trap as trap:
                if not self._recover(trap):
                    raise

    def _recover(self, trap: Trap) -> bool:
        """Let the program go on, if the stack only had to grow or there is a signal handler."""
        address = None if trap.cause in FETCH_CAUSES else self.accessed_address()
        if address is not None and self.memory.grow_stack(address):
            return True
        return not self.debugger and self.enter_handler(trap)

    def _on_idle(self) -> None:
        self.check_halt()
        if self.debugger:
            self.debugger.check_interrupt()

    def _check_clock(self) -> None:
        if self._halt is None and time.monotonic() >= self._deadline:
            headline = f"time limit exceeded: still running after {self.limits.timeout:g} s"
            self._halt = Halt("timeout", headline)

    def check_halt(self) -> None:
        self._check_clock()
        if self._halt is not None:
            raise self._halt
