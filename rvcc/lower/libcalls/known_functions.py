"""What is known of the C library's functions by name, for a module that only declares them.

Hand-written IR has no attributes, and a call that may do anything stops most optimisations.
`Symbols.is_library_call` says when a name may be trusted.
"""

from typing import Final

from rvcc.ir import module as ir
from rvcc.llvm.model.types import POINTER, Type

_LEAF: Final = ir.NO_CALLBACK | ir.NO_UNWIND
COPIES: Final = _LEAF | ir.WILL_RETURN | ir.ARGUMENT_MEMORY
READS: Final = COPIES | ir.NO_WRITE
PURE: Final = _LEAF | ir.WILL_RETURN | ir.NO_READ | ir.NO_WRITE


def _each(names: str, traits: int) -> dict[str, int]:
    return dict.fromkeys(names.split(), traits)


def _typed(signature: str, names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), signature)


ALLOCATORS: Final = _each("malloc calloc realloc aligned_alloc strdup strndup", _LEAF)

# A program that defines `malloc` and `free` lends the C library whichever of these it defines.
REPLACEABLE: Final = (
    "malloc", "free", "calloc", "realloc", "aligned_alloc", "posix_memalign", "memalign", "valloc",
    "pvalloc", "malloc_usable_size",
)  # fmt: skip

TRAITS: Final = {
    **ALLOCATORS,
    **_each("free printf puts putchar getchar scanf __isoc99_scanf __isoc23_scanf", _LEAF),
    **_each("sprintf snprintf atoi atol strtol strtoul strtod rand srand", _LEAF),
    **_each("sqrt sin cos tan atan atan2 exp log pow fmod floor ceil", _LEAF),
    **_each("memcpy memmove memset strcpy strncpy strcat", COPIES),
    **_each("memcmp bcmp memchr strlen strcmp strncmp strchr strrchr", READS),
    **_each("exit _exit _Exit longjmp _longjmp siglongjmp", ir.NO_RETURN),
    **_each("abort __assert_fail", ir.NO_RETURN | ir.COLD),
}

# This is only a precaution, so the name alone is enough.
RETURN_TWICE: Final = ("setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp", "getcontext", "vfork")

_LETTERS: Final = {"void": "v", "i32": "i", "i64": "l", "float": "f", "double": "d"}

# The result, then the parameters; "." stands for `...`.
_SIGNATURES: Final = {
    **_typed("pl", "malloc"),
    **_typed("pll", "calloc aligned_alloc"),
    **_typed("ppl", "realloc strndup"),
    **_typed("pp", "strdup"),
    **_typed("vp", "free"),
    **_typed("ip.", "printf scanf __isoc99_scanf __isoc23_scanf"),
    **_typed("ipp.", "sprintf"),
    **_typed("iplp.", "snprintf"),
    **_typed("ip", "puts atoi"),
    **_typed("ii", "putchar abs"),
    **_typed("ll", "labs llabs"),
    **_typed("i", "getchar rand"),
    **_typed("lp", "atol strlen"),
    **_typed("lppi", "strtol strtoul"),
    **_typed("dpp", "strtod"),
    **_typed("dd", "sqrt sin cos tan atan exp log floor ceil trunc fabs"),
    **_typed("ff", "sqrtf floorf ceilf truncf fabsf"),
    **_typed("ddd", "atan2 pow fmod"),
    **_typed("pppl", "memcpy memmove strncpy"),
    **_typed("ppil", "memset memchr"),
    **_typed("ppp", "strcpy strcat"),
    **_typed("ippl", "memcmp bcmp strncmp"),
    **_typed("ipp", "strcmp"),
    **_typed("ppi", "strchr strrchr"),
    **_typed("vi", "exit _exit _Exit srand"),
    **_typed("vpi", "longjmp _longjmp siglongjmp"),
    **_typed("v", "abort"),
    **_typed("vppip", "__assert_fail"),
}


def has_standard_type(name: str, type: Type) -> bool:
    signature = _SIGNATURES.get(name)
    if signature is None:
        return False
    letters = [
        "p" if each.kind == POINTER else _LETTERS.get(each.text, "?")
        for each in [type.element, *type.fields]
    ]
    return "".join(letters) + "." * type.variadic == signature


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
