"""Turn an index that moves irregularly into a pointer (LLVM: none; loop-reduce is nearest).

The top of a stack, the tail of a queue and the two sides of a merge are no recurrences, so
LSR leaves them. Their phis and steps form a web, and the whole web can be scaled and moved
into its array. Values that enter the web, or that it is compared with, are converted to match.

Legal because: a pointer equals `base + (index << shift)` modulo 2**XLEN, and a small index keeps
its order and can be shifted back. Assumes that an index that starts within 2**40 and moves by at
most 16 never reaches 2**55. For ordered tests the base's top bits are replaced with its sign,
which changes no address that can be dereferenced; other addresses are left as they were. On RV32
neither holds, so bounds must keep the whole web small, and ordered tests stay on the index.
Changes: bodies and phis. Cost: linear.
"""

from collections.abc import Container
from functools import reduce
from typing import Final

from rvcc.analysis.scev.induction import Induction, linear_op
from rvcc.analysis.scev.linear import small_limit
from rvcc.ir import ops
from rvcc.ir.cfg import common_dominator
from rvcc.ir.module import Function
from rvcc.ir.motion import drop_promises
from rvcc.ir.nodes import EXACT, Block, Value, const
from rvcc.opt.loops.support.canonical import preheader_of, prepare_loops
from rvcc.opt.loops.support.expander import Expander
from rvcc.target.target import Target

# With these, a small index is assumed never to step so far that its scaled value wraps.
LONGEST_STEP: Final = 16
LONGEST_SHIFT: Final = 6
Array = tuple[Value, int]  # A base, and the shift that scales an index.


def convert_indices(function: Function) -> bool:
    loops = prepare_loops(function, weigh=True)
    seeds: list[Value] = []
    counters: set[Value] = set()
    for loop in loops:
        regular = Induction(loop).counters if loop.header.phis else []
        counters.update(regular)
        seeds += [phi for phi in loop.header.phis if phi.type == ops.INT and phi not in regular]
    if not seeds:
        return False
    finder = _Finder(function, counters, {loop.header for loop in loops})
    groups: dict[Array, list[_Web]] = {}
    for seed in seeds:
        web = finder.web_of(seed)
        if web is not None:
            groups.setdefault(web.array, []).append(web)
    chosen = [webs for webs in (finder.choose(webs) for webs in groups.values()) if webs]
    build = Expander(function)
    for webs in chosen:
        _Conversion(build, webs).run(finder.users)
    return bool(chosen)


def _is_small(value: Value, target: Target) -> bool:
    return max(-value.low, value.high) <= small_limit(target)


def _is_step(value: Value) -> bool:
    if linear_op(value) is not ops.ADD or value.args[1].op is not ops.CONST:
        return False
    return abs(value.args[1].imm) <= LONGEST_STEP


def _scales(value: Value) -> bool:
    if linear_op(value) is not ops.SHL or value.args[1].op is not ops.CONST:
        return False
    return 0 < value.args[1].imm <= LONGEST_SHIFT


def _is_signed_test(value: Value, members: Container[Value], target: Target) -> bool:
    """Whether it compares two numbers that can be scaled without wrapping."""
    op = value.op
    is_ordered = op is ops.LT or op is ops.GE
    is_test = op is ops.EQ or op is ops.NE or (is_ordered and target.has_spare_bits)
    return is_test and all(arg in members or _is_small(arg, target) for arg in value.args)


def _is_only_followed(address: Value, users: dict[Value, list[Value]]) -> bool:
    """Whether it is loaded from or stored to, and its bits matter in no other way."""
    return all(
        user.op.traits & (ops.LOADS | ops.STORES) and address not in user.args[1:]
        for user in users.get(address, [])
    )


class _Web:
    def __init__(self, members: dict[Value, None], array: Array, addresses: list[Value]) -> None:
        self.members = members
        self.array = array
        self.addresses = addresses  # Each PTRADD of the array and a scaled member.


