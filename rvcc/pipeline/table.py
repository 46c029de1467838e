"""The pass table: every pass, the order in which -O2 runs them, and the rules for that order."""

from collections.abc import Sequence
from typing import Final

from rvcc.analysis.ranges import find_ranges
from rvcc.opt.ipo.constant_slots import make_slots_constant
from rvcc.opt.ipo.fold_calls import fold_calls
from rvcc.opt.ipo.function_attrs import choose_budgets, infer_attributes
from rvcc.opt.ipo.global_dce import remove_dead_symbols
from rvcc.opt.ipo.global_opt import optimise_globals
from rvcc.opt.ipo.infer_alignment import infer_alignment
from rvcc.opt.ipo.inline import inline_calls
from rvcc.opt.ipo.partial_inline import split_base_cases
from rvcc.opt.ipo.private_globals import find_private_globals
from rvcc.opt.ipo.propagate_arguments import propagate_arguments, propagate_constants
from rvcc.opt.ipo.specialise import specialise_functions
from rvcc.opt.late.balance import balance_chains
from rvcc.opt.late.demanded_bits import drop_extensions
from rvcc.opt.late.expand_rotates import expand_rotates
from rvcc.opt.late.expand_selects import expand_selects
from rvcc.opt.late.magic_division import reduce_divisions
from rvcc.opt.late.sink import sink
from rvcc.opt.late.split_unaligned import split_unaligned
from rvcc.opt.loops.delete import delete_loops
from rvcc.opt.loops.idioms import use_idioms
from rvcc.opt.loops.indvars.merge_exits import merge_exits
from rvcc.opt.loops.indvars.no_wrap_versioning import version_on_wrapping
from rvcc.opt.loops.indvars.subscripts import straighten_subscripts
from rvcc.opt.loops.indvars.widen import simplify_counters
from rvcc.opt.loops.last_iteration import keep_last_iterations
from rvcc.opt.loops.licm import hoist_invariants
from rvcc.opt.loops.lsr.index_to_pointer import convert_indices
from rvcc.opt.loops.lsr.strength_reduction import reduce_strength
from rvcc.opt.loops.predictive_commoning import carry_values
from rvcc.opt.loops.promote import promote_locations
from rvcc.opt.loops.reassociate import reassociate
from rvcc.opt.loops.rotate import rotate_loops
from rvcc.opt.loops.unroll.full_unroll import unroll_fully
from rvcc.opt.loops.unroll.partial_unroll import unroll
from rvcc.opt.loops.unroll.unroll_and_jam import unroll_and_jam
from rvcc.opt.loops.unswitch import unswitch
from rvcc.opt.scalar.adce import remove_dead_branches
from rvcc.opt.scalar.collect_terms import collect_terms
from rvcc.opt.scalar.dce import remove_dead
from rvcc.opt.scalar.dead_objects import remove_dead_objects
from rvcc.opt.scalar.dse import remove_dead_stores
from rvcc.opt.scalar.expand_builtins import expand_builtins
from rvcc.opt.scalar.if_convert import convert_ifs
from rvcc.opt.scalar.jump_threading import thread_jumps
from rvcc.opt.scalar.load_elimination import forward_loads
from rvcc.opt.scalar.simplify import simplify
from rvcc.opt.scalar.simplify_cfg import simplify_cfg
from rvcc.opt.scalar.split_accesses import split_accesses, split_phis
from rvcc.opt.scalar.split_conditions import split_conditions
from rvcc.opt.scalar.sroa import split_slots
from rvcc.opt.scalar.tail_recursion import loop_tail_calls
from rvcc.pipeline.manager import FunctionPass, MachinePass, ModulePass, Pass, in_order
from rvcc.pipeline.unoptimised import BRANCHES, FAST_REGALLOC, FRAME, ISEL, LOWER, checked
from rvcc.riscv.passes.block_placement import place_blocks
from rvcc.riscv.passes.delay_increments import delay_increments
from rvcc.riscv.passes.expand_pseudos import expand_pseudos
from rvcc.riscv.passes.machine_sink import sink_to_edges
from rvcc.riscv.passes.recover_counters import recover_counters
from rvcc.riscv.passes.redundant_moves import drop_redundant_moves
from rvcc.riscv.passes.split_blocks import split_long_blocks
from rvcc.riscv.passes.two_address import tie_selects
from rvcc.riscv.regalloc.allocate import allocate
from rvcc.riscv.schedule.scheduler import schedule_physical, schedule_virtual
from rvcc.riscv.schedule.speculation import speculate
from rvcc.riscv.select.tail_calls import mark_tail_calls

