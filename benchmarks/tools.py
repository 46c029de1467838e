"""The peers' tools, and a cache of what they make."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

HERE: Final = Path(__file__).resolve().parent
CACHE: Final = Path(tempfile.gettempdir()) / f"rvcc-benchmarks-{os.getuid()}"
C_FLAGS: Final = ("-w", "-fno-pic", "-ffp-contract=off", "-fno-math-errno", "-fomit-frame-pointer")
CLANG: Final = ("clang-22", "--target=riscv64-linux-gnu", "-march=rv64gc", "-mabi=lp64d", *C_FLAGS)
GCC: Final = ("riscv64-linux-gnu-gcc", "-static", *C_FLAGS)
LLC: Final = ("llc-22", "-mattr=+m,+a,+f,+d,+c,+relax", "-target-abi=lp64d", "-filetype=obj")

_MAKING: Final[dict[Path, threading.Lock]] = {}


class BenchmarkError(Exception):
    """A tool is missing or failed, or a program printed the wrong answer."""


def locate(tool: str | Path) -> str:
    path = shutil.which(tool)
    if path is None:
        raise BenchmarkError(f"{tool} is not on PATH; `make tools` installs the peers")
    return path


def run(tool: str | Path, *arguments: str | Path) -> bytes:
    """Return what the command prints."""
    command = [locate(tool), *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode:
        complaint = done.stderr.decode(errors="replace")[-2000:]
        raise BenchmarkError(f"{' '.join(command)} failed:\n{complaint}")
    return done.stdout


def cached(name: str, inputs: Sequence[str | Path], make: Callable[[Path], object]) -> Path:
    """Return the file that `make` writes, once for these words and these files' contents."""
    parts = (each.encode() if isinstance(each, str) else each.read_bytes() for each in inputs)
    path = CACHE / hashlib.sha256(b"\0".join(parts)).hexdigest()[:16] / name
    with _MAKING.setdefault(path, threading.Lock()):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
                make(Path(scratch, name))
                Path(scratch, name).replace(path)
    return path


def produce(name: str, tool: str, *arguments: str | Path, reads: Sequence[Path] = ()) -> Path:
    """Return the cached `-o` file of a command. It also depends on the files that it `reads`."""
    version = str(os.stat(locate(tool)).st_mtime)
    inputs = [tool, version, *arguments, *reads]
    return cached(name, inputs, lambda path: run(tool, *arguments, "-o", path))
