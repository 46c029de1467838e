"""Add the checks to translated code, and judge whatever fails one.

Guest code does the usual work, as `shadow_stack` describes. It calls Python only on a mistake, or
on something as rare as `longjmp`. Unchecked code is followed too, so that the checker knows where
checked code was called from and what it returns to, but it is never blamed.
"""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import islice, takewhile
from typing import Final

from emu.convention import shadow_stack as shadow
from emu.convention.marks import Mark
from emu.convention.registers import A0, MAIN_ARGUMENTS, RA, SP, UNCHECKED, Convention, members
from emu.convention.shadow_stack import TOP, UNDEFINED, VALUES, WRITTEN, ShadowCode, ShadowStack
from emu.convention.violation import Violation
from emu.core.decode import Instruction
from emu.core.engine import F0
from emu.core.processor import Processor
from emu.translation.assemble import assemble
from emu.translation.block_counts import Block
from emu.translation.layout import X, Y

_STACK_ALIGNMENT: Final = 16
_SAVES: Final = {32: ("sw", "fsd", "fsw"), 64: ("sd", "fsd", "fsw")}
_MAX_CALLERS: Final = 20_000


class Checker:
    def __init__(
        self, processor: Processor, marks: list[Mark], abi_flen: int, note: Callable[[str], None]
    ) -> None:
        self._marks = marks
        self._note = note
        self._engine = processor.engine
        self._xlen = xlen = processor.width.xlen
        self._convention = Convention(abi_flen)
        self._temporaries = self._convention.temporaries
        self._code = code = ShadowCode(processor.width, self._convention)
        self._push = [assemble(code.push(is_checked), xlen) for is_checked in (False, True)]
        self._pop = [assemble(code.pop(is_checked), xlen) for is_checked in (False, True)]
        self._compare = assemble(code.compare(), xlen)
        self._translator = processor.translator()
        self._cache = self._translator.cache
        self._stack = ShadowStack(processor.directory, self._cache.region)
        self._stack.set(UNDEFINED, self._temporaries & ~(1 << A0))
        self._mains = {mark.main for mark in marks if mark.main}
        self._translator.instrumentation = self
        processor.on_switch = self._on_switch

    def before_block(self, block: Block) -> None:
        uses = written = 0
        writers: dict[int, int] = {}
        for address, instruction in block.located():
            uses |= self._uses(instruction) & ~written
            writes = 1 << A0 if instruction.name == "ecall" else instruction.writes
            written |= writes
            if writes:
                writers[writes.bit_length() - 1] = address
        cache, is_checked = self._cache, self._is_checked(block.address)
        if block.address in self._mains:
            cache.call(self._enter_main)
        for at, bits in self._code.words_of(uses) if is_checked else ():
            cache.write(f"{self._code.load(X, UNDEFINED + at)} li {Y}, {bits}; and {X}, {X}, {Y}")
            cache.call(partial(self._on_undefined, block), unless=f"beq {X}, zero")
        if written & self._temporaries:
            cache.write(self._code.remove_from(UNDEFINED, written))
        if is_checked and written:
            cache.write(self._code.add_to(WRITTEN, written))
            temporaries = {it: at for it, at in writers.items() if self._temporaries >> it & 1}
            self._record(temporaries, shadow.TEMPORARY_WRITERS, f"li {X}, {self._code.slots}")
            self._record(writers, shadow.WRITERS, self._code.load(X, TOP))

    def before_call(self, address: int, link: int) -> None:
        cache, is_checked = self._cache, self._is_checked(address)
        if is_checked:
            cache.write(f"andi {X}, sp, {_STACK_ALIGNMENT - 1}")
            cache.call(self._on_misaligned, unless=f"beq {X}, zero")
        cache.write(f"{self._code.load(X, TOP)} li {Y}, {self._code.limit}")
        cache.call(self._on_too_deep, unless=f"bltu {X}, {Y}")
        cache.emit(self._push[is_checked])
        cache.write(f"li {Y}, {address}; sx {Y}, {shadow.CALL}({X})")
        cache.write(f"addi {Y}, {Y}, {link - address}; sx {Y}, {shadow.LINK}({X})")

    def before_return(self, address: int) -> None:
        is_checked = self._is_checked(address)
        self._cache.emit(self._compare)
        self._cache.call(partial(self._on_odd_return, is_checked), unless=f"beq {Y}, zero")
        self._cache.emit(self._pop[is_checked])

    def _uses(self, instruction: Instruction) -> int:
        """The temporaries whose values matter to it.

        Saving a whole register is no use of it: a variadic function saves every argument register,
        and a simple compiler every temporary.
        """
        name, _, _, rs1, rs2, immediate, _ = instruction
        if (name in ("xor", "sub", "subw") and rs1 == rs2) or (name, immediate) == ("andi", 0):
            return 0
        return (1 << rs1 if name in _SAVES[self._xlen] else instruction.reads) & self._temporaries

    def _is_checked(self, address: int) -> bool:
        index = bisect_right(self._marks, address, key=lambda mark: mark.start) - 1
        return index >= 0 and address < self._marks[index].end

    def _record(self, writers: dict[int, int], offsets: dict[int, int], find_base: str) -> None:
        stores = [
            f"li {Y}, {address}; sx {Y}, {offsets[number]}({X})"
            for number, address in writers.items()
            if number in offsets
        ]
        if stores:
            self._cache.write(";".join((find_base, *stores)))

    def _value(self, number: int) -> int:
        if number < 32:
            return self._translator.read(number)
        return self._engine.read(F0 + number - 32) % (1 << self._convention.abi_flen)

    def _saved_value(self, frame: int, number: int) -> int:
        bits = self._xlen if number < 32 else self._convention.abi_flen
        return self._stack.field(frame, VALUES[number]) % (1 << bits)

    def _writer(self, number: int) -> int:
        """Of ra or a preserved register, if checked code has written it in this call."""
        stack = self._stack
        is_written = stack.get(WRITTEN) >> number & 1
        return stack.field(stack.get(TOP), shadow.WRITERS[number]) if is_written else 0

    def _callers(self) -> list[int]:
        frames = islice(self._stack.frames(), _MAX_CALLERS)
        return [self._stack.field(frame, shadow.CALL) for frame in frames]

    def _enter_main(self) -> bool:
        """Only its first entry is special, so start it again without this call."""
        self._mains.clear()
        self._stack.set(UNDEFINED, self._temporaries & ~MAIN_ARGUMENTS)
        self._translator.forget()
        return False

    def _on_undefined(self, block: Block) -> bool:
        stack = self._stack
        undefined = members(self._uses(block.instructions[0]) & stack.get(UNDEFINED))
        if not undefined:  # It is a later instruction, and an earlier one may yet fault.
            return self._translator.step_from(block.address)
        number, last_callee = undefined[0], stack.get(TOP) + shadow.FRAME
        writer = stack.get(shadow.TEMPORARY_WRITERS[number])
        call = stack.field(last_callee, shadow.CALL)
        clobbered = stack.field(last_callee, shadow.CLOBBERED) if call else 0
        if not writer:
            raise Violation("unwritten", number, self._callers())
        if not clobbered & (1 << number | UNCHECKED):
            raise Violation("stale", number, self._callers(), writer=writer)
        writer *= clobbered >> number & 1
        raise Violation("clobbered", number, self._callers(), writer=writer, call=call)

    def _on_misaligned(self) -> bool:
        values = 0, self._value(SP)
        raise Violation("misaligned", SP, self._callers(), writer=self._writer(SP), values=values)

    def _on_odd_return(self, is_checked: bool) -> bool:
        """Report it, or else leave on top the frame that it is to pop."""
        stack, target = self._stack, self._value(RA)
        if target != stack.field(stack.get(TOP), shadow.LINK):
            abandoned = self._frames_below(self._value(SP))
            matches = [frame for frame in abandoned if stack.field(frame, shadow.LINK) == target]
            # After a tail call, it is unchecked code that returns to the last call's link.
            is_own_link = bool(self._writer(RA)) and target - self._writer(RA) in (2, 4)
            if matches and not is_own_link:  # Some `jal` was only a jump.
                stack.unwind_to(matches[-1])
            elif not is_checked and not is_own_link:
                self._leave_nonlocally(abandoned)
                return True
        top = stack.get(TOP)
        before = {it: self._saved_value(top, it) for it in members(self._convention.preserved)}
        before[RA] = stack.field(top, shadow.LINK)
        # A wrong sp comes first, since it is why the others were loaded from the wrong places.
        order = dict.fromkeys((SP, RA, *before))
        wrong = [it for it in order if self._value(it) != before[it] and self._writer(it)]
        if not wrong:
            return True
        number, *others = wrong
        writer, values = self._writer(number), (before[number], self._value(number))
        callers = self._callers()
        raise Violation(
            "not-restored", number, callers, writer=writer, values=values, others=others
        )

    def _frames_below(self, sp: int) -> list[int]:
        """The calls that were made with the stack at least this deep, innermost first."""
        stack = self._stack
        return list(takewhile(lambda frame: stack.field(frame, VALUES[SP]) <= sp, stack.frames()))

    def _leave_nonlocally(self, abandoned: list[int]) -> None:
        """longjmp, or an exception, acts as a return from the outermost call that it abandons."""
        if abandoned:
            self._stack.set(TOP, abandoned[-1])
        else:
            self._on_switch()

    def _on_too_deep(self) -> bool:
        self._stack.drop_outer_frames()
        self._note(
            f"calls went over {shadow.MAX_DEPTH:,} deep, "
            "so --sanitize did not check the returns of the outer ones"
        )
        return True

    def _on_switch(self) -> None:
        self._stack.clear()
        self._note(
            "--sanitize did not check the returns of calls "
            "that a signal, another thread or a switch of stacks interrupted"
        )
