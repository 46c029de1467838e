"""The types of the runtime's functions that people declare by hand."""

from typing import Final

from rvcc.llvm.model.types import FLOAT, FLOAT_BITS, INTEGER, POINTER, VOID, Type, TypeTable

LIBRARY: Final = {
    "putint": "void (i32)",
    "putfloat": "void (float)",
    "putaddr": "void (i64)",
    "putch": "void (i32)",
    "putarray": "void (i32, ptr)",
    "putfarray": "void (i32, ptr)",
    "getint": "i32 ()",
    "getch": "i32 ()",
    "getfloat": "float ()",
    "getarray": "i32 (ptr)",
    "getfarray": "i32 (ptr)",
    "printf": "i32 (ptr, ...)",
    "sprintf": "i32 (ptr, ptr, ...)",
    "snprintf": "i32 (ptr, i64, ptr, ...)",
    "scanf": "i32 (ptr, ...)",
    "sscanf": "i32 (ptr, ptr, ...)",
    "puts": "i32 (ptr)",
    "putchar": "i32 (i32)",
    "getchar": "i32 ()",
    "malloc": "ptr (i64)",
    "calloc": "ptr (i64, i64)",
    "realloc": "ptr (ptr, i64)",
    "free": "void (ptr)",
    "memcpy": "ptr (ptr, ptr, i64)",
    "memmove": "ptr (ptr, ptr, i64)",
    "memset": "ptr (ptr, i32, i64)",
    "memcmp": "i32 (ptr, ptr, i64)",
    "strlen": "i64 (ptr)",
    "strcmp": "i32 (ptr, ptr)",
    "strcpy": "ptr (ptr, ptr)",
    "strcat": "ptr (ptr, ptr)",
    "atoi": "i32 (ptr)",
    "exit": "void (i32)",
    "sqrt": "double (double)",
    "sqrtf": "float (float)",
    "sin": "double (double)",
    "cos": "double (double)",
    "exp": "double (double)",
    "log": "double (double)",
    "pow": "double (double, double)",
}

# Which argument is the format. The names that hold "scanf" store what the others print.
FORMATS: Final = {
    "printf": 0, "fprintf": 1, "dprintf": 1, "sprintf": 1, "asprintf": 1, "snprintf": 2, "putf": 0,
    "scanf": 0, "fscanf": 1, "sscanf": 1,
    "__isoc99_scanf": 0, "__isoc99_fscanf": 1, "__isoc99_sscanf": 1,
}  # fmt: skip


def library_type(name: str, types: TypeTable) -> Type:
    result, *parameters = LIBRARY[name].replace(",", "").replace("(", "").rstrip(")").split()
    fixed = [_named(word, types) for word in parameters if word != "..."]
    return types.function(_named(result, types), fixed, "..." in parameters)


def _named(word: str, types: TypeTable) -> Type:
    if word in FLOAT_BITS:
        return types.real(word)
    return {"void": types.void, "ptr": types.ptr, "i32": types.i32, "i64": types.i64}[word]


def can_work(declared: Type, real: Type) -> bool:
    """Front ends are loose about widths and pointers. That works if the registers are the same."""
    if declared.variadic and not declared.fields:
        return True  # C's way to say nothing about the parameters.
    results = (declared.element, real.element)
    if VOID not in (results[0].kind, results[1].kind) and not _shares(*results):
        return False
    fixed = len(real.fields)
    if real.variadic and any(extra.kind == FLOAT for extra in declared.fields[fixed:]):
        return False
    if len(declared.fields) < fixed:
        return declared.variadic and all(field.kind != FLOAT for field in real.fields)
    return all(map(_shares, declared.fields, real.fields))


def _shares(declared: Type, real: Type) -> bool:
    if real.kind == FLOAT or declared.kind == FLOAT:
        return declared.text == real.text
    return real.kind != POINTER or declared.kind != INTEGER or declared.bits == 64
