"""The peers' tools, and a cache of what they make."""

import hashlib
import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Final

HERE: Final = Path(__file__).resolve().parent
CACHE: Final = Path(tempfile.gettempdir()) / f"rvcc-benchmarks-{os.getuid()}"
C_FLAGS: Final = ("-w", "-fno-pic", "-ffp-contract=off", "-fno-math-errno", "-fomit-frame-pointer")
CLANG: Final = ("clang-22", "--target=riscv64-linux-gnu", "-march=rv64gc", *C_FLAGS)
GCC: Final = ("riscv64-linux-gnu-gcc", "-static", *C_FLAGS)
LLC: Final = ("llc-22", "-mattr=+m,+a,+f,+d,+c,+relax", "-target-abi=lp64d", "-filetype=obj")


class BenchmarkError(Exception):
    """A tool is missing or failed, or a program printed the wrong answer."""


def run(*command: str | Path) -> bytes:
    """Return what the command prints."""
    try:
        done = subprocess.run(command, capture_output=True, timeout=900, check=False)
    except FileNotFoundError:
        raise BenchmarkError(f"{command[0]} is not on PATH") from None
    if done.returncode:
        complaint = done.stderr.decode(errors="replace")[-2000:]
        raise BenchmarkError(f"{' '.join(map(str, command))} failed:\n{complaint}")
    return done.stdout


def cached(name: str, inputs: list[Path], make: Callable[[Path], object]) -> Path:
    """Return the file that `make` writes, which it does once for these contents of `inputs`."""
    digest = hashlib.sha256(b"\0".join(path.read_bytes() for path in inputs)).hexdigest()
    path = CACHE / digest[:16] / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            make(Path(scratch, name))
            Path(scratch, name).replace(path)
    return path
