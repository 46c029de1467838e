"""The order of the loop passes."""

from typing import Final

from rvcc.opt.cleanups import MEMORY, SIMPLIFY, SLOTS, STORES
from rvcc.opt.loops.delete import remove_loops
from rvcc.opt.loops.idioms import use_idioms
from rvcc.opt.loops.indvars.subscripts import straighten_subscripts
from rvcc.opt.loops.indvars.widen import widen
from rvcc.opt.loops.licm import hoist
from rvcc.opt.loops.lsr.index_to_pointer import make_cursors
from rvcc.opt.loops.lsr.strength_reduction import reduce_strength
from rvcc.opt.loops.predictive_commoning import carry_values
from rvcc.opt.loops.promote import promote_cells
from rvcc.opt.loops.reassociate import regroup
from rvcc.opt.loops.rotate import rotate
from rvcc.opt.loops.tabulate import tabulate
from rvcc.opt.loops.unroll.full_unroll import flatten
from rvcc.opt.loops.unroll.partial_unroll import unroll
from rvcc.opt.loops.unroll.unroll_and_jam import jam
from rvcc.opt.loops.unswitch import unswitch
from rvcc.opt.passes import Pass

_HOIST: Final = Pass("hoist", hoist)
_WIDEN: Final = Pass("widen", widen, [SIMPLIFY, _HOIST])
_CELLS: Final = Pass("cells", promote_cells, [MEMORY, _HOIST, _WIDEN])
_VANISH: Final = Pass("vanish", remove_loops, [SIMPLIFY])

# Each round of flattening makes innermost the loops of the next level.
_FLATTEN_AGAIN: Final = Pass("flatten", flatten, [SIMPLIFY, Pass("flatten", flatten, [SIMPLIFY])])

LOOP_PASSES: Final[list[Pass]] = [
    Pass("rotate", rotate, [SIMPLIFY]),
    _HOIST,
    _WIDEN,
    _CELLS,
    Pass("unswitch", unswitch, [SIMPLIFY, _HOIST]),
    Pass("tabulate", tabulate, [SIMPLIFY, _VANISH]),
    Pass("flatten", flatten, [SIMPLIFY, _FLATTEN_AGAIN, SLOTS, MEMORY, STORES, _HOIST, _CELLS]),
    Pass("subscripts", straighten_subscripts, [SIMPLIFY]),
    _VANISH,
    Pass("idioms", use_idioms, [SIMPLIFY]),
    Pass("jam", jam, [MEMORY, STORES]),
    Pass("carry", carry_values, [SIMPLIFY]),
    Pass("cursors", make_cursors, [SIMPLIFY, _HOIST]),
    Pass("strength", reduce_strength, [SIMPLIFY]),
    Pass("regroup", regroup, [SIMPLIFY]),
    Pass("unroll", unroll, [MEMORY]),
]
