"""Grades as JSON and as JUnit XML."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args
from xml.etree import ElementTree

from emu.debug.sources import printable
from rvcc.diagnostics.source import readable
from rvcc.grading.cases import Case
from rvcc.grading.grade import Grade, Verdict

Graded = Sequence[tuple[Case, Grade]]


def printable_lines(text: str) -> str:
    """A user's text, without characters that XML forbids or terminal control codes."""
    return "\n".join(printable(readable(line)) for line in text.split("\n"))


def tally(graded: Graded) -> dict[str, int]:
    counts = Counter(grade.verdict for _, grade in graded)
    return {verdict: counts[verdict] for verdict in get_args(Verdict)}


def by_submission(graded: Graded) -> dict[str, list[tuple[Case, Grade]]]:
    groups: dict[str, list[tuple[Case, Grade]]] = {}
    for case, grade in graded:
        groups.setdefault(case.submission, []).append((case, grade))
    return groups


def figures(grade: Grade) -> dict[str, int]:
    """What was counted, if the program ran."""
    names, fields = ("instructions", "cost", "timed_cost", "runtime_cost"), grade._asdict()
    return {name: fields[name] for name in names if fields[name] is not None}


def to_json(graded: Graded, weights: Mapping[str, int] | None) -> bytes:
    def describe(case: Case, grade: Grade) -> dict[str, object]:
        names = {"name": case.name, "test": case.test, "submission": case.submission or None}
        fields = names | grade._asdict()
        return {key: readable(it) if isinstance(it, str) else it for key, it in fields.items()}

    report = {**tally(graded), "weights": weights, "tests": [describe(*each) for each in graded]}
    return json.dumps(report, indent=2, ensure_ascii=False).encode() + b"\n"


def to_junit(graded: Graded) -> bytes:
    root = ElementTree.Element("testsuites", _totals(graded))
    for submission, group in by_submission(graded).items():
        suite_name = printable_lines(submission or "rvcc")
        suite = ElementTree.SubElement(root, "testsuite", _totals(group), name=suite_name)
        for case, grade in group:
            _add_test(suite, suite_name, case, grade)
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return document + b"\n"


def _totals(graded: Graded) -> dict[str, str]:
    counts = tally(graded)
    return {
        "tests": str(len(graded)),
        "failures": str(counts["failed"]),
        "errors": "0",
        "skipped": str(counts["skipped"]),
        "time": f"{sum(grade.seconds for _, grade in graded):.3f}",
    }


def _add_test(suite: ElementTree.Element, suite_name: str, case: Case, grade: Grade) -> None:
    add = ElementTree.SubElement
    name, seconds = printable_lines(case.name), f"{grade.seconds:.3f}"
    test = add(suite, "testcase", classname=suite_name, name=name, time=seconds)
    if counted := figures(grade):
        properties = add(test, "properties")
        for key, value in counted.items():
            add(properties, "property", name=key, value=str(value))
    if grade.verdict == "skipped":
        add(test, "skipped", message=printable_lines(grade.summary))
    elif grade.verdict == "failed":
        failure = add(test, "failure", message=printable_lines(grade.summary), type=grade.reason)
        failure.text = printable_lines(grade.details)
