"""The syscall table. Any other number gets ENOSYS, so the sandbox denies by default."""

import errno
import struct
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Final

from emu.core.address_space import Memory
from emu.core.engine import A0
from emu.core.processor import Processor
from emu.linux.abi import PARENT_ID, PROCESS_ID, USER_ID, Call, error_result, failure
from emu.linux.clocks import Clocks
from emu.linux.fs.descriptors import Descriptors
from emu.linux.fs.paths import Paths
from emu.linux.fs.polling import Polling
from emu.linux.fs.read_write import Transfers
from emu.linux.fs.sandbox import Sandbox
from emu.linux.mappings import Mappings
from emu.linux.runtime_calls import Runtime
from emu.linux.shared_pages import SharedPages
from emu.linux.simulators import simulator_note
from emu.linux.system import System
from emu.linux.tasks.futexes import Futexes
from emu.linux.tasks.scheduler import CLONE_THREAD, Scheduler
from emu.linux.tasks.signal_calls import SignalCalls
from emu.linux.tasks.signals import Signals
from emu.linux.tasks.threads import Threads
from emu.linux.tasks.timers import Timers
from emu.loader import Image
from emu.stops import Exit
from emu.width import RV32

_MAX_NOTES: Final = 5
_C_TYPES: Final = {
    4: {"i": "i", "u": "I", "q": "q", "p": "I"},
    8: {"i": "i4x", "u": "I4x", "q": "q", "p": "Q"},
}
"""By the size of a register, the letters of a signature: int, unsigned, a 64-bit integer, and a
pointer or size. As in Linux, the first two ignore the upper half of a 64-bit register, and the
third takes two 32-bit registers, low half first."""
_TIME64: Final = {72: 413, 73: 414, 98: 422, 113: 403, 114: 406, 115: 407, 137: 421}
"""RV32 has the syscalls that take a `struct timespec` only under these other numbers."""
_RV64_ONLY: Final = (79, 80, 101, 163, 164, 169)
"""RV32 has only their successors: statx, clock_nanosleep, prlimit64 and clock_gettime."""


@cache
def _layout(signature: str, word: int) -> struct.Struct:
    return struct.Struct(f"={word}x" + "".join(_C_TYPES[word][letter] for letter in signature))


def _exit_group(status: int) -> int:
    raise Exit(status)


