"""Where a function's code went, and why a line of it became no instruction."""

from collections.abc import Iterator
from typing import NamedTuple

from rvcc.diagnostics.locations import as_written
from rvcc.explain.history import Loss
from rvcc.explain.recorder import Record
from rvcc.ir import ops
from rvcc.ir.module import Symbol
from rvcc.ir.nodes import Slot, Value
from rvcc.llvm.model import syntax


class Step(NamedTuple):
    """One stage in the history of one function."""

    function: str
    stage: int


class Fate(NamedTuple):
    """What the pass of `step` did, in words that follow its name and may lead up to a `partner`."""

    step: Step
    words: str
    partner: int = 0


class Fates:
    def __init__(self, records: dict[str, Record]) -> None:
        self._records = records
        self._emitted = {
            as_written(it.origin) for each in records.values() for b in each.code for it in b.code
        }
        self._hosts: dict[int, list[str]] = {}  # The functions that ever had code from a line.
        for name, record in records.items():
            for origin in record.history.arrivals:
                self._hosts.setdefault(origin, []).append(name)

    def copies(self, name: str, body: syntax.Body) -> list[Step]:
        """Where a function's lines first appear in each other function that has code."""
        first: dict[str, int] = {}
        for statement in (it for block in body.blocks for it in block.statements):
            for host in self._hosts.get(statement.origin, []):
                record = self._records[host]
                if host != name and record.code:
                    stage = record.history.arrivals[statement.origin]
                    first[host] = min(stage, first.get(host, stage))
        return [Step(host, stage) for host, stage in first.items()]

    def of_lines(self, name: str, body: syntax.Body) -> Iterator[tuple[int, Fate]]:
        """The origin and the fate of each line that became no instruction."""
        if name not in self._records:
            return
        users, reachable = self._users(body), set(body.order)
        for block in body.blocks:
            for statement in block.statements:
                origin = statement.origin
                if origin in self._emitted:
                    continue
                user = users.get(statement, 0)
                if origin in self._hosts:
                    if fate := self._removal(name, origin, user):
                        yield origin, fate
                elif block not in reachable:
                    yield origin, Fate(Step(name, 0), "left it out, as nothing jumps to its block")
                elif _is_variable(statement):
                    yield origin, Fate(Step(name, 0), "made SSA values of its variable")
                else:
                    yield origin, _folding(Step(name, 0), user)

    def _users(self, body: syntax.Body) -> dict[syntax.Value, int]:
        """For each value: the nearest line that depends on it, and became instructions."""
        users: dict[syntax.Value, int] = {}
        for block in reversed(body.order):
            for statement in reversed(block.statements):
                is_kept = statement.origin in self._emitted or statement.op == "phi"
                if user := statement.origin if is_kept else users.get(statement):
                    users.update(dict.fromkeys(statement.operands, user))
        return users

    def _removal(self, name: str, origin: int, user: int) -> Fate | None:
        """Of its copies, prefer one in a function that has code, and then the original."""
        hosts = [it for it in self._hosts[origin] if origin in self._records[it].history.losses]
        if not hosts:
            return None
        host = max(hosts, key=lambda it: (bool(self._records[it].code), it == name))
        record = self._records[host]
        loss = record.history.losses[origin]
        return _describe(Step(host, loss.stage), loss, record, user)


def _describe(step: Step, loss: Loss, record: Record, user: int) -> Fate:
    name, rows = record.history.stages[loss.stage]
    value = loss.subject
    if not rows:
        return Fate(step, "removed its function, as nothing calls that")
    if not isinstance(value, Value):
        return Fate(step, "removed it")
    if name == "isel":
        if isinstance(value, Slot):
            return Fate(step, "gave it a place in the stack frame")
        if value.op is ops.PHI:
            return Fate(step, "gave it a register, which the blocks before it fill")
        if value.op is ops.JUMP:
            return Fate(step, "left it to the order of the blocks, which needs no jump")
        return _folding(step, user)
    if name == "inline" and value.op in (ops.CALL, ops.RESULT):
        return Fate(step, "replaced it with a copy of the function that it calls")
    better = loss.replacement
    if better is None:
        return Fate(step, "removed it")
    if better.op is ops.CONST:
        return Fate(step, f"folded it to {better.imm}")
    if isinstance(better, Symbol) or not better.origin:
        return Fate(step, "folded it to a constant")
    return Fate(step, "replaced it with a value from", as_written(better.origin))


def _folding(step: Step, user: int) -> Fate:
    return Fate(step, "folded it into", user) if user else Fate(step, "needed none for it")


def _is_variable(statement: syntax.Statement) -> bool:
    address = statement.operands[-1] if statement.op in ("load", "store") else statement
    return isinstance(address, syntax.Statement) and address.op == "alloca"
