"""The CPU in user mode: running it, and stopping at traps.

Unicorn runs the program's own code for as long as that will do. From the first need to count, to
observe, or to run an instruction that Unicorn lacks, it runs what `emu.translation` makes of it.
"""

import re
import struct
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from emu.core.address_space import Memory
from emu.core.engine import F0, FCSR, MSTATUS, PC, PRIVILEGE, SATP, T0, T1, T2, X0, Engine
from emu.core.paging import PAGE, Directory, Region
from emu.loader import EXECUTE, READ, Image
from emu.stops import BREAKPOINT, ECALL, ILLEGAL_INSTRUCTION, Trap

if TYPE_CHECKING:
    from emu.translation.translator import Translator

_TOUCH_PAGES, _SIGNAL_RETURN = 0, 16
"""Offsets in the emulator's own guest code."""
_SERVICE_CODE: Final = struct.pack(
    "<6I",
    0x0002C003,  # lbu  zero, 0(t0)
    0x007282B3,  # add  t0, t0, t2
    0xFE629CE3,  # bne  t0, t1, .-8
    0x00000073,  # ecall
    0x08B00893,  # li   a7, 139
    0x00000073,  # ecall
)

SLICE: Final = 1 << 16
_FIRST_TLB_SIZE: Final = 256
_MAX_TLB_SIZE: Final = 1 << 15
_TLB_WINDOW: Final = 0.09
"""A flush more than 0.1 seconds after the TLB last grew may shrink it."""
_FPU_ON: Final = 0x6000
_CONTEXT: Final = (*range(X0 + 1, X0 + 32), *range(F0, F0 + 32), FCSR)
_COUNT_READ: Final = rb"%b(?<=[\x73\xf3][\x20-\x3f\x60-\x7f][\x00\x20].)"
"""A read of cycle or instret. Its last byte comes first, as a search for one byte is fast."""
_LAST_BYTES: Final = {32: (b"\xc0", b"\xc8"), 64: (b"\xc0",)}
"""RV32 reads the upper halves separately."""


def may_read_count(image: Image) -> bool:
    """Unicorn answers such a read with the host's clock and no trap, so it has to be foreseen."""
    return any(
        (start + found.end()) % 2 == 0
        for start, _, contents, permissions in image.segments
        if permissions & EXECUTE
        for last in _LAST_BYTES[image.width.xlen]
        for found in re.finditer(_COUNT_READ % last, contents)
    )


