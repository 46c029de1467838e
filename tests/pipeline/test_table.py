"""The pass table keeps its rules, and the manual shows it. `RVCC_UPDATE=1` rewrites that part."""

import os
import re
from pathlib import Path

from rvcc.pipeline import table

ARCHITECTURE = Path(__file__).parents[2] / "docs" / "architecture.md"
START = "| Pass | File | What it does |\n|---|---|---|\n"
# The passes that are no plain function of one module.
FILES = {
    "lower": "lower/",
    "isel": "riscv/select/",
    "regalloc": "riscv/regalloc/",
    "fast-regalloc": "riscv/regalloc/local.py",
}


def file_of(step):
    module = "" if step.name in FILES else step.run.__module__
    return FILES.get(step.name) or module.removeprefix("rvcc.").replace(".", "/") + ".py"


def test_the_manual_has_the_table():
    rows = "".join(
        f"| `{name}` | `{file_of(step)}` | {step.summary} |\n"
        for name, step in table.PASSES.items()
    )
    text = ARCHITECTURE.read_text()
    before, found, rest = text.partition(START)
    assert found
    fresh = before + START + rows + re.sub(r"\A(\|.*\n)*", "", rest)
    if os.environ.get("RVCC_UPDATE"):
        ARCHITECTURE.write_text(fresh)
    else:
        assert text == fresh


def test_a_pass_that_runs_too_early_is_noticed():
    assert table.broken_rules(table.ORDER) == []
    assert table.broken_rules(["licm", *table.ORDER]) == ["loop-rotate must come before licm"]


def test_a_pass_that_runs_too_late_is_noticed():
    broken = table.broken_rules([*table.ORDER, "simplify"])
    assert "simplify must come before demanded-bits" in broken


def test_each_former_name_leads_to_a_pass_or_to_none():
    assert set(table.FORMER_NAMES.values()) - {""} <= set(table.PASSES)
    assert not set(table.FORMER_NAMES) & set(table.PASSES)


def test_each_summary_is_one_sentence():
    for step in table.PASSES.values():
        assert re.fullmatch(r"[A-Z][^.]*\.", step.summary), step.name
