"""The checker's state, and the guest code that keeps it at calls and returns.

Two sets of registers describe the running function. `UNDEFINED` has the temporaries that hold no
value. `WRITTEN` has what checked code has written since the function was called: any register in
the function itself, and temporaries in its callees too.

A call pushes a frame with both sets and the preserved registers. The callee inherits `UNDEFINED`.
Its return compares the preserved registers, and makes undefined the temporaries that it wrote,
other than results. The bottom frame stands for unknown calls: any return matches it, and it stays.
"""

from typing import Final

from emu.convention.registers import NAMES, RA, UNCHECKED, Convention, members
from emu.core.paging import Directory, Region
from emu.loader import READ, WRITE
from emu.translation.layout import SLOT, STOLEN, Layout, X, Y
from emu.width import Width

# Offsets from the slots, after the registers. Each field has 8 bytes, at either width.
UNDEFINED, WRITTEN, TOP, _SCRATCH = 256, 264, 272, 280
TEMPORARY_WRITERS: Final = {number: 512 + 8 * number for number in range(64)}
"""The address of the checked instruction that last wrote each temporary."""

# Offsets in a frame. `CALL` and `CLOBBERED` stay after the return, to explain a later mistake.
CALL, LINK, CALLER_UNDEFINED, CALLER_WRITTEN, CLOBBERED = range(0, 40, 8)
_PRESERVED: Final = Convention(64).preserved
"""By any ABI."""
VALUES: Final = {number: 40 + 8 * at for at, number in enumerate(members(_PRESERVED))}
WRITERS: Final = {number: 256 + 8 * at for at, number in enumerate(members(_PRESERVED | 1 << RA))}
"""The instruction of this call that last wrote each, for those in `WRITTEN`."""
FRAME: Final = 512

MAX_DEPTH: Final = 1 << 17


class ShadowCode:
    """The guest code, as assembly. On RV32, a set of registers is handled in two halves."""

    def __init__(self, width: Width, convention: Convention) -> None:
        self._width = width
        self._convention = convention
        self.slots = slots = Layout(width).slots
        self.limit = width.shadow_stack + (MAX_DEPTH - 2) * FRAME
        self._parts = range(0, 8, width.word)
        """The offset of each word of a set."""
        self._borrow = f"li {X}, {slots}; sx t0, 40({X}); sx t1, 48({X})"
        self._give_back = f"li {X}, {slots}; lx t0, 40({X}); lx t1, 48({X})"
        self._above_bottom = f"li t1, {width.shadow_stack}; sltu t1, t1, {X}; sub t1, zero, t1"
        """All ones in t1, unless X is the bottom frame."""

    def words_of(self, registers: int) -> list[tuple[int, int]]:
        """The offset and the value of each word of a set that has any member."""
        return [
            (at, bits) for at in self._parts if (bits := registers >> 8 * at & self._width.mask)
        ]

    def add_to(self, offset: int, registers: int) -> str:
        return "".join(
            f"li {X}, {self.slots + offset + at}; li {Y}, {bits}; amoor.x zero, {Y}, ({X});"
            for at, bits in self.words_of(registers)
        )

    def remove_from(self, offset: int, registers: int) -> str:
        return "".join(
            f"li {X}, {self.slots + offset + at}; li {Y}, {~bits}; amoand.x zero, {Y}, ({X});"
            for at, bits in self.words_of(registers)
        )

    def load(self, register: str, offset: int) -> str:
        return f"li {register}, {self.slots}; lx {register}, {offset}({register});"

    def push(self, is_checked: bool) -> str:
        """Leaves the new frame in X, without its `CALL` and `LINK`."""
        convention = self._convention
        text = f"""
            li {Y}, {self.slots}; lx {X}, {TOP}({Y}); addi {X}, {X}, {FRAME}; sx {X}, {TOP}({Y})
            sx zero, {FRAME + CALL}({X})
        """
        for at in self._parts:
            text += f"""
                {self.load(Y, UNDEFINED + at)} sx {Y}, {CALLER_UNDEFINED + at}({X})
                {self.load(Y, WRITTEN + at)} sx {Y}, {CALLER_WRITTEN + at}({X})
                li {Y}, {self.slots}; sx zero, {WRITTEN + at}({Y})
            """
        for number in members(convention.preserved):
            if number < 32:
                reach, register = self._integer(number, Y)
                text += f"{reach} sx {register}, {VALUES[number]}({X});"
            else:
                text += f"fsd {NAMES[number]}, {VALUES[number]}({X});"
        if not is_checked:
            text += self.add_to(UNDEFINED, convention.temporaries & ~convention.arguments)
            text += self.load(X, TOP)
        return text

    def compare(self) -> str:
        """Leaves zero in Y if the return is to the top frame, with every register as it was."""
        text = f"{self._borrow}; lx {X}, {TOP}({X}); lx {Y}, {LINK}({X}); xor {Y}, {Y}, ra;"
        for number in members(self._convention.preserved):
            for at, load, reach, register in self._preserved_words(number):
                text += f"{reach} {load} t0, {VALUES[number] + at}({X});"
                text += f"xor t0, t0, {register}; or {Y}, {Y}, t0;"
        return f"{text} {self._above_bottom}; and {Y}, {Y}, t1; {self._give_back}"

    def pop(self, is_checked: bool) -> str:
        """Unchecked code is taken to define every result, and to clobber every other temporary."""
        temporaries, results = self._convention.temporaries, self._convention.results
        text = f"{self._borrow}; lx {X}, {TOP}({X}); li {Y}, {self.slots};"
        for at in self._parts:  # The first leaves `UNCHECKED` in the frame, where each reads it.
            shift, unchecked = 8 * at, 0 if at or is_checked else UNCHECKED
            text += f"""
                lx t0, {WRITTEN + at}({Y}); ori t0, t0, {unchecked}
                li t1, {(temporaries | UNCHECKED) >> shift}; and t0, t0, t1
                sx t0, {CLOBBERED + at}({X})
                lx t1, {CALLER_WRITTEN + at}({X}); or t1, t1, t0; sx t1, {WRITTEN + at}({Y})
                lx t1, {CLOBBERED}({X}); andi t1, t1, {UNCHECKED}; sub t1, zero, t1; or t0, t0, t1
                lx t1, {CALLER_UNDEFINED + at}({X}); or t0, t0, t1
                li t1, {(temporaries & ~results) >> shift}; and t0, t0, t1
                lx t1, {UNDEFINED + at}({Y}); li {Y}, {results * is_checked >> shift}
                and t1, t1, {Y}; or t0, t0, t1; li {Y}, {self.slots}; sx t0, {UNDEFINED + at}({Y})
            """
        return f"""{text}
            {self._above_bottom}; andi t1, t1, {FRAME}; sub {X}, {X}, t1; sx {X}, {TOP}({Y})
            {self._give_back}
        """

    def _integer(self, number: int, scratch: str) -> tuple[str, str]:
        """Code to reach one of the program's registers, and the register that then holds it."""
        if number in STOLEN:
            return self.load(scratch, SLOT * number), scratch
        return "", NAMES[number]

    def _preserved_words(self, number: int) -> list[tuple[int, str, str, str]]:
        """For each: its offset, the load of its saved copy, and then as for `_integer`."""
        name = NAMES[number]
        if number < 32:
            return [(0, "lx", *self._integer(number, "t1"))]
        low = (0, "lw", f"fmv.x.w t1, {name};", "t1")
        if self._convention.abi_flen == 32:
            return [low]
        if self._width.xlen == 64:
            return [(0, "ld", f"fmv.x.d t1, {name};", "t1")]
        high = f"li t1, {self.slots}; fsd {name}, {_SCRATCH}(t1); lw t1, {_SCRATCH + 4}(t1);"
        return [low, (4, "lw", high, "t1")]


