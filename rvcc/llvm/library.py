"""The types of the runtime's functions that people declare by hand."""

from typing import Final

from rvcc.llvm.types import FLOAT, INTEGER, POINTER, VOID, Type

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


def can_work(declared: Type, real: str) -> bool:
    """Front ends are loose about widths and pointers. That works if the registers are the same."""
    result, _, rest = real.partition(" (")
    parameters = rest[:-1].split(", ") if rest != ")" else []
    if declared.element.kind != VOID and result != "void" and not _shares(declared.element, result):
        return False
    for index, wanted in enumerate(parameters):
        if wanted == "...":
            return all(extra.kind != FLOAT for extra in declared.fields[index:])
        if index == len(declared.fields):
            return declared.variadic and wanted not in ("float", "double")
        if not _shares(declared.fields[index], wanted):
            return False
    return True


def _shares(declared: Type, real: str) -> bool:
    if real in ("float", "double"):
        return declared.text == real
    return declared.kind in (INTEGER, POINTER) and (real != "ptr" or declared.bits == 64)
