"""The options of a compilation, with defaults from the settings."""

import os
from collections.abc import Sequence
from typing import Final, Literal

from rvcc.config import LEVELS, RUNTIMES, load_config
from rvcc.diagnostics.errors import ERROR, WARNING, ConfigError, Diagnostic
from rvcc.target.names import ABIS, named_target, parse_march

Output = Literal["executable", "object", "assembly", "llvm"]
Warnings = Literal["report", "ignore", "error"]

OUTPUTS: Final = ("executable", "object", "assembly", "llvm")
_WARNINGS: Final = ("report", "ignore", "error")


class Options:
    """How to compile. An argument left as None takes its value from the settings.

    level: 0 or 2.
    small: at level 2, optimise for size and not for speed.
    as_written: at level 2, use the optimising back end but leave the IR unoptimised.
    runtime: "default", or "sysy" or "buaa" for that course's library.
    march, mabi: the target, as GCC spells it: "rv32im", "ilp32". If empty, the inputs decide.
    sanitize: stop at undefined behaviour, with a report.
    strip: leave out line and unwind information.
    debug_source: have the DWARF describe the source that `!dbg` names, in place of the IR.
    include_dirs: folders that assembly may `.include` files from, besides its own.
    warnings: "report", "ignore", or "error" to fail on them.
    jobs: processes that compile a large module; 0 means one for each core.
    config: a file that overrides keys of config.toml; by default, the one in RVCC_CONFIG.
    """

    __slots__ = (
        "level", "small", "as_written", "runtime", "sanitize", "strip", "warnings", "jobs",
        "config", "include_dirs", "march", "mabi", "debug_source",
    )  # fmt: skip

    def __init__(
        self,
        *,
        level: int | None = None,
        as_written: bool | None = None,
        small: bool = False,
        runtime: str | None = None,
        march: str | None = None,
        mabi: str | None = None,
        sanitize: bool = False,
        strip: bool = False,
        debug_source: bool = False,
        include_dirs: Sequence[str] = (),
        warnings: Warnings = "report",
        jobs: int | None = None,
        config: str | os.PathLike[str] | None = None,
    ) -> None:
        self.config = load_config(None if config is None else os.fspath(config))
        self.level = (2 if as_written else self.config.level) if level is None else level
        self.as_written = self.config.as_written if as_written is None else as_written
        self.runtime = self.config.runtime if runtime is None else runtime
        self.march = self.config.march if march is None else march
        # An ABI in the settings goes with their architecture, and not with another.
        is_as_set = not self.config.march or self.march == self.config.march
        self.mabi = self.config.mabi * is_as_set if mabi is None else mabi
        self.small = small
        self.sanitize = sanitize
        self.strip = strip
        self.debug_source = debug_source
        self.include_dirs = list(include_dirs)
        self.warnings = warnings
        self.jobs = self.config.jobs if jobs is None else jobs
        require_one_of("level", self.level, LEVELS)
        require_one_of("runtime", self.runtime, RUNTIMES)
        require_one_of("warnings", self.warnings, _WARNINGS)
        if self.jobs < 0:
            raise ValueError(f"jobs must not be negative, but is {self.jobs}")
        require_one_of("mabi", self.mabi, ("", *ABIS))
        if self.march:
            parse_march(self.march)
            try:
                named_target(self.march, self.mabi)
            except ValueError as error:
                raise ConfigError(str(error)) from None


def require_one_of(name: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}")


def apply_policy(diagnostics: list[Diagnostic], warnings: Warnings) -> list[Diagnostic]:
    """What -w or -Werror makes of `diagnostics`."""
    if warnings == "ignore":
        return [each for each in diagnostics if each.severity == ERROR]
    if warnings == "error":
        return [_as_error(each) if each.severity == WARNING else each for each in diagnostics]
    return diagnostics


def _as_error(warning: Diagnostic) -> Diagnostic:
    message = f"{warning.message} [-Werror]"
    return Diagnostic(ERROR, message, warning.span, warning.help, warning.related)


def has_errors(diagnostics: list[Diagnostic]) -> bool:
    return any(each.severity == ERROR for each in diagnostics)