# fmt: off
# Scalar passes.
SIMPLIFY: Final = FunctionPass("simplify", simplify,
    "Folds constants, applies algebraic rules, merges equal values and decides branches.")
LOAD_ELIMINATION: Final = FunctionPass("load-elimination", forward_loads,
    "Simplifies, and replaces a load with the value that was last stored or loaded there.")
SROA: Final = FunctionPass("sroa", split_slots,
    "Splits a local struct or array into scalars, which can live in registers.")
EXPAND_BUILTINS: Final = FunctionPass("expand-builtins", expand_builtins,
    "Turns a short memcpy or memset into loads and stores, and folds strlen of a constant.")
SPLIT_ACCESSES: Final = FunctionPass("split-accesses", split_accesses,
    "Loads and stores fields one by one where a whole word would only be packed and unpacked.")
SPLIT_PHIS: Final = FunctionPass("split-phis", split_phis,
    "Splits a phi that carries two 32-bit halves into two phis.")
DCE: Final = FunctionPass("dce", remove_dead,
    "Removes values that nothing uses.")
COLLECT_TERMS: Final = FunctionPass("collect-terms", collect_terms,
    "Collects the like terms and the constants of a long sum.")
ADCE: Final = FunctionPass("adce", remove_dead_branches,
    "Removes branches and whole loops that decide nothing and are sure to end.")
DEAD_OBJECTS: Final = FunctionPass("dead-objects", remove_dead_objects,
    "Removes heap blocks and local arrays that nothing reads.")
DSE: Final = FunctionPass("dse", remove_dead_stores,
    "Removes stores that nothing can read.")
SIMPLIFY_CFG: Final = FunctionPass("simplify-cfg", simplify_cfg,
    "Removes dead code and empty blocks, and joins blocks that always run in a row.")
JUMP_THREADING: Final = FunctionPass("jump-threading", thread_jumps,
    "Leads a jump past a test whose outcome is already known on that path.")
RANGES: Final = FunctionPass("ranges", find_ranges,
    "Finds the least and the greatest value of each integer, around loops too.")
TAIL_RECURSION: Final = FunctionPass("tail-recursion", loop_tail_calls,
    "Turns a function's last call of itself into a loop.")

# Interprocedural passes.
GLOBAL_DCE: Final = ModulePass("global-dce", remove_dead_symbols,
    "Removes functions and globals that nothing uses.", required=True)
FUNCTION_ATTRS: Final = ModulePass("function-attrs", infer_attributes,
    "Finds what each function may read and write, and whether it returns.", required=True)
PARTIAL_INLINE: Final = ModulePass("partial-inline", split_base_cases,
    "Splits the base case from a recursive function, so that callers test it themselves.")
INLINE: Final = ModulePass("inline", inline_calls,
    "Replaces a call with a copy of the function that it calls.")
GLOBAL_OPT: Final = ModulePass("global-opt", optimise_globals,
    "Folds globals that never change, drops unread ones, and makes those of main alone local.")
CONSTANT_SLOTS: Final = ModulePass("constant-slots", make_slots_constant,
    "Makes a local table that is filled with constants, and then only read, a constant.")
INFER_ALIGNMENT: Final = ModulePass("infer-alignment", infer_alignment,
    "Finds the accesses that are aligned though the program does not say so, across calls too.")
PROPAGATE_CONSTANTS: Final = ModulePass("propagate-constants", propagate_constants,
    "Gives a parameter the constant, or the range, that every call passes.")
PRIVATE_GLOBALS: Final = ModulePass("private-globals", find_private_globals,
    "Finds the globals that only one function reads, so that `adce` can remove stores to them.")
FOLD_CALLS: Final = ModulePass("fold-calls", fold_calls,
    "Runs a call whose arguments are constants, if it only computes, and keeps its result.")
SPECIALISE: Final = ModulePass("specialise", specialise_functions,
    "Copies a function with loops or recursion for the constants that some calls pass.")
PROPAGATE_ARGUMENTS: Final = ModulePass("propagate-arguments", propagate_arguments,
    "Carries the ranges of results to callers, and drops unused arguments and results.")
BUDGETS: Final = ModulePass("budgets", choose_budgets,
    "Lets loops grow less in a large program, and not at all where main does not reach.",
    required=True)

