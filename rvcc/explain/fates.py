"""Where a function's code went, and why a line of it became no instruction."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from rvcc.diagnostics.locations import as_written
from rvcc.explain.recorder import Record
from rvcc.ir import ops
from rvcc.ir.module import Symbol
from rvcc.ir.nodes import Slot, Value
from rvcc.llvm.model import syntax
from rvcc.riscv.mir.function import Copy

_PROMOTED: Final = "made SSA values of its variable"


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
                if origin in self._hosts:
                    if fate := self._reduction(name, statement) or self._removal(name, origin):
                        yield origin, fate
                elif block not in reachable:
                    yield origin, Fate(Step(name, 0), "left it out, as nothing jumps to its block")
                elif _is_variable(statement):
                    yield origin, Fate(Step(name, 0), _PROMOTED)
                else:
                    yield origin, _folding(Step(name, 0), users.get(statement, 0))

    def _users(self, body: syntax.Body) -> dict[syntax.Value, int]:
        """For each value: the nearest line that depends on it, and became instructions."""
        users: dict[syntax.Value, int] = {}
        for block in reversed(body.order):
            for statement in reversed(block.statements):
                is_kept = statement.origin in self._emitted or statement.op == "phi"
                if user := statement.origin if is_kept else users.get(statement):
                    users.update(dict.fromkeys(statement.operands, user))
        return users

    def _reduction(self, name: str, statement: syntax.Statement) -> Fate | None:
        """What removed a call is inlining, not the pass that later removed the jump to the copy."""
        origin = statement.origin
        if statement.op == "phi" or (statement.op == "br" and len(statement.blocks) == 1):
            return None
        hosts = [it for it in self._hosts[origin] if origin in self._records[it].history.remnants]
        if not hosts:
            return None

        def merit(host: str) -> tuple[bool, bool]:
            # A copy that arrives as a remnant became one elsewhere.
            history = self._records[host].history
            return host == name, history.remnants[origin].stage > history.arrivals[origin]

        host = max(hosts, key=merit)
        history = self._records[host].history
        loss = history.remnants[origin]
        step = Step(host, loss.stage)
        if statement.op in ("br", "switch", "indirectbr", "ret"):
            return Fate(step, "turned it into a plain jump")
        if statement.op in ("call", "invoke") and history.stages[loss.stage][0] == "inline":
            return Fate(step, "replaced it with a copy of the function that it calls")
        if loss.stage == 0 and _is_variable(statement):
            return Fate(step, _PROMOTED)
        return _replacement(step, origin, loss.replacement)

    def _removal(self, name: str, origin: int) -> Fate | None:
        """Of its copies, prefer one in a function that has code, and then the original."""
        hosts = [it for it in self._hosts[origin] if origin in self._records[it].history.losses]
        if not hosts:
            return None
        host = max(hosts, key=lambda it: (bool(self._records[it].code), it == name))
        history = self._records[host].history
        loss = history.losses[origin]
        step = Step(host, loss.stage)
        stage, rows = history.stages[loss.stage]
        if not rows:
            return Fate(step, "removed its function, as nothing calls that")
        if isinstance(loss.subject, Copy):
            return Fate(step, "removed its moves, as their values share registers")
        if not isinstance(loss.subject, Value):
            return Fate(step, "removed it")
        if stage == "isel":
            return _selection(step, loss.subject, self._reader(host, loss.subject))
        return _replacement(step, origin, loss.replacement)

    def _reader(self, host: str, value: Value) -> int:
        """The nearest line that depended on a value at the end, and became instructions."""
        readers = self._records[host].readers
        while value in readers:
            value = readers[value]
            if (origin := as_written(value.origin)) in self._emitted:
                return origin
            if value.op is ops.PHI:
                break
        return 0


def _selection(step: Step, value: Value, user: int) -> Fate:
    if isinstance(value, Slot):
        return Fate(step, "gave it a place in the stack frame")
    if value.op is ops.PHI:
        return Fate(step, "gave it a register, which the blocks before it fill")
    if value.op is ops.JUMP:
        return Fate(step, "left it to the order of the blocks, which needs no jump")
    return _folding(step, user)


def _replacement(step: Step, origin: int, better: Value | None) -> Fate:
    if better is None:
        return Fate(step, "removed it")
    if better.op is ops.CONST:
        return Fate(step, f"folded it to {better.imm}")
    if isinstance(better, Symbol) or not better.origin:
        return Fate(step, "folded it to a constant")
    if as_written(better.origin) == origin:
        return Fate(step, "turned it into a phi" if better.op is ops.PHI else "removed it")
    return Fate(step, "replaced it with a value from", as_written(better.origin))


def _folding(step: Step, user: int) -> Fate:
    return Fate(step, "folded it into", user) if user else Fate(step, "needed none for it")


def _is_variable(statement: syntax.Statement) -> bool:
    address = statement.operands[-1] if statement.op in ("load", "store") else statement
    return isinstance(address, syntax.Statement) and address.op == "alloca"
