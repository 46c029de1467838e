"""Note what the debugging sections will say of a function, as soon as it is encoded."""

from typing import TYPE_CHECKING

from rvcc.debuginfo.details import Details, at_symbol
from rvcc.debuginfo.lines import line_program
from rvcc.diagnostics.locations import LINE_MASK, Locations, as_written, file_of, origin_at
from rvcc.elf.model import Procedure
from rvcc.ir.debug_values import DebugValues
from rvcc.ir.module import Module, Symbol
from rvcc.riscv.emit.whereabouts import Locator
from rvcc.riscv.mir.function import MachineFunction

if TYPE_CHECKING:
    from rvcc.debuginfo.source_files import FrontEnd


def blocks_with_values(function: MachineFunction) -> int:
    """Of how many blocks `describe` needs the address of every instruction."""
    values = function.source.debug_values
    if values is None or function.context.optimise or not (values.named or values.bindings):
        return 0
    only_parameters = not values.bindings and values.named[-1].is_parameter
    return 1 if only_parameters else len(function.blocks)


def describe_globals(module: Module) -> tuple[object, ...]:
    details, word = Details(), module.target.word
    details.shapes = module.debug_values.shapes
    details.variables = [
        (it.name, it.origin & LINE_MASK, it.shape, False, at_symbol(it.part.name, word))
        for it in module.debug_values.named
        if isinstance(it.part, Symbol)
    ]
    return details.freeze()


class Describer:
    def __init__(self, locations: Locations) -> None:
        self._locations = locations
        self._front_end: FrontEnd | None = None

    def front_end(self) -> "FrontEnd":
        if self._front_end is None:
            from rvcc.debuginfo.source_files import FrontEnd

            self._front_end = FrontEnd(self._locations)
        return self._front_end

    def describe(
        self, function: MachineFunction, procedure: Procedure, starts: list[int], noted: list[int]
    ) -> None:
        """The code from each of `starts` on has the origin that is `noted` beside it."""
        if not (procedure.origin and procedure.size):
            return
        starts.append(procedure.size)
        offsets, origins = _rows(procedure.origin, starts, noted)
        procedure.lines = line_program(offsets, origins, procedure.size)
        locations, details = self._locations, Details()
        if self._has_source(procedure.origin):
            details.subprogram = locations.nodes[procedure.origin]
        if details.subprogram or (function.context.optimise and _has_inlined(origins)):
            details.rows = list(zip(offsets, origins, strict=True))
            details.chains = {origin: locations.chain(origin) for origin in origins}
        if locations.nodes:
            self._add_positions(details, origins)
        if (values := function.source.debug_values) is not None:
            details.shapes, details.result = values.shapes, values.result
            blocks = blocks_with_values(function)
            locator = Locator(function, starts, blocks) if blocks else None
            if locator is not None:
                _add_values(details, values, locator)
            if details.subprogram:
                self._add_variables(details, procedure, values, locator)
        procedure.details = details.freeze()

    def _has_source(self, origin: int) -> bool:
        """Whether the function that is defined there is described in its front end's terms."""
        if not self._locations.describes_source or origin not in self._locations.nodes:
            return False
        node = self.front_end().location(origin)
        return node is not None and node.kind == "DISubprogram"

    def source_files(self) -> list[str]:
        """For assembly text: the front end's files, if its lines are to be given."""
        return list(self.front_end().numbers) if self._locations.describes_source else []

    def line_for(self, origin: int) -> int:
        """For assembly text: the file and line to give, in the form of an origin; or 0."""
        if not (self._locations.describes_source and self.front_end().numbers):
            return as_written(origin)
        node = self.front_end().location(origin)
        if node is None:
            return 0
        return origin_at(self.front_end().numbers.get(node.position.path, 0), node.position.line)

    def _add_positions(self, details: Details, origins: list[int]) -> None:
        lines = [link[0] for chain in details.chains.values() for link in chain] or origins
        for origin in dict.fromkeys(lines):
            if origin in self._locations.nodes and (node := self.front_end().location(origin)):
                path, line, _ = node.position
                details.positions.setdefault(path, []).append((origin, line))

    def _add_variables(
        self, details: Details, procedure: Procedure, values: DebugValues, locator: Locator | None
    ) -> None:
        from rvcc.riscv.emit.source_locations import locate_variables

        ranges: dict[int, list[tuple[int, int]]] = {}
        ends = [start for start, _ in details.rows[1:]] + [procedure.size]
        for (start, origin), end in zip(details.rows, ends, strict=True):
            ranges.setdefault(origin, []).append((start, end))
        metadata = self.front_end().tables[file_of(procedure.origin)]
        details.source_variables = locate_variables(values.bindings, metadata, locator, ranges)


def _rows(first: int, starts: list[int], noted: list[int]) -> tuple[list[int], list[int]]:
    """Code with no origin goes with the code before it, and at first with the `define`.

    That keeps its row even if it has no code, or a debugger would take the next for the prologue.
    """
    offsets, origins = [0], [first]
    for index in range(len(noted)):
        origin = noted[index]
        if origin != origins[-1] and origin and starts[index] != starts[index + 1]:
            offsets.append(starts[index])
            origins.append(origin)
    return offsets, origins


def _has_inlined(origins: list[int]) -> bool:
    greatest = max(origins)
    return greatest != as_written(greatest)


def _add_values(details: Details, values: DebugValues, locator: Locator) -> None:
    for it in values.named:
        whereabouts = locator.of_named(it, values.shapes[it.shape][2])
        line = it.origin & LINE_MASK
        details.variables.append((it.name, line, it.shape, it.is_parameter, whereabouts))
