"""The one table of the runtime's and the C library's functions (LLVM: TargetLibraryInfo).

The checks, lowering, the sanitizer and the driver all read it, so a new function is one row.
"""

from typing import Final

from rvcc.llvm.model.types import FLOAT, FLOAT_BITS, INTEGER, POINTER, VOID, Type, TypeTable

# What a call may do: at most one of these. With none, it may do anything.
LEAF: Final = 1  # Runs none of the program's code, and does not unwind.
COPIES: Final = 2  # A leaf that returns, and touches only its arguments' memory.
READS: Final = 3  # The same, and writes nothing.
EXITS: Final = 4  # Does not return.
ABORTS: Final = 5  # Does not return, and is cold.
EFFECTS: Final = 7

CHECKED: Final = 8  # People declare it by hand: its type is suggested, and a wrong one warned of.
COURSE: Final = 16  # No standard reserves the name, so it is trusted only in a whole program.
SYSY: Final = 32  # A program that calls it probably wants `--runtime sysy`.
FRESH: Final = 64  # Returns a new heap block.
NO_CAPTURE: Final = 128  # Keeps no pointer that it is given.
VARIADIC: Final = 256  # The arguments after the format are unnamed, whatever a declaration says.


class Model:
    """The checks in runtime/sanitizer/ that run before a call, after it, or in its place.

    `arity` is the fewest arguments that they need. A pointer that is passed to an external function
    without a model exposes its object.
    """

    def __init__(self, arity: int, before: str = "", after: str = "", instead: str = "") -> None:
        self.arity = arity
        self.before = before
        self.after = after
        self.instead = instead


HARMLESS: Final = Model(0)  # Writes through no pointer, and keeps none.


class Row:
    """`type` may be empty, if it is not known; in it, `long` is an integer as wide as a pointer.

    `format` is the index of a format argument.
    """

    def __init__(
        self, names: str, type: str, flags: int, model: Model | None = None, format: int = -1
    ) -> None:
        self.names = names.split()
        self.type = type
        self.flags = flags
        self.model = model
        self.format = format


