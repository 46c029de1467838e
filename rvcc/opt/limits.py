"""The budgets and tuning numbers of the passes. Sizes are in IR instructions."""

from typing import Final

# Memory.
SLOT_PIECES: Final = 64  # A slot with more fields than this stays in the frame.
LOCAL_GLOBAL: Final = 64  # Bytes of the largest global that `main` takes as its own.
SEARCH_STEPS: Final = 160  # Accesses and blocks looked at for the value of one load.
CHOICE_SIZE: Final = 4  # The longest arm of a choice that is compared with another.
PENDING_STORES: Final = 16  # Later stores remembered while looking for dead ones.

# Inlining. A call's heat is how often it is guessed to run in one run of the program.
INLINE_ALWAYS: Final = 6  # No bigger than the call itself.
INLINE_WARM: Final = 30
INLINE_HOT: Final = 160
WARM: Final = 1.5
HOT: Final = 20.0
HOTTEST: Final = 1e9
OUTSIDE_CALLS: Final = 4.0  # The heat of a function that unseen code may call.
RARE_CALL: Final = 0.02  # Runs per call of its caller, below which a call stays one.
CONSTANT_ARGUMENT_BONUS: Final = 10
SLOT_ARGUMENT_BONUS: Final = 50  # Even on a cold path, a call keeps a slot out of registers.
CALLER_SIZE: Final = 2500  # Past this a function takes in only what is no bigger than a call.
INLINED_FRAME: Final = 256  # Bytes of slots that a recursive function takes in from one callee.
CALLER_FRAME: Final = 1 << 16  # Those that any function takes in from all: slots never share room.
FREE_GROWTH: Final = 1500  # Any program may grow by this much through hot calls,
GROWTH_SHARE: Final = 0.15  # and by this share of its size.
COPYING_FACTOR: Final = 3  # All inlining copies at most this many times the program.
GUARD_SIZE: Final = 12  # The test and quick way out that are split from a recursive function.

# Flow.
THREADED_SIZE: Final = 8
THREADED_EDGES: Final = 32
ACCUMULATING_SIZE: Final = 4  # What is copied of the way from a recursive call to a return.

# Division.
RARE_DIVISION: Final = 0.005  # Runs per call, below which the short code is better.
RECIPROCAL_USES: Final = 3.0  # Divisions by one divisor that repay finding its reciprocal.
