"""Recognise an ecall that was written for RARS or Venus, which number their services otherwise."""

from typing import Final

_SERVICES: Final = {
    1: ("print an integer", "call putint or printf"),
    4: ("print a string", "call printf"),
    9: ("allocate memory", "call malloc"),
    10: ("exit", "return from main, or put 93 in a7"),
    11: ("print a character", "call putchar"),
}
_RARS: Final = {
    **_SERVICES,
    2: ("print a float", "call putfloat or printf"),
    3: ("print a double", "call printf"),
    5: ("read an integer", "call getint or scanf"),
    6: ("read a float", "call getfloat or scanf"),
    7: ("read a double", "call scanf"),
    8: ("read a string", "call fgets"),
    12: ("read a character", "call getchar"),
    1024: ("open a file", "use openat, which is 56"),
}
_VENUS: Final = {**_SERVICES, 17: ("exit with a status", "put the status in a0 and 93 in a7")}
_LINUX_NUMBERS: Final = range(1, 512)


def simulator_note(a7: int, a0: int) -> str:
    """For a syscall that the emulator lacks. Venus takes the number from a0, and ignores a7."""
    if a7 in _RARS:
        simulator, number, (service, advice) = "RARS", f"a7 = {a7}", _RARS[a7]
    elif a7 not in _LINUX_NUMBERS and a0 in _VENUS:
        simulator, number, (service, advice) = "Venus", f"a0 = {a0}", _VENUS[a0]
    else:
        return ""
    return (
        f"an ecall with {number} is how {simulator} would {service}, "
        f"but here syscalls are Linux's, and it did nothing; {advice}"
    )
