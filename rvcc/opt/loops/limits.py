"""The budgets and tuning numbers of the loop passes. Sizes are in IR instructions."""

from typing import Final

NEST_HEIGHT: Final = 6  # A loop with more levels than this inside it is left alone.
ROTATED_SIZE: Final = 24  # The largest header that is copied in front of its loop.

# Memory.
ALIAS_QUERIES: Final = 6000  # For one loop, in one pass.
LOOK_BACK: Final = 40  # Instructions searched for an access that shows an address to be readable.
SHORT_STRIDE: Final = 1 << 20  # An address with such a step is assumed never to wrap.
HOISTED_LOADS: Final = 20  # Out of one loop; any more would find no register.
CELLS: Final = 20  # Memory cells that one loop holds in registers.
CARRIED: Final = 8  # Loads that one loop replaces with values from the trip before.
IDIOM_TRIPS: Final = 16  # A shorter loop is quicker than a call to `memset` or `memmove`.

# The instructions that a loop runs in all, if it is to become tables.
WORK_PER_TABLE: Final = 24
TABLE_WORK: Final = 700

# Strength reduction.
REDUCED_LEVELS: Final = 4
COUNTERS: Final = 12  # A loop gets no more counters than this,
COUNTERS_ACROSS_CALLS: Final = 5  # or than this if they must outlive calls.
WEB_SIZE: Final = 60  # The phis and steps of an index that becomes a pointer.
CURSOR_MARGIN: Final = 1.2  # What it saves must be this many times what it costs.
OFFSET_SPAN: Final = 3600  # Accesses this close share a pointer, with room left for unrolling.

# Each pass that copies loops may add its GROWTH, and its SHARE of the function's size,
MOST_GROWTH: Final = 600  # but no more than this.

UNSWITCHED_SIZE: Final = 48
GUARD_SIZE: Final = 12  # The rest of a loop that is copied to lose the guard of its inner loop.
UNSWITCH_GROWTH: Final = 30
UNSWITCH_SHARE: Final = 0.1

FLATTENED_SIZE: Final = 240
FEW_TRIPS: Final = 8
SHORT_TRIP: Final = 20
SMALL_ARRAY: Final = 64  # The bytes of a slot or of a constant.
FLATTEN_GROWTH: Final = 70
FLATTEN_SHARE: Final = 0.1
URGENT_GROWTH: Final = 250  # More room, for loops of few trips or over small arrays.

JAMMED_SIZE: Final = 32  # The most that the copies in a fused loop do not share.
LEAST_JAM_SAVING: Final = 0.15  # The share of an inner trip that the copies must have in common.
JAM_GROWTH: Final = 50
JAM_SHARE: Final = 0.1

LEAST_TRIPS: Final = 2.5  # A loop that is said to be shorter is not unrolled.
ASSUMED_TRIPS: Final = 48  # Of a counted loop whose count is not known.
UNROLL_FACTORS: Final = (2, 4, 8)
UNROLLED_SIZE: Final = 200
LEAST_SAVING: Final = 0.03  # The share of a trip's cost that doubling the copies must save.
UNROLL_GROWTH: Final = 30
UNROLL_SHARE: Final = 0.1
RESERVE_SHARE: Final = 0.45  # More room, for bargains alone.
BARGAIN: Final = 0.1  # The least share of time saved for each share of size added.
