"""Translate the program a trace at a time, as it runs.

A trace follows the code from its head, past branches, up to the first jump. It is entered only at
its head, where a counted run checks that enough of its budget is left for all of it. Each block
then takes its own length from the budget. The last of the budget goes to a trace cut to fit.

A direct jump calls Python the first time, and is then linked to its target's trace. An indirect
jump goes through a hash table to a chain of landing pads, each of which knows one target.
"""

import time
from collections.abc import Callable, Container
from functools import partial
from typing import Final, Protocol, TypeAlias

from emu.core.decode import INTEGER_NAMES, Instruction
from emu.core.engine import PC, X0
from emu.core.paging import Directory
from emu.stops import BREAKPOINT, FETCH_FAULT, ILLEGAL_INSTRUCTION, Trap
from emu.translation.assemble import assemble, split_offset
from emu.translation.block_counts import Block, BlockCounts
from emu.translation.code_cache import CodeCache, Place
from emu.translation.layout import BUDGET, SLOT, STOLEN, TABLE_BITS, Layout, X, Y
from emu.translation.rewrite import ILLEGAL, load_sources, rewrite, with_own_registers
from emu.width import Width

LONGEST_TRACE: Final = 64

_UNFETCHABLE: Final = Instruction("(unfetchable)", "")
_CAUSES: Final = {
    ILLEGAL.name: ILLEGAL_INSTRUCTION,
    "unimp": ILLEGAL_INSTRUCTION,
    "ebreak": BREAKPOINT,
    _UNFETCHABLE.name: FETCH_FAULT,
}
_ENDS_TRACE: Final = ("jal", "jalr", *_CAUSES)
_RA: Final = 1
_Y, _BUDGET = (X0 + INTEGER_NAMES.index(name) for name in (Y, BUDGET))

_Rewritten: TypeAlias = tuple[Block, list[bytes | None]]
"""A block, and the translations of those instructions that `rewrite` can translate."""


class Instrumentation(Protocol):
    """Adds code of its own to the cache, which may change X and Y."""

    def before_block(self, block: Block) -> None: ...

    def before_call(self, address: int, link: int) -> None: ...

    def before_return(self, address: int) -> None: ...


