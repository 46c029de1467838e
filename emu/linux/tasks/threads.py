"""The threads of the process and their kernel state. `scheduler` runs them."""

import errno
import time

from emu.linux.abi import PROCESS_ID, Call, Wait, failure
from emu.linux.tasks.signal_state import AlternateStack, Pending


class Thread:
    def __init__(self, identifier: int, blocked_signals: int) -> None:
        self.identifier = identifier
        self.context: list[int] = []
        """Its saved registers, while another thread runs."""
        self.waiting: tuple[Call, Wait] | None = None
        """The syscall that it is in the middle of, and what that waits for."""
        self.processor_time = 0
        self.blocked_signals = blocked_signals
        self.usual_signal_mask: int | None = None
        """What `blocked_signals` goes back to, while a call such as sigsuspend changes it."""
        self.pending_signals = Pending()
        self.alternate_stack = AlternateStack()
        self.exit_futex = 0
        """Cleared and woken when the thread ends, which is how pthread_join learns of it."""
        self.robust_list = 0


class Threads:
    def __init__(self) -> None:
        self.current = Thread(PROCESS_ID, 0)
        self.alive = {PROCESS_ID: self.current}
        """By identifier, oldest first."""
        self.must_settle = False
        """Set by a syscall that needs the scheduler to run before the program resumes."""
        self._total_time = 0
        self._charged_until = time.monotonic_ns()

    def find(self, identifier: int) -> Thread:
        """Zero stands for the caller."""
        thread = self.alive.get(identifier) if identifier else self.current
        if thread is None:
            raise failure(errno.ESRCH)
        return thread

    def processor_time(self, thread: Thread | None = None) -> int:
        """Of one thread or of them all: the time on the wall clock, less that spent waiting."""
        self.charge_time()
        return thread.processor_time if thread else self._total_time

    def charge_time(self, was_idle: bool = False) -> None:
        """Account for the time since the last call."""
        earlier, self._charged_until = self._charged_until, time.monotonic_ns()
        if not was_idle:
            self.current.processor_time += self._charged_until - earlier
            self._total_time += self._charged_until - earlier
