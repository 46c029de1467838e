"""The outcome of one test."""

from typing import Literal, NamedTuple

Verdict = Literal["passed", "updated", "failed", "skipped"]


class Grade(NamedTuple):
    verdict: Verdict
    reason: str = ""
    """A machine-readable code; docs/testing.md lists them."""
    summary: str = ""
    details: str = ""
    status: int | None = None
    instructions: int | None = None
    cost: int | None = None
    timed_cost: int | None = None
    runtime_cost: int | None = None
    seconds: float = 0

    def noting(self, note: str) -> "Grade":
        return self._replace(details=f"{self.details}\n{note}".strip("\n"))


class Failure(Exception):  # noqa: N818
    """Ends a test before its program has run."""

    def __init__(self, reason: str, summary: str, details: str = "") -> None:
        super().__init__(summary)
        self.grade = Grade("failed", reason, summary, details)
