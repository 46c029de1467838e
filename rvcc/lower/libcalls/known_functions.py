"""What lowering makes of `runtime_functions`, and the C library's names that need special care.

Hand-written IR has no attributes, and a call that may do anything stops most optimisations.
`Symbols.is_library_call` says when a name may be trusted.
"""

from typing import Final

from rvcc.ir import module as ir
from rvcc.llvm.model import runtime_functions

_LEAF: Final = ir.NO_CALLBACK | ir.NO_UNWIND
COPIES: Final = _LEAF | ir.WILL_RETURN | ir.ARGUMENT_MEMORY
READS: Final = COPIES | ir.NO_WRITE
PURE: Final = _LEAF | ir.WILL_RETURN | ir.NO_READ | ir.NO_WRITE


_TRAITS: Final = {
    runtime_functions.LEAF: _LEAF,
    runtime_functions.COPIES: COPIES,
    runtime_functions.READS: READS,
    runtime_functions.EXITS: ir.NO_RETURN,
    runtime_functions.ABORTS: ir.NO_RETURN | ir.COLD,
}

# How libgcc's names spell a width.
INTEGER_MODES: Final = {32: "si", 64: "di", 128: "ti"}
FLOAT_MODES: Final = {32: "sf", 64: "df", 128: "tf"}

# A program that defines `malloc` and `free` may interpose any of these on the C library.
REPLACEABLE: Final = (
    "malloc", "free", "calloc", "realloc", "aligned_alloc", "posix_memalign", "memalign", "valloc",
    "pvalloc", "malloc_usable_size",
)  # fmt: skip

# What `expand-builtins` knows, and how many arguments each takes.
BUILTINS: Final = {
    **dict.fromkeys(["memcpy", "memmove", "memset", "memcmp", "bcmp", "strncmp"], 3),
    "strcmp": 2,
    "strcpy": 2,
    "strlen": 1,
}

# These give an address that is aligned for any access.
ALLOCATORS: Final = ("malloc", "calloc", "realloc")

# This is only a precaution, so the name alone is enough.
RETURN_TWICE: Final = ("setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp", "getcontext", "vfork")

READ_ERRNO: Final = ("errno", "__errno_location", "__error", "_errno", "perror")

# Their last parameter is a va_list, after the prefixes and suffix that libc's headers may add.
TAKES_VA_LIST: Final = (
    r"(__|__isoc\d\d_)?v((|f|s|sn|as|d|w|fw|sw)printf|(|f|s|w|fw|sw)scanf|syslog|errx?|warnx?)"
    r"(_chk)?"
)


def traits_of(name: str) -> int:
    effects = runtime_functions.runtime_function(name).flags & runtime_functions.EFFECTS
    return _TRAITS.get(effects, 0)


def rust_stand_in(name: str, never_returns: bool) -> str:
    """The helper, if any, that takes the place of a function of Rust's precompiled `core`.

    Even a `#![no_std]` program names its panics, and the formatting that their messages would use.
    """
    if name.startswith(("_R", "_ZN")) and ("4core" in name or "core..fmt" in name):
        return "__rvcc_rust_panic" if never_returns else "__rvcc_rust_missing" * ("fmt" in name)
    return "__rvcc_rust_missing" if name == "rust_eh_personality" else ""
