"""The CPU in user mode: running it, stopping at traps, and counting instructions exactly.

Unicorn can stop after a given number of instructions but does not say how many it ran. So a
counted run goes in slices, and a trap exits through a loop that counts the slice's unused budget.
"""

import struct
import time
from collections.abc import Callable
from typing import Final

from emu.core.engine import F0, FCSR, MSTATUS, PC, PRIVILEGE, SATP, T0, T1, T2, X0, Engine
from emu.core.paging import PAGE, SATP_VALUE, TABLE_SPAN, Directory, Region
from emu.loader import EXECUTE, READ
from emu.stops import BREAKPOINT, ECALL, FETCH_CAUSES, ILLEGAL_INSTRUCTION, Trap

SERVICE_START: Final = 0x3F_8000_0000
"""Where the emulator's own guest code lies, above everything of the program's."""

_COUNT_REST: Final = SERVICE_START
_TOUCH_PAGES: Final = SERVICE_START + 8
SIGNAL_RETURN: Final = SERVICE_START + 24
_SERVICE_CODE: Final = struct.pack(
    "<8I",
    0x00128293,  # addi t0, t0, 1
    0xFFDFF06F,  # j    .-4
    0x0002C003,  # lbu  zero, 0(t0)
    0x007282B3,  # add  t0, t0, t2
    0xFE629CE3,  # bne  t0, t1, .-8
    0x00000073,  # ecall
    0x08B00893,  # li   a7, 139
    0x00000073,  # ecall
)
_ALIASES: Final = SERVICE_START + PAGE

SLICE: Final = 1 << 16
_SHORTEST_SLICE: Final = 256
_FIRST_TLB_SIZE: Final = 256
_MAX_TLB_SIZE: Final = 1 << 15
_TLB_WINDOW: Final = 0.09
"""A flush more than 0.1 seconds after the TLB last grew may shrink it."""
_FPU_ON: Final = 0x6000
_CONTEXT: Final = (*range(X0 + 1, X0 + 32), *range(F0, F0 + 32), FCSR)


