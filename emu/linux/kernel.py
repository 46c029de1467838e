"""The table of syscalls. What is not in it answers ENOSYS, so nothing is open by oversight."""

import errno
from collections.abc import Callable, Sequence
from typing import Final

from emu.engine import A0
from emu.linux.descriptors import Descriptors
from emu.linux.paths import Paths
from emu.linux.runtime import Runtime
from emu.linux.sandbox import Sandbox
from emu.linux.signals import Signals
from emu.linux.system import System
from emu.linux.threads import PROCESS_ID, Threads
from emu.memory import Memory
from emu.processor import Processor
from emu.stops import Exit

_MAX_NOTES: Final = 5
_FORBIDDEN: Final = {
    198: "open a socket",
    199: "open a socket",
    220: "start a process",
    221: "start a process",
}
_LINUX_ERRORS: Final = {
    errno.EAGAIN: 11,
    errno.ENAMETOOLONG: 36,
    errno.ENOSYS: 38,
    errno.ENOTEMPTY: 39,
    errno.ELOOP: 40,
    errno.EOPNOTSUPP: 95,
}
"""The errors that other hosts number differently."""


def _exit_group(status: int) -> int:
    raise Exit(status)


def _accept() -> int:
    return 0


class Kernel:
    def __init__(
        self,
        memory: Memory,
        processor: Processor,
        files: Descriptors,
        allow_dirs: Sequence[str],
        check_halt: Callable[[], None],
    ) -> None:
        self.notes: list[str] = []
        """What the sandbox refused, for the user."""
        self._memory = memory
        self._processor = processor
        self._deferred: list[Callable[[], None]] = []
        self.threads = threads = Threads(memory, processor, self._deferred.append, check_halt)
        self.signals = signals = Signals(memory, processor, threads, self._deferred.append)
        self.runtime = runtime = Runtime(memory, files)
        paths = Paths(memory, files, Sandbox(allow_dirs, self._note))
        system = System(memory, files)
        # By number: the handler, and how many arguments it takes.
        self._syscalls: dict[int, tuple[Callable[..., int], int]] = {
            17: (paths.getcwd, 2),
            23: (files.dup, 1),
            24: (files.dup3, 2),
            25: (files.fcntl, 3),
            29: (files.ioctl, 3),
            34: (paths.mkdirat, 3),
            35: (paths.unlinkat, 3),
            46: (files.ftruncate, 2),
            48: (paths.faccessat, 3),
            49: (paths.chdir, 1),
            56: (paths.openat, 4),
            57: (files.close, 1),
            61: (paths.getdents, 3),
            62: (files.lseek, 3),
            63: (files.read, 3),
            64: (files.write, 3),
            65: (files.readv, 3),
            66: (files.writev, 3),
            67: (files.pread, 4),
            68: (files.pwrite, 4),
            73: (files.ppoll, 2),
            79: (paths.fstatat, 3),
            80: (files.fstat, 2),
            82: (_accept, 0),  # fsync
            93: (threads.exit, 1),
            94: (_exit_group, 1),
            96: (threads.set_tid_address, 1),
            98: (threads.futex, 4),
            99: (_accept, 0),  # set_robust_list
            101: (threads.nanosleep, 1),
            113: (system.clock_gettime, 2),
            114: (system.clock_getres, 2),
            115: (threads.clock_nanosleep, 3),
            123: (system.sched_getaffinity, 3),
            124: (threads.sched_yield, 0),
            129: (signals.kill, 2),
            130: (signals.tkill, 2),
            131: (signals.tgkill, 3),
            132: (_accept, 0),  # sigaltstack
            134: (signals.sigaction, 3),
            135: (signals.sigprocmask, 3),
            139: (signals.sigreturn, 0),
            153: (system.times, 1),
            160: (system.uname, 1),
            163: (system.getrlimit, 2),
            165: (system.getrusage, 2),
            169: (system.gettimeofday, 1),
            # The ids of the process, its parent, its user and its group.
            **dict.fromkeys(range(172, 178), (lambda: PROCESS_ID, 0)),
            178: (threads.gettid, 0),
            179: (system.sysinfo, 1),
            214: (memory.set_break, 1),
            215: (system.munmap, 2),
            220: (threads.clone, 5),
            222: (system.mmap, 6),
            226: (system.mprotect, 3),
            233: (system.madvise, 3),
            259: (system.flush_icache, 0),
            261: (system.prlimit, 4),
            276: (paths.renameat, 5),
            278: (system.getrandom, 2),
            0x10000: (runtime.putint, 1),
            0x10001: (runtime.putfloat, 1),
            0x10002: (runtime.putaddr, 1),
            0x10003: (runtime.share_output, 1),
            0x10004: (runtime.report, 3),
        }

    def serve(self) -> bool:
        """Answer the ecall just made. False means that `settle` must come before going on."""
        engine, memory = self._processor.engine, self._memory
        number, *arguments = engine.read_syscall()
        used = memory.used
        try:
            if number not in self._syscalls:
                raise OSError(errno.ENOSYS, "no such syscall")
            handler, arity = self._syscalls[number]
            result = handler(*arguments[:arity])
        except BrokenPipeError:
            raise
        except OSError as error:
            code = error.errno or errno.EIO
            result = -_LINUX_ERRORS.get(code, code)
            if code == errno.ENOSYS and number in _FORBIDDEN:
                self._note(f"the program tried to {_FORBIDDEN[number]}, which the sandbox forbids")
        engine.write(A0, result)
        if memory.used != used and not self._processor.tlb_covers(memory.used):
            return False
        return not (self._deferred or memory.tlb_is_stale or memory.code_is_stale)

    def settle(self) -> None:
        """Do what cannot be done while the core is running."""
        memory, processor = self._memory, self._processor
        while self._deferred:
            self._deferred.pop(0)()
        self.threads.switch()
        if memory.code_is_stale:
            processor.engine.flush_code()
        if memory.tlb_is_stale:
            processor.flush_tlb()
        memory.tlb_is_stale = memory.code_is_stale = False
        if not processor.tlb_covers(memory.used):
            processor.grow_tlb(memory.used)

    def _note(self, text: str) -> None:
        if text not in self.notes and len(self.notes) < _MAX_NOTES:
            self.notes.append(text)
