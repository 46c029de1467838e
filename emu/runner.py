"""Run a program from its bytes to its `Result`."""

from collections.abc import Callable, Mapping, Sequence

from emu.results import Limits, Result


def run(
    executable: bytes,
    arguments: Sequence[str] = (),
    *,
    name: str = "program",
    stdin: bytes | None = b"",
    capture: bool = True,
    limits: Limits | None = None,
    allow_dirs: Sequence[str] = (),
    count: bool = False,
    profile: bool = False,
    trace: Callable[[str], object] | None = None,
    trace_function: str | None = None,
    sources: Mapping[str, bytes] | None = None,
) -> Result:
    """Run `executable` to its end."""
    raise NotImplementedError
