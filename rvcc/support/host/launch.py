"""What a host needs to know to start a command."""

from collections.abc import Mapping, Sequence
from typing import IO, NamedTuple


class Bounds(NamedTuple):
    """In bytes, where 0 is no limit. An executable of Windows sets the size of its own stack."""

    stack: int
    memory: int
    output: int


class Launch(NamedTuple):
    command: Sequence[str]
    folder: str
    streams: Sequence[IO[bytes]]
    environment: Mapping[str, str] | None
    bounds: Bounds | None
    """The host enforces those that it can."""
