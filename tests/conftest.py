"""What all tests share: the outside tools that serve as oracles, and a clean environment."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def pytest_configure(config):
    """Keep the developer's settings and cache out of the tests, and verify after every pass."""
    os.environ.pop("RVCC_CONFIG", None)
    os.environ["RVCC_VERIFY"] = "1"
    # Tests start rvcc hundreds of times, and without bytecode each start takes over a second.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A shell starts background jobs deaf to Ctrl-C, and what the tests start would inherit that.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.pop("PYTEST_ADDOPTS", None)  # Meant for this run, not for those that tests start.


@pytest.fixture(scope="session", autouse=True)
def runtime_cache(tmp_path_factory):
    """One cache for the session, which the workers of pytest-xdist share."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RVCC_CACHE_DIR", str(folder / "rvcc-cache"))
        yield


@pytest.fixture(scope="session")
def oracle():
    """oracle("lli-22") is the path of that tool; with several names, of the first installed.

    A missing tool fails the test when CI=true, so that CI never passes by skipping.
    """

    def find(*names):
        for name in names:
            if path := shutil.which(name):
                return path
        reason = f"MISSING ORACLE: {' or '.join(names)} is not on PATH; `make test` installs it"
        if os.environ.get("CI") == "true":
            pytest.fail(reason)
        pytest.skip(reason)

    return find


@pytest.fixture(scope="session")
def rvcc_command():
    """The words that start the rvcc that is under test, wherever the current folder is."""
    return [sys.executable, "-P", "-m", "rvcc"]


@pytest.fixture
def cli(rvcc_command, tmp_path):
    """cli("run", "a.ll") runs rvcc in `tmp_path`. `env` adds variables; the output is text."""

    def run(*arguments, stdin=b"", cwd=tmp_path, env=None):
        done = subprocess.run(
            [*rvcc_command, *map(str, arguments)],
            input=stdin,
            cwd=cwd,
            env=os.environ | (env or {}),
            capture_output=True,
            timeout=900,
        )
        done.stdout = done.stdout.decode(errors="surrogateescape")
        done.stderr = done.stderr.decode(errors="surrogateescape")
        return done

    return run


@pytest.fixture
def first(tmp_path):
    """A copy of examples/first.ll in `tmp_path`. It prints 1, 2 and 3."""
    return Path(shutil.copy(ROOT / "examples" / "first.ll", tmp_path))