# Loop passes.
MERGE_EXITS: Final = FunctionPass("merge-exits", merge_exits,
    "Merges two tests of counters at the top of a loop into one test of the lesser bound.")
LOOP_ROTATE: Final = FunctionPass("loop-rotate", rotate_loops,
    "Moves a loop's test from its top to its bottom.")
LICM: Final = FunctionPass("licm", hoist_invariants,
    "Moves what is the same in every iteration out of the loop.")
INDVARS: Final = FunctionPass("indvars", simplify_counters,
    "Widens 32-bit induction variables, merges equal ones and finds their ranges.")
PROMOTE: Final = FunctionPass("promote", promote_locations,
    "Keeps in a register a memory location that a loop updates.")
UNSWITCH: Final = FunctionPass("unswitch", unswitch,
    "Copies a loop for each outcome of a test that is the same in every iteration.")
FULL_UNROLL: Final = FunctionPass("full-unroll", unroll_fully,
    "Replaces a loop of a few iterations with that many copies of its body.")
SUBSCRIPTS: Final = FunctionPass("subscripts", straighten_subscripts,
    "Steps a pointer in place of an i32 index without nsw that must stay inside its array.")
NO_WRAP_VERSIONING: Final = FunctionPass("no-wrap-versioning", version_on_wrapping,
    "Checks before a loop that its i32 indices cannot wrap, and then steps pointers for them.")
LOOP_DELETION: Final = FunctionPass("loop-deletion", delete_loops,
    "Removes a loop that has no effect, and computes its results by formula.")
LAST_ITERATION: Final = FunctionPass("last-iteration", keep_last_iterations,
    "Runs only the last iteration of a loop whose others leave nothing but sums behind.")
LOOP_IDIOMS: Final = FunctionPass("loop-idioms", use_idioms,
    "Calls memset or memmove in place of a loop that fills or copies memory.")
UNROLL_AND_JAM: Final = FunctionPass("unroll-and-jam", unroll_and_jam,
    "Unrolls an outer loop and fuses the copies of its inner loop, which then share loads.")
PREDICTIVE_COMMONING: Final = FunctionPass("predictive-commoning", carry_values,
    "Replaces a load with what the iteration before loaded or stored there.")
INDEX_TO_POINTER: Final = FunctionPass("index-to-pointer", convert_indices,
    "Turns an index that moves irregularly, such as the top of a stack, into a pointer.")
LSR: Final = FunctionPass("lsr", reduce_strength,
    "Steps addresses and products by additions, in place of computing them in every iteration.")
REASSOCIATE: Final = FunctionPass("reassociate", reassociate,
    "Regroups a sum or product so that its invariant part is computed before the loop.")
UNROLL: Final = FunctionPass("unroll", unroll,
    "Runs several copies of a loop's body for each test of its counter.")

# Passes that prepare for instruction selection.
SPLIT_UNALIGNED: Final = FunctionPass("split-unaligned", split_unaligned,
    "Makes a load or store that may be misaligned from aligned ones.")
MAGIC_DIVISION: Final = FunctionPass("magic-division", reduce_divisions,
    "Divides by a constant, or by a loop's invariant, by multiplying with its reciprocal.")
IF_CONVERT: Final = FunctionPass("if-convert", convert_ifs,
    "Computes both sides of a short, unpredictable branch, and selects between them.")
EXPAND_SELECTS: Final = FunctionPass("expand-selects", expand_selects,
    "Turns a select into a branch where one side is too slow to compute in vain.")
SPLIT_CONDITIONS: Final = FunctionPass("split-conditions", split_conditions,
    "Turns a branch on two joined conditions into two branches.")
BALANCE: Final = FunctionPass("balance", balance_chains,
    "Reorders a chain of sums or bitwise operations so that its latest operand joins last.")
EXPAND_ROTATES: Final = FunctionPass("expand-rotates", expand_rotates,
    "Turns rotates into shifts, which several rotates of one word share.", required=True)
DEMANDED_BITS: Final = FunctionPass("demanded-bits", drop_extensions,
    "Removes sign and zero extensions whose upper bits nothing reads.")
SINK: Final = FunctionPass("sink", sink,
    "Moves a value down to the paths that use it.")
TAIL_CALLS: Final = FunctionPass("tail-calls", mark_tail_calls,
    "Turns a call that is followed only by a return into a jump.")

