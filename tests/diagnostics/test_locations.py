"""The table of locations, and the inlined-at chains that the inliner leaves in it."""

from rvcc.diagnostics.locations import Locations, as_written, origin_at
from rvcc.driver.build import build
from rvcc.driver.inputs import read_inputs
from rvcc.driver.options import Options
from rvcc.ir import ops
from rvcc.pipeline.monitor import Monitor

NESTED = """\
define internal void @inner(ptr %p) {
  store volatile i32 1, ptr %p
  ret void
}
define internal void @middle(ptr %p) {
  call void @inner(ptr %p)
  ret void
}
define void @outer(ptr %p, ptr %q) {
  call void @middle(ptr %p)
  call void @middle(ptr %q)
  store volatile i32 2, ptr %p
  ret void
}
"""


class Keeper(Monitor):
    def lowered(self, module):
        self.module = module


def chain(locations, origin):
    """Its line, and then the line of each call that it was inlined at."""
    location = locations[origin]
    return [location.line, *(chain(locations, location.inlined_at) if location.inlined_at else [])]


def test_two_levels_of_inlining_leave_a_chain_for_each_copy(tmp_path):
    (tmp_path / "a.ll").write_text(NESTED)
    keeper = Keeper()
    build(read_inputs([str(tmp_path / "a.ll")], []), "object", Options(jobs=1), keeper)
    module = keeper.module
    (outer,) = module.functions()
    stores = [it for block in outer.blocks for it in block.body if it.op is ops.STORE32]
    assert [chain(module.locations, it.origin) for it in stores] == [[2, 6, 10], [2, 6, 11], [12]]


def test_a_copy_keeps_its_file_and_its_line():
    locations, line, call = Locations(), origin_at(3, 7), origin_at(0, 20)
    copy = locations.inlined(line, call)
    assert locations[copy] == (3, 7, call)
    assert as_written(copy) == line
    assert locations.inlined(line, call) == copy
    assert locations.inlined(0, call) == call
