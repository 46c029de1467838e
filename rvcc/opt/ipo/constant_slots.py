"""Turn a local table that is only ever read into a constant (LLVM: part of instcombine).

Such a slot is filled with constants each time that its function runs: by stores, by `memset`, or by
`memcpy` from a constant. As a constant it needs no filling and no room, and its loads can fold.

Legal because: all the writes are in one block, with no read between them, so a read finds either
their final bytes or bytes that are undefined. The address is only stepped, loaded from, compared
with itself, or passed to functions that do no more than that, so nothing can tell which object it
names. No access is volatile, and the function does not call `setjmp`.
Changes: bodies and the module's symbols. Cost: linear, with `tuning.constant_slot` for each slot.
"""

from rvcc.analysis.alias import Aliases
from rvcc.analysis.call_graph import callee_of
from rvcc.ir import ops
from rvcc.ir.constant_loads import constant_bytes, is_word, split_address
from rvcc.ir.module import INTERNAL, Data, Function, Module, Pointer, Symbol, new_symbol
from rvcc.ir.nodes import BUILTIN, VOLATILE, Call, Slot, Value
from rvcc.opt.scalar.expand_builtins import WRITERS, builtin_name


class _Uses:
    """What one function does with each of its slots and parameters."""

    def __init__(self, function: Function) -> None:
        self.reads: dict[Value, list[Value]] = {}
        self.writes: dict[Value, list[Value]] = {}
        self.passed_to: dict[Value, dict[Value, Function]] = {}  # Parameters, and whose they are.
        self.misused: set[Value] = set()
        self.places: dict[Value, int] = {}  # Rising through each block.
        self._aliases = Aliases(function)
        for block in function.blocks:
            for user in block.values():
                self.places[user] = len(self.places)
                # What `memcpy` returns is its target's address under another name.
                if user.op is ops.RESULT and builtin_name(user.args[0]) in WRITERS:
                    self.misused.add(self._aliases.root(user.args[0].args[1]))
                for index, arg in enumerate(user.args):
                    root = self._aliases.root(arg)
                    if root.op is ops.SLOT or root.op is ops.PARAM:
                        self._note(root, user, index)

    def is_written_at_once(self, root: Value) -> bool:
        """Whether the writes lie in one block, with no read between them."""
        first, last = self.writes[root][0], self.writes[root][-1]
        start, end = self.places[first], self.places[last]
        reads = self.reads.get(root, [])
        return first.block is last.block and not any(
            start <= self.places[it] <= end for it in reads
        )

    def _note(self, root: Value, user: Value, index: int) -> None:
        op = user.op
        if user.flags & VOLATILE or (index == 1 and builtin_name(user) == "strcpy"):
            self.misused.add(root)
        elif index == 0 and op.traits & ops.STORES:
            self.writes.setdefault(root, []).append(user)
        elif op.traits & ops.LOADS:
            self.reads.setdefault(root, []).append(user)
        elif user.flags & BUILTIN and 1 <= index <= 2:
            is_write = index == 1 and builtin_name(user) in WRITERS
            (self.writes if is_write else self.reads).setdefault(root, []).append(user)
        elif isinstance(user, Call) and index and (callee := _known_callee(user)) is not None:
            self.reads.setdefault(root, []).append(user)
            self.passed_to.setdefault(root, {})[callee.params[index - 1]] = callee
        elif not self._stays_within(root, user, index):
            self.misused.add(root)

    def _stays_within(self, root: Value, user: Value, index: int) -> bool:
        op, root_of = user.op, self._aliases.root
        if op.traits & ops.COMPARES:
            return all(arg.op is ops.CONST or root_of(arg) is root for arg in user.args)
        is_step = (op is ops.PTRADD and index == 0) or op is ops.PHI or op is ops.SELECT
        return is_step and root_of(user) is root


def _known_callee(call: Call) -> Function | None:
    callee = callee_of(call)
    return callee if callee is not None and callee.symbol.is_analysable() else None


class _Program:
    def __init__(self, module: Module) -> None:
        self.names = {symbol.name for symbol in module.symbols}
        self.uses: dict[Function, _Uses] = {}
        self.constants: dict[object, Symbol] = {}  # By their contents.

    def uses_in(self, function: Function) -> _Uses:
        if function not in self.uses:
            self.uses[function] = _Uses(function)
        return self.uses[function]

    def callees_only_read(self, function: Function, slot: Value) -> bool:
        limit = function.tuning.followed_parameters
        work = [self.uses_in(function).passed_to.get(slot, {})]
        seen: set[Value] = set()
        while work:
            for param, callee in work.pop().items():
                if param not in seen:
                    seen.add(param)
                    uses = self.uses_in(callee)
                    if len(seen) > limit or param in uses.misused or param in uses.writes:
                        return False
                    work.append(uses.passed_to.get(param, {}))
        return True

    def constant(self, function: Function, data: Data) -> Symbol:
        """Copies of one table, such as inlining makes, share a symbol."""
        pointers = [(each.offset, each.target, each.addend) for each in data.pointers]
        key = (data.align, *data.runs, *pointers)
        if key not in self.constants:
            number = len(self.constants)
            while (name := f"{function.symbol.name}.table{number}") in self.names:
                number += 1
            self.names.add(name)
            symbol = self.constants[key] = new_symbol(function.target, name, INTERNAL)
            symbol.data, symbol.origin = data, function.origin
        return self.constants[key]


