"""The budgets and tuning numbers of the loop passes. Sizes are in IR instructions."""

from typing import Final

NEST_HEIGHT: Final = 6  # A loop with more levels than this inside it is left alone.
ROTATED_SIZE: Final = 24  # The largest header that is copied in front of its loop.
ALIAS_QUERIES: Final = 4000  # For one loop, in one pass.
SHORT_STRIDE: Final = 1 << 20  # No loop lives to step this way round the address space.
LOOK_BACK: Final = 40  # Instructions searched for an access that shows an address to be readable.
CELLS: Final = 12  # Memory cells that one loop holds in registers.
CARRIED: Final = 8  # Loads that one loop replaces with values from the trip before.

UNSWITCHED_SIZE: Final = 48
GUARD_SIZE: Final = 12  # The rest of a loop that is copied to lose the guard of its inner loop.
UNSWITCH_GROWTH: Final = 200  # For one function.

FLATTENED_SIZE: Final = 160  # A loop that is unrolled fully may become this large,
FLATTEN_GROWTH: Final = 800  # and all those of one function may add this much in one round.

IDIOM_TRIPS: Final = 32  # A shorter loop is quicker than a call to `memset` or `memmove`.

JAMMED_SIZE: Final = 32  # The most that the copies in a fused loop do not share.
LEAST_JAM_SAVING: Final = 0.15  # The share of an inner trip that the copies must have in common.
JAM_GROWTH: Final = 300

REDUCED_LEVELS: Final = 4
COUNTERS: Final = 12  # Strength reduction gives a loop no more counters than this,
COUNTERS_ACROSS_CALLS: Final = 5  # or this if they must outlive calls.
OFFSET_SPAN: Final = 3600  # Accesses this close share a pointer, with room left for unrolling.

ASSUMED_TRIPS: Final = 48  # Of a counted loop whose count is not known.
UNROLL_FACTORS: Final = (2, 4, 8)
UNROLLED_SIZE: Final = 200
LEAST_SAVING: Final = 0.03  # The share of a trip's cost that doubling the copies must save.
UNROLL_GROWTH: Final = 60  # A function may grow by this much,
UNROLL_SHARE: Final = 0.9  # and by this share of its size,
MOST_UNROLL_GROWTH: Final = 700  # but by no more than this.
