"""Decide which of the host's paths a program may use.

A path is checked after resolving every `..` and symbolic link. The program can make no link
and runs no second process, so it cannot change the answer between the check and the use.

Names are compared exactly, since some folders of a host may ignore case while others do not.
Another spelling of an allowed folder is known by its inode, and replaced with the allowed one.
"""

import errno
import os
import posixpath
import stat
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

from emu import host
from emu.linux.abi import failure, require
from emu.results import EmulatorError

_MAX_LINKS: Final = 40
_PROBED: Final = ("/proc/", "/sys/", "/etc/localtime", "/usr/share/", "/usr/lib/")
"""A libc tries these by itself, and does without them."""


def require_folder(real: str, searched: bool = True) -> None:
    """A folder that is `searched` must also permit that."""
    status = os.stat(os.path.join(real, ".") if searched else real)
    require(stat.S_ISDIR(status.st_mode), errno.ENOTDIR)


class Sandbox:
    def __init__(self, folders: Sequence[str], note: Callable[[str], None]) -> None:
        for folder in folders:
            if not os.path.isdir(folder):
                raise EmulatorError(f"cannot allow {folder!r}: there is no such folder")
        self._roots = tuple(os.path.join(os.path.realpath(folder), "") for folder in folders)
        self._note = note

    def resolve(self, base: str, path: str, follow: bool = True, or_above: bool = False) -> str:
        """The real path of what `path` leads to from the folder `base`.

        Without `follow`, a link at its end stands for itself. `or_above` also admits a folder on
        the way to an allowed one, for a use that reveals no more than that it is there.
        """
        require(path, errno.ENOENT)
        real = self._walk(base, path, follow)
        if real and (self._allows(real) or (or_above and self._is_ancestor(real))):
            return real
        if not path.startswith(_PROBED):
            self._note(f"the program was refused {path!r}; --allow-dir opens a folder to it")
        raise failure(errno.EACCES)

    def resolve_entry(self, base: str, path: str, if_dots: int) -> str:
        """The real path of the name itself, which may be a link, for creating or removing it.

        `if_dots` is the error for `.` or `..`, which Windows would take for the folder it leads to.
        """
        require(path, errno.ENOENT)
        folder, name = posixpath.split(path.rstrip("/") or "/")
        real = self.resolve(base, folder or ".")
        require_folder(real)
        require(name not in ("", ".", ".."), if_dots)
        entry = self._entry(real, name, path)
        if path.endswith("/") and os.path.lexists(entry):
            require(stat.S_ISDIR(os.lstat(entry).st_mode), errno.ENOTDIR)
        return entry

    def is_known_folder(self, base: str, path: str) -> bool:
        """Whether it is an allowed folder itself, or on the way to one."""
        real = self._walk(base, path, follow=False)
        return bool(path and real and self._is_ancestor(real))

    def _walk(self, base: str, path: str, follow: bool) -> str | None:
        """Resolve one component at a time, as Linux does, never revealing what exists outside."""
        if not self._roots:
            return None
        real, names = host.split_path(base, path)
        names, links = names[::-1], 0
        while names:
            name = names.pop()
            if self._allows(real):
                require_folder(real, searched=bool(name))
            if name in ("", ".", ".."):
                real = os.path.dirname(real) if name == ".." else real
                continue
            entry = self._entry(real, name, path)
            if not ((names or follow) and os.path.islink(entry)):
                real = entry
                continue
            links += 1
            if links > _MAX_LINKS:
                require(not self._allows(entry), errno.ELOOP)
                return None
            target = os.readlink(entry)
            real = "/" if os.path.isabs(target) else real
            names += target.split("/")[::-1]
        return real

    def _entry(self, folder: str, name: str, path: str) -> str:
        """The path of a name in a real folder, as the allowed folders spell it."""
        if objection := host.objection_to(folder, name):
            self._note(f"the program was refused {path!r}; {objection}")
            raise failure(errno.EACCES)
        entry, prefix = os.path.join(folder, name), os.path.join(folder, "")
        if self._allows(folder) or self._is_ancestor(entry):
            return entry
        for root in self._roots:
            if root.startswith(prefix):
                known = prefix + root.removeprefix(prefix).partition(os.sep)[0]
                with suppress(OSError):
                    if os.path.samestat(os.lstat(entry), os.lstat(known)):
                        return known
        return entry

    def _allows(self, real: str) -> bool:
        return os.path.join(real, "").startswith(self._roots)

    def _is_ancestor(self, real: str) -> bool:
        return any(root.startswith(os.path.join(real, "")) for root in self._roots)
