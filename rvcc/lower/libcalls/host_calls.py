"""Calls of the C library that mean something else on the host that the IR was made for."""

from typing import Final

from rvcc.ir import ops
from rvcc.ir.nodes import Value, const
from rvcc.llvm.model import datalayout, syntax
from rvcc.lower.abi import varargs
from rvcc.lower.context import Context
from rvcc.lower.types.legal_types import Parts

# RV64's number for each of x86-64 Linux's system calls that takes the same arguments on both.
_X86_64_SYSCALLS: Final = {
    0: 63, 1: 64, 3: 57, 8: 62, 9: 222, 10: 226, 11: 215, 12: 214, 19: 65, 20: 66, 24: 124, 28: 233,
    35: 101, 39: 172, 40: 71, 60: 93, 62: 129, 102: 174, 110: 173, 186: 178, 202: 98, 204: 123,
    228: 113, 231: 94, 234: 131, 257: 56, 275: 76, 318: 278, 324: 283, 326: 285, 332: 291,
}  # fmt: skip
_FIRST_COMMON_SYSCALL: Final = 424  # From here on, every architecture has the same numbers.

# A personality routine passes the exception in DWARF registers 0 and 1 there, in a0 and a1 here.
_EXCEPTION_REGISTER: Final = 10


def adapt_arguments(cx: Context, callee: syntax.Function, args: Parts) -> None:
    """`args` is not empty."""
    args[-1] = varargs.for_library(cx, callee, args[-1])
    if callee.is_defined:
        return
    if callee.name == "syscall" and cx.host == datalayout.X86_64:
        args[0] = _syscall_number(cx, args[0])
    elif callee.name == "_Unwind_SetGR" and len(args) == 3 and cx.host != datalayout.OTHER_HOST:
        args[1] = cx.build.binary(ops.ADD, args[1], const(_EXCEPTION_REGISTER))


def _syscall_number(cx: Context, number: Value) -> Value:
    if number.op is ops.CONST and number.imm >= _FIRST_COMMON_SYSCALL:
        return number
    if number.op is not ops.CONST or number.imm not in _X86_64_SYSCALLS:
        message = "this system call has x86-64's number, and rvcc cannot tell RV64's"
        raise cx.refuse(message, datalayout.REGENERATE)
    return const(_X86_64_SYSCALLS[number.imm])
