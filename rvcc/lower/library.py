"""What is known of the C library's functions by name alone, for a module that only declares them.

Hand-written IR has no attributes, and a call that may do anything stops most optimisations.
"""

from typing import Final

from rvcc.ir import module as ir

_LEAF: Final = ir.NO_CALLBACK | ir.NO_UNWIND
COPIES: Final = _LEAF | ir.WILL_RETURN | ir.ARGUMENT_MEMORY
READS: Final = COPIES | ir.NO_WRITE
PURE: Final = _LEAF | ir.WILL_RETURN | ir.NO_READ | ir.NO_WRITE


def _each(names: str, traits: int) -> dict[str, int]:
    return dict.fromkeys(names.split(), traits)


ALLOCATORS: Final = _each("malloc calloc realloc aligned_alloc strdup strndup", _LEAF)

TRAITS: Final = {
    **ALLOCATORS,
    **_each("free printf puts putchar getchar scanf __isoc99_scanf __isoc23_scanf", _LEAF),
    **_each("sprintf snprintf atoi atol strtol strtoul strtod rand srand", _LEAF),
    **_each("sqrt sin cos tan atan atan2 exp log pow fmod floor ceil", _LEAF),
    **_each("memcpy memmove memset strcpy strncpy strcat", COPIES),
    **_each("memcmp bcmp memchr strlen strcmp strncmp strchr strrchr", READS),
    **_each("exit _exit _Exit longjmp _longjmp siglongjmp", ir.NO_RETURN),
    **_each("abort __assert_fail", ir.NO_RETURN | ir.COLD),
    **_each("setjmp _setjmp sigsetjmp __sigsetjmp getcontext vfork", ir.RETURNS_TWICE),
}

# No standard reserves these names, so they are known only in a whole program.
COURSE_TRAITS: Final = _each(
    "putint putfloat putaddr putch putstr putarray putfarray getint getch getfloat getarray "
    "getfarray printnum starttime stoptime _sysy_starttime _sysy_stoptime",
    _LEAF,
)

READ_ERRNO: Final = ("errno", "__errno_location", "__error", "_errno", "perror")

# How many parameters are named, whatever a declaration says.
VARIADIC: Final = {"printf": 1, "fprintf": 2, "sprintf": 2, "snprintf": 3, "putf": 1}

# Their last parameter is a va_list, after the prefixes and suffix that libc's headers may add.
TAKES_VA_LIST: Final = (
    r"(__|__isoc\d\d_)?v((|f|s|sn|as|d|w|fw|sw)printf|(|f|s|w|fw|sw)scanf|syslog|errx?|warnx?)"
    r"(_chk)?"
)

KEEP_NO_POINTER: Final = (
    "printf", "puts", "scanf", "__isoc99_scanf", "__isoc23_scanf", "strlen", "strcmp",
    "getarray", "getfarray", "putarray", "putfarray",
)  # fmt: skip


def rust_stand_in(name: str, never_returns: bool) -> str:
    """The helper, if any, that takes the place of a function of Rust's precompiled `core`.

    Even a `#![no_std]` program names its panics, and the formatting that their messages would use.
    """
    if name.startswith(("_R", "_ZN")) and ("4core" in name or "core..fmt" in name):
        return "__rvcc_rust_panic" if never_returns else "__rvcc_rust_missing" * ("fmt" in name)
    return "__rvcc_rust_missing" if name == "rust_eh_personality" else ""
