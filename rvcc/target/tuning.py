"""How far each optimisation may go: the budgets that trade code size and compile time for speed."""

from typing import Final


class Tuning:
    """Every `ir.Function` has one. Sizes are in IR instructions, unless they say bytes."""

    def __init__(self) -> None:
        self.skipped: tuple[str, ...] = ()  # The passes that do not run at all.
        self.cached_size = 12_000  # A larger program overflows the code cache, and is `COMPACT`.

        # The most bytes that a `memcpy` or `memset` of aligned words is expanded in line for.
        self.inline_copy = 128
        self.inline_fill = 256
        self.inline_unoptimised = 16

        # Memory.
        self.slot_pieces = 64  # A slot with more fields than this stays in the frame.
        self.local_global = 64  # Bytes of the largest global that `main` takes as its own.
        self.constant_slot = 1 << 14  # Bytes of the largest local table that becomes a constant,
        self.constant_filler = 512  # those of them that may come from a `memset`,
        self.followed_parameters = 16  # and the parameters that its address is followed through.
        self.folded_text = 256  # Bytes of constant text that are read to fold `strlen` or `strcmp`.
        self.global_rounds = 6  # Each round of `global-opt` may open the way for another.
        self.search_steps = 160  # Accesses and blocks looked at for the value of one load.
        self.pending_stores = 16  # Later stores remembered while looking for dead ones.

        # Inlining. A call's heat is how often it is guessed to run in one run of the program.
        self.inline_always = 6  # No bigger than the call itself.
        self.inline_warm = 50
        self.inline_hot = 260
        self.warm = 1.5
        self.hot = 20.0
        self.outside_calls = 4.0  # The heat of a function that unseen code may call.
        self.rare_call = 0.02  # Runs per call of its caller, below which a call stays one.
        self.constant_argument_bonus = 10
        self.slot_argument_bonus = 50  # Even on a cold path, a call keeps a slot out of registers.
        self.slot_argument_size = 64  # Bytes of the largest slot that earns that bonus.
        self.caller_size = 2500  # Past this a function takes in only what is no bigger than a call.
        self.inlined_frame = 256  # Bytes of slots that a recursive function takes from one callee.
        self.caller_frame = 1 << 16  # Those that any takes from all, since slots never share room.
        self.free_growth = 2500  # Any program may grow by this much through hot calls,
        self.growth_share = 0.15  # and by this share of its size.
        self.copying_factor = 3  # All inlining copies at most this many times the program.
        self.inline_rounds = 3  # Inlining may make direct the calls that were through pointers.
        self.specialised_size = 400  # The largest function that is copied for constant arguments,
        self.specialisations = 4  # how often,
        self.specialised_growth = 800  # and what all such copies may add to a program.
        self.evaluated_call = 2000  # Instructions that are run to fold one call,
        self.evaluated_steps = 20_000  # and all those of a program.
        self.base_case_size = 12  # The test and early return that partial inlining splits off.

        # Control flow.
        self.threaded_size = 8
        self.threaded_edges = 32
        self.accumulating_size = 4  # What is copied of the path from a recursive call to a return.
        self.speculated_size = 12  # Of both arms of a branch that becomes selects.
        self.straight_code_bonus = 1.3  # Cycles that scheduling gains from one branch less.
        self.sink_gain = 0.95  # A value sinks to a block that runs at most this share as often.
        self.sink_climb = 40  # Dominators searched for that block.
        self.sink_copies = 24

        # Division.
        self.rare_division = 0.005  # Runs per call, below which the short code is better.
        self.reciprocal_uses = 3.0  # Divisions by one divisor that repay finding its reciprocal.
        self.shared_quotient = 0.15  # How often a quotient must follow a remainder to share it.

        # Loops.
        self.nest_height = 6  # A loop with more levels than this inside it is left alone.
        self.loop_exits = 16  # Nothing is computed on the exits of a loop that has more.
        self.rotated_size = 24  # The largest header that is copied in front of its loop.
        self.frequent_calls = 0.2  # Calls per iteration, from which a loop's own work matters less.
        self.alias_queries = 6000  # For one loop, in one pass.
        self.look_back = 40  # Instructions searched for an access that proves an address readable.
        self.hoisted_loads = 20  # Out of one loop; any more would find no register.
        self.promoted_locations = 20  # Memory locations that one loop holds in registers.
        self.commoned_loads = 8  # Loads that one loop replaces with values of the iteration before.
        self.idiom_trips = 32  # A shorter loop is quicker than a call to `memset` or `memmove`.
        self.reassociated_operands = 12

        # Loop strength reduction.
        self.reduced_levels = 4
        self.counters = 12  # A loop gets no more induction variables than this,
        self.counters_across_calls = 5  # or than this if they must outlive calls.
        self.pointer_use = 0.2  # Accesses per iteration that repay a pointer of their own,
        self.scarce_pointer_use = 0.45  # or in a loop with calls or inner loops.
        self.counter_saving = 1.4  # Instructions per iteration that repay a new induction variable,
        self.replacing_counter_saving = 0.9  # or one that takes the place of the old one.
        self.offset_span = 3600  # Accesses this close share a pointer, with room left to unroll.
        self.web_size = 60  # The phis and increments of an index that becomes a pointer.
        self.pointer_margin = 1.2  # What that saves must be this many times what it costs.

        # A pass that copies loops may add its `growth` and its `share` of the function's size,
        self.most_growth = 1500  # but no more than this.

        self.unswitched_size = 70
        self.unswitched_outer_size = 12  # Copied around an inner loop, to remove that loop's guard.
        self.unswitch_growth = 120
        self.unswitch_share = 0.1
        self.versioning_growth = 150

        self.fully_unrolled_size = 240
        self.unrolled_nest_size = 480  # Of a triangular nest, whose loops are mostly overhead.
        self.few_trips = 8
        self.short_body = 20
        self.small_array = 64  # Bytes of a slot or of a constant.
        self.full_unroll_growth = 160
        self.full_unroll_share = 0.1
        self.short_loop_growth = 250  # An extra budget for loops of few trips or over small arrays.

        self.jammed_size = 32  # The most that the copies in a fused loop do not share.
        self.least_jam_saving = 0.15  # The share of the inner body that the copies must share.
        self.jam_growth = 50
        self.jam_share = 0.1

        self.cold_loop = 0.1  # Iterations per call, below which a loop is not unrolled.
        self.least_trips = 2.5  # A loop that is estimated to be shorter is not unrolled.
        self.assumed_trips = 48  # Of a counted loop whose trip count is not known.
        self.unroll_factors = [2, 4, 8]
        self.overlap_checks = 6  # Pairs of pointers that are compared before an unrolled loop.
        self.unrolled_size = 300
        self.least_unroll_saving = 0.03  # The share of an iteration that a larger factor must save.
        self.unroll_growth = 250
        self.unroll_share = 0.1
        self.profitable_share = 0.45  # An extra size budget for very profitable loops: those that
        self.profitable = 0.1  # save this share of the time for each share of size that they add.

        # The back end. From here on, sizes are in machine instructions.
        self.compared_cases = 3  # A switch with no more ranges of cases tests them one by one.
        self.entries_per_case = 12  # The sparsest jump table.
        self.spare_entries = 256  # What a jump table in a loop may grow by, to need no range check.
        self.shifts_to_multiply = True  # Whether a shift and a sum replace a product.
        self.unlikely_edge = 0.4  # Code sinks to an edge this rare, which may then need a jump.

        # Scheduling.
        self.scheduled_frequency = 0.01  # Runs per call, below which a block is left as it is.
        self.scheduled_run = 200  # Instructions that are scheduled together.
        self.speculation_frequency = 0.2  # Runs per call of a block whose code may move up,
        self.speculation_chance = 0.3  # and the least chance that the branch above leads there.
        self.speculation_window = 16  # Instructions that are timed on each side of that branch.
        self.saved_register_frequency = 4.0  # Runs per call that repay using saved registers.

        # Constant hoisting. A loop gets the least, and `constant_blocks` over its count of blocks.
        self.hoisted_constants = 32
        self.least_hoisted_constants = 4
        self.constant_blocks = 1200
        self.recent_constants = 16  # Those that straight-line code may reuse.

        # Register allocation.
        self.longest_block = 300
        self.live_through = 96  # Values in registers across one block: at most this many,
        self.least_live_through = 24  # and in a huge function this many,
        self.total_live_through = 100_000  # plus the block's share of these.
        self.evictions = 2  # A bundle that has been evicted this often evicts no others.
        self.longest_evictor = 150  # Segments. A longer bundle would evict too many, too slowly.
        self.local_weight = 2.0  # For a bundle in one block: evicting a longer one frees more.
        self.hinted_eviction = 0.9  # The discount for evicting from a register that saves a move.
        self.short_range = 12  # Positions, two to an instruction, in which a spill gains nothing.
        self.negligible = 0.02  # Instructions per call, or a share, that repay no search.
        self.segment_saving = 0.001  # What each block of a live range must save, to repay its time.

        # Shrink-wrapping.
        self.nearly_always = 0.98  # A register that this share of calls save is saved on entry.
        self.separate_saves = 0.5  # Saves around each use must run under this share as often.

        # Block placement and tail duplication.
        self.cold_block = 0.004  # Runs per call, below which a block goes last and gets no copies.
        self.duplicated_tail = 24
        self.tail_per_jump = 40  # What may be copied to save one jump in each call.
        self.tail_growth = 24
        self.tail_share = 0.1


