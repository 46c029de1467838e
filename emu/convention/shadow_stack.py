"""The checker's state, and the guest code that keeps it at calls and returns.

Two sets of registers describe the running function. `UNDEFINED` has the temporaries that hold no
value. `WRITTEN` has what checked code has written since the function was called: any register in
the function itself, and temporaries in its callees too.

A call pushes a frame with both sets and the preserved registers. The callee inherits `UNDEFINED`.
Its return compares the preserved registers, and makes undefined the temporaries that it wrote,
other than results. The bottom frame stands for unknown calls: any return matches it, and it stays.
"""

from typing import Final

from emu.convention.registers import (
    ARGUMENTS,
    NAMES,
    PRESERVED,
    RA,
    RESULTS,
    TEMPORARIES,
    UNCHECKED,
    members,
)
from emu.core.paging import Directory, Region
from emu.loader import READ, WRITE
from emu.translation.layout import SLOTS, STOLEN, X, Y

# Offsets from SLOTS, after the registers.
UNDEFINED, WRITTEN, TOP = 256, 264, 272
TEMPORARY_WRITERS: Final = {number: 512 + 8 * number for number in members(TEMPORARIES)}
"""The address of the checked instruction that last wrote each."""

# Offsets in a frame. `CALL` and `CLOBBERED` stay after the return, to explain a later mistake.
CALL, LINK, CALLER_UNDEFINED, CALLER_WRITTEN, CLOBBERED = range(0, 40, 8)
VALUES: Final = {number: 40 + 8 * at for at, number in enumerate(members(PRESERVED))}
WRITERS: Final = {number: 256 + 8 * at for at, number in enumerate(members(PRESERVED | 1 << RA))}
"""The instruction of this call that last wrote each, for those in `WRITTEN`."""
FRAME: Final = 512

MAX_DEPTH: Final = 1 << 17
BOTTOM: Final = 0x3F_C000_0000
LIMIT: Final = BOTTOM + (MAX_DEPTH - 2) * FRAME

_BORROW: Final = f"li {X}, {SLOTS}; sd t0, 40({X}); sd t1, 48({X})"
_GIVE_BACK: Final = f"li {X}, {SLOTS}; ld t0, 40({X}); ld t1, 48({X})"
_ABOVE_BOTTOM: Final = f"li t1, {BOTTOM}; sltu t1, t1, {X}; sub t1, zero, t1"
"""All ones in t1, unless X is the bottom frame."""


def _value_of(number: int, scratch: str) -> tuple[str, str]:
    """Code to reach one of the program's registers, and the register that then holds it."""
    if number in STOLEN:
        return f"li {scratch}, {SLOTS}; ld {scratch}, {8 * number}({scratch});", scratch
    return (
        (f"fmv.x.d {scratch}, {NAMES[number]};", scratch) if number >= 32 else ("", NAMES[number])
    )


def add_to(offset: int, registers: int) -> str:
    return f"li {X}, {SLOTS + offset}; li {Y}, {registers}; amoor.d zero, {Y}, ({X});"


def remove_from(offset: int, registers: int) -> str:
    return f"li {X}, {SLOTS + offset}; li {Y}, {~registers}; amoand.d zero, {Y}, ({X});"


def load(register: str, offset: int) -> str:
    return f"li {register}, {SLOTS}; ld {register}, {offset}({register});"


def push(is_checked: bool) -> str:
    """Leaves the new frame in X, without its `CALL` and `LINK`."""
    text = f"""
        li {Y}, {SLOTS}; ld {X}, {TOP}({Y}); addi {X}, {X}, {FRAME}; sd {X}, {TOP}({Y})
        {load(Y, UNDEFINED)} sd {Y}, {CALLER_UNDEFINED}({X})
        {load(Y, WRITTEN)} sd {Y}, {CALLER_WRITTEN}({X}); li {Y}, {SLOTS}; sd zero, {WRITTEN}({Y})
        sd zero, {FRAME + CALL}({X})
    """
    for number, offset in VALUES.items():
        reach, register = _value_of(number, Y)
        text += f"{reach} sd {register}, {offset}({X});"
    if not is_checked:
        text += add_to(UNDEFINED, TEMPORARIES & ~ARGUMENTS) + load(X, TOP)
    return text


