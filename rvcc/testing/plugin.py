"""The pytest plugin's flags. It is loaded into every pytest run, so it does nothing until asked."""

import pytest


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
    if config.getoption("rvcc"):
        from rvcc.testing.collection import Collection

        config.pluginmanager.register(Collection(config), "rvcc-collection")
