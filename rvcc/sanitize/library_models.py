"""The library functions that the sanitizer understands, and the models in runtime/sanitizer/ that
check their pointers. A pointer passed to any other outside function exposes its object.
"""

from typing import Final, NamedTuple


class Model(NamedTuple):
    """Names the checks that run around a call, or in its place.

    arity      the fewest arguments that the checks need
    allocates  the result is a new block, whose tag the model leaves
    """

    arity: int = 0
    before: str = ""
    after: str = ""
    instead: str = ""
    allocates: bool = False


def _named(names: str, model: Model) -> dict[str, Model]:
    return dict.fromkeys(names.split(), model)


def _scanf(names: str, model: Model) -> dict[str, Model]:
    prefixes = ("", "__isoc99_", "__isoc23_")
    return {prefix + name: model for name in names.split() for prefix in prefixes}


# These write through no pointer and keep none.
_HARMLESS: Final = """
    putint putfloat putaddr putch output outputFloat putchard printd printnum printInt printlnInt
    toString putchar putc fputc exit _exit _Exit abs labs llabs tolower toupper isalnum isalpha
    isdigit islower isspace isupper memchr strncmp strnlen
"""

FUNCTIONS: Final = {
    **_named(_HARMLESS, Model()),
    "malloc": Model(1, instead="malloc", allocates=True),
    "calloc": Model(2, instead="calloc", allocates=True),
    "realloc": Model(2, instead="realloc", allocates=True),
    "free": Model(1, instead="free"),
    "aligned_alloc": Model(2, after="aligned_alloc", allocates=True),
    "strdup": Model(1, before="strlen", after="strdup", allocates=True),
    **_named("memcpy memmove", Model(3, before="memmove")),
    "memset": Model(3, before="memset"),
    **_named("memcmp bcmp", Model(3, before="memcmp")),
    **_named("strlen strchr strrchr atoi atol atoll atof", Model(1, before="strlen")),
    **_named("puts fputs putstr print println", Model(1, before="strlen")),
    **_named("strcmp strstr strspn strcspn strpbrk", Model(2, before="strcmp")),
    **_named("strcpy stpcpy", Model(2, before="strcpy")),
    "strncpy": Model(3, before="strncpy"),
    "strcat": Model(2, before="strcat"),
    "strncat": Model(3, before="strncat"),
    **_named("getarray getfarray", Model(1, after="getarray")),
    **_named("putarray putfarray", Model(2, before="putarray")),
    "fgets": Model(1, after="fgets"),
    "fread": Model(2, after="fread"),
    "fwrite": Model(3, before="fwrite"),
    **_named("printf putf", Model(1, before="printf")),
    "fprintf": Model(2, before="fprintf"),
    "sprintf": Model(2, before="fprintf", after="sprintf_result"),
    "snprintf": Model(3, before="snprintf", after="snprintf_result"),
    **_scanf("scanf", Model(1, after="scanf")),
    **_scanf("fscanf sscanf", Model(2, after="fscanf")),
}

INTRINSICS: Final = {
    **_named("memcpy memcpy.inline memmove", FUNCTIONS["memmove"]),
    **_named("memset memset.inline", FUNCTIONS["memset"]),
    **_named("va_start va_copy", Model(1, before="va_start")),
}

# Intrinsics that look at none of their operands' values at run time.
INERT_INTRINSICS: Final = (
    "assume", "invariant.end", "invariant.start", "is.constant", "objectsize", "prefetch",
    "va_end", "var.annotation",
)  # fmt: skip
