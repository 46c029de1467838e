"""What enters a loop leaves it again, however long the loop is known to run."""

import pytest

from rvcc.analysis.frequency import estimate_frequencies
from rvcc.ir.reader import read_module

NEST = """
function @f(v0 int, v1 int) {{
b0:
  jump b1
b1:
  jump b2
b2:
  branch v0, #{staying}, b2, b3
b3:
  branch v1, #{staying}, b1, b4
b4:
  return
}}
"""


@pytest.mark.parametrize("staying", [500, 990, 999])
def test_the_block_after_a_nest_runs_once(staying):
    (function,) = read_module(NEST.format(staying=staying)).functions()
    estimate_frequencies(function)
    assert function.blocks[-1].frequency == pytest.approx(1.0)
