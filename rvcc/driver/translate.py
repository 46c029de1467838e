"""From a syntax module to object code or assembly text: the order of the stages.

    -O0   each function by itself:  parse, check, lower, generate, encode
    -O2   parse, check and lower all; optimise the program; then each function: generate, encode

--as-written takes the path of -O2, but lowers as -O0 does and runs no optional IR pass.

What is done function by function is done in batches, on all cores. Batches depend only on the
module, so the output does not depend on the number of cores.
"""

import os
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import Final, TypeVar

from rvcc.diagnostics.decoding import encode_text
from rvcc.diagnostics.source import Source
from rvcc.elf.model import ObjectFile, name_from_bytes
from rvcc.elf.serialise import freeze, thaw
from rvcc.ir import module as ir
from rvcc.llvm.model import syntax
from rvcc.lower.module import Lowering
from rvcc.pipeline.backend import Backend
from rvcc.pipeline.manager import PassManager
from rvcc.pipeline.monitor import Monitor
from rvcc.riscv.context import CodegenContext
from rvcc.riscv.emit.module import Emitter
from rvcc.riscv.mir.function import MachineFunction
from rvcc.target.target import RV64GC, Target
from rvcc.target.tuning import SPEED, Tuning

# Each is some tens of milliseconds of work: enough to repay a fork, and fine enough to share out.
_BATCH_CHARACTERS: Final = 150_000
_BATCH_INSTRUCTIONS: Final = 5_000
# From this many instructions on, the passes that stay within a function are done in the batches
# too. The price is that small data and dead functions are then chosen before those passes.
_LARGE_MODULE: Final = 20_000

T = TypeVar("T")
Part = TypeVar("Part")
Work = syntax.Function | ir.Function


