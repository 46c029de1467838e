"""The passes that clear up after others, for every table of passes to share."""

from typing import Final

from rvcc.analysis.ranges import find_ranges
from rvcc.opt.passes import Pass
from rvcc.opt.scalar.dce import remove_dead
from rvcc.opt.scalar.dse import remove_dead_stores
from rvcc.opt.scalar.jump_threading import thread_jumps
from rvcc.opt.scalar.load_elimination import forward_loads
from rvcc.opt.scalar.simplify import simplify
from rvcc.opt.scalar.split_accesses import split_phis
from rvcc.opt.scalar.sroa import split_slots

DEAD: Final = Pass("dead", remove_dead)
SIMPLIFY: Final = Pass("simplify", simplify)
MEMORY: Final = Pass("memory", forward_loads)
STORES: Final = Pass("stores", remove_dead_stores, [DEAD])
SLOTS: Final = Pass("slots", split_slots, [MEMORY, Pass("halves", split_phis, [SIMPLIFY])])
RANGES: Final = Pass("ranges", find_ranges, [SIMPLIFY])
# An edge that has been led past one test may then decide the next.
THREAD: Final = Pass("thread", thread_jumps, [SIMPLIFY, Pass("thread", thread_jumps, [SIMPLIFY])])
