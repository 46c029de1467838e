"""The pytest plugin's flags.

Every pytest that shares an environment with rvcc loads this, whatever its version. So until it is
asked, it uses nothing that old versions lack, even in an annotation.
"""

from __future__ import annotations

import pytest

from rvcc import flags
from rvcc.config import LEVELS, RUNTIMES

_OLDEST_PYTEST = 8


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("rvcc", "programs and compilers, graded as by `rvcc test`")

    def add(name: str, /, **attributes: object) -> None:
        group.addoption(name.replace("--", "--rvcc-"), **attributes)

    group.addoption("--rvcc", action="store_true", help="grade each program against its NAME.out")
    add(
        "--level",
        action="append",
        type=int,
        choices=LEVELS,
        help="compile at this level; give it twice to test both",
    )
    add("--as-written", action="store_true", default=None, help="as rvcc's --as-written")
    add("--runtime", choices=RUNTIMES, help="as rvcc's --runtime")
    add("--sanitize", action="store_true", help="as rvcc's --sanitize")
    add("--config", metavar="FILE", help="override keys of rvcc's config.toml")
    add("--submissions", metavar="DIR", help="grade each folder in DIR as one submission")
    add("--cost", type=flags.weights, metavar="SCHEME", help="as rvcc's --cost")
    flags.add_target_flags(add, "--")
    flags.add_compiler_flags(add)
    flags.add_judging_flags(add)
    flags.add_report_flags(add)
    flags.add_limit_flags(add)


def pytest_configure(config: pytest.Config) -> None:
    if not config.getoption("rvcc", False):
        return
    if int(pytest.__version__.partition(".")[0]) < _OLDEST_PYTEST:
        raise pytest.UsageError(
            f"--rvcc needs pytest {_OLDEST_PYTEST} or later, and this is {pytest.__version__}"
        )
    from rvcc.grading.collection import Collection

    config.pluginmanager.register(Collection(config), "rvcc-collection")