class Translation:
    """The constructor runs the whole-program stages; then ask for one kind of output.

    `exported` is None to keep each name's linkage, or else the only names seen from outside.
    """

    def __init__(
        self,
        module: syntax.Module,
        level: int,
        exported: set[str] | None,
        jobs: int,
        monitor: Monitor,
        as_written: bool = False,
        tuning: Tuning = SPEED,
        target: Target = RV64GC,
        describes_source: bool = False,
    ) -> None:
        self._optimise = level > 0
        self._jobs = 1 if monitor.sees_everything else jobs
        self._monitor = monitor
        self._verify = bool(os.environ.get("RVCC_VERIFY"))
        self._manager = _pass_manager(monitor, self._verify, as_written)
        self._finish: Callable[[ir.Function], None] | None = None
        self._file_names = _file_names(module.sources)
        self.has_warnings = bool(module.warnings)
        monitor.enter("lower")
        improves = self._optimise and not as_written
        self._lowering = Lowering(module, improves, exported, target, tuning, level == 0)
        self.module = self._lowering.module
        self.module.locations.describes_source = describes_source
        if self._optimise:
            self._optimise_program()

    def _optimise_program(self) -> None:
        from rvcc.pipeline.optimiser import optimise, optimise_function, optimise_program

        for function in self._lowering.functions:
            self._lower(function)
        self._lower_helpers(self._lowering.helper_requests)
        self._monitor.lowered(self.module)
        self._monitor.phase = "optimising"
        if sum(function.size() for function in self.module.functions()) < _LARGE_MODULE:
            optimise(self.module, self._manager)
        else:
            optimise_program(self.module, self._manager)
            self._finish = lambda function: optimise_function(function, self._manager)

    def _lower(self, function: syntax.Function) -> ir.Function:
        self._monitor.enter("parse", function.name)
        body = function.body()
        self.has_warnings |= bool(body.warnings)
        self._monitor.enter("lower", function.name)
        lowered = self._lowering.lower(function, body)
        function.release(body)
        self._manager.report("lower", lowered)
        return lowered

    def _lower_helpers(self, names: Iterable[str]) -> list[ir.Function]:
        self._monitor.enter("lower")
        return self._lowering.helpers(sorted(names))

    def outside_names(self) -> list[str]:
        """After optimising: the symbols that the module needs and does not define."""
        return [
            symbol.name
            for symbol in self.module.symbols
            if symbol.linkage == ir.EXTERNAL
            and not (symbol.function or symbol.data or symbol.alias_of)
        ]

    def to_object(self, own_link: bool, debug: bool, lines: bool = True) -> ObjectFile:
        """`own_link` promises that rvcc's linker will take it, which allows shorter code."""
        backend, emitter = self._back_end(own_link, debug)
        if debug and lines and not self._optimise:
            self._lowering.notes.keep_values()

        def encode(function: MachineFunction) -> ObjectFile:
            self._monitor.generated(function, emitter)
            return emitter.encode(function, lines)

        parts = self._generate(backend, encode, freeze, thaw)
        return emitter.finish(parts, self._file_names if debug and lines else [])

    def to_assembly(self, debug: bool) -> bytes:
        backend, emitter = self._back_end(False, debug)
        parts = self._generate(backend, emitter.print, encode_text, name_from_bytes)
        return encode_text(emitter.finish_text(parts, self._file_names if debug else []))

    def _back_end(self, own_link: bool, debug: bool) -> tuple[Backend, Emitter]:
        self._monitor.enter("generate")
        context = CodegenContext(self._optimise, own_link, self._verify)
        backend = Backend(self.module, context, self._manager)
        return backend, Emitter(self.module, own_link, debug, context.window)

    def _generate(
        self,
        backend: Backend,
        emit: Callable[[MachineFunction], Part],
        pack: Callable[[Part], bytes],
        unpack: Callable[[bytes], Part],
    ) -> list[Part]:
        """One part for each function. `pack` and `unpack` carry a part between processes."""

        def compile_batch(batch: Iterable[Work]) -> list[Part]:
            backend.forget()
            return [emit(self._compile(function, backend)) for function in batch]

        def task(number: int) -> tuple[list[bytes], list[str], bool]:
            packed = [pack(part) for part in compile_batch(batches[number])]
            return packed, list(requests), self.has_warnings

        def show_progress(done: int) -> None:
            self._monitor.phase = f"generating code ({100 * done // len(batches)}%)"
            self._monitor.enter("generate")

        batches = self._batches(backend)
        requests = self._lowering.helper_requests
        parts: list[Part] = []
        processes = 1
        if len(batches) > 1 and self._jobs != 1:
            from rvcc.support import pool

            processes = pool.process_count(self._jobs, len(batches))
        if processes == 1:
            for number, batch in enumerate(batches):
                show_progress(number)
                parts += compile_batch(batch)
        else:
            with closing(pool.parallel_map(task, range(len(batches)), processes)) as results:
                for number, (packed, helpers, has_warnings) in enumerate(results):
                    show_progress(number)
                    parts += map(unpack, packed)
                    requests.update(dict.fromkeys(helpers))
                    self.has_warnings |= has_warnings
        if not self._optimise:
            parts += compile_batch(self._lower_helpers(requests))
        self._monitor.phase = "finishing"
        self._monitor.enter("encode")
        return parts

    def _batches(self, backend: Backend) -> list[list[Work]]:
        sized: list[tuple[Work, int]]
        if self._optimise:
            sized = [(each, each.size()) for each in backend.order(self.module.functions())]
            return _split(sized, _BATCH_INSTRUCTIONS)
        return _split([(each, each.size) for each in self._lowering.functions], _BATCH_CHARACTERS)

    def _compile(self, work: Work, backend: Backend) -> MachineFunction:
        function = work if isinstance(work, ir.Function) else self._lower(work)
        if self._finish:
            self._finish(function)
        self._monitor.enter("generate", function.symbol.name)
        compiled = backend.compile(function)
        self._monitor.enter("encode", function.symbol.name)
        return compiled


def _pass_manager(monitor: Monitor, verifies: bool, as_written: bool) -> PassManager:
    if not verifies:
        return PassManager(monitor, None, as_written)
    from rvcc.ir.verify import verify

    return PassManager(monitor, verify, as_written)


def _split(sized: list[tuple[T, int]], least: int) -> list[list[T]]:
    """Runs of neighbours, each at least `least` in size unless it is the only one."""
    remaining = sum(size for _, size in sized)
    batches: list[list[T]] = [[]]
    filled = 0
    for item, size in sized:
        if filled >= least and remaining >= least:
            batches.append([])
            filled = 0
        batches[-1].append(item)
        filled += size
        remaining -= size
    return batches


def _file_names(sources: list[Source]) -> list[str]:
    """The name of each file, at the number that origins know it by."""
    return [source.name for source in sorted(sources, key=lambda source: source.number)]