def compare() -> str:
    """Leaves zero in Y if the return is to the top frame, with every register as it was."""
    text = f"{_BORROW}; ld {X}, {TOP}({X}); ld {Y}, {LINK}({X}); xor {Y}, {Y}, ra;"
    for number, offset in VALUES.items():
        reach, register = _value_of(number, "t1")
        text += f"{reach} ld t0, {offset}({X}); xor t0, t0, {register}; or {Y}, {Y}, t0;"
    return f"{text} {_ABOVE_BOTTOM}; and {Y}, {Y}, t1; {_GIVE_BACK}"


def pop(is_checked: bool) -> str:
    """Unchecked code is taken to define every result, and to clobber every other temporary."""
    return f"""
        {_BORROW}; ld t0, {WRITTEN}({X}); ld {X}, {TOP}({X})
        ori t0, t0, {UNCHECKED * (not is_checked)}; li t1, {TEMPORARIES | UNCHECKED}; and t0, t0, t1
        sd t0, {CLOBBERED}({X})
        ld t1, {CALLER_WRITTEN}({X}); or t1, t1, t0; li {Y}, {SLOTS}; sd t1, {WRITTEN}({Y})
        andi t1, t0, {UNCHECKED}; sub t1, zero, t1; or t0, t0, t1
        ld t1, {CALLER_UNDEFINED}({X}); or t0, t0, t1
        li t1, {TEMPORARIES & ~RESULTS}; and t0, t0, t1
        {_ABOVE_BOTTOM}; andi t1, t1, {FRAME}; sub {X}, {X}, t1; sd {X}, {TOP}({Y})
        ld t1, {UNDEFINED}({Y}); li {X}, {RESULTS * is_checked}; and t1, t1, {X}; or t0, t0, t1
        sd t0, {UNDEFINED}({Y}); {_GIVE_BACK}
    """


class ShadowStack:
    """The same state, as Python sees it."""

    def __init__(self, directory: Directory, slots: Region) -> None:
        self._slots = slots
        self._frames = Region(directory, BOTTOM, MAX_DEPTH * FRAME)
        self._frames.map(self._frames.start, self._frames.end, READ | WRITE)
        self.clear()

    def clear(self) -> None:
        for offset, value in ((TOP, BOTTOM), (UNDEFINED, 0), (WRITTEN, 0)):
            self.set(offset, value)
        self._frames.store(BOTTOM, bytes(2 * FRAME))

    def get(self, offset: int) -> int:
        return self._slots.word(SLOTS + offset)

    def set(self, offset: int, value: int) -> None:
        self._slots.set_word(SLOTS + offset, value)

    def field(self, frame: int, offset: int) -> int:
        return self._frames.word(frame + offset)

    def frames(self) -> range:
        """Innermost first."""
        return range(self.get(TOP), BOTTOM, -FRAME)

    def unwind_to(self, frame: int) -> None:
        """Merge the frames above this one into it."""
        for inner in range(self.get(TOP), frame, -FRAME):
            written = self.get(WRITTEN)
            for number in members(written & (PRESERVED | 1 << RA)):
                writer = self.field(inner, WRITERS[number])
                self._frames.set_word(inner - FRAME + WRITERS[number], writer)
            self.set(WRITTEN, written | self.field(inner, CALLER_WRITTEN))
        self.set(TOP, frame)

    def drop_outer_frames(self) -> None:
        kept = MAX_DEPTH // 8 * FRAME
        end = self.get(TOP) + FRAME - BOTTOM
        self._frames.store(BOTTOM + FRAME, self._frames.storage[end - kept : end])
        self.set(TOP, BOTTOM + kept)