def _compact() -> Tuning:
    tuning = Tuning()
    tuning.unroll_growth = tuning.versioning_growth = 30
    tuning.unswitch_growth = 30
    tuning.full_unroll_growth = 70
    tuning.most_growth = 600
    tuning.unrolled_size = 200
    return tuning


def _for_size() -> Tuning:
    tuning = Tuning()
    tuning.skipped = (
        "partial-inline", "unswitch", "loop-idioms", "unroll-and-jam", "predictive-commoning",
        "unroll", "subscripts", "no-wrap-versioning", "speculate", "merge-exits",
    )  # fmt: skip
    tuning.inline_copy = tuning.inline_fill = 48
    tuning.specialisations = 0
    tuning.inline_always = 1
    tuning.inline_warm = 3
    tuning.inline_hot = 12
    tuning.constant_argument_bonus = 2
    tuning.slot_argument_bonus = 6
    tuning.rare_call = 0.0
    tuning.threaded_size = 2
    tuning.rotated_size = 3
    tuning.sink_copies = 1
    tuning.reciprocal_uses = 1e9
    tuning.most_growth = 0
    tuning.shifts_to_multiply = False
    tuning.duplicated_tail = 1
    tuning.nearly_always = 0.0
    tuning.saved_register_frequency = 1e9
    tuning.spare_entries = 0
    return tuning


SPEED: Final = Tuning()
COMPACT: Final = _compact()  # For speed, in a large program.
SIZE: Final = _for_size()  # -Os, -Oz, `optsize` and `minsize`.
