"""The functions of the public API. Each imports what it needs when it is called, so that running
a program never loads the compiler, nor compiling the emulator.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from rvcc.diagnostics.decoding import encode_text
from rvcc.diagnostics.errors import Diagnostic, RvccError
from rvcc.driver.options import OUTPUTS, Options, Output, require_one_of
from rvcc.pipeline.monitor import Monitor

if TYPE_CHECKING:
    from emu import Limits, Result
    from rvcc.driver.inputs import Inputs

Path = str | os.PathLike[str]
Listener = Callable[[Diagnostic], object]


def compile_text(
    text: str | bytes,
    options: Options | None = None,
    *,
    output: Output = "executable",
    name: str = "<text>",
    on_warning: Listener | None = None,
) -> bytes:
    """Compile LLVM IR or assembly. `name` stands for it in messages and line information.

    Raises `CompileError`, with every error's location, or another `RvccError`.
    `on_warning` is called with each warning and note; nothing is ever printed.
    """
    from rvcc.driver.inputs import Inputs

    options = options or Options()
    inputs = Inputs(options.config.llvm_dis)
    inputs.add(name, encode_text(text) if isinstance(text, str) else text, is_file=False)
    return _build(inputs, output, options, on_warning)


def compile_files(
    paths: Path | Iterable[Path],
    options: Options | None = None,
    *,
    output: Output = "executable",
    on_warning: Listener | None = None,
) -> bytes:
    """Like `compile_text`, for files of IR, bitcode, assembly, objects and archives, linked."""
    from rvcc.driver.inputs import read_inputs

    options = options or Options()
    return _build(read_inputs(_names(paths), options.config.llvm_dis), output, options, on_warning)


def check_files(paths: Path | Iterable[Path], options: Options | None = None) -> list[Diagnostic]:
    """The errors and warnings of each file by itself, returned and not raised."""
    from rvcc.driver.checking import check_file

    options = options or Options()
    return [each for path in _names(paths) for each in check_file(path, options)]


def run(
    executable: bytes,
    arguments: Sequence[str] = (),
    *,
    stdin: bytes = b"",
    limits: "Limits | None" = None,
    count: bool = False,
    cost: str | None = None,
) -> "Result":
    """Run a static RISC-V executable in the emulator, and return its output and status.

    A crash or a limit is a result too, with a `report`. `count` fills in `instructions`, and
    `cost`, a scheme as for `--cost`, fills in `cost` too. Without `limits` or `cost`, those of the
    settings apply. Raises `RvccError` if it cannot be run at all.
    """
    import emu
    from emu.cost import parse_weights
    from rvcc.run_limits import cost_weights, run_limits

    config = Options().config
    limits = limits or run_limits(config)
    weights = cost_weights(config) if cost is None else parse_weights(cost)
    try:
        return emu.run(
            executable, arguments, stdin=stdin, limits=limits, count=count, weights=weights
        )
    except emu.EmulatorError as error:
        raise RvccError(str(error)) from None


def _names(paths: Path | Iterable[Path]) -> list[str]:
    names = [os.fspath(it) for it in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    if not names:
        raise ValueError("no files were given")
    return names


def _build(inputs: "Inputs", output: Output, options: Options, listener: Listener | None) -> bytes:
    from rvcc.driver.build import build

    require_one_of("output", output, OUTPUTS)
    monitor = Monitor()
    result = build(inputs, output, options, monitor)
    if listener:
        for diagnostic in monitor.diagnostics:
            listener(diagnostic)
    return result
