"""The passes that clear up after others, for every table of passes to share."""

from typing import Final

from rvcc.analysis.ranges import find_ranges
from rvcc.opt.dead import remove_dead
from rvcc.opt.fields import split_phis
from rvcc.opt.memory import forward_loads
from rvcc.opt.passes import Pass
from rvcc.opt.simplify import simplify
from rvcc.opt.slots import split_slots
from rvcc.opt.stores import remove_dead_stores
from rvcc.opt.thread import thread_jumps

DEAD: Final = Pass("dead", remove_dead)
SIMPLIFY: Final = Pass("simplify", simplify)
MEMORY: Final = Pass("memory", forward_loads)
STORES: Final = Pass("stores", remove_dead_stores, [DEAD])
SLOTS: Final = Pass("slots", split_slots, [MEMORY, Pass("halves", split_phis, [SIMPLIFY])])
RANGES: Final = Pass("ranges", find_ranges, [SIMPLIFY])
# An edge that has been led past one test may then decide the next.
THREAD: Final = Pass("thread", thread_jumps, [SIMPLIFY, Pass("thread", thread_jumps, [SIMPLIFY])])
