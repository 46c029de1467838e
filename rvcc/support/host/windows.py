"""Processes on Windows, where a job object holds each tree of them. See also `posix.py`."""

import sys

assert sys.platform == "win32"

import _thread
import ctypes
import errno
import os
import re
import signal
import struct
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from ctypes import c_size_t, c_void_p
from typing import Final

from rvcc.support.host import find_program
from rvcc.support.host.launch import Launch

CAN_FORK: Final = False
MOST_WORKERS: Final = 60
"""One wait takes at most 64 handles, and Python adds its own."""
IGNORED_BY_WORKERS: Final = (signal.SIGINT, signal.SIGBREAK)

_PROCESS_LIST, _EXTENDED_LIMITS = 3, 9
_LIMITS: Final = struct.Struct("16xI124x")
"""JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with only its flags."""
_NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x400, 0x2000
_COUNTERS: Final = struct.Struct("16xQ32xQ8x")
"""PROCESS_MEMORY_COUNTERS, with only the working set and the private bytes."""
_SUSPENDED: Final = 0x4
_CONTROL, _QUERY = 0x0901, 0x1010
"""Rights over a process: to put it in a job and resume it; to ask for its memory."""
_MOST_PROCESSES: Final = 1024
_FIRST_EXCEPTION, _LAST_EXCEPTION = 0xC000_0000, 0xEFFF_FFFF
_EXCEPTIONS: Final = {
    0xC000_0005: "Access violation",
    0xC000_001D: "Illegal instruction",
    0xC000_0094: "Division by zero",
    0xC000_00FD: "Stack overflow",
    0xC000_0135: "A DLL is missing",
    0xC000_0409: "Aborted",
}

_kernel: Final = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = c_void_p


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    _kernel.SetConsoleCtrlHandler(None, True)
    try:
        yield
    finally:
        _kernel.SetConsoleCtrlHandler(None, False)


def become_worker() -> None:
    """Whatever it starts ends with it, and goes on ignoring Ctrl-C, since it shares the console."""
    this_process = c_void_p(-1)
    _kernel.AssignProcessToJobObject(c_void_p(_new_job()), this_process)


def unwind_main_thread() -> None:
    _thread.interrupt_main(signal.SIGTERM)


def fatal_signal(status: int) -> str:
    """A process that crashes ends with the code of the exception."""
    if not _FIRST_EXCEPTION <= status <= _LAST_EXCEPTION:
        return ""
    return _EXCEPTIONS.get(status, f"Exception {status:#x}")


def posix_status(status: int) -> int:
    return -signal.SIGSEGV if fatal_signal(status) else status & 0xFF


def memory_allowance(size: int) -> AbstractContextManager[None] | None:
    return None


def memory_of(process: int) -> int:
    counters = ctypes.create_string_buffer(_COUNTERS.size)
    try:
        with _closing(_kernel.OpenProcess(_QUERY, False, process)) as handle:
            _kernel.K32GetProcessMemoryInfo(handle, counters, _COUNTERS.size)
    except OSError:  # It has ended.
        return 0
    return int(min(_COUNTERS.unpack(counters.raw)))


class Family(ExitStack):
    """The job ends with its only handle, and so with this process, however that ends."""

    def __init__(self, launch: Launch) -> None:
        super().__init__()
        with ExitStack() as stack:
            self._job = job = stack.enter_context(_closing(_new_job()))
            self.root = subprocess.Popen(
                _command_line(launch.command, launch.folder),
                cwd=launch.folder,
                stdin=launch.streams[0],
                stdout=launch.streams[1],
                stderr=launch.streams[2],
                env=launch.environment,
                creationflags=_SUSPENDED,  # So that it starts nothing before it is in the job.
            )
            stack.enter_context(self.root)
            stack.callback(self.root.kill)
            stack.callback(self._end)
            with _closing(_kernel.OpenProcess(_CONTROL, False, self.root.pid)) as root:
                _check(_kernel.AssignProcessToJobObject(job, root))
                ctypes.windll.ntdll.NtResumeProcess(root)
            self.push(stack.pop_all())

    def memory(self) -> int:
        return sum(map(memory_of, self._members()))

    def _members(self) -> list[int]:
        # Two counts of 32 bits, and then the ids.
        words = (c_size_t * (1 + _MOST_PROCESSES))()
        size = ctypes.sizeof(words)
        _kernel.QueryInformationJobObject(self._job, _PROCESS_LIST, words, size, None)
        return words[1 : 1 + (words[0] >> 32)]

    def _end(self) -> None:
        """Their files cannot be removed until they are gone."""
        _kernel.TerminateJobObject(self._job, 1)
        deadline = time.monotonic() + 1
        while self._members() and time.monotonic() < deadline:
            time.sleep(0.001)


def _command_line(command: Sequence[str], folder: str) -> str:
    """Windows would look for the program from this process's folder, and only as an .exe."""
    name, *arguments = command
    program = find_program(name, [folder] if os.path.dirname(name) else os.get_exec_path())
    if program is None:
        raise FileNotFoundError(errno.ENOENT, "there is no such .exe, .bat or .cmd file")
    words = [os.path.abspath(program), *arguments]
    if not program.lower().endswith((".bat", ".cmd")):
        return subprocess.list2cmdline(words)
    # A batch file is run by cmd.exe, for which quotes protect all but these.
    for word in words:
        if re.search(r'["%\r\n]', word):
            raise OSError(errno.EINVAL, f"a batch file cannot safely be given `{word}`")
    line = " ".join(it if re.fullmatch(r"[-\w.:/\\]+", it) else f'"{it}"' for it in words)
    shell = os.path.join(os.environ["SYSTEMROOT"], "System32", "cmd.exe")
    return f'"{shell}" /d /v:off /s /c "{line}"'


def _new_job() -> int:
    job = _check(_kernel.CreateJobObjectW(None, None))
    limits = _LIMITS.pack(_NO_CRASH_DIALOG | _KILL_ON_CLOSE)
    _check(_kernel.SetInformationJobObject(c_void_p(job), _EXTENDED_LIMITS, limits, len(limits)))
    return job


def _check(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


@contextmanager
def _closing(result: int) -> Iterator[c_void_p]:
    handle = c_void_p(_check(result))
    try:
        yield handle
    finally:
        _kernel.CloseHandle(handle)
