"""The page in Firefox, from file://. Playwright needs a patched one, so this uses Marionette."""

import json
import socket
import subprocess
import time

import pytest
from samples import CRASH, LOOKS

ENTER, DOWN = "\ue006", "\ue015"
# Nothing that Firefox would fetch by itself leaves the machine.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}


class Firefox:
    """A message is its length, a colon, and JSON."""

    def __init__(self, stream):
        self.stream = stream
        self.receive()
        self.send("WebDriver:NewSession")

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, command, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result

    def evaluate(self, script):
        return self.send("WebDriver:ExecuteScript", script=script, args=[])["value"]

    def type(self, keys):
        presses = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": presses}
        self.send("WebDriver:PerformActions", actions=[keyboard])

    def expect(self, selector, text):
        script = f"""const found = document.querySelector({json.dumps(selector)});
            return found && !found.closest('[inert]') ? found.textContent : '';"""
        assert eventually(lambda: text in self.evaluate(script)), self.evaluate(script)


def eventually(condition):
    for _ in range(2400):
        if answer := condition():
            break
        time.sleep(0.05)
    return answer


@pytest.fixture
def firefox(oracle, tmp_path):
    profile = tmp_path / "profile"
    profile.mkdir()
    settings = (f'user_pref("{key}", {json.dumps(it)});\n' for key, it in PREFERENCES.items())
    (profile / "user.js").write_text("".join(settings))
    program = oracle("firefox-esr", "firefox")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env={"HOME": str(tmp_path)}, **quiet) as process:
        try:
            port = profile / "MarionetteActivePort"
            address = "127.0.0.1", int(eventually(lambda: port.exists() and port.read_text()))
            with socket.create_connection(address, 300) as link, link.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()


def test_every_view_works_in_firefox(firefox, write_page):
    firefox.send("WebDriver:Navigate", url=write_page({"crash.ll": CRASH}))
    firefox.expect("#source .stopped[aria-selected=true]", "load volatile")
    assert firefox.evaluate("return document.querySelector('#ribbons .linked').getBBox().width") > 0
    firefox.type("/ret i32" + ENTER)
    firefox.expect("#found", "2 of 5")
    firefox.expect("#source [aria-selected=true]", "ret i32 2")
    firefox.evaluate("document.getElementById('source').focus()")
    for keys, selector, text in (
        ("1", "#status", "Line 16 became"),
        ("2", "#written [aria-pressed=true]", "ret i32 2"),
        ("3", "#stage-name", "After lower"),
        (DOWN, "#stage-summary", "."),
        ("4", "#run pre a", "crash.ll:3"),
    ):
        firefox.type(keys)
        firefox.expect(selector, text)
        assert firefox.evaluate(LOOKS + "return faults()") == []
    second = firefox.evaluate("return document.querySelector('#stages-1').textContent")
    firefox.send("WebDriver:Back")
    firefox.send("WebDriver:Refresh")
    firefox.expect("#stages [aria-selected=true]", second)
    firefox.expect("#status", "ret i32 2")