class Kernel:
    def __init__(
        self,
        image: Image,
        memory: Memory,
        processor: Processor,
        files: Descriptors,
        allow_dirs: Sequence[str],
        on_idle: Callable[[], None],
    ) -> None:
        self.notes: list[str] = []
        """For the user: what the sandbox refused, and the like."""
        self._memory = memory
        self._word = image.width.word
        self._processor = processor
        self.threads = threads = Threads()
        self._shared = shared = SharedPages(memory)
        self.runtime = runtime = Runtime(memory, files)
        self.signals = Signals(memory, processor, threads)
        signals = SignalCalls(memory, processor.engine, threads, self.signals)
        futexes, clocks = Futexes(memory, threads), Clocks(memory, threads)
        timers = Timers(memory, threads, self.signals)
        self.scheduler = scheduler = Scheduler(
            memory, processor, threads, futexes, self.signals, timers, on_idle
        )
        system, mappings = System(memory, files, threads), Mappings(memory, image, files, shared)
        transfers = Transfers(memory, files, shared, self.signals)
        polling = Polling(memory, files, signals)
        sandbox = Sandbox(allow_dirs, self.note)
        paths = Paths(memory, files, transfers, sandbox, system.random_bytes)
        # By number: the handler, and its signature.
        self._syscalls: dict[int, tuple[Callable[..., int | Call], str]] = {
            17: (paths.getcwd, "pp"),
            23: (files.dup, "i"),
            24: (files.dup3, "iii"),
            25: (files.fcntl, "iup"),
            29: (files.ioctl, "iup"),
            34: (paths.mkdirat, "ipu"),
            35: (paths.unlinkat, "ipi"),
            45: (paths.truncate, "pq"),
            46: (transfers.ftruncate, "iq"),
            48: (paths.faccessat, "ipi"),
            49: (paths.chdir, "p"),
            50: (paths.fchdir, "i"),
            56: (paths.openat, "ipuu"),
            57: (files.close, "i"),
            59: (files.pipe2, "pi"),
            61: (paths.getdents, "ipu"),
            62: (transfers.lseek, "iqu"),
            63: (transfers.read, "ipp"),
            64: (transfers.write, "ipp"),
            65: (transfers.readv, "ipu"),
            66: (transfers.writev, "ipu"),
            67: (transfers.positioned(transfers.read), "ippq"),  # pread64
            68: (transfers.positioned(transfers.write), "ippq"),  # pwrite64
            69: (transfers.positioned(transfers.readv), "ipuq"),  # preadv
            70: (transfers.positioned(transfers.writev), "ipuq"),  # pwritev
            72: (polling.pselect6, "ippppp"),
            73: (polling.ppoll, "puppp"),
            78: (paths.readlinkat, "ippi"),
            79: (paths.fstatat, "ippi"),
            80: (files.fstat, "ip"),
            82: (transfers.fsync, "i"),
            83: (transfers.fsync, "i"),  # fdatasync
            93: (scheduler.exit, "i"),
            94: (_exit_group, "i"),
            96: (futexes.set_tid_address, "p"),
            98: (futexes.futex, "piippu"),
            99: (futexes.set_robust_list, "pp"),
            100: (futexes.get_robust_list, "ipp"),
            101: (clocks.nanosleep, "pp"),
            102: (timers.getitimer, "up"),
            103: (timers.setitimer, "upp"),
            113: (clocks.clock_gettime, "ip"),
            114: (clocks.clock_getres, "ip"),
            115: (clocks.clock_nanosleep, "iipp"),
            122: (system.sched_setaffinity, "iup"),
            123: (system.sched_getaffinity, "iup"),
            124: (scheduler.sched_yield, ""),
            129: (signals.kill, "ii"),
            130: (signals.tkill, "ii"),
            131: (signals.tgkill, "iii"),
            132: (signals.sigaltstack, "pp"),
            133: (signals.sigsuspend, "pp"),
            134: (signals.sigaction, "ippp"),
            135: (signals.sigprocmask, "uppp"),
            136: (signals.sigpending, "pp"),
            137: (signals.sigtimedwait, "pppp"),
            138: (signals.sigqueueinfo, "iip"),
            139: (self.signals.sigreturn, ""),
            153: (clocks.times, "p"),
            155: (system.getpgid, "i"),
            156: (system.getpgid, "i"),  # getsid
            160: (system.uname, "p"),
            163: (system.getrlimit, "up"),
            164: (system.setrlimit, "up"),
            165: (clocks.getrusage, "ip"),
            166: (paths.umask, "u"),
            169: (clocks.gettimeofday, "pp"),
            172: (lambda: PROCESS_ID, ""),  # getpid
            173: (lambda: PARENT_ID, ""),  # getppid
            **dict.fromkeys(range(174, 178), (lambda: USER_ID, "")),  # getuid to getegid
            178: (lambda: threads.current.identifier, ""),  # gettid
            179: (system.sysinfo, "p"),
            198: (lambda: self._forbid("open a socket"), ""),
            199: (lambda: self._forbid("open a socket"), ""),  # socketpair
            214: (memory.set_break, "p"),
            215: (mappings.munmap, "pp"),
            216: (mappings.mremap, "pppup"),
            220: (self._clone, "upppp"),
            221: (lambda: self._forbid("start a process"), ""),  # execve
            222: (mappings.mmap, "ppuuip"),
            226: (mappings.mprotect, "ppu"),
            227: (mappings.msync, "ppu"),
            233: (mappings.madvise, "ppi"),
            240: (signals.tgsigqueueinfo, "iiip"),
            259: (mappings.flush_icache, "ppp"),
            261: (system.prlimit, "iupp"),
            276: (paths.renameat2, "ipipu"),
            278: (system.getrandom, "ppu"),
            291: (paths.statx, "ipiup"),
            439: (paths.faccessat, "ipii"),  # faccessat2
            0x10000: (runtime.putint, "i"),
            0x10001: (runtime.putfloat, "q"),
            0x10002: (runtime.putaddr, "p"),
            0x10003: (runtime.share_output, "p"),
            0x10004: (runtime.report, "ppu"),
        }
        if image.width is RV32:
            for number in _RV64_ONLY:
                del self._syscalls[number]
            for number, successor in _TIME64.items():
                self._syscalls[successor] = self._syscalls.pop(number)
            self._syscalls[25] = (files.fcntl64, "iup")
            self._syscalls[62] = (transfers.llseek, "iiupu")
            self._syscalls[222] = (mappings.mmap2, "ppuuip")

    def serve(self) -> bool:
        """Handle the ecall. False means that `settle` must run before the program resumes."""
        engine, memory = self._processor.engine, self._memory
        registers, used = engine.read_syscall(), memory.used
        handler, signature = self._syscalls.get(registers[0]) or (self._unknown, "")
        try:
            answer = handler(*_layout(signature, self._word).unpack_from(registers))
        except OSError as error:
            answer = error_result(error)
        result = answer if isinstance(answer, int) else self.scheduler.advance(answer)
        if result is None:
            return False
        engine.write(A0, result)
        if memory.used != used and not self._processor.tlb_covers(memory.used):
            return False
        return not (self.threads.must_settle or memory.tlb_is_stale or memory.code_is_stale)

    def settle(self) -> None:
        """Do the work that needs the CPU stopped."""
        memory, processor = self._memory, self._processor
        self.scheduler.settle()
        if memory.code_is_stale:
            processor.forget_code()
        if memory.tlb_is_stale:
            processor.flush_tlb()
        memory.tlb_is_stale = memory.code_is_stale = False
        if not processor.tlb_covers(memory.used):
            processor.grow_tlb(memory.used)

    def pause_soon(self) -> None:
        """Stop the CPU after the next syscall: a slice of slow syscalls can take long."""
        self.threads.must_settle = True

    def close(self) -> None:
        """End the syscalls that are still waiting, and write what is in shared mappings."""
        for thread in self.threads.alive.values():
            if thread.waiting:
                thread.waiting[0].close()
        with suppress(OSError):  # Linux drops this error too.
            self._shared.remove(0, self._memory.width.user_end)

    def _clone(self, flags: int, *arguments: int) -> int | Call:
        if not flags & CLONE_THREAD:
            return self._forbid("start a process")
        return self.scheduler.clone(flags, *arguments)

    def _forbid(self, deed: str) -> int:
        self.note(f"the program tried to {deed}, which the sandbox forbids")
        raise failure(errno.ENOSYS)

    def _unknown(self) -> int:
        if note := simulator_note(*self._processor.engine.read_syscall()[:2]):
            self.note(note)
        raise failure(errno.ENOSYS)

    def note(self, text: str) -> None:
        if text not in self.notes and len(self.notes) < _MAX_NOTES:
            self.notes.append(text)