# Machine passes. The rest are in `unoptimised.py`.
RECOVER_COUNTERS: Final = MachinePass("recover-counters", recover_counters,
    "Derives a counter's old value from its new one, so that a loop need not keep both.")
MACHINE_SINK: Final = MachinePass("machine-sink", sink_to_edges,
    "Moves an instruction onto the unlikely edge that alone needs its result.")
DELAY_INCREMENTS: Final = MachinePass("delay-increments", delay_increments,
    "Increments a counter after the last use of its old value, so that one register serves.")
SPLIT_BLOCKS: Final = MachinePass("split-blocks", split_long_blocks,
    "Cuts very long blocks, so that register allocation takes linear time.", required=True)
SCHEDULE: Final = MachinePass("schedule", schedule_virtual,
    "Reorders instructions to hide latencies, as far as there are registers for it.")
SPECULATE: Final = MachinePass("speculate", speculate,
    "Computes the start of a likely block before the branch to it, in cycles that were idle.")
POST_SCHEDULE: Final = MachinePass("post-schedule", schedule_physical,
    "Reorders instructions again, now with the spills, saves, moves and constants.")
TWO_ADDRESS: Final = MachinePass("two-address", tie_selects,
    "Lets a select update one of its operands in place.")
REGALLOC: Final = MachinePass("regalloc", checked(allocate),
    "Assigns registers over the whole function, and spills what does not fit.", required=True)
REDUNDANT_MOVES: Final = MachinePass("redundant-moves", drop_redundant_moves,
    "Removes moves, spills and reloads whose target already holds the value.")
BLOCK_PLACEMENT: Final = MachinePass("block-placement", place_blocks,
    "Orders the blocks, and copies short ones, so that few jumps run.")
EXPAND_PSEUDOS: Final = MachinePass("expand-pseudos", expand_pseudos,
    "Writes each select as a branch over one instruction.", required=True)
# fmt: on

# The order. `A.then(B)` runs B only on a function that A has changed.

_SROA: Final = SROA.then(LOAD_ELIMINATION, SPLIT_PHIS.then(SIMPLIFY))
_BUILTINS: Final = EXPAND_BUILTINS.then(LOAD_ELIMINATION)
_DSE: Final = DSE.then(DCE)
# An object may have held the only pointer to another.
_DEAD_OBJECTS: Final = DEAD_OBJECTS.then(SIMPLIFY, DEAD_OBJECTS.then(SIMPLIFY))
# An edge that has been led past one test may then decide the next.
_THREADING: Final = JUMP_THREADING.then(SIMPLIFY, JUMP_THREADING.then(SIMPLIFY))
_INDVARS: Final = INDVARS.then(SIMPLIFY, LICM)
_PROMOTE: Final = PROMOTE.then(LOAD_ELIMINATION, LICM, _INDVARS)
# Each round of full unrolling makes the loops of the next level innermost.
_OUTER_UNROLLS: Final = FULL_UNROLL.then(SIMPLIFY, FULL_UNROLL.then(SIMPLIFY))

# The passes that need the whole program. An inner list runs on each function in turn.
WHOLE_PROGRAM: Final[list[ModulePass | Sequence[FunctionPass]]] = [
    GLOBAL_DCE,
    [LOAD_ELIMINATION, _BUILTINS, _SROA, _THREADING, TAIL_RECURSION.then(SIMPLIFY)],
    CONSTANT_SLOTS.then(LOAD_ELIMINATION),
    GLOBAL_DCE,
    FUNCTION_ATTRS,
    GLOBAL_OPT.then(SROA, LOAD_ELIMINATION),
    PROPAGATE_CONSTANTS.then(SIMPLIFY),
    FOLD_CALLS.then(SIMPLIFY),
    SPECIALISE.then(LOAD_ELIMINATION),
    PARTIAL_INLINE.then(SIMPLIFY),
    GLOBAL_DCE,
    FUNCTION_ATTRS,
    INLINE.then(LOAD_ELIMINATION, _BUILTINS, _SROA, _THREADING, _DEAD_OBJECTS, ADCE),
    GLOBAL_DCE,
    FUNCTION_ATTRS,
    GLOBAL_OPT.then(SROA, LOAD_ELIMINATION, SPLIT_PHIS.then(SIMPLIFY), ADCE),
    CONSTANT_SLOTS.then(LOAD_ELIMINATION),
    FOLD_CALLS.then(SIMPLIFY),
    PROPAGATE_CONSTANTS.then(SIMPLIFY),
    PROPAGATE_ARGUMENTS,
    GLOBAL_DCE,
    FUNCTION_ATTRS,
    PRIVATE_GLOBALS,
    BUDGETS,
    INFER_ALIGNMENT,
]

