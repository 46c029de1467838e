"""Bounds on the input, far above real use. Past one, the file is refused at once."""

from typing import Final

MAX_FILE_SIZE: Final = 256 << 20
MAX_NESTING: Final = 256  # of types, and of constants
MAX_INTEGER_BITS: Final = 1 << 16
MAX_VECTOR_LANES: Final = 1 << 16
MAX_VECTOR_BITS: Final = 1 << 22
MAX_TYPE_SIZE: Final = (1 << 63) - 1
MAX_OBJECT_SIZE: Final = (1 << 31) - 1  # of a global, a stack slot or a value
MAX_ALIGNMENT: Final = 1 << 28
MAX_ERRORS: Final = 20

# Types and constants are walked by recursion, with a few Python frames for each level.
STACK_FRAMES: Final = 16 * MAX_NESTING