class ShadowStack:
    """The same state, as Python sees it."""

    def __init__(self, directory: Directory, slots: Region) -> None:
        self._slots = slots
        self._base = Layout(directory.width).slots
        self._bottom = directory.width.shadow_stack
        self._frames = Region(directory, self._bottom, MAX_DEPTH * FRAME)
        self._frames.map(self._frames.start, self._frames.end, READ | WRITE)
        self.clear()

    def clear(self) -> None:
        for offset, value in ((TOP, self._bottom), (UNDEFINED, 0), (WRITTEN, 0)):
            self.set(offset, value)
        self._frames.store(self._bottom, bytes(2 * FRAME))

    def get(self, offset: int) -> int:
        return self._slots.word(self._base + offset, 8)

    def set(self, offset: int, value: int) -> None:
        self._slots.set_word(self._base + offset, value, 8)

    def field(self, frame: int, offset: int) -> int:
        return self._frames.word(frame + offset, 8)

    def frames(self) -> range:
        """Innermost first."""
        return range(self.get(TOP), self._bottom, -FRAME)

    def unwind_to(self, frame: int) -> None:
        """Merge the frames above this one into it."""
        for inner in range(self.get(TOP), frame, -FRAME):
            written = self.get(WRITTEN)
            for number in members(written & (_PRESERVED | 1 << RA)):
                writer = self.field(inner, WRITERS[number])
                self._frames.set_word(inner - FRAME + WRITERS[number], writer)
            self.set(WRITTEN, written | self.field(inner, CALLER_WRITTEN))
        self.set(TOP, frame)

    def drop_outer_frames(self) -> None:
        kept = MAX_DEPTH // 8 * FRAME
        end = self.get(TOP) + FRAME - self._bottom
        self._frames.store(self._bottom + FRAME, self._frames.storage[end - kept : end])
        self.set(TOP, self._bottom + kept)