# From here on no pass changes anything outside its function, so workers may share the functions.
BEFORE_LOOPS: Final = [
    LOAD_ELIMINATION,
    EXPAND_BUILTINS.then(LOAD_ELIMINATION, _SROA),
    SPLIT_ACCESSES.then(SPLIT_ACCESSES),  # Twice: a split load may become a float load.
    SPLIT_CONDITIONS,
    _THREADING,
    COLLECT_TERMS.then(SIMPLIFY),
    RANGES.then(SIMPLIFY),
    _DEAD_OBJECTS,
    _DSE,
    ADCE,
]
LOOPS: Final = [
    MERGE_EXITS.then(SIMPLIFY),
    LOOP_ROTATE.then(SIMPLIFY),
    LICM,
    _INDVARS,
    _PROMOTE,
    LAST_ITERATION.then(LOAD_ELIMINATION, ADCE, LICM),
    UNSWITCH.then(SIMPLIFY, LICM),
    FULL_UNROLL.then(SIMPLIFY, _OUTER_UNROLLS, _SROA, LOAD_ELIMINATION, _DSE, LICM, _PROMOTE, ADCE),
    SUBSCRIPTS.then(SIMPLIFY),
    LOOP_DELETION.then(SIMPLIFY, ADCE, LOOP_DELETION.then(SIMPLIFY)),
    LOOP_IDIOMS.then(SIMPLIFY),
    UNROLL_AND_JAM.then(LOAD_ELIMINATION, _DSE),
    NO_WRAP_VERSIONING.then(SIMPLIFY),
    PREDICTIVE_COMMONING.then(SIMPLIFY),
    INDEX_TO_POINTER.then(SIMPLIFY, LICM),
    LSR.then(SIMPLIFY),
    REASSOCIATE.then(SIMPLIFY),
    IF_CONVERT.then(SIMPLIFY),
    UNROLL.then(LOAD_ELIMINATION, _DSE),
]
AFTER_LOOPS: Final = [
    SPLIT_UNALIGNED.then(SIMPLIFY),
    MAGIC_DIVISION.then(SIMPLIFY),
    IF_CONVERT.then(SIMPLIFY),
    EXPAND_SELECTS,
    SPLIT_CONDITIONS,
    BALANCE.then(DCE),
    EXPAND_ROTATES.then(DCE),
    DEMANDED_BITS,
    SINK,
    SIMPLIFY_CFG,
]
BEFORE_SELECTION: Final = [TAIL_CALLS]
MACHINE: Final = [
    RECOVER_COUNTERS,
    MACHINE_SINK,
    DELAY_INCREMENTS,
    SCHEDULE,
    SPECULATE,
    TWO_ADDRESS,
    SPLIT_BLOCKS,
    REGALLOC,
    REDUNDANT_MOVES,
    FRAME,
    POST_SCHEDULE,
    BLOCK_PLACEMENT,
    EXPAND_PSEUDOS,
    BRANCHES,
]

