"""Unwind the stack, and collapse recursion.

A stack that has overflowed holds millions of frames. Once a cycle of calls is seen, the rest of
its repeats are counted by comparing return addresses at a fixed stride, without unwinding them.
"""

from collections.abc import Sequence
from functools import cache
from itertools import dropwhile
from typing import Final, NamedTuple

from emu.core.address_space import Memory
from emu.debug.frames import RA, SP, Layout, layout_at
from emu.debug.info import DebugInfo
from emu.loader import EXECUTE, READ

_MAX_WALKED: Final = 20_000
_MAX_CYCLE: Final = 12
_WORTH_SKIPPING: Final = 16


class Run(NamedTuple):
    """Frames, innermost first, and how many more frames there are that only repeat them."""

    addresses: list[int]
    repeated: int
    tops: list[int]
    """The CFA of each frame, or 0 if it is not known."""


class Backtrace(NamedTuple):
    runs: list[Run]
    is_cut: bool

    def frames(self) -> tuple[int, ...]:
        return tuple(address for run in self.runs for address in run.addresses)

    def without_reporter(self, info: DebugInfo) -> "Backtrace":
        """Start at the first frame with a line: the inner ones are the runtime's."""
        runs = dropwhile(lambda run: not any(map(info.place_at, run.addresses)), self.runs)
        return self._replace(runs=list(runs) or self.runs)


class _Frame(NamedTuple):
    address: int
    """An address inside the current instruction; for a caller, inside its call."""
    registers: list[int]
    return_slot: int
    """Where the address that returns into this frame is saved, or 0 if it is in ra."""


def walk(memory: Memory, info: DebugInfo, address: int, registers: list[int]) -> Backtrace:
    layout_of = cache(lambda address: layout_at(info, address))
    frames = [_Frame(address, registers, 0)]
    skipped: dict[int, int] = {}
    tops: list[int] = []
    while len(frames) < _MAX_WALKED:
        address, registers, _ = frames[-1]
        # After a jump to where there is no code, no frame has been made.
        layout = layout_of(address) if memory.allows(address, 2, EXECUTE) else Layout(SP, 0, {})
        if layout is None or (RA not in layout.saved and len(frames) > 1):
            break
        caller = registers.copy()
        caller[SP] = top = registers[layout.base] + layout.offset
        tops.append(top)
        slots = {number: top + offset for number, offset in layout.saved.items()}
        if top < registers[SP] or not all(
            memory.allows(at, memory.width.word, READ) for at in slots.values()
        ):
            break
        for number, slot in slots.items():
            caller[number] = memory.read_word(slot)
        if not memory.allows(caller[RA] - 2, 2, EXECUTE):
            break
        frames.append(_Frame(caller[RA] - 2, caller, slots.get(RA, 0)))
        if count := _skip_cycle(memory, frames):
            skipped[len(frames) - 1] = count
    return backtrace_of(info, [frame.address for frame in frames], skipped, tops)


def backtrace_of(
    info: DebugInfo, addresses: list[int], skipped: dict[int, int], tops: Sequence[int] = ()
) -> Backtrace:
    """`skipped` says how many frames were left out before the one at each index."""
    # What calls main is of no interest.
    outermost = range(len(addresses) - 1, -1, -1)
    end = next((at + 1 for at in outermost if info.name_at(addresses[at]) == "main"), None)
    # Where frames were left out, the next is not the one that its place in the list suggests.
    known = [
        tops[at] if at < len(tops) and at not in skipped else 0 for at in range(len(addresses))
    ]
    return Backtrace(_fold(addresses[:end], skipped, known), len(addresses) >= _MAX_WALKED)


def _skip_cycle(memory: Memory, frames: list[_Frame]) -> int:
    """If the last frames are one period of a long cycle, skip to its last period but one."""
    last = frames[-1]
    for length in range(1, min(_MAX_CYCLE + 1, len(frames))):
        earlier = frames[-1 - length]
        stride = last.registers[SP] - earlier.registers[SP]
        if earlier.address != last.address or stride <= 0 or stride % memory.width.word:
            continue
        slots = [frame.return_slot for frame in frames[-length:]]
        if min(slots) < memory.stack_low:
            return 0
        if all(
            _repeats(memory, slot, stride, _WORTH_SKIPPING) == _WORTH_SKIPPING for slot in slots
        ):
            turns = min(_repeats(memory, slot, stride, memory.stack_top) for slot in slots) - 1
            # The registers that moved with the stack are sp and any frame pointer.
            pairs = zip(last.registers, earlier.registers, strict=True)
            moved = [now + turns * stride if now - then == stride else now for now, then in pairs]
            frames[-1] = _Frame(last.address, moved, 0)
            return turns * length
    return 0


def _repeats(memory: Memory, slot: int, stride: int, most: int) -> int:
    """How many words above `slot`, `stride` bytes apart, equal the one in it."""
    word_size = memory.width.word
    word, count, step = memory.read(slot, word_size), 0, 4096
    most = min(most, (memory.stack_top - word_size - slot) // stride)
    while step := min(step, most - count):
        start, size = slot + (count + 1) * stride, (step - 1) * stride + word_size
        if (
            memory.allows(start, size, READ)
            and _every(memory.view(start, size), stride, word_size) == word * step
        ):
            count += step
        else:
            step //= 2
    return count


def _every(view: memoryview, stride: int, word_size: int) -> bytes:
    return view.cast("Q" if word_size == 8 else "I")[:: stride // word_size].tobytes()


def _fold(addresses: list[int], skipped: dict[int, int], tops: list[int]) -> list[Run]:
    def repeated(start: int, length: int) -> int:
        end = start + length
        while end < len(addresses) and addresses[end] == addresses[end - length]:
            end += 1
        count = end - start - length
        return count if count >= max(length, 2) else 0

    runs, start = [], 0
    while start < len(addresses):
        length = max(range(1, _MAX_CYCLE + 1), key=lambda length: repeated(start, length))
        end = start + length + repeated(start, length)
        hidden = sum(skipped.get(index, 0) for index in range(start, end))
        period = slice(start, start + length)
        runs.append(Run(addresses[period], end - start - length + hidden, tops[period]))
        start = end
    return runs
