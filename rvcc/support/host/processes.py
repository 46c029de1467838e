"""To start, bound and end processes, and leave none behind. `posix.py` documents the rest."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from typing import IO, Final

from rvcc.support.host.launch import Bounds, Launch

if sys.platform == "win32":
    from rvcc.support.host.windows import *  # noqa: F403
    from rvcc.support.host.windows import Family, posix_status
else:
    from rvcc.support.host.posix import *  # noqa: F403
    from rvcc.support.host.posix import Family, posix_status

_POLL_SECONDS: Final = 0.02


class ProcessTree(Family):
    """`streams` are the command's standard three. Raises `OSError` if it cannot be started."""

    def __init__(
        self,
        command: Sequence[str],
        folder: str,
        streams: Sequence[IO[bytes]],
        environment: Mapping[str, str] | None = None,
        bounds: Bounds | None = None,
    ) -> None:
        super().__init__(Launch(command, folder, streams, environment, bounds))

    def wait(self, seconds: float) -> int | None:
        """The command's status, which is negative for a signal; None if it is still running."""
        try:
            return self.root.wait(seconds)
        except subprocess.TimeoutExpired:
            return None


def run_bounded(
    command: Sequence[str],
    streams: Sequence[IO[bytes]],
    environment: Mapping[str, str],
    *,
    seconds: float,
    stack: int,
    memory: int,
    output: int,
) -> int | None:
    """The command's status as on Linux; None if it took over `seconds`.

    It is given about this many bytes for its stack, its data and each stream. 0 is no limit.
    """
    started, bounds = time.monotonic(), Bounds(stack, memory, output)
    with ProcessTree(command, os.curdir, streams, environment, bounds) as tree:
        while (status := tree.wait(_POLL_SECONDS)) is None:
            if 0 < seconds < time.monotonic() - started:
                return None
            written = max(os.fstat(stream.fileno()).st_size for stream in streams[1:])
            if 0 < memory < tree.memory() or 0 < output < written:
                return -signal.SIGABRT
    return posix_status(status)
