"""The pytest plugin's flags.

Every pytest that shares an environment with rvcc loads this, whatever its version. So until it is
asked, it uses nothing that old versions lack, even in an annotation.
"""

from __future__ import annotations

import pytest

_OLDEST_PYTEST = 8


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("rvcc", "LLVM IR and RV64 programs, graded by rvcc").addoption
    add("--rvcc", action="store_true", help="grade NAME.ll and NAME.elf against NAME.out")
    add(
        "--rvcc-level",
        action="append",
        type=int,
        choices=(0, 2),
        help="compile at this level; give it twice to test both",
    )
    add("--rvcc-runtime", choices=("default", "sysy"), help="as rvcc's --runtime")
    add("--rvcc-sanitize", action="store_true", help="as rvcc's --sanitize")
    add("--rvcc-link", action="append", default=[], metavar="FILE", help="as rvcc test's --link")
    add("--rvcc-config", metavar="FILE", help="settings, among them the limits")
    add("--rvcc-submissions", metavar="DIR", help="take the programs from each folder in DIR")


def pytest_configure(config: pytest.Config) -> None:
    if not config.getoption("rvcc", False):
        return
    if int(pytest.__version__.partition(".")[0]) < _OLDEST_PYTEST:
        raise pytest.UsageError(
            f"--rvcc needs pytest {_OLDEST_PYTEST} or later, and this is {pytest.__version__}"
        )
    from rvcc.grading.collection import Collection

    config.pluginmanager.register(Collection(config), "rvcc-collection")
