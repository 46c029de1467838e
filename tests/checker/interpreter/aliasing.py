"""Holds the answers of `Aliases` against what instructions really touch.

Each frame remembers, for each byte, which of its instructions last wrote it and which have read it
since. A call stands for all that was done under it. When two instructions conflict, the analysis
must have said that they may. A set of an object's bytes is a mask, with a bit for each.
"""

from rvcc.analysis.alias import Aliases
from rvcc.ir import ops
from rvcc.ir.nodes import NOALIAS

from .endings import ViolationError

_PLAIN = ops.LOADS | ops.STORES


class History:
    """What one frame has done to one object."""

    __slots__ = ("exposed", "read", "readers", "writers", "written")

    def __init__(self):
        self.writers = {}  # The bytes that each instruction was the last to write,
        self.readers = {}  # and those that each has read since their last write.
        self.written = 0
        self.read = 0
        self.exposed = 0  # Read before they were written: what the frame took from its caller.

    def note_read(self, reader, mask, answers):
        if mask & self.written:
            for writer, written in self.writers.items():
                if written & mask and (writer, reader, False) not in answers.checked:
                    answers.check_conflict(writer, reader, False)
        self.readers[reader] = self.readers.get(reader, 0) | mask
        self.read |= mask
        self.exposed |= mask & ~self.written

    def note_write(self, writer, mask, answers):
        if mask & self.written:
            _supersede(self.writers, True, writer, mask, answers)
        if mask & self.read:
            _supersede(self.readers, False, writer, mask, answers)
            self.read &= ~mask
        self.writers[writer] = self.writers.get(writer, 0) | mask
        self.written |= mask


def _supersede(earlier, they_wrote, writer, mask, answers):
    for other, touched in earlier.items():
        if touched & mask:
            earlier[other] = touched & ~mask
            if (writer, other, they_wrote) not in answers.checked:
                answers.check_conflict(writer, other, they_wrote)


class Answers:
    """What `Aliases` says of one function. `checked` has what has been found right already."""

    def __init__(self, function):
        self.aliases = Aliases(function)
        self.checked = set()
        marked = [param for param in function.params if param.flags & NOALIAS]
        self.exclusive = {param: _based_on(param, function) for param in marked}

    def check_conflict(self, writer, other, other_writes):
        """`writer` has written a byte that `other` has written or read, in either order."""
        self.checked.add((writer, other, other_writes))
        for question, answer in self._ask(writer, other, other_writes):
            if not answer:
                raise ViolationError(f"{question} says no, but these conflict", writer, other)
        # `Aliases` may make no use of a NOALIAS until a later pass, which would get the blame.
        for one, another in ((writer, other), (other, writer)):
            based = one.op.traits & _PLAIN and self.exclusive.get(self.aliases.root(one.args[0]))
            if based and based.isdisjoint(another.args):
                raise ViolationError("one is based on a NOALIAS, but these conflict", one, another)

    def _ask(self, writer, other, other_writes):
        """Each question whose answer must be yes. Between passes all bounds hold."""
        aliases = self.aliases
        if not other.op.traits & _PLAIN:
            if writer.op.traits & _PLAIN and other_writes:
                yield "may_write", aliases.may_write(other, writer)
            elif writer.op.traits & _PLAIN:
                yield "may_read", aliases.may_read(other, writer)
        elif not writer.op.traits & _PLAIN:
            yield "may_write", aliases.may_write(writer, other)
        else:
            for same_iteration in (
                (False, True) if _may_be_same_iteration(writer, other, aliases) else (False,)
            ):
                for bounded in (False, True):
                    question = f"may_overlap({same_iteration=}, {bounded=})"
                    yield question, aliases.may_overlap(writer, other, same_iteration, bounded)
                    yield question, aliases.may_overlap(other, writer, same_iteration, bounded)

    def check_root(self, access, touched):
        """An object is reached only from roots that may meet it, whether or not they conflict."""
        self.checked.add((access, touched.origin))
        root = self.aliases.root(access.args[0])
        # A `noalias` pointer may well point at a global, as long as nothing else then touches it.
        if not root.flags & NOALIAS and not self.aliases.may_meet(root, touched.origin):
            raise ViolationError(f"may_meet says that this cannot touch {touched}", access)


def _based_on(pointer, function):
    """All that may be computed from a pointer; or nothing, if it goes out of sight."""
    based, count = {pointer}, 0
    values = [value for block in function.blocks for value in block.values()]
    while count < len(based):
        count = len(based)
        for value in values:
            op = value.op
            if op.traits & ops.COMPARES or based.isdisjoint(value.args[bool(op.traits & _PLAIN) :]):
                continue
            if op is not ops.PTRADD and op is not ops.PHI:
                return set()
            based.add(value)
    return based


def _may_be_same_iteration(one, other, aliases):
    """If two accesses from one address met at offsets that do not, the address must have moved.

    So may two phis of one block, and the invariant of a `Separation` if an outer loop can compute
    it anew. `Routine` checks what a `Separation` says of them.
    """
    base, other_base = one.args[0], other.args[0]
    if (base, other_base) in aliases.separations or (other_base, base) in aliases.separations:
        return any(it.id < 0 or it.op is ops.PARAM for it in (base, other_base))
    if base is not other_base:
        return not (base.op is other_base.op is ops.PHI and base.block is other_base.block)
    return one.imm < other.imm + other.op.size and other.imm < one.imm + one.op.size
