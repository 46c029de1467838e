"""Unicorn's public C API, called through ctypes.

The wheel's own Python binding takes 85 ms to import and four times as long per syscall, so this
opens the wheel's shared library directly. The numbers are those of unicorn.h and riscv.h.
"""

import ctypes
import os
from collections.abc import Callable
from ctypes import CFUNCTYPE, byref, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from functools import cache
from importlib.machinery import PathFinder
from typing import Final

from emu import host
from emu.results import EmulatorError
from emu.width import Width

X0: Final = 1
RA: Final = X0 + 1
SP: Final = X0 + 2
TP: Final = X0 + 4
T0: Final = X0 + 5
T1: Final = X0 + 6
T2: Final = X0 + 7
A0: Final = X0 + 10
A1: Final = X0 + 11
A2: Final = X0 + 12
A7: Final = X0 + 17
FCSR: Final = 43
MSTATUS: Final = 116
SATP: Final = 146
F0: Final = 158
PC: Final = 190
PRIVILEGE: Final = 191

_ARCH_RISCV: Final = 8
_ALL_PERMISSIONS: Final = 7
_HOOK_TRAP: Final = 1
_ERROR_BREAKPOINT: Final = 10
_USE_EXITS: Final = 4
_FORGET_CODE: Final = 9
_FLUSH_CODE: Final = 10
_FLUSH_TLB: Final = 11
_CODE_BUFFER_SIZE: Final = 13
_CODE_BUFFER_BYTES: Final = 1 << 26

_TrapHook: Final = CFUNCTYPE(None, c_void_p, c_uint32)


@cache
def _libraries() -> tuple[ctypes.PyDLL, ctypes.CDLL]:
    """Two handles: one that holds the GIL, for short calls, and one that releases it."""
    package = PathFinder.find_spec("unicorn")
    if package is None or package.origin is None:
        raise EmulatorError("the emulator needs the package unicorn: pip install unicorn")
    bundled = os.path.join(os.path.dirname(package.origin), "lib", host.UNICORN)
    path = bundled if os.path.exists(bundled) else host.UNICORN
    try:
        quick, slow = ctypes.PyDLL(path), ctypes.CDLL(path)
    except OSError as error:
        raise EmulatorError(f"cannot load Unicorn: {error}") from None
    quick.uc_strerror.restype = ctypes.c_char_p
    # Variadic functions need their fixed parameters declared on arm64 macOS.
    quick.uc_ctl.argtypes = [c_void_p, c_uint32]
    quick.uc_hook_add.argtypes = [c_void_p, c_void_p, c_int, c_void_p, c_void_p, c_uint64, c_uint64]
    quick.uc_mem_map_ptr.argtypes = [c_void_p, c_uint64, c_uint64, c_uint32, c_void_p]
    slow.uc_emu_start.argtypes = [c_void_p, c_uint64, c_uint64, c_uint64, c_size_t]
    return quick, slow


class Engine:
    """One RV32GC or RV64GC core. `close` must be called: nothing else frees its translated code."""

    def __init__(self, width: Width) -> None:
        self.width = width
        self._library, self._unlocked_library = _libraries()
        self._handle = c_void_p()
        mode = width.word  # UC_MODE_RISCV32 is 4, and UC_MODE_RISCV64 is 8.
        self._check(self._library.uc_open(_ARCH_RISCV, mode, byref(self._handle)))
        # The default of 1 GiB makes Unicorn exit the whole process under a modest `ulimit -v`.
        self._control(_CODE_BUFFER_SIZE, _CODE_BUFFER_BYTES)
        # With an empty list of exit addresses, not even address 0 ends a run.
        self._control(_USE_EXITS, 1)
        self._trap_hook: object = None
        self._value = c_uint64()
        self._value_pointer = byref(self._value)
        self._call_registers = (c_int * 7)(A7, *range(A0, A0 + 6))
        self._call_values: ctypes.Array[c_uint64] | ctypes.Array[c_uint32]
        self._call_values = (c_uint64 * 7)() if width.word == 8 else (c_uint32 * 7)()
        first = ctypes.addressof(self._call_values)
        self._call_pointers = (c_void_p * 7)(*range(first, first + 7 * width.word, width.word))
        self.read(PC)  # Unicorn makes its buffer at the first use of the core.
        host.commit_code_buffer(_CODE_BUFFER_BYTES)

    def close(self) -> None:
        self._library.uc_close(self._handle)
        self._trap_hook = None

    def attach(self, address: int, storage: host.Reservation) -> None:
        """Make `storage` the physical memory at `address`."""
        place, size = storage.address, len(storage.view)
        self._check(
            self._library.uc_mem_map_ptr(self._handle, address, size, _ALL_PERMISSIONS, place)
        )

    def read(self, register: int) -> int:
        self._value.value = 0
        self._library.uc_reg_read(self._handle, register, self._value_pointer)
        return self._value.value

    def write(self, register: int, value: int) -> None:
        self._value.value = value
        self._library.uc_reg_write(self._handle, register, self._value_pointer)

    def read_syscall(self) -> "ctypes.Array[c_uint64] | ctypes.Array[c_uint32]":
        """The syscall's number and then its six arguments, until the next call."""
        self._library.uc_reg_read_batch(self._handle, self._call_registers, self._call_pointers, 7)
        return self._call_values

    def start(self, address: int) -> bool:
        """Run from `address` until `stop`.

        False means that the pc is at an ebreak, which ends a run without any hook.
        """
        error = self._unlocked_library.uc_emu_start(self._handle, address, 0, 0, 0)
        if error == _ERROR_BREAKPOINT:
            return False
        self._check(error)
        return True

    def stop(self) -> None:
        """End `start`, from a hook or another thread. Before `start`, this has no effect."""
        self._library.uc_emu_stop(self._handle)

    def flush_tlb(self) -> None:
        self._control(_FLUSH_TLB)

    def flush_code(self) -> None:
        self._control(_FLUSH_CODE)

    def forget_code(self, start: int, end: int) -> None:
        """Drop the translation of every block that holds any of these addresses."""
        self._control(_FORGET_CODE, start, end, kind=c_uint64)

    def on_trap(self, hook: Callable[[object, int], None]) -> None:
        """Call `hook(_, cause)` with the pc four bytes past the trapping instruction."""
        self._trap_hook, unused = _TrapHook(hook), byref(c_size_t())
        self._check(
            self._library.uc_hook_add(self._handle, unused, _HOOK_TRAP, self._trap_hook, None, 1, 0)
        )

    def _control(
        self, setting: int, *values: int, kind: Callable[[int], object] = c_uint32
    ) -> None:
        request = 1 << 30 | len(values) << 26 | setting
        self._check(self._library.uc_ctl(self._handle, request, *map(kind, values)))

    def _check(self, error: int) -> None:
        if error:
            raise EmulatorError(f"Unicorn failed: {self._library.uc_strerror(error).decode()}")
