"""The runtime's libraries, which rvcc compiles itself, once for each target.

An installed package has RV64GC's ready, in runtime/compiled/. Other targets', and all of a
checkout's, are kept in a cache, under a digest of the runtime and the compiler. The cache is only
an optimisation: an entry that is damaged is rebuilt, a folder that cannot be written is skipped,
and since entries are written by atomic rename, compilers that race for one all end up with the
same bytes.
"""

import os
from binascii import crc32
from functools import cache
from typing import Final

from rvcc.config import shipped
from rvcc.diagnostics.errors import NOTE, Diagnostic, RvccError
from rvcc.driver.file_io import write_output
from rvcc.driver.inputs import parse_and_link, read_inputs
from rvcc.driver.options import Options
from rvcc.driver.translate import Translation
from rvcc.elf.archive import Archive
from rvcc.elf.serialise import load_library, pack_library
from rvcc.pipeline.monitor import Monitor
from rvcc.support.host import cache_folder
from rvcc.target.names import make_target
from rvcc.target.target import RV64GC, Target

# Where two of them define a name, the earlier wins.
_COURSE_LIBRARIES: Final = {
    "default": ("course", "tutorial"),
    "sysy": ("course", "sysy"),
    "buaa": ("buaa", "course", "sysy"),
}
_SOFT_LIBRARIES: Final = {"soft_float": 32, "soft_double": 64}
_unsaved: Final[dict[str, bytes]] = {}
"""Entries that could not be written, by path, so that a grader compiles them only once."""


def library_names(options: Options, target: Target, full_libc: bool) -> list[str]:
    names = ["hosted"] if full_libc else _small_libc(target)
    names += ["intrinsics"] * (target.flen < 64)
    return [*names, *_COURSE_LIBRARIES[options.runtime], *(["sanitizer"] * options.sanitize)]


def _small_libc(target: Target) -> list[str]:
    # Soft floating point comes first, so that its `sqrt` wins over the one that is an instruction.
    names = [name for name, bits in _SOFT_LIBRARIES.items() if bits > target.flen]
    names += ["libc", "arithmetic"]
    # Without D no instruction converts a float to a double, and on RV32 none to a 64-bit integer.
    # Under a soft ABI, an object may also be for a target that has no floating point.
    if target.xlen == 32 or not target.abi_flen:
        names += [name for name in _SOFT_LIBRARIES if name not in names]
    return names + ["atomics"] * (target.xlen == 32 or not target.has("a"))


def load_runtime(name: str, target: Target, monitor: Monitor) -> Archive:
    monitor.enter("runtime")
    # Zba, Zbb, Zbs and Zicond would gain the runtime too little to be worth the wait.
    base = make_target(target.xlen, [it for it in target.extensions if len(it) == 1], target.abi)
    library = _read_cache_entry(shipped("runtime", "compiled", f"{_entry_name(name, base)}.lib"))
    return load_library(library or _cached(name, base, monitor))


def compile_runtime(folder: str) -> None:
    """Write RV64GC's libraries into `folder`; this is a step of building the package."""
    os.makedirs(folder, exist_ok=True)
    write_output(os.path.join(folder, "digest"), _with_checksum(_digest().encode()))
    courses = dict.fromkeys(name for names in _COURSE_LIBRARIES.values() for name in names)
    for name in [*_small_libc(RV64GC), *courses, "hosted", "sanitizer"]:
        path = os.path.join(folder, f"{_entry_name(name, RV64GC)}.lib")
        write_output(path, _with_checksum(_compile(name, RV64GC)))


def _entry_name(name: str, target: Target) -> str:
    return f"{name}-{target.march()}-{target.abi}"


def _compile(name: str, target: Target) -> bytes:
    monitor = Monitor()
    try:
        inputs = read_inputs([shipped("runtime", "ir", f"rv{target.xlen}", f"{name}.ll")], [])
        module = parse_and_link(inputs.sources)
        for each in module.globals.values():
            each.dso_local = True  # It only ever goes into a static executable.
        translation = Translation(module, 2, None, 1, monitor, target=target)
        # With no lines of its own, a fault in the runtime is reported at the program's call.
        return pack_library([translation.to_object(own_link=False, debug=True, lines=False)])
    except Exception as error:
        raise monitor.internal_error(error) from error


def _cached(name: str, target: Target, monitor: Monitor) -> bytes:
    folder = own_cache()
    path = os.path.join(folder, f"{_entry_name(name, target)}-{_digest()}.lib")
    if library := _read_cache_entry(path):
        return library
    if not (library := _unsaved.get(path, b"")):
        from rvcc.support.pool import untimed

        monitor.phase = f"compiling the runtime for {target.march()}, once"
        monitor.enter("runtime", name)
        with untimed():
            library = _compile(name, target)
    try:
        os.makedirs(folder, exist_ok=True)
        write_output(path, _with_checksum(library))
    except (OSError, RvccError):
        _unsaved[path] = library
        message = f"cannot write to the cache in {folder}, so the runtime is compiled every time"
        note = Diagnostic(NOTE, message, help="set RVCC_CACHE_DIR to a folder that you can write")
        if all(each.message != message for each in monitor.diagnostics):
            monitor.report([note])
    return library


def own_cache() -> str:
    return os.environ.get("RVCC_CACHE_DIR") or os.path.join(cache_folder(), "rvcc")


@cache
def _digest() -> str:
    """Changes whenever the runtime or the compiler does."""
    if ready := _read_cache_entry(shipped("runtime", "compiled", "digest")):
        return ready.decode()
    from hashlib import sha256

    digest = sha256()
    for root in (shipped("runtime", "ir"), os.path.dirname(os.path.dirname(__file__))):
        for folder, _, files in sorted(os.walk(root)):
            for name in sorted(files):
                if name.endswith((".ll", ".py")):
                    with open(os.path.join(folder, name), "rb") as file:
                        digest.update(file.read())
    return digest.hexdigest()[:20]


def _with_checksum(library: bytes) -> bytes:
    return crc32(library).to_bytes(4) + library


def _read_cache_entry(path: str) -> bytes:
    """The cached contents; nothing if the file is missing or damaged."""
    try:
        with open(path, "rb") as file:
            checksum, library = file.read(4), file.read()
    except OSError:
        return b""
    return library if checksum == crc32(library).to_bytes(4) else b""
