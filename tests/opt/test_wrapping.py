"""Programs in which a counter or an address wraps on RV32, where on RV64 it could not."""

from pathlib import Path

import pytest

from tests.checker.trial import try_program

PROGRAMS = sorted((Path(__file__).parent / "wrapping").glob("*.ll"))


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_every_pass_keeps_the_output_and_every_claim_holds(path):
    assert try_program(path.read_text(), march="rv32im")[:2] == ("", "")
