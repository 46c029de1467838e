"""Answer gdb's packets, as the appendix "GDB Remote Serial Protocol" of its manual defines them.

An empty reply says that a packet is not supported, and gdb then does without it.
"""

import re
import stat
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from emu.debug.info import DebugInfo
from emu.debug.postmortem import describe
from emu.gdb.connection import PACKET_SIZE, Connection
from emu.gdb.debuggee import Debuggee
from emu.gdb.numbering import FCSR, GDB_SIGNALS, register_sizes, target_description
from emu.gdb.traps import MAX_WATCHPOINTS, Watchpoint, WatchpointHit
from emu.host import name_from_bytes
from emu.linux.fs.stat import Status
from emu.linux.fs.streams import O_WRONLY, Stream
from emu.process import Process
from emu.stops import SIGKILL, SIGXCPU, Exit, Pause, Stop

_OK, _ERROR, _UNSUPPORTED = "OK", "E01", ""
_FEATURES: Final = f"PacketSize={PACKET_SIZE:x};qXfer:features:read+;QStartNoAckMode+"
_COMMAND: Final = re.compile(r"[qQv][A-Za-z]*|.?", re.DOTALL)
"""The name of a packet: a word after these three letters, and otherwise one character."""
_WATCH_KINDS: Final = {"2": "watch", "3": "rwatch", "4": "awatch"}
_ALL_THREADS: Final = -1
_MAX_DATA: Final = PACKET_SIZE // 2 - 8
"""The bytes that fit in a packet, in hexadecimal."""


class Stub:
    """One connection, over which gdb may run the program several times."""

    def __init__(self, connection: Connection, carries_output: bool = False) -> None:
        """With `carries_output`, gdb shows what the program prints."""
        self.connection = connection
        self.carries_output = carries_output
        self._is_extended = False
        """Whether gdb stays when the program has ended, and may start it again."""
        self._owes_stop_reply = False

    def debug(self, process: Process, info: DebugInfo) -> Stop:
        """Serve gdb until the process ends, or gdb kills it or leaves."""
        session = _Session(self, process, info)
        if self._owes_stop_reply:
            self.connection.send(session.stop_reply())
        while not session.debuggee.is_over:
            packet = self.connection.receive()
            if packet is None or packet == "k" or packet.startswith("vKill"):
                if packet and packet != "k":
                    self.connection.send(_OK)
                stop = session.debuggee.stop
                return Exit(128 + SIGKILL) if isinstance(stop, Pause) else stop
            if packet.startswith("D"):
                self._is_extended = False
                self.connection.send(_OK)
                return session.debuggee.detach()
            self._answer(packet, session.answer)
        return session.debuggee.stop

    def await_restart(self) -> list[str] | None:
        """The arguments of gdb's next `run`, or None if there is to be none."""
        while self._is_extended and (packet := self.connection.receive()) is not None:
            if packet.startswith("vRun;"):
                with suppress(ValueError):
                    # The first field names a file, but only the one program is on offer.
                    arguments = [bytes.fromhex(field) for field in packet.split(";")[2:]]
                    self._owes_stop_reply = True
                    return list(map(name_from_bytes, arguments))
            self._answer(packet, lambda name, _: _WITHOUT_A_PROCESS.get(name, _UNSUPPORTED))
        return None

    def _answer(self, packet: str, answer: Callable[[str, str], str]) -> None:
        name = "".join(_COMMAND.findall(packet)[:1])
        if name == "qSupported":
            reply = _FEATURES
        elif name == "QStartNoAckMode":
            self.connection.acknowledges, reply = False, _OK
        elif name == "!":
            self._is_extended, reply = True, _OK
        else:
            try:
                reply = answer(name, packet[len(name) :])
            except (ValueError, LookupError, OSError):  # It is malformed, or asks the impossible.
                reply = _ERROR
        self.connection.send(reply)


_WITHOUT_A_PROCESS: Final = {"?": "W00", "qfThreadInfo": "l", **dict.fromkeys("gGmMpPHT", _ERROR)}


