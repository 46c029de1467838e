"""Replace a short loop of shifts, masks and exclusive ors with look-ups in tables.

A step of a checksum's shift register, or of a permutation of bits, is affine over GF(2), and so is
any number of steps. The loop is run once on symbolic bits. Each input then contributes a shifted
copy of itself, and an entry of a table for each of its bytes that does more than shift.

Legal because: the loop is pure and has one exit and a constant trip count, and `analysis.parity`
gives each bit of the result exactly or not at all. Each index is masked to the size of its table.
The loop itself stays.
Changes: bodies; `vanish` then finds the loop idle. Cost: `tuning.table_work` for each loop.
"""

from collections import Counter
from typing import Final

from rvcc.analysis import parity
from rvcc.analysis.loops import exit_edges
from rvcc.analysis.parity import Word
from rvcc.analysis.scev.induction import Induction
from rvcc.analysis.scev.trip_count import count_trips
from rvcc.ir import ops
from rvcc.ir.module import INTERNAL, Data, Function, Symbol
from rvcc.ir.nodes import ZERO, Loop, Value, const
from rvcc.opt.loops.support.canonical import (
    latch_of,
    preheader_of,
    prepare_loops,
    size_of,
    users_after_loops,
)
from rvcc.opt.loops.support.expander import Expander
from rvcc.support.bits import sign_extend

PREFIX: Final = ".Lrvcc.table"
INDEX_BITS: Final = 8
LOADS: Final = {1: ops.LOAD8U, 2: ops.LOAD16U, 4: ops.LOAD32S, 8: ops.LOAD64}


def tabulate(function: Function) -> bool:
    if function.tables is None:
        return False
    loops = [loop for loop in prepare_loops(function) if _is_bitwise(loop)]
    later = users_after_loops(function) if loops else {}
    build = Expander(function)
    changed = False
    for loop in reversed(loops):
        trips = count_trips(Induction(loop))
        count = 0 if trips is None else trips.repeats() + 1
        if not loop.tuning.work_per_table <= count * size_of(loop) <= loop.tuning.table_work:
            continue
        results = [it for block in loop.blocks for it in block.phis + block.body if it in later]
        if len(results) == 1:
            changed = _replace(build, _Run(loop, count), results[0], later[results[0]]) or changed
    return changed


def _replace(build: Expander, run: "_Run", result: Value, users: list[Value]) -> bool:
    word = run.words.get(result)
    most_tables = run.count * size_of(run.loop) // run.loop.tuning.work_per_table
    build.move_to(preheader_of(run.loop))
    same = None if word is None else _Lookup(build, word).make(run.inputs, most_tables)
    if same is not None:
        for user in users:
            user.args = [same if arg is result else arg for arg in user.args]
    return same is not None


def _is_bitwise(loop: Loop) -> bool:
    if loop.children or [block for block, _ in exit_edges(loop)] != [latch_of(loop)]:
        return False
    values = [value for block in loop.blocks for value in block.body]
    for value in values:
        if not value.op.traits & ops.PURE or value.type != ops.INT:
            return False
    return any(value.op in parity.SHIFTS for value in values)


class _Run:
    """`words` holds the values of the last iteration, as far as they are affine."""

    def __init__(self, loop: Loop, count: int) -> None:
        self.loop = loop
        self.count = count
        self.inputs: dict[Value, int] = {}  # The first place of each in the masks.
        self.words: dict[Value, Word] = {}
        for trip in range(count):
            entering = [self._word(phi.args[min(trip, 1)]) for phi in loop.header.phis]
            self.words = {}
            if trip and not any(word is not None and max(word) > 1 for word in entering):
                return  # Only counters are still known.
            for phi, word in zip(loop.header.phis, entering, strict=True):
                self._note(phi, word)
            for block in loop.blocks:
                for phi in block.phis if block is not loop.header else []:
                    self._note(phi, self._merge(phi))
                for value in block.body:
                    self._note(value, self._compute(value))

    def _note(self, value: Value, word: Word | None) -> None:
        if word is not None:
            self.words[value] = word

    def _word(self, value: Value) -> Word | None:
        if value.op is ops.CONST:
            return parity.constant_word(value.imm)
        if self.loop.contains(value.block) or value.type != ops.INT:
            return self.words.get(value)
        return parity.input_word(value, self.inputs.setdefault(value, 1 + 64 * len(self.inputs)))

    def _compute(self, value: Value) -> Word | None:
        if value.op is ops.SELECT:
            return self._choose(value.args[0], value.args[1], value.args[2])
        x, y = self._word(value.args[0]), self._word(value.args[-1])
        return None if x is None or y is None else parity.apply(value.op, x, y)

    def _merge(self, phi: Value) -> Word | None:
        """A phi where the two ways of one branch meet again is a select."""
        join, fork = phi.block, phi.block.idom
        arms = [join if pred is fork else pred for pred in join.preds]
        if fork.exit.op is not ops.BRANCH or len(arms) != 2 or set(arms) != set(fork.succs):
            return None
        if any(arm is not join and len(arm.preds) > 1 for arm in arms):
            return None
        then = arms.index(fork.succs[0])
        return self._choose(fork.exit.args[0], phi.args[then], phi.args[1 - then])

    def _choose(self, condition: Value, then: Value, otherwise: Value) -> Word | None:
        bits, x, y = self._word(condition), self._word(then), self._word(otherwise)
        return None if bits is None or x is None or y is None else parity.choose(bits, x, y)


