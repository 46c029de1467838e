"""What a pass is, and how a list of them is run under the driver's eye."""

from collections.abc import Callable

from rvcc.ir.module import Function
from rvcc.ir.verify import verify


class Pass:
    """A transformation of one function that says whether it changed anything.

    The passes in `then` clear up after it, and so run only if it did.
    """

    __slots__ = ("name", "run", "then")

    def __init__(
        self, name: str, run: Callable[[Function], bool], then: "list[Pass] | None" = None
    ) -> None:
        self.name = name
        self.run = run
        self.then = then or []


class Watch:
    """`allow` is asked before each pass and may skip it; `changed` is told of each change."""

    __slots__ = ("allow", "changed", "verifies")

    def __init__(
        self,
        verifies: bool,
        allow: Callable[[str, Function | None], bool],
        changed: Callable[[str, Function], None],
    ) -> None:
        self.verifies = verifies
        self.allow = allow
        self.changed = changed

    def run(self, passes: list[Pass], function: Function) -> bool:
        changed = False
        for step in passes:
            if self.allow(step.name, function) and step.run(function):
                self.report(step.name, function)
                self.run(step.then, function)
                changed = True
        return changed

    def report(self, name: str, function: Function) -> None:
        if self.verifies:
            verify(function)
        self.changed(name, function)


def by_name(passes: list[Pass]) -> dict[str, Pass]:
    """The passes and those that follow them, each once."""
    found: dict[str, Pass] = {}
    for step in passes:
        found.setdefault(step.name, step)
        for name, follower in by_name(step.then).items():
            found.setdefault(name, follower)
    return found