class _Session:
    """The packets that concern one process. Each handler gets what follows the packet's name."""

    def __init__(self, stub: Stub, process: Process, info: DebugInfo) -> None:
        self.is_running = False
        self._connection = connection = stub.connection
        self._info = info
        if stub.carries_output:
            for descriptor in (1, 2):
                process.files.close(descriptor)
                process.files.add(_GdbConsole(self), lowest=descriptor)
        self.debuggee = Debuggee(process, lambda: connection.is_interrupted)
        self._threads = self.debuggee.threads
        self._width = process.image.width
        self._chosen = {"g": 0, "c": 0}
        """The threads for registers and for resuming, where zero is the current one."""
        bias = process.image.bias
        self._handlers: dict[str, Callable[[str], str]] = {
            "?": lambda _: self.stop_reply(),
            "c": lambda address: self._resume_by_letter("c", address),
            "s": lambda address: self._resume_by_letter("s", address),
            "C": lambda rest: self._resume_by_letter("C" + rest[:2], rest[3:]),
            "S": lambda rest: self._resume_by_letter("S" + rest[:2], rest[3:]),
            "vCont": lambda rest: "vCont;c;C;s;S" if rest == "?" else self._resume(rest[1:]),
            "g": lambda _: "".join(self._encoded_registers()),
            "G": self._write_registers,
            "p": lambda number: self._encoded_registers()[_number(number)],
            "P": self._write_register,
            "m": self._read_memory,
            "M": self._write_memory,
            "Z": lambda rest: self._change_trap(rest, inserts=True),
            "z": lambda rest: self._change_trap(rest, inserts=False),
            "H": self._choose_thread,
            "T": lambda thread: _OK if _number(thread) in self._threads.alive else _ERROR,
            "qC": lambda _: f"QC{self._threads.current.identifier:x}",
            "qfThreadInfo": lambda _: "m" + ",".join(f"{it:x}" for it in self._threads.alive),
            "qsThreadInfo": lambda _: "l",
            "qAttached": lambda _: "0",
            "qOffsets": lambda _: f"Text={bias:x};Data={bias:x};Bss={bias:x}",
            "qXfer": self._transfer,
        }

    def answer(self, name: str, rest: str) -> str:
        return self._handlers[name](rest) if name in self._handlers else _UNSUPPORTED

    def stop_reply(self) -> str:
        stop = self.debuggee.stop
        if stop.ending == "exit":
            return f"W{stop.status:02x}"
        signal = SIGXCPU if stop.ending == "timeout" else stop.status - 128
        number = GDB_SIGNALS[signal if 0 < signal < len(GDB_SIGNALS) else SIGKILL]
        if self.debuggee.is_over:
            return f"X{number:02x}"
        reply = f"T{number:02x}thread:{self._threads.current.identifier:x};"
        if isinstance(stop, WatchpointHit):
            reply += f"{stop.watchpoint.kind}:{stop.watchpoint.address:x};"
        return reply

    def show(self, text: bytes) -> None:
        """On gdb's console, which takes this only while the program runs."""
        for start in range(0, len(text), _MAX_DATA):
            self._connection.send("O" + text[start : start + _MAX_DATA].hex())

    def _resume_by_letter(self, action: str, address: str) -> str:
        """The packets that vCont has replaced."""
        if address:
            return _ERROR  # gdb writes the pc instead.
        thread = self._chosen["c"]
        if thread > 0:
            return self._resume(f"{action}:{thread:x}")
        return self._resume(f"{action}:{self._threads.current.identifier:x};c")

    def _resume(self, actions: str) -> str:
        """Each thread takes the first action that names it, and one with none stays stopped."""
        chosen: dict[int, str] = {}
        runs_all = False
        for item in actions.split(";"):
            action, _, name = item.partition(":")
            if not re.fullmatch(r"[cs]|[CS]..", action):
                return _ERROR
            identifier = int(name, 16) if name else _ALL_THREADS
            runs_all |= identifier == _ALL_THREADS
            for each in (
                self._threads.alive if runs_all else [self._threads.find(identifier).identifier]
            ):
                chosen.setdefault(each, action)
        stepping = (self._threads.alive[it] for it, action in chosen.items() if action[0] in "sS")
        signals = {it: _number(action[1:] or "0") for it, action in chosen.items()}
        signals = {it: GDB_SIGNALS.index(signal) for it, signal in signals.items() if signal}
        debuggee, self.is_running = self.debuggee, True
        debuggee.resume(None if runs_all else chosen, next(stepping, None), signals)
        if not debuggee.is_over and not isinstance(debuggee.stop, Pause):
            report = describe(debuggee.process, debuggee.stop, self._info)[0]
            self.show(f"rvcc: {report}".encode(errors="replace"))
        self.is_running, self._chosen["g"] = False, 0
        return self.stop_reply()

    def _choose_thread(self, rest: str) -> str:
        identifier = max(int(rest[1:], 16), 0)
        self._threads.find(identifier)
        self._chosen[rest[0]] = identifier
        return _OK

    def _encoded_registers(self) -> list[str]:
        values = self.debuggee.registers(self._threads.find(self._chosen["g"]))
        pairs = zip(values, register_sizes(self._width), strict=True)
        return [value.to_bytes(size, "little").hex() for value, size in pairs]

    def _write_register(self, rest: str) -> str:
        name, digits = rest.split("=")
        number, data = _number(name), bytes.fromhex(digits)
        if len(data) != register_sizes(self._width)[number]:
            return _ERROR
        thread = self._threads.find(self._chosen["g"])
        self.debuggee.set_register(thread, number, int.from_bytes(data, "little"))
        return _OK

    def _write_registers(self, digits: str) -> str:
        """fflags and frm are parts of fcsr, so only what differs is written."""
        old = self._encoded_registers()
        if len(digits) != len("".join(old)):
            return _ERROR
        for number in range(FCSR + 1):
            new, digits = digits[: len(old[number])], digits[len(old[number]) :]
            if new != old[number]:
                self._write_register(f"{number:x}={new}")
        return _OK

    def _read_memory(self, rest: str) -> str:
        address, size = map(_number, rest.split(","))
        return self.debuggee.read(address & self._width.mask, min(size, _MAX_DATA)).hex() or _ERROR

    def _write_memory(self, rest: str) -> str:
        place, digits = rest.split(":")
        address, size = map(_number, place.split(","))
        if len(data := bytes.fromhex(digits)) != size:
            return _ERROR
        self.debuggee.write(address & self._width.mask, data)
        return _OK

    def _change_trap(self, rest: str, inserts: bool) -> str:
        kind, *fields = rest.split(",")
        address, size = map(_number, fields)
        address &= self._width.mask
        traps = self.debuggee.traps
        if kind in ("0", "1"):
            (traps.breakpoints.add if inserts else traps.breakpoints.discard)((kind, address))
        elif kind not in _WATCH_KINDS:
            return _UNSUPPORTED
        elif not inserts:
            traps.watchpoints.discard(Watchpoint(_WATCH_KINDS[kind], address, size))
        elif len(traps.watchpoints) < MAX_WATCHPOINTS and 0 < size < self._width.max_memory:
            traps.watchpoints.add(Watchpoint(_WATCH_KINDS[kind], address, size))
        else:
            return _ERROR
        return _OK

    def _transfer(self, rest: str) -> str:
        request, _, span = rest.rpartition(":")
        if request != ":features:read:target.xml":
            return _UNSUPPORTED
        start, size = map(_number, span.split(","))
        text = target_description(self._width)[start:]
        return ("m" if len(text) > size else "l") + text[:size]


class _GdbConsole(Stream):
    """Output by way of gdb. It is a terminal, so that the program's libc does not hold it back."""

    is_output = True

    def __init__(self, session: _Session) -> None:
        super().__init__(O_WRONLY)
        self._session = session

    def write(self, data: bytes) -> None:
        if self._session.is_running:
            self._session.show(data)
        else:
            self._session.debuggee.process.console.write(2, data)

    def status(self) -> Status:
        return Status(stat.S_IFCHR | 0o600)

    def is_terminal(self) -> bool:
        return True


def _number(digits: str) -> int:
    if not re.fullmatch(r"[0-9a-fA-F]{1,16}", digits):
        raise ValueError("not a number")
    return int(digits, 16)