_ROWS: Final = [
    # The course runtimes.
    Row("putint", "void (i32)", LEAF | CHECKED | COURSE, HARMLESS),
    Row("putfloat", "void (float)", LEAF | CHECKED | COURSE, HARMLESS),
    Row("putaddr", "void (long)", LEAF | CHECKED | COURSE, HARMLESS),
    Row("putch", "void (i32)", LEAF | CHECKED | COURSE | SYSY, HARMLESS),
    Row("putstr", "", LEAF, Model(1, before="strlen")),
    Row("putarray putfarray", "void (i32, ptr)", LEAF | CHECKED | COURSE | SYSY | NO_CAPTURE,
        Model(2, before="putarray")),
    Row("getint", "i32 ()", LEAF | CHECKED | COURSE),
    Row("getch", "i32 ()", LEAF | CHECKED | COURSE | SYSY),
    Row("getfloat", "float ()", LEAF | CHECKED | COURSE),
    Row("getarray getfarray", "i32 (ptr)", LEAF | CHECKED | COURSE | SYSY | NO_CAPTURE,
        Model(1, after="getarray")),
    Row("printnum", "", LEAF, HARMLESS),
    Row("starttime stoptime _sysy_starttime _sysy_stoptime", "", LEAF | SYSY),
    Row("putf", "", SYSY | VARIADIC, Model(1, before="printf"), 0),
    Row("output outputFloat putchard printd printInt printlnInt toString", "", 0, HARMLESS),
    Row("print println", "", 0, Model(1, before="strlen")),
    # Input and output.
    Row("printf", "i32 (ptr, ...)", LEAF | CHECKED | NO_CAPTURE | VARIADIC,
        Model(1, before="printf"), 0),
    Row("puts", "i32 (ptr)", LEAF | CHECKED | NO_CAPTURE, Model(1, before="strlen")),
    Row("putchar", "i32 (i32)", LEAF | CHECKED, HARMLESS),
    Row("getchar", "i32 ()", LEAF | CHECKED),
    Row("scanf", "i32 (ptr, ...)", LEAF | CHECKED | NO_CAPTURE, Model(1, after="scanf"), 0),
    Row("__isoc99_scanf", "i32 (ptr, ...)", LEAF | NO_CAPTURE, Model(1, after="scanf"), 0),
    Row("__isoc23_scanf", "i32 (ptr, ...)", LEAF | NO_CAPTURE, Model(1, after="scanf")),
    Row("sprintf", "i32 (ptr, ptr, ...)", LEAF | CHECKED | VARIADIC,
        Model(2, before="fprintf", after="sprintf_result"), 1),
    Row("snprintf", "i32 (ptr, long, ptr, ...)", LEAF | CHECKED | VARIADIC,
        Model(3, before="snprintf", after="snprintf_result"), 2),
    Row("sscanf", "i32 (ptr, ptr, ...)", CHECKED, Model(2, after="fscanf"), 1),
    Row("fprintf", "", VARIADIC, Model(2, before="fprintf"), 1),
    Row("dprintf asprintf", "", 0, None, 1),
    Row("fscanf __isoc99_fscanf __isoc99_sscanf", "", 0, Model(2, after="fscanf"), 1),
    Row("putc fputc", "", 0, HARMLESS),
    Row("fputs", "", 0, Model(1, before="strlen")),
    Row("fgets", "", 0, Model(1, after="fgets")),
    Row("fread", "", 0, Model(2, after="fread")),
    Row("fwrite", "", 0, Model(3, before="fwrite")),
    Row("__isoc23_fscanf __isoc23_sscanf", "", 0, Model(2, after="fscanf")),
    # The heap.
    Row("malloc", "ptr (long)", LEAF | CHECKED | FRESH, Model(1, instead="malloc")),
    Row("calloc", "ptr (long, long)", LEAF | CHECKED | FRESH, Model(2, instead="calloc")),
    Row("realloc", "ptr (ptr, long)", LEAF | CHECKED | FRESH, Model(2, instead="realloc")),
    Row("aligned_alloc", "ptr (long, long)", LEAF | FRESH, Model(2, after="aligned_alloc")),
    Row("strdup", "ptr (ptr)", LEAF | FRESH, Model(1, before="strlen", after="strdup")),
    Row("strndup", "ptr (ptr, long)", LEAF | FRESH),
    Row("free", "void (ptr)", LEAF | CHECKED, Model(1, instead="free")),
    # Memory and strings.
    Row("memcpy memmove", "ptr (ptr, ptr, long)", COPIES | CHECKED, Model(3, before="memmove")),
    Row("memset", "ptr (ptr, i32, long)", COPIES | CHECKED, Model(3, before="memset")),
    Row("strcpy", "ptr (ptr, ptr)", COPIES | CHECKED, Model(2, before="strcpy")),
    Row("strncpy", "ptr (ptr, ptr, long)", COPIES, Model(3, before="strncpy")),
    Row("strcat", "ptr (ptr, ptr)", COPIES | CHECKED, Model(2, before="strcat")),
    Row("memcmp", "i32 (ptr, ptr, long)", READS | CHECKED, Model(3, before="memcmp")),
    Row("bcmp", "i32 (ptr, ptr, long)", READS, Model(3, before="memcmp")),
    Row("memchr", "ptr (ptr, i32, long)", READS, HARMLESS),
    Row("strlen", "long (ptr)", READS | CHECKED | NO_CAPTURE, Model(1, before="strlen")),
    Row("strcmp", "i32 (ptr, ptr)", READS | CHECKED | NO_CAPTURE, Model(2, before="strcmp")),
    Row("strncmp", "i32 (ptr, ptr, long)", READS, HARMLESS),
    Row("strchr strrchr", "ptr (ptr, i32)", READS, Model(1, before="strlen")),
    Row("strnlen tolower toupper isalnum isalpha isdigit islower isspace isupper", "", 0, HARMLESS),
    Row("strstr strspn strcspn strpbrk", "", 0, Model(2, before="strcmp")),
    Row("stpcpy", "", 0, Model(2, before="strcpy")),
    Row("strncat", "", 0, Model(3, before="strncat")),
    # Numbers.
    Row("atoi", "i32 (ptr)", LEAF | CHECKED, Model(1, before="strlen")),
    Row("atol", "long (ptr)", LEAF, Model(1, before="strlen")),
    Row("strtol strtoul", "long (ptr, ptr, i32)", LEAF),
    Row("strtod", "double (ptr, ptr)", LEAF),
    Row("rand", "i32 ()", LEAF),
    Row("srand", "void (i32)", LEAF),
    Row("sqrt sin cos exp log", "double (double)", LEAF | CHECKED),
    Row("tan atan floor ceil", "double (double)", LEAF),
    Row("atan2 fmod", "double (double, double)", LEAF),
    Row("pow", "double (double, double)", LEAF | CHECKED),
    Row("abs", "i32 (i32)", 0, HARMLESS),
    Row("labs", "long (long)", 0, HARMLESS),
    Row("llabs", "i64 (i64)", 0, HARMLESS),
    Row("trunc fabs", "double (double)", 0),
    Row("sqrtf", "float (float)", CHECKED),
    Row("floorf ceilf truncf fabsf", "float (float)", 0),
    Row("atoll atof", "", 0, Model(1, before="strlen")),
    # Functions that do not return.
    Row("exit", "void (i32)", EXITS | CHECKED, HARMLESS),
    Row("_exit _Exit", "void (i32)", EXITS, HARMLESS),
    Row("longjmp _longjmp siglongjmp", "void (ptr, i32)", EXITS),
    Row("abort", "void ()", ABORTS),
    Row("__assert_fail", "void (ptr, ptr, i32, ptr)", ABORTS),
]  # fmt: skip
_BY_NAME: Final = {name: row for row in _ROWS for name in row.names}
_UNKNOWN: Final = Row("", "", 0)
# libgcc's routines for float and double. Only compilers call them, so they have no row.
SOFT_FLOAT: Final = r"__(?:[a-z]+[sd]f[23]|fix(?:uns)?[sd]f[sd]i|float(?:un)?[sd]i[sd]f)"


