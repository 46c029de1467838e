"""The conventions of all syscalls: errors, blocking, and Linux's constants and time formats.

A syscall is a function that returns its result or raises `OSError`. One that may have to wait is a
generator instead, which yields a `Wait`; a signal ends the wait by raising EINTR at the `yield`.
"""

import errno
import math
import os
import time
from collections.abc import Callable, Generator
from typing import Final, NamedTuple, TypeAlias

from emu.core.address_space import Memory

PROCESS_ID: Final = 1000
"""Also that of the first thread, the process group and the session."""
PARENT_ID: Final = 1
USER_ID: Final = 1000
"""Also that of the group. Every file appears to belong to both."""
SECOND: Final = 10**9
"""Times are in nanoseconds."""

_LINUX_ERRORS: Final = {
    **{number: number for number in range(1, 35)},
    errno.EAGAIN: 11,
    errno.ETXTBSY: 26,
    errno.EDEADLK: 35,
    errno.ENAMETOOLONG: 36,
    errno.ENOSYS: 38,
    errno.ENOTEMPTY: 39,
    errno.ELOOP: 40,
    errno.EOVERFLOW: 75,
    errno.EILSEQ: 84,
    errno.ENOTSUP: 95,
    errno.EOPNOTSUPP: 95,
    errno.ETIMEDOUT: 110,
    errno.ESTALE: 116,
    errno.EDQUOT: 122,
}
"""By the host's number. Hosts agree on most of the first 34. Any other error becomes EIO."""


class Wait(NamedTuple):
    is_over: Callable[[], bool] = lambda: False
    deadline: float = math.inf
    """By the monotonic clock."""
    restarts: bool = False
    """Whether the syscall is restarted after a handler with SA_RESTART."""
    on_host_input: bool = False
    """Whether the host's standard input may end it."""


PAUSE: Final = Wait(lambda: True)
"""Only stops the CPU, whose pc cannot be saved or changed while it runs."""

Call: TypeAlias = Generator[Wait, None, int]


class _SyscallError(OSError):
    """A class of its own, so that EPIPE does not become `BrokenPipeError`."""


def failure(number: int) -> OSError:
    return _SyscallError(number, os.strerror(number))


def require(condition: object, number: int = errno.EINVAL) -> None:
    if not condition:
        raise failure(number)


def error_result(error: OSError) -> int:
    """The negated errno for a0. A broken pipe on the host's output ends the run instead."""
    if isinstance(error, BrokenPipeError):
        raise error
    return -_LINUX_ERRORS.get(error.errno or 0, errno.EIO)


def read_time(memory: Memory, address: int, unit: int = 1) -> int:
    """A `struct timespec`, which has 64-bit seconds, or with a unit of 1000 a `struct timeval`."""
    seconds, fraction = memory.unpack("ql" if unit == 1 else "ll", address)
    require(seconds >= 0 and 0 <= fraction * unit < SECOND)
    return seconds * SECOND + fraction * unit


def write_time(memory: Memory, address: int, nanoseconds: int, unit: int = 1) -> None:
    seconds, fraction = divmod(nanoseconds, SECOND)
    memory.pack("qq" if unit == 1 else "LL", address, seconds, fraction // unit)


def read_deadline(memory: Memory, timeout: int) -> float:
    """When the `struct timespec` at `timeout` will have passed; never, for a null pointer."""
    return time.monotonic_ns() + read_time(memory, timeout) if timeout else math.inf


def time_until(deadline: float) -> int:
    return max(int(deadline) - time.monotonic_ns(), 0)