class Translator:
    def __init__(self, directory: Directory, code_at: Callable[[int, int], bytes]) -> None:
        """`code_at(address, size)` is as many of those bytes as are executable."""
        self.cache = CodeCache(directory)
        self.counting = False
        self.instrumentation: Instrumentation | None = None
        self.before_access: Callable[[Instruction], None] | None = None
        """Adds code before a load or store, which may change X and Y or stop the program there."""
        self.instructions = 0
        self._engine = directory.engine
        self._width = directory.width
        self._layout = self.cache.layout
        self._jump_by_table = _jump_by_table(self._width)
        self._code_at = code_at
        self._block_counts: BlockCounts | None = None
        self._probes: list[tuple[Container[int], Callable[[int], None]]] = []
        self._traces: dict[int, int] = {}
        self._lengths: dict[int, int] = {}
        self._cut_traces: dict[tuple[int, int], int] = {}
        """By address and greatest length. These do not check the budget."""
        self._first_budget = 0
        self.forget()

    def forget(self) -> None:
        """Translate everything anew, from the next stop or indirect jump on."""
        self._traces.clear()
        self._cut_traces.clear()
        end_of_chain = self._width.layout("L").pack(self.cache.here)
        self.cache.region.store(self._layout.table, end_of_chain * (1 << TABLE_BITS - 1))
        self.cache.call(self._add_landing_pad)

    def probe(self, addresses: Container[int], observe: Callable[[int], None]) -> None:
        """Call `observe(address)` before each instruction at these addresses, and before the
        earlier probes. It may raise a `Stop`, which leaves the pc at the instruction.
        """
        self._probes.insert(0, (addresses, observe))
        self.forget()

    def count_blocks(self) -> BlockCounts:
        """Call this before the program starts."""
        self._block_counts = self._block_counts or BlockCounts(self.cache.region, self._width)
        return self._block_counts

    def enter(self, pc: int, most: int) -> int:
        """Steal the registers, and return where to start so as to run 1 to `most` instructions."""
        if self.cache.is_full:
            self.cache.clear()
            self.forget()
        start = self._trace(pc)
        if self.counting and most < self._lengths[pc]:
            start = self._cut_trace(pc, most)
        for number in STOLEN:
            self.write(number, self._engine.read(X0 + number))
        self._first_budget = most
        self._engine.write(_BUDGET, self._first_budget)
        return start

    def leave(self, address: int) -> int:
        """Undo `enter`, with the CPU stopped at `address`. The result is the program's pc."""
        pc, block, index = self.cache.place_at(address)
        if self.counting:
            self.instructions = self._counted() - len(block) + index
        for number in STOLEN:
            self._engine.write(X0 + number, self.read(number))
        if self._block_counts and block:
            self._block_counts.take_back(Block(pc, tuple(block[index:])))
        if self._block_counts:
            self._block_counts.carry(self.instructions)
        return pc

    def read(self, number: int) -> int:
        """One of the program's integer registers, between `enter` and `leave`."""
        if number in STOLEN:
            return self.cache.region.word(self._layout.slots + SLOT * number)
        return self._engine.read(X0 + number)

    def write(self, number: int, value: int) -> None:
        if number in STOLEN:
            self.cache.region.set_word(self._layout.slots + SLOT * number, value)
        elif number:
            self._engine.write(X0 + number, value)

    def step_from(self, pc: int) -> bool:
        """From a handler before a block, go on with a block of only its first instruction."""
        return self._go_to(self._cut_trace(pc, 1))

    def _counted(self) -> int:
        return self.instructions + self._first_budget - self._engine.read(_BUDGET)

    def _go_to(self, address: int) -> bool:
        self._engine.write(PC, address)
        return True

    def _trace(self, pc: int) -> int:
        if pc not in self._traces:
            self.cache.begin_trace()
            self._emit_trace(pc)
        return self._traces[pc]

    def _cut_trace(self, pc: int, length: int) -> int:
        if (pc, length) not in self._cut_traces:
            self._cut_traces[pc, length] = self.cache.here
            self._emit_blocks(self._read_trace(pc, length))
        return self._cut_traces[pc, length]

    def _emit_trace(self, pc: int) -> None:
        blocks = self._read_trace(pc, LONGEST_TRACE)
        self._traces[pc] = self.cache.here
        self._lengths[pc] = length = sum(len(codes) for _, codes in blocks)
        if self.counting:
            self.cache.mark(Place(pc))
            self.cache.write(f"slti {X}, {BUDGET}, {length}")
            self.cache.call(lambda: False, unless=f"beq {X}, zero")
        self._emit_blocks(blocks)

    def _emit_blocks(self, blocks: list[_Rewritten]) -> None:
        for block, codes in blocks:
            self._emit_block(block, codes)
        if block.instructions[-1].name not in _ENDS_TRACE:
            self.cache.mark(Place(block.end))
            self._emit_edge(block.end)

    def _read_trace(self, pc: int, room: int) -> list[_Rewritten]:
        blocks = []
        while True:
            block, codes = self._read_block(pc, room)
            blocks.append((block, codes))
            pc, room = block.end, room - len(codes)
            if room == 0 or pc in self._traces or block.instructions[-1].name in _ENDS_TRACE:
                return blocks

    def _read_block(self, pc: int, room: int) -> _Rewritten:
        text, offset = self._code_at(pc, 4 * room), 0
        instructions: list[Instruction] = []
        codes: list[bytes | None] = []
        while len(codes) < room and not (offset and self._probes and self._observers(pc + offset)):
            size = 4 if offset == len(text) or text[offset] & 3 == 3 else 2
            word = int.from_bytes(text[offset : offset + size], "little")
            offset += size
            is_whole = offset <= len(text)
            instruction, code = rewrite(word, self._width) if is_whole else (_UNFETCHABLE, None)
            instructions.append(instruction)
            codes.append(code)
            if code is None and instruction.name != "auipc":
                break
        return Block(pc, tuple(instructions)), codes

    def _observers(self, address: int) -> list[Callable[[int], None]]:
        return [observe for addresses, observe in self._probes if address in addresses]

    def _emit_block(self, block: Block, codes: list[bytes | None]) -> None:
        cache, (pc, instructions) = self.cache, block
        cache.mark(Place(pc))
        if self.instrumentation:
            self.instrumentation.before_block(block)
        for observe in self._observers(pc):
            cache.call(partial(_observe, observe, pc))
        if self.counting:
            cache.write(f"addi {BUDGET}, {BUDGET}, {-len(codes)}")
        if self._block_counts:
            high, low = split_offset(self._block_counts.counter_of(block) - cache.here)
            cache.write(f"auipc {X}, {high}; lx {Y}, {low}({X})")
            cache.write(f"addi {Y}, {Y}, 1; sx {Y}, {low}({X})")
        for index, (instruction, code) in enumerate(zip(instructions, codes, strict=True)):
            cache.mark(Place(pc, instructions, index))
            if self.before_access and instruction.accesses_memory:
                self.before_access(instruction)
            if code is not None:
                cache.emit(code)
            elif instruction.name in ("jal", "jalr"):
                self._emit_jump(pc, instruction, instructions[index - 1])
            elif instruction.name in _CAUSES:
                cache.call(partial(_trap, _CAUSES[instruction.name]))
            else:
                self._emit_special(pc, instruction)
            pc += instruction.size

    def _emit_special(self, pc: int, instruction: Instruction) -> None:
        cache = self.cache
        if instruction.is_branch:
            code, branch = load_sources(instruction, self._width)
            cache.emit(code)
            self._emit_edge(pc + instruction.immediate, branch)
        elif instruction.name == "auipc":
            self._set_result(instruction, pc + instruction.upper_immediate)
        elif instruction.name == "ecall":
            cache.write("ecall")  # If the CPU stops after it, that is at the next block's mark.
        elif instruction.name == "fence.i":
            cache.mark(Place(pc + instruction.size))
            cache.call(self._synchronise_code)
        else:
            cache.call(partial(self._read_counter, instruction))

    def _emit_jump(self, pc: int, jump: Instruction, previous: Instruction) -> None:
        target, link = None, pc + jump.size
        if jump.name == "jal":
            target = pc + jump.immediate
        elif previous.name == "auipc" and previous.rd == jump.rs1 != 0:
            target = pc - previous.size + previous.upper_immediate + jump.immediate & -2
        if self.instrumentation and jump.rd == _RA:
            self.instrumentation.before_call(pc, link)
        elif self.instrumentation and target is None and jump.format(pc) == "ret":
            self.instrumentation.before_return(pc)
        if target is not None:
            self._set_result(jump, link)
            self._emit_edge(target)
            return

        def find_target(jump: Instruction) -> str:
            text = f"addi {Y}, {INTEGER_NAMES[jump.rs1]}, {jump.immediate}"
            return f"{text}; li {INTEGER_NAMES[jump.rd]}, {link}" if jump.rd else text

        self.cache.emit(with_own_registers(jump, find_target, self._width))
        self.cache.emit(self._jump_by_table)

    def _set_result(self, instruction: Instruction, value: int) -> None:
        def set_rd(renamed: Instruction) -> str:
            return f"li {INTEGER_NAMES[renamed.rd]}, {value}"

        if instruction.rd:
            self.cache.emit(with_own_registers(instruction, set_rd, self._width))

    def _emit_edge(self, target: int, branch: Instruction | None = None) -> None:
        target &= self._width.mask
        if target in self._traces:
            self.cache.jump(self._traces[target], branch)
        else:
            link = partial(self._link, self.cache.here, target, branch)
            self.cache.open_edge(target, link, branch)

    def _link(self, edge: int, target: int, branch: Instruction | None) -> bool:
        if self.cache.is_full:
            return False
        trace = self._trace(target)
        self.cache.close_edge(edge, trace, branch)
        return self._go_to(trace)

    def _add_landing_pad(self) -> bool:
        cache, target = self.cache, self._engine.read(_Y)
        entry = self._layout.table + self._width.word // 2 * (target % (1 << TABLE_BITS))
        cache.begin_trace()
        cache.mark(Place(target))
        to_next_pad = cache.here
        cache.jump(cache.region.word(entry))
        pad = cache.here
        cache.region.set_word(entry, pad)
        cache.write(f"li {X}, {target}")
        cache.write(f"bne {X}, {Y}, {to_next_pad - cache.here}")
        if target in self._traces or cache.is_full:
            self._emit_edge(target)
        else:
            self._emit_trace(target)
        return self._go_to(pad)

    def _synchronise_code(self) -> bool:
        self.forget()
        return False

    def _read_counter(self, read: Instruction) -> bool:
        is_count = not read.counter.startswith("time") and self.counting
        value = self._counted() - 1 if is_count else time.monotonic_ns()
        self.write(read.rd, value >> 32 if read.counter.endswith("h") else value)
        return True


def _jump_by_table(width: Width) -> bytes:
    """Code that jumps to the chain of the target in Y, with only X to work in."""
    scale = width.word.bit_length() - 2
    base = Layout(width).table >> scale
    # The two xors and the shifts between them join the high bits of base to the low bits of Y.
    text = f"""
        andi {Y}, {Y}, -2; li {X}, {base}; xor {X}, {X}, {Y}
        srli {X}, {X}, {TABLE_BITS}; slli {X}, {X}, {TABLE_BITS}; xor {X}, {X}, {Y}
        slli {X}, {X}, {scale}; lx {X}, 0({X}); jalr zero, 0({X})
    """
    return assemble(text, width.xlen)


def _observe(observe: Callable[[int], None], address: int) -> bool:
    observe(address)
    return True


def _trap(cause: int) -> bool:
    raise Trap(cause)