def runtime_function(name: str) -> Row:
    """The row of a name; for any other name, a row that says nothing."""
    return _BY_NAME.get(name, _UNKNOWN)


def checked_type(name: str, xlen: int) -> str:
    row = runtime_function(name)
    return row.type.replace("long", f"i{xlen}") if row.flags & CHECKED else ""


def has_standard_type(name: str, type: Type, xlen: int) -> bool:
    """Whether C reserves the name for a function of this type."""
    row = runtime_function(name)
    if not row.type or row.flags & COURSE:
        return False
    words = ["ptr" if each.kind == POINTER else each.text for each in [type.element, *type.fields]]
    text = f"{words[0]} ({', '.join(words[1:] + ['...'] * type.variadic)})"
    return text == row.type.replace("long", f"i{xlen}")


def parse_type(text: str, types: TypeTable) -> Type:
    result, *parameters = text.replace(",", "").replace("(", "").rstrip(")").split()
    fixed = [_named(word, types) for word in parameters if word != "..."]
    return types.function(_named(result, types), fixed, "..." in parameters)


def _named(word: str, types: TypeTable) -> Type:
    if word in FLOAT_BITS:
        return types.real(word)
    return {"void": types.void, "ptr": types.ptr, "i32": types.i32, "i64": types.i64}[word]


def can_work(declared: Type, real: Type, xlen: int) -> bool:
    """Whether calls through `declared` put arguments in the registers where `real` has them."""
    if declared.variadic and not declared.fields:
        return True  # C's way to say nothing about the parameters.
    asked, given = declared.element, real.element
    has_results = VOID not in (asked.kind, given.kind)
    if has_results and (not _shares(asked, given, xlen) or _is_wider(asked, given, xlen)):
        return False
    fixed = len(real.fields)
    if real.variadic and any(extra.kind == FLOAT for extra in declared.fields[fixed:]):
        return False
    if len(declared.fields) < fixed:
        return declared.variadic and all(field.kind != FLOAT for field in real.fields)
    for position, (ours, theirs) in enumerate(zip(declared.fields, real.fields, strict=False)):
        displaces_others = _is_wider(ours, theirs, xlen) and position < fixed - 1
        if displaces_others or _is_wider(theirs, ours, xlen) or not _shares(ours, theirs, xlen):
            return False
    return True


def _is_wider(one: Type, other: Type, xlen: int) -> bool:
    """Whether they are integers, of which only the first takes more than one register."""
    return one.kind == other.kind == INTEGER and one.bits > xlen >= other.bits


def _shares(declared: Type, real: Type, xlen: int) -> bool:
    if real.kind == FLOAT or declared.kind == FLOAT:
        return declared.text == real.text
    return real.kind != POINTER or declared.kind != INTEGER or declared.bits == xlen