class _Finder:
    def __init__(self, function: Function, counters: set[Value], headers: set[Block]) -> None:
        self.target = function.target
        self.tuning = function.tuning
        # From an index to a pointer, or back, takes a shift and an addition.
        self.step = function.target.costs.alu.size
        self.counters = counters
        self.headers = headers
        self.seen: set[Value] = set()
        self.users: dict[Value, list[Value]] = {}
        for block in function.blocks:
            for user in block.values():
                for arg in user.args:
                    if arg.id >= 0:
                        self.users.setdefault(arg, []).append(user)

    def web_of(self, seed: Value) -> _Web | None:
        """The web, in the array that it indexes most."""
        members = self._members(seed)
        arrays: dict[Array, list[Value]] = {}
        for member in members:
            shifts = [(it, it.args[1].imm) for it in self.users.get(member, []) if _scales(it)]
            for offset, shift in [(member, 0), *shifts]:
                for address in self.users.get(offset, []):
                    if address.op is ops.PTRADD and address.args[1] is offset:
                        arrays.setdefault((address.args[0], shift), []).append(address)
        phis = [member for member in members if member.op is ops.PHI]
        webs = [
            _Web(members, array, addresses)
            for array, addresses in arrays.items()
            if all(array[0].block.dominates(phi.block.idom) for phi in phis)
        ]
        return max(webs, key=self._gain) if webs else None

    def _members(self, seed: Value) -> dict[Value, None]:
        members: dict[Value, None] = {}
        work = [seed]
        while work:
            value = work.pop()
            if value in self.seen:
                continue
            self.seen.add(value)
            members[value] = None
            work += [arg for arg in value.args if self._carries(arg)]
            for user in self.users.get(value, []):
                if _is_step(user) or (self._carries(user) and user.block.loop is not None):
                    work.append(user)
        bounded = [arg for member in members for arg in member.args if arg not in members]
        if not self.target.has_spare_bits:
            bounded += members
        are_small = all(_is_small(value, self.target) for value in bounded)
        return members if are_small and len(members) <= self.tuning.web_size else {}

    def _carries(self, value: Value) -> bool:
        """Whether a value is a phi in a loop, or a few steps from one."""
        for _ in range(4):
            if not _is_step(value):
                break
            value = value.args[0]
        return value.op is ops.PHI and value.block.loop is not None

    def _gain(self, web: _Web) -> float:
        gain = 0.0
        for address in web.addresses:
            index, block = address.args[1], address.block
            member = index.args[0] if web.array[1] else index
            if member in self.counters or (member.args[0] in self.counters and _is_step(member)):
                block = self._entry(block)  # LSR would convert it there.
            is_last = index is not member and len(self.users[index]) == 1
            gain += (1 + is_last) * block.frequency
        return gain

    def _entry(self, block: Block) -> Block:
        loop = block.loop
        return preheader_of(loop) if loop is not None and loop.header in self.headers else block

    def choose(self, webs: list[_Web]) -> list[_Web]:
        """Those that pay, given that the others in the array may be converted too."""
        for _ in range(3):
            converted = {member for web in webs for member in web.members}
            paying = [web for web in webs if self._pays(web, converted)]
            if len(paying) == len(webs):
                return webs
            webs = paying
        return []

    def _pays(self, web: _Web, converted: set[Value]) -> bool:
        return self._gain(web) > self.tuning.pointer_margin * self._cost(web, converted)

    def _cost(self, web: _Web, converted: set[Value]) -> float:
        conversion = self.step * (2 if web.array[1] else 1)
        scaled = {address.args[1] for address in web.addresses} | set(web.addresses)
        base = web.array[0]
        cost = 0.0 if base.id < 0 else 4 * self.step * base.block.frequency
        for member in web.members:
            if member.op is ops.PHI:
                for pred, arg in zip(member.block.preds, member.args, strict=True):
                    cost += pred.frequency * conversion * (arg not in converted)
            leaving = 0.0
            for user in self.users.get(member, []):
                if _is_signed_test(user, converted, self.target):
                    other = user.args[user.args[0] is member]
                    block = user.block
                    if block.loop is not None and not block.loop.contains(other.block):
                        block = self._entry(block)
                    cost += block.frequency * conversion * (other not in converted)
                elif user not in converted and user not in scaled:
                    leaving += user.block.frequency
            cost += conversion * min(leaving, member.block.frequency)
        return cost


