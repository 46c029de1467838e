"""Where `rvcc run --gdb` listens, and what it makes of bytes that no gdb would send."""

import os
import queue
import re
import socket
import stat
import subprocess
from contextlib import contextmanager

import pytest

import emu
from emu.gdb.connection import Connection, Listener
from emu.gdb.stub import Stub

PRINTS = "li a0, 5; li a7, 0x10000; ecall; later: li a0, 6; ecall; li a0, 3"


@pytest.fixture
def server(rvcc_command, assemble, tmp_path):
    """It gives the process, and the address that it says it has."""

    @contextmanager
    def start(address):
        command = [*rvcc_command, "run", "--gdb", address, assemble(PRINTS)]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, cwd=tmp_path, text=True, **streams) as process:
            try:
                yield process, process.stderr.readline().split()[-1]
            finally:
                process.kill()

    return start


@pytest.mark.parametrize("address", ["0", "localhost:0", "gdb.socket"])
@pytest.mark.parametrize(
    ("leaving", "status", "output"),
    [
        ("continue", 3, "5\n6\n"),
        ("detach", 3, "5\n6\n"),
        ("kill", 137, "5\n"),
        ("disconnect", 137, "5\n"),
    ],
)
def test_the_program_keeps_its_own_streams(server, gdb, assemble, address, leaving, status, output):
    with server(address) as (process, bound):
        gdb(assemble(PRINTS), "break *later", "continue", leaving, target=f"remote {bound}")
        assert (process.communicate(timeout=60), process.returncode) == ((output, ""), status)


def test_a_port_is_on_loopback():
    with Listener("0") as listener:
        assert listener.address.startswith("127.0.0.1:")
        with pytest.raises(emu.EmulatorError, match="in use"):
            Listener(listener.address)


def test_a_socket_is_private_and_is_removed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Listener("gdb"):
        assert stat.S_IMODE(os.stat("gdb").st_mode) == 0o600
    assert os.listdir() == []


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("0.0.0.0:0", "only on loopback"),
        ("65536", "a port up to 65535"),
        ("", "a port up to 65535"),
        ("first.ll", "a file has that name"),
        ("absent/socket", "No such file"),
    ],
)
def test_a_bad_address(cli, first, address, words):
    done = cli("run", first, "--gdb", address)
    assert (done.returncode, words in done.stderr, first.exists()) == (1, True, True)


def test_what_is_not_the_protocol_ends_the_connection(server):
    with server("0") as (process, bound):
        with socket.create_connection(("127.0.0.1", int(bound.split(":")[1]))) as peer:
            peer.sendall(b"POST / HTTP/1.1\r\n\r\n$c#63")
            assert peer.recv(99) == b""
        assert process.communicate(timeout=60) == ("", "")


def framed(packet):
    return b"$%b#%02x" % (packet, sum(packet) & 0xFF)


def converse(executable, *chunks):
    """All that the stub sends in answer to these bytes."""
    incoming, sent = queue.SimpleQueue(), []
    for chunk in (*chunks, b""):
        incoming.put(chunk)
    connection = Connection(lambda _: incoming.get(), sent.append)
    emu.run(executable.read_bytes(), gdb=Stub(connection), limits=emu.Limits(timeout=5))
    return sent


def test_a_damaged_packet_is_refused_and_a_split_one_is_joined(assemble):
    sent = converse(assemble(PRINTS), b"+$qC#00", b"$q", b"C#b", b"4")
    assert sent == [b"-", b"+", framed(b"QC3e8")]


def test_every_packet_gets_an_answer(build, width, fuzz):
    names = [*"?gGpPmMZzHTcsCS!X", "vCont;", "qXfer:features:read:target.xml:", "Hg", "Z2,", "Z0,"]
    fields = ["", "0", "1", "-1", "4", "20", "43", "10000", "3e8", "f" * 16, "f" * 40, "zz", "\xff"]
    fields += [f"{width.stack_top - 4:x}", f"{width.user_end - 4:x}", "c", "s", "C0b"]

    def attempt(random):
        def packet():
            parts = (
                random.choice(fields) + random.choice(",,,:;=") for _ in range(random.randrange(4))
            )
            return (random.choice(names) + "".join(parts)[:-1]).encode("latin-1")

        sent = converse(build("1: j 1b"), *(framed(packet()) for _ in range(100)))
        replies = [each for each in sent if not re.match(rb"\+|\$O[0-9a-f]", each)]
        if replies[-1].startswith(b"$X"):
            return "ended by a signal"
        assert len(replies) == 100
        return "answered"

    assert "answered" in fuzz(attempt, 30)
