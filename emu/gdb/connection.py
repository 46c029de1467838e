"""The way to gdb: a socket or the standard streams, and the framing of packets on it.

A thread does the reading, so that gdb's Ctrl-C arrives while the program runs, on any host.
"""

import os
import queue
import re
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from emu.linux.fs.streams import POLL_SECONDS
from emu.results import EmulatorError

PACKET_SIZE: Final = 1 << 14
_LOOPBACK: Final = "127.0.0.1"
_MAX_PORT: Final = 65535
_TOKEN: Final = re.compile(rb"[-+\x03]|\$([^#]*)#(..)", re.DOTALL)


class Connection:
    def __init__(self, read: Callable[[int], bytes], write: Callable[[bytes], object]) -> None:
        self.acknowledges = True
        self.is_interrupted = False
        """Whether gdb has sent Ctrl-C since its last packet, or has gone."""
        self.is_open = True
        self._read, self._write = read, write
        self._packets: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._writing = threading.Lock()
        self._last_sent = b""
        threading.Thread(target=self._read_all, daemon=True).start()

    def receive(self) -> str | None:
        """The next packet, a character for each byte; None once gdb has gone."""
        while self.is_open:
            with suppress(queue.Empty):  # On Windows, Ctrl-C does not end a wait without a limit.
                if (packet := self._packets.get(timeout=POLL_SECONDS)) is not None:
                    return packet.decode("latin-1")
                self.is_open = False
        return None

    def send(self, packet: str) -> None:
        """It must have none of the bytes that need an escape: `$`, `#`, `}` and `*`."""
        data = packet.encode("ascii")
        self._last_sent = b"$%b#%b" % (data, _checksum(data))
        self._put(self._last_sent)

    def _put(self, data: bytes) -> None:
        with self._writing, suppress(OSError):  # The reader notices when gdb has gone.
            self._write(data)

    def _read_all(self) -> None:
        """Whatever is not the protocol, such as a browser's request, ends the connection."""
        pending = b""
        with suppress(OSError):
            while pending[:1] in b"$" and len(pending) <= 2 * PACKET_SIZE:
                if not (more := self._read(PACKET_SIZE)):
                    break
                pending += more
                while token := _TOKEN.match(pending):
                    pending = pending[token.end() :]
                    self._take(token)
        self.is_interrupted = True
        self._packets.put(None)

    def _take(self, token: re.Match[bytes]) -> None:
        if token[0] == b"\x03":
            self.is_interrupted = True
        elif token[0] == b"-":
            self._put(self._last_sent)
        elif token[0] != b"+":
            is_intact = not self.acknowledges or token[2].lower() == _checksum(token[1])
            if self.acknowledges:
                self._put(b"+" if is_intact else b"-")
            if is_intact:
                self.is_interrupted = False
                self._packets.put(token[1])


def _checksum(data: bytes) -> bytes:
    return b"%02x" % (sum(data) & 0xFF)


def over_standard_streams() -> Connection:
    """Unbuffered, as a buffer's lock would be held by the reader when Python exits."""
    source = open(0, "rb", buffering=0, closefd=False)  # noqa: SIM115
    sink = open(1, "wb", closefd=False)  # noqa: SIM115

    def write(data: bytes) -> None:
        sink.write(data)
        sink.flush()

    return Connection(lambda size: source.read(size) or b"", write)


class Listener:
    """A port on the loopback interface, or a Unix socket that only this user may open."""

    def __init__(self, address: str) -> None:
        self._path = ""
        self._accepted: socket.socket | None = None
        port = _port_in(address)
        try:
            if port is None:
                self._socket = self._at_path(address)
            else:
                self._socket = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno else str(error)
            raise EmulatorError(f"cannot listen for gdb at {address}: {reason}") from None
        self.address = self._path or f"{_LOOPBACK}:{self._socket.getsockname()[1]}"
        """As gdb's `target remote` takes it."""

    def __enter__(self) -> "Listener":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_listening()
        if self._accepted:
            self._accepted.close()

    def accept(self, check: Callable[[], None] = lambda: None) -> Connection:
        """Wait for one connection, and then take no other. `check` may end the wait by raising."""
        self._socket.settimeout(POLL_SECONDS)
        while True:
            check()
            with suppress(TimeoutError):
                self._accepted = peer = self._socket.accept()[0]
                if not self._path:
                    peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                self._stop_listening()
                return Connection(peer.recv, peer.sendall)

    def _at_path(self, path: str) -> socket.socket:
        if not hasattr(socket, "AF_UNIX"):
            raise OSError("this system has no Unix sockets; give a port's number")
        if os.path.lexists(path):
            raise OSError("a file has that name")
        listener = socket.socket(socket.AF_UNIX)
        try:
            listener.bind(path)
            self._path = path
            os.chmod(path, 0o600)
            listener.listen()
        except OSError:
            listener.close()
            raise
        return listener

    def _stop_listening(self) -> None:
        if self._path and self._socket.fileno() >= 0:
            with suppress(OSError):
                os.unlink(self._path)
        self._socket.close()


def _port_in(address: str) -> int | None:
    """None if the address is a path."""
    found = re.fullmatch(r"(?:([^/\\]*):)?([0-9]+)", address)
    if not address or (found and (len(found[2]) > 5 or int(found[2]) > _MAX_PORT)):
        raise EmulatorError(f"expected `-`, a socket's path or a port up to {_MAX_PORT} for gdb")
    if found and found[1] not in (None, "", "localhost", _LOOPBACK):
        raise EmulatorError(
            f"cannot listen for gdb at {address}: the protocol has no password, "
            "so it is served only on loopback; give just the port"
        )
    return int(found[2]) if found else None