class _Lookup:
    """Computes one word from the inputs."""

    def __init__(self, build: Expander, word: Word) -> None:
        self.build = build
        self.width = 32 if len(set(word[31:])) == 1 else 64
        self.word = word[: self.width]

    def make(self, inputs: dict[Value, int], most_tables: int) -> Value | None:
        build = self.build
        total = const(sign_extend(parity.column(self.word, 0), self.width))
        indices: dict[tuple[int, ...], Value] = {}  # Inputs that act alike share a table.
        for value, first in inputs.items():
            columns = [parity.column(self.word, first + place) for place in range(64)]
            distance = _commonest_distance(columns)
            mixing = [at for at, bits in enumerate(columns) if bits not in (0, _bit(at + distance))]
            while mixing:
                is_last = mixing[-1] - mixing[0] < INDEX_BITS
                start = mixing[0] if is_last else mixing[0] & -INDEX_BITS
                end = 1 + max(at for at in range(start, min(start + INDEX_BITS, 64)) if columns[at])
                key = tuple(columns[start:end])
                index = self._field(value, -start, (1 << len(key)) - 1)
                indices[key] = build.binary(ops.XOR, index, indices.get(key, ZERO))
                columns[start:end] = [0] * len(key)
                mixing = [at for at in mixing if at >= end]
            total = build.binary(ops.XOR, total, self._field(value, distance, sum(columns)))
        if len(indices) > most_tables:
            return None
        for key, index in indices.items():
            total = build.binary(ops.XOR, total, self._load(key, index))
        return build.unary(ops.SEXT32, total) if self.width == 32 else total

    def _field(self, value: Value, distance: int, mask: int) -> Value:
        """`value << distance & mask`, where a negative distance shifts right."""
        narrow = self.width == 32 and mask.bit_length() - distance <= 32 and abs(distance) < 32
        if distance >= 0:
            op = ops.SHL32 if narrow else ops.SHL
        else:
            op = ops.SHR32 if narrow else ops.SHR
        shifted = self.build.binary(op, value, const(abs(distance)))
        return self.build.binary(ops.AND, shifted, const(sign_extend(mask, self.width)))

    def _load(self, columns: tuple[int, ...], index: Value) -> Value:
        entries = [0]
        for bits in columns:
            entries += [entry ^ bits for entry in entries]
        size = min(size for size in LOADS if max(entries) < 1 << 8 * size)
        if size == 4 and self.width == 64:
            size = 8
        contents = b"".join([entry.to_bytes(size, "little") for entry in entries])
        offset = self.build.binary(ops.MUL, index, const(size))
        table = _table(self.build.function, contents, size)
        return self.build.load(LOADS[size], self.build.binary(ops.PTRADD, table, offset))


def _bit(place: int) -> int:
    return 1 << place if place >= 0 else 0


def _commonest_distance(columns: list[int]) -> int:
    """How far most of the bits move, of those that only move."""
    moves = [bits.bit_length() - 1 - at for at, bits in enumerate(columns) if bits.bit_count() == 1]
    return Counter(moves).most_common(1)[0][0] if moves else 0


def _table(function: Function, contents: bytes, align: int) -> Symbol:
    tables = function.tables
    assert tables is not None
    for table in reversed(tables):
        if not table.name.startswith(PREFIX) or table.data is None or not table.data.constant:
            break
        if table.data.runs == [(0, contents)] and table.data.align == align:
            return table
    table = Symbol(f"{PREFIX}{len(tables)}", INTERNAL)
    table.data = Data(len(contents), align, constant=True)
    table.data.runs = [(0, contents)]
    table.escapes = False
    tables.append(table)
    return table