# The rules for the order. In each pair of NEEDS, the first has run before the second ever does.
NEEDS: Final[list[tuple[Pass, Pass]]] = [
    (FUNCTION_ATTRS, INLINE),  # These seven ask what calls do, and which addresses escape.
    (FUNCTION_ATTRS, GLOBAL_OPT),
    (FUNCTION_ATTRS, PROPAGATE_CONSTANTS),
    (FUNCTION_ATTRS, INFER_ALIGNMENT),
    (FUNCTION_ATTRS, SPECIALISE),
    (FUNCTION_ATTRS, PROPAGATE_ARGUMENTS),
    (FUNCTION_ATTRS, PRIVATE_GLOBALS),
    (MERGE_EXITS, LOOP_ROTATE),  # Which would part the two tests.
    (LOOP_ROTATE, LICM),  # Only a rotated loop is sure to run its body.
    (INDVARS, LSR),  # A counter that may wrap is no recurrence.
    (LSR, UNROLL),  # The copies share the increments of its pointers.
]
# In each pair of NEVER_AFTER, the first does not run again once the second has.
NEVER_AFTER: Final[list[tuple[Pass, Pass]]] = [
    (INLINE, PRIVATE_GLOBALS),  # It moves loads from one function to another.
    (PARTIAL_INLINE, INLINE),  # Only inlining makes a gain of its work.
    (EXPAND_BUILTINS, SPLIT_UNALIGNED),  # It makes unaligned accesses.
    (LSR, REASSOCIATE),  # The regrouped sums may wrap, and so lose their NSW.
    (MAGIC_DIVISION, EXPAND_SELECTS),  # Its selects have a real division as one side.
    (IF_CONVERT, EXPAND_SELECTS),
    (SIMPLIFY, EXPAND_ROTATES),  # It makes rotates, which selection cannot take.
    (SIMPLIFY, DEMANDED_BITS),  # It leaves garbage in upper bits, so bounds mean less.
    (LOAD_ELIMINATION, DEMANDED_BITS),
    (LICM, SINK),  # Each would undo the other.
    (SINK, TAIL_CALLS),  # Nothing may come between a tail call and its return.
    (RECOVER_COUNTERS, MACHINE_SINK),  # It goes by where the IR has each increment.
    (DELAY_INCREMENTS, REGALLOC),  # It needs virtual registers.
    (DELAY_INCREMENTS, SCHEDULE),  # Which keeps each increment where it has been put.
    (SCHEDULE, SPECULATE),  # Which times the blocks as they are.
    (SPECULATE, TWO_ADDRESS),  # Which sets a register twice.
    (FRAME, POST_SCHEDULE),  # Before it, a far offset hides a use of the scratch register.
    (POST_SCHEDULE, BLOCK_PLACEMENT),  # Copies of a block share its instructions.
    (TWO_ADDRESS, REGALLOC),
    (SPLIT_BLOCKS, REGALLOC),
    (REGALLOC, REDUNDANT_MOVES),
    (REDUNDANT_MOVES, FRAME),  # It knows spill slots by their area of the frame.
    (FRAME, BLOCK_PLACEMENT),  # A copy of a block must be final.
    (BLOCK_PLACEMENT, EXPAND_PSEUDOS),  # The skipped instruction must follow its branch.
    (EXPAND_PSEUDOS, BRANCHES),
]


def broken_rules(order: list[str]) -> list[str]:
    """The rules that an order of passes, by name, does not keep."""
    first = {name: place for place, name in reversed(list(enumerate(order)))}
    last = {name: place for place, name in enumerate(order)}
    return [
        f"{earlier.name} must come before {later.name}"
        for rules, places in ((NEEDS, first), (NEVER_AFTER, last))
        for earlier, later in rules
        if places[earlier.name] > first[later.name]
    ]


def _every_run() -> list[Pass]:
    steps: list[Pass] = [LOWER]
    for step in WHOLE_PROGRAM:
        steps += [step] if isinstance(step, ModulePass) else step
    steps += [*BEFORE_LOOPS, *LOOPS, *AFTER_LOOPS, *BEFORE_SELECTION, ISEL, *MACHINE]
    return list(in_order(steps))


_RUNS: Final = _every_run()
ORDER: Final = [step.name for step in _RUNS]
assert not broken_rules(ORDER), broken_rules(ORDER)

# Each pass once, in the order of its first run.
PASSES: Final = {step.name: step.then() for step in [*_RUNS, FAST_REGALLOC]}

# Names that a release has used, which `--print-after` still takes. "" is a pass that is gone.
FORMER_NAMES: Final = {
    "arguments": "propagate-arguments", "carry": "predictive-commoning", "cells": "promote",
    "conditions": "split-conditions", "cursors": "index-to-pointer", "dead": "dce",
    "divide": "magic-division", "extensions": "demanded-bits", "fields": "split-accesses",
    "flatten": "full-unroll", "globals": "global-opt", "guards": "partial-inline",
    "halves": "split-phis", "hoist": "licm", "idioms": "loop-idioms", "jam": "unroll-and-jam",
    "memory": "load-elimination", "noalias": "", "recursion": "tail-recursion",
    "regroup": "reassociate", "rotate": "loop-rotate", "selects": "expand-selects",
    "slots": "sroa", "stores": "dse", "strength": "lsr", "sums": "",
    "thread": "jump-threading", "tidy": "simplify-cfg", "vanish": "loop-deletion",
    "widen": "indvars", "tabulate": "", "choices": "",
    "rotations": "expand-rotates",
}  # fmt: skip