def make_slots_constant(module: Module) -> list[Function]:
    """Returns the functions that changed."""
    program = _Program(module)
    changed: list[Function] = []
    for function in module.functions():
        symbols: dict[Value, Value] = {}
        dropped: set[Value] = set()
        for slot in _candidates(function):
            uses = program.uses_in(function)
            if slot in uses.misused or not uses.is_written_at_once(slot):
                continue
            writes = uses.writes[slot]
            data = _contents(slot, writes, function)
            if data is not None and program.callees_only_read(function, slot):
                symbols[slot] = program.constant(function, data)
                dropped.update(writes)
        if symbols:
            _substitute(function, symbols, dropped)
            changed.append(function)
    module.symbols[:0] = program.constants.values()
    return changed


def _candidates(function: Function) -> list[Slot]:
    """A quick look, so that most functions need no more: slots given nothing but constants."""
    if function.calls_setjmp:
        return []
    verdicts: dict[Slot, bool] = {}
    for block in function.blocks:
        for value in block.body:
            is_store = value.op.traits & ops.STORES
            if is_store or builtin_name(value) in WRITERS:
                slot, source = value.args[:2] if is_store else value.args[1:3]
                if isinstance(slot, Slot) and slot.size <= function.tuning.constant_slot:
                    is_constant = bool(split_address(source)[0].op.traits & ops.CONSTANT)
                    verdicts[slot] = is_constant and verdicts.get(slot, True)
    return [slot for slot, verdict in verdicts.items() if verdict]


def _contents(slot: Slot, writes: list[Value], function: Function) -> Data | None:
    """What the writes leave in the slot, if it is all known. Nothing may overwrite a pointer.

    At most `tuning.constant_filler` bytes may be filler, which takes no room in the file until now.
    """
    slack, spelled = function.tuning.constant_filler, 0
    content = bytearray(slot.size)
    pointers: list[Pointer] = []
    taken: set[int] = set()  # The bytes of those.
    for write in writes:
        is_store = write.op.traits & ops.STORES
        base, start = split_address(write.args[0 if is_store else 1])
        start += write.imm
        target, addend = split_address(write.args[1])
        is_pointer = is_store and is_word(write, function.target) and _is_linked(target)
        written = bytes(write.op.size) if is_pointer else _bytes_written(write, slot.size)
        if written is None or base is not slot or not 0 <= start <= slot.size - len(written):
            return None
        spelled += 0 if builtin_name(write) == "memset" else len(written)
        span = range(start, start + len(written))
        if taken and not taken.isdisjoint(span):
            return None
        content[start : span.stop] = written
        if is_pointer and isinstance(target, Symbol):
            pointers.append(Pointer(start, len(written), target, addend))
            taken.update(span)
    if slot.size > spelled + slack:
        return None
    return _as_data(slot, content, pointers, function.target.word)


def _as_data(slot: Slot, content: bytearray, pointers: list[Pointer], word: int) -> Data:
    data = Data(slot.size, slot.align, True)
    data.pointers = sorted(pointers, key=_offset_of)
    start = 0
    for end in [*[pointer.offset for pointer in data.pointers], slot.size]:
        if start < end:
            data.runs.append((start, bytes(content[start:end])))
        start = end + word
    return data


def _is_linked(value: Value) -> bool:
    """Whether this is the address of a definition here, which data can hold."""
    if not isinstance(value, Symbol) or value.thread_local or value.comdat:
        return False
    return value.data is not None or value.function is not None


def _offset_of(pointer: Pointer) -> int:
    return pointer.offset


def _bytes_written(write: Value, most: int) -> bytes | None:
    if write.op.traits & ops.STORES:
        stored, size = write.args[1], write.op.size
        if stored.op is not ops.CONST and stored.op is not ops.FCONST:
            return None
        return (stored.imm & (1 << 8 * size) - 1).to_bytes(size, "little")
    source, count = write.args[2:]
    if count.op is not ops.CONST or not 0 <= count.imm <= most:
        return None
    if builtin_name(write) == "memset":
        return bytes([source.imm & 0xFF]) * count.imm if source.op is ops.CONST else None
    copied = constant_bytes(source, count.imm)
    return copied if len(copied) == count.imm else None


def _substitute(function: Function, symbols: dict[Value, Value], dropped: set[Value]) -> None:
    for block in function.blocks:
        block.body = [value for value in block.body if value not in dropped]
        for value in block.values():
            value.args = [symbols.get(arg, arg) for arg in value.args]