class _Conversion:
    """Gives each member of some webs a pointer, and computes the member from that."""

    def __init__(self, build: Expander, webs: list[_Web]) -> None:
        self.build = build
        self.webs = webs
        self.base, self.shift = webs[0].array
        self.pointers: dict[Value, Value] = {}

    def run(self, users: dict[Value, list[Value]]) -> None:
        members = [member for web in self.webs for member in web.members]
        for member in members:
            pointer = Value(ops.PHI if member.op is ops.PHI else ops.PTRADD, ops.INT, [])
            pointer.origin = member.origin
            self.pointers[member] = self.build.function.adopt(pointer, member.block)
        tests = [user for member in members for user in users.get(member, [])]
        target = self.build.target
        tests = [it for it in dict.fromkeys(tests) if _is_signed_test(it, self.pointers, target)]
        addresses = [address for web in self.webs for address in web.addresses]
        is_object = self.base.op is ops.SYMBOL or self.base.op is ops.SLOT
        if not is_object and any(test.op is ops.LT or test.op is ops.GE for test in tests):
            self._make_base_modest()
            addresses = [it for it in addresses if _is_only_followed(it, users)]
        added: dict[Value, list[Value]] = {}
        for member in members:
            self.build.origin = member.origin
            self._give_operands(member, added)
        for test in tests:
            self.build.origin = test.origin
            test.args = [self._pointer(arg, added.setdefault(test, [])) for arg in test.args]
        for address in addresses:
            member = address.args[1].args[0] if self.shift else address.args[1]
            address.args = [self.pointers[member], const(0)]
            drop_promises(address, target)
        for member in members:
            self._recompute(member, added)
        for block in dict.fromkeys(value.block for value in added):
            self._place(block, added)

    def _make_base_modest(self) -> None:
        """Keep the order of indices for any base; one that may be followed does not change."""
        build, base = self.build, self.base
        phis = [it for web in self.webs for it in web.members if it.op is ops.PHI]
        build.move_to(reduce(common_dominator, [phi.block.idom for phi in phis]), phis[0].origin)
        modest = build.binary(ops.SAR, build.binary(ops.SHL, base, const(2)), const(2))
        self.base = build.binary(ops.PTRADD, base, build.binary(ops.SUB, modest, base))

    def _new(self, op: ops.Op, x: Value, y: Value, into: list[Value]) -> Value:
        into.append(Value(op, ops.INT, [x, y]))
        into[-1].origin = self.build.origin
        return into[-1]

    def _pointer(self, index: Value, into: list[Value]) -> Value:
        pointer = self.pointers.get(index)
        if pointer is not None:
            return pointer
        scaled = self._new(ops.SHL, index, const(self.shift), into)
        return self._new(ops.PTRADD, self.base, scaled, into)

    def _give_operands(self, member: Value, added: dict[Value, list[Value]]) -> None:
        pointer = self.pointers[member]
        if member.op is ops.PHI:
            for pred, arg in zip(member.block.preds, member.args, strict=True):
                pointer.args.append(self._pointer(arg, added.setdefault(pred.exit, [])))
        else:
            before = added.setdefault(member, [])
            distance = const(member.args[1].imm << self.shift)
            pointer.args = [self._pointer(member.args[0], before), distance]
            before.append(pointer)

    def _recompute(self, member: Value, added: dict[Value, list[Value]]) -> None:
        pointer, self.build.origin = self.pointers[member], member.origin
        offset = self._new(ops.SUB, pointer, self.base, added.setdefault(member, []))
        if member.op is ops.PHI:
            phis = member.block.phis
            phis[phis.index(member)] = pointer
            member.block.body.insert(0, member)
        member.op, member.args, member.flags = ops.SAR, [offset, const(self.shift)], EXACT

    def _place(self, block: Block, added: dict[Value, list[Value]]) -> None:
        """Put each new value just before the one that asked for it."""
        build = self.build
        body = build.take_body(block)
        for value in [*body, block.exit]:
            for new in added.get(value, []):
                build.append(new)
            if value is not block.exit:
                block.body.append(value)
