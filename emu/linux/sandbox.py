"""Decide which of the host's paths a program may use.

A path is judged by where it really leads, after every `..` and link. The program can make no link
and runs no second process, so it cannot change the answer between the check and the use.
"""

import errno
import os
from collections.abc import Callable, Sequence

from emu.linux.streams import failure
from emu.results import EmulatorError


class Sandbox:
    def __init__(self, folders: Sequence[str], note: Callable[[str], None]) -> None:
        for folder in folders:
            if not os.path.isdir(folder):
                raise EmulatorError(f"cannot allow {folder!r}: there is no such folder")
        self._roots = [os.path.join(os.path.realpath(folder), "") for folder in folders]
        self._note = note

    def resolve(self, base: str, path: str) -> str:
        """The real path of what `path` leads to from the folder `base`."""
        if not path:
            raise failure(errno.ENOENT)
        real = os.path.realpath(os.path.join(base, path))
        # At a loop of links realpath gives up and tidies the rest as text, links and all.
        settled = os.path.realpath(real) == real
        if settled and os.path.join(real, "").startswith(tuple(self._roots)):
            return real
        # A libc probes these by itself, and does without them.
        if not path.startswith(("/proc/", "/sys/", "/etc/localtime", "/usr/share/", "/usr/lib/")):
            self._note(f"the program was refused {path!r}; --allow-dir opens a folder to it")
        raise failure(errno.EACCES)

    def resolve_entry(self, base: str, path: str) -> str:
        """The real path of the name itself, which may be a link, for creating or removing it."""
        folder, name = os.path.split(path.rstrip("/"))
        if name in ("", ".", ".."):
            raise failure(errno.EINVAL)
        return os.path.join(self.resolve(base, folder or "."), name)
