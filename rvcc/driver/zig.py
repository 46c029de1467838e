"""musl from the ziglang package: the full C library of every target. Zig builds it on first use."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from importlib.util import find_spec
from typing import Final

from rvcc.diagnostics.errors import NOTE, Diagnostic, RvccError
from rvcc.driver.reservations import remove_reservations
from rvcc.driver.runtime import own_cache
from rvcc.elf.image import Image, image_of
from rvcc.target.target import Target

_THREADS: Final = ("pthread_create", "thrd_create", "clone")
_LINKER_NAMES: Final = ("end", "etext", "edata")


def is_gc(target: Target) -> bool:
    """Whether it has G, C and their ABI, which is what Linux distributions build for."""
    return all(map(target.has, "mafdc")) and target.abi_flen == 64


class Zig:
    """`command` is empty if the package is not installed."""

    def __init__(self, target: Target) -> None:
        self._target = target
        spec = find_spec("ziglang")
        self._home = os.path.dirname(spec.origin) if spec and spec.origin else ""
        # Zig takes the ABI from the extensions. musl's locks need `lr` and `sc`, which are Zalrsc.
        usable = "mafdc" if target.abi_flen else "mac"
        names = [name for name in usable if target.has(name)] + ["zalrsc"] * (not target.has("a"))
        self._processor = "+".join([f"generic_rv{target.xlen}", *names])
        flags = ["-target", f"riscv{target.xlen}-linux-musl", "-static"]
        flags += [f"-mcpu={self._processor}"] * (not is_gc(target))  # That is Zig's default.
        flags += ["-fno-sanitize=undefined"]  # Or else Zig builds that sanitizer's library as well.
        # -P keeps a package in the current folder, perhaps a student's, from standing in for it.
        self.command = [sys.executable, "-P", "-m", "ziglang", "cc", *flags] if self._home else []

    def lacks(self, names: list[str]) -> list[str]:
        """Those that musl surely lacks, so that a misspelt name need not wait for its build."""
        try:
            with open(os.path.join(self._home, "lib", "libc", "musl", "libc.S")) as file:
                known = {*re.findall(r"(?m)^(\w+):", file.read()), *_LINKER_NAMES}
        except OSError:
            return []
        return [name for name in names if name not in known and not name.startswith("_")]

    def _mark(self) -> str:
        """It exists once a link has worked, and so Zig has the library in its own cache."""
        return os.path.join(own_cache(), f"zig-{self._processor}")

    def linking(
        self, missing: list[str], notify: Callable[[Diagnostic], None]
    ) -> AbstractContextManager[None]:
        """For a link that needs `missing`. Says what it will wait for, or why it must fail."""
        target = self._target
        for name in missing:
            if name in _THREADS and not target.has("a"):
                message = f"`{name}` starts a thread, and {target.march()} has no atomics"
                raise RvccError(message, f"give `-march={target.with_extensions(['a']).march()}`")
        if os.path.exists(self._mark()):
            return nullcontext()
        from rvcc.support.pool import untimed

        message = f"Zig is building musl for {target.march()}; this takes a minute or two, once"
        notify(Diagnostic(NOTE, message))
        return untimed()

    def finish(self, image: Image) -> Image:
        with suppress(OSError):
            os.makedirs(self._mark(), exist_ok=True)
        if self._target.has("a"):
            return image
        return image_of(remove_reservations(image.to_bytes(), self._target.xlen))