class Processor:
    def __init__(self, directory: Directory, memory: Memory) -> None:
        self.engine: Engine = directory.engine
        self.directory = directory
        self.width = directory.width
        self.pc = 0
        """Where `resume` starts. After a trap, the instruction that did not complete."""
        self.after_ecall = False
        """Whether the CPU last stopped at a syscall, which is then just before the pc."""
        self.on_syscall: Callable[[], bool] = lambda: False
        """Handles an ecall, and returns whether the program can continue at once."""
        self.on_switch: Callable[[], None] = lambda: None
        """Called when a signal or another thread takes the CPU, and when it is given back."""
        self._memory = memory
        self._translator: Translator | None = None
        self._stopped_at: int | None = None
        self._raised: BaseException | None = None
        self._tlb_size = _FIRST_TLB_SIZE
        self._tlb_grown_at = 0.0

        start = self.width.service_start
        self.signal_return = start + _SIGNAL_RETURN
        self._service = Region(directory, start, _MAX_TLB_SIZE * PAGE // 2 + directory.span)
        self._service.store(start, _SERVICE_CODE)
        self._service.map(start, start + PAGE, READ | EXECUTE)
        self.engine.on_trap(self._on_trap)
        self.engine.write(MSTATUS, _FPU_ON)
        self.engine.write(SATP, directory.satp)
        self.engine.write(PRIVILEGE, 0)  # Last, as user mode cannot write those CSRs.

    @property
    def counting(self) -> bool:
        return self._translator is not None and self._translator.counting

    @property
    def instructions(self) -> int:
        """How many have completed since counting began."""
        return self._translator.instructions if self._translator else 0

    def translator(self) -> "Translator":
        """Run translated code from now on. The CPU must be stopped, if this is the first call."""
        if self._translator is None:
            from emu.translation.translator import Translator

            self._translator = Translator(self.directory, self.code_at)
            self._tlb_size = _FIRST_TLB_SIZE  # Attaching memory may shrink it.
        return self._translator

    def start_counting(self) -> None:
        """Run in slices from now on."""
        if not self.counting:
            self.translator().counting = True
            self.translator().forget()

    def resume(self, most: int) -> None:
        """Run until a trap, a syscall that cannot go on or, when counting, the end of a slice.

        A slice has 1 to `most` instructions. Raises `Trap`, or whatever a hook raised.
        """
        if translator := self._translator:
            self.pc = translator.leave(self._run(translator.enter(self.pc, most)))
        else:
            self.pc = self._run(self.pc)
        raised, self._raised = self._raised, None
        if isinstance(raised, Trap) and not translator and self._needs_translator(raised):
            self.translator()
        elif raised is not None:
            raise raised

    def forget_code(self) -> None:
        """Call this when code, or the permission to run it, has changed."""
        if self._translator:
            self._translator.forget()
        else:
            self.engine.flush_code()

    def registers(self) -> list[int]:
        return [0, *(self.engine.read(X0 + number) for number in range(1, 32))]

    def save(self) -> list[int]:
        """The pc, x1 to x31, f0 to f31 and fcsr: the order of Linux's signal context."""
        return [self.pc, *map(self.engine.read, _CONTEXT)]

    def restore(self, context: list[int]) -> None:
        self.jump(context[0])
        self.set_registers(context[1:])

    def set_registers(self, values: list[int]) -> None:
        """All that `save` gives but the pc."""
        for register, value in zip(_CONTEXT, values, strict=True):
            self.engine.write(register, value)

    def jump(self, address: int) -> None:
        """Switch context. As under Linux, this clears the reservation of an lr."""
        self.pc, self.after_ecall = address, False
        self.on_switch()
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
        saved = {register: self.engine.read(register) for register in (T0, T1, T2)}
        after_ecall, on_syscall = self.after_ecall, self.on_syscall
        self.on_syscall = lambda: False
        start = end = self._service.start + PAGE
        while not self.tlb_covers(size):
            pages = self._tlb_size * 3 // 4
            end = start + pages * PAGE
            self._service.alias(start, end, self._service.start)
            for register, value in ((T0, start), (T1, end), (T2, PAGE)):
                self.engine.write(register, value)
            self._run(self._service.start + _TOUCH_PAGES)
            self.engine.flush_tlb()
            self._tlb_size *= 2
        self._service.map(start, end, 0)  # A wild pointer is to fault there too.
        self._tlb_grown_at = time.monotonic()
        for register, value in saved.items():
            self.engine.write(register, value)
        self.after_ecall, self.on_syscall = after_ecall, on_syscall

    def code_at(self, address: int, size: int) -> bytes:
        """What can be executed there: the program's code, or the return from a signal handler."""
        if self.signal_return <= address < self._service.start + len(_SERVICE_CODE):
            return _SERVICE_CODE[address - self._service.start :]
        return self._memory.executable_part(address, size)

    def _needs_translator(self, trap: Trap) -> bool:
        if trap.cause != ILLEGAL_INSTRUCTION:
            return False
        from emu.core.decode import decode

        instruction = decode(int.from_bytes(self.code_at(self.pc, 4), "little"), self.width.xlen)
        return instruction is not None and bool(instruction.extension or instruction.counter)

    def _run(self, start: int) -> int:
        """The result is the address at which the CPU stopped."""
        self._stopped_at, self.after_ecall = None, False
        if not self.engine.start(start):
            self._raised = Trap(BREAKPOINT)
        return self.engine.read(PC) if self._stopped_at is None else self._stopped_at

    def _on_trap(self, _: object, cause: int) -> None:
        """Nothing can be raised through Unicorn's C frames, so it is kept for `resume`."""
        address = None if cause == ECALL else self.engine.read(PC) - 4 & self.width.mask
        try:
            if address is None:
                if self.on_syscall():
                    return
            elif self._translator and (handler := self._translator.cache.handlers.get(address)):
                if handler():
                    return
            else:
                self._raised = Trap(cause)
        except BaseException as error:
            self._raised = error
        self.after_ecall = address is None
        self._stopped_at = self.engine.read(PC) if address is None else address
        self.engine.stop()
