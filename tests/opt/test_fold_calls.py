"""The budget of `fold-calls` holds within a block, or many calls of a long one are quadratic."""

from rvcc.analysis.call_graph import calls_in
from rvcc.ir.reader import read_module
from rvcc.opt.ipo.fold_calls import _Evaluator
from rvcc.target.target import RV64GC

SQUARES = "".join(f"  v{n + 1} = mul v{n}, v{n}\n" for n in range(100))
PROGRAM = f"""
function @long(v0 int) int {{
b0:
{SQUARES}  return v100
}}
function @f() {{
b0:
  call @long, 3, int
  return
}}
"""


def test_a_long_block_is_left_once_the_steps_are_spent():
    (call,) = calls_in(read_module(PROGRAM, RV64GC).functions()[1])
    evaluator = _Evaluator(RV64GC, 1000)
    evaluator.steps = 10
    assert evaluator.call(call, {}, 0) is None
    assert evaluator.total == 990