class Processor:
    def __init__(self, directory: Directory, counting: bool) -> None:
        self.engine: Engine = directory.engine
        self.pc = 0
        """Where `resume` starts. After a trap, the instruction that did not complete."""
        self.after_ecall = False
        """Whether the CPU last stopped at a syscall, which is then just before the pc."""
        self.counting = counting
        self.instructions = 0
        self.count_is_exact = True
        """An ebreak leaves no way to count the rest of its slice, so all of that is charged."""
        self.on_syscall: Callable[[], bool] = lambda: False
        """Handles an ecall, and returns whether the program can continue at once."""
        self.on_illegal: Callable[[], bool] = lambda: False
        """May emulate the instruction at the pc in Unicorn's place, and returns whether it did."""
        self._slice = SLICE
        self._left = False
        self._saved_t0 = 0
        self._raised: BaseException | None = None
        self._tlb_size = _FIRST_TLB_SIZE
        self._tlb_grown_at = 0.0

        self._service = Region(directory, SERVICE_START, _MAX_TLB_SIZE * PAGE // 2 + TABLE_SPAN)
        self._service.store(SERVICE_START, _SERVICE_CODE)
        self._service.map(SERVICE_START, _ALIASES, READ | EXECUTE)
        self.engine.on_trap(self._on_trap)
        self.engine.write(MSTATUS, _FPU_ON)
        self.engine.write(SATP, SATP_VALUE)
        self.engine.write(PRIVILEGE, 0)  # Last, as user mode cannot write those CSRs.

    def resume(self, most: int) -> None:
        """Run until a trap, a syscall that cannot go on or, when counting, the end of a slice.

        A slice has at most `most` instructions. Raises `Trap`, or whatever `on_syscall` raised.
        """
        executed = self._run(min(most, self._slice))
        self.instructions += executed
        # Counting the rest of a slice takes time, so a program that often traps gets short ones.
        self._slice = min(max(2 * executed, self._slice // 2, _SHORTEST_SLICE), SLICE)
        raised, self._raised = self._raised, None
        if isinstance(raised, Trap):
            if raised.cause == ILLEGAL_INSTRUCTION and self.on_illegal():
                return
            self.instructions -= self.counting and raised.cause not in FETCH_CAUSES
        if raised is not None:
            raise raised

    def fail(self, error: BaseException) -> None:
        """End the run with `error` from a hook, which cannot raise through Unicorn's C frames."""
        self._raised = error
        self.engine.stop()

    def start_counting(self) -> None:
        """Run in slices from now on. Code translated so far has no counter in it."""
        if not self.counting:
            self.counting = True
            self.engine.flush_code()

    def watch_translation(self, hook: Callable[[int, int], None], addresses: range) -> None:
        """As `Engine.on_translation`, with no block left out. The core must be counting."""
        self.engine.on_translation(hook, addresses)
        self.engine.start(_COUNT_REST + 4, 1)  # Only its jump.

    def registers(self) -> list[int]:
        return [0, *(self.engine.read(X0 + number) for number in range(1, 32))]

    def save(self) -> list[int]:
        """The pc, x1 to x31, f0 to f31 and fcsr: the order of Linux's signal context."""
        return [self.pc, *map(self.engine.read, _CONTEXT)]

    def restore(self, context: list[int]) -> None:
        self.jump(context[0])
        for register, value in zip(_CONTEXT, context[1:], strict=True):
            self.engine.write(register, value)

    def jump(self, address: int) -> None:
        """Switch context. As under Linux, this clears the reservation of an lr."""
        self.pc, self.after_ecall = address, False
        self.engine.write(PRIVILEGE, 0)  # Unicorn drops it at every change of mode, even to itself.

    def flush_tlb(self) -> None:
        self.engine.flush_tlb()
        if time.monotonic() - self._tlb_grown_at > _TLB_WINDOW:
            self._tlb_size = _FIRST_TLB_SIZE

    def tlb_covers(self, size: int) -> bool:
        return self._tlb_size >= min(size // PAGE, _MAX_TLB_SIZE)

    def grow_tlb(self, size: int) -> None:
        """Make room in the TLB for `size` bytes, without which scattered access is 7 times slower.

        The TLB doubles only when it is flushed over 70% full, so fill it and flush it in turn.
        """
        context, after_ecall, on_syscall = self.save(), self.after_ecall, self.on_syscall
        self.on_syscall = lambda: False
        while not self.tlb_covers(size):
            pages = self._tlb_size * 3 // 4
            end = _ALIASES + pages * PAGE
            self._service.alias(_ALIASES, end, SERVICE_START)
            for register, value in ((T0, _ALIASES), (T1, end), (T2, PAGE)):
                self.engine.write(register, value)
            self.pc = _TOUCH_PAGES
            self._run(3 * pages + 1)
            self.engine.flush_tlb()
            self._tlb_size *= 2
        self._tlb_grown_at = time.monotonic()
        self.restore(context)
        self.after_ecall, self.on_syscall = after_ecall, on_syscall

    def _run(self, budget: int) -> int:
        """How many instructions were started; zero unless counting."""
        engine = self.engine
        self._left = self.after_ecall = False
        if not engine.start(self.pc, budget if self.counting else 0):
            self._raised, self.count_is_exact = Trap(BREAKPOINT), False
        if not self._left:
            self.pc = engine.read(PC)
        elif self.counting:
            budget -= 2 * engine.read(T0) - (engine.read(PC) != _COUNT_REST)
            engine.write(T0, self._saved_t0)
        return budget if self.counting else 0

    def _on_trap(self, _: object, cause: int) -> None:
        if cause != ECALL:
            self._raised = Trap(cause)
            self._leave(-4)
            return
        try:
            if self.on_syscall():
                return
        except BaseException as error:
            self._raised = error
        self.after_ecall = True
        self._leave(0)

    def _leave(self, adjustment: int) -> None:
        engine = self.engine
        self._left = True
        self.pc = (engine.read(PC) + adjustment) % (1 << 64)
        if self.counting:
            self._saved_t0 = engine.read(T0)
            engine.write(T0, 0)
            engine.write(PC, _COUNT_REST)
        else:
            engine.stop()
