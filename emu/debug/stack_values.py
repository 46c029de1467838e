"""The values in each frame of a backtrace, by name."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from emu.debug.backtrace import Backtrace
from emu.debug.diagnose import relative_to_nearest, within
from emu.debug.entries import Variable
from emu.debug.info import DebugInfo, Symbol
from emu.debug.statements import values_used
from emu.debug.values import Frame, UnknownError, format_value
from emu.process import Process


class _Values(NamedTuple):
    function: str
    line: str
    variables: dict[str, Variable]
    known: dict[str, bytes]

    @property
    def parameters(self) -> list[Variable]:
        return [each for each in self.variables.values() if each.is_parameter]


class StackValues:
    """A frame is known by its place in `Backtrace.frames`. `read` gives the first one's registers;
    it is None if that frame is in the middle of a call, like the rest.
    """

    def __init__(
        self,
        process: Process,
        info: DebugInfo,
        backtrace: Backtrace,
        read: Callable[[int], int] | None,
        shown: Sequence[int],
    ) -> None:
        self._process = process
        self._info = info
        addresses = backtrace.frames()
        tops = [top for run in backtrace.runs for top in run.tops]
        self._frames = {
            index: self._read_frame(addresses[index], tops[index], None if index else read)
            for index in shown
        }

    def arguments(self, index: int) -> list[str]:
        values = self._frames[index]
        return [self._format(each, values.known.get(each.name)) for each in values.parameters]

    def operands(self, index: int) -> list[str]:
        """Those of the frame's line that are known."""
        _, line, variables, known = self._frames[index]
        return [self._format(variables[it], known[it]) for it in values_used(line) if it in known]

    def _read_frame(self, address: int, top: int, read: Callable[[int], int] | None) -> _Values:
        info = self._info
        function, place = info.described_function_at(address), info.place_at(address)
        if function is None or place is None or not top:
            return _Values("", "", {}, {})
        # In a call's last byte no register is said to hold anything.
        address += read is None
        frame = Frame(self._process.memory, info.bias, address, top, read or _no_register)
        known = {it.name: data for it in function.variables if (data := frame.bytes_of(it))}
        variables = {each.name: each for each in function.variables}
        return _Values(function.name, info.sources.whole_line(place), variables, known)

    def _format(self, variable: Variable, data: bytes | None) -> str:
        if data is None:
            return f"{variable.name} = ?"
        text = f"{variable.name} = {format_value(variable.type, data)}"
        if variable.type.kind != "pointer" or not any(data):
            return text
        phrase = self._target(int.from_bytes(data, "little")).removeprefix("is ")
        return f"{text} ({re.split('; perhaps|; the pointer|, but in', phrase)[0]})"

    def _target(self, address: int) -> str:
        """Only the type of an alloca says what it points to."""
        for function, _, variables, known in self._frames.values():
            for name, data in known.items():
                type, start = variables[name].type, int.from_bytes(data, "little")
                size = type.members[0][1].size if type.kind == "pointer" and type.members else 0
                if start <= address < start + size:
                    return f"{within(Symbol(name, start, size), address, 'alloca')} of {function}"
        return relative_to_nearest(self._process, self._info, address)


def _no_register(number: int) -> int:
    raise UnknownError
