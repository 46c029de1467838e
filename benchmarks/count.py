"""Run a static RV64 Linux executable and count how often each of its instructions runs.

The counter shares no code with rvcc or its emulator, so it treats every compiler alike. It
refuses rvcc's own syscalls as a kernel would: a program formats its numbers itself.
"""

import ctypes
import io
import struct
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Final

from elftools.elf.elffile import ELFFile
from unicorn import riscv_const, unicorn_const
from unicorn.unicorn_py3.unicorn import Uc, uclib

from benchmarks.tools import HERE, BenchmarkError, cached, run

PAGE: Final = 1 << 12
GIGAPAGE: Final = 1 << 30
HEAP: Final = 2 * GIGAPAGE
MAPPINGS: Final = HEAP + GIGAPAGE // 2
STACK_TOP: Final = HEAP + GIGAPAGE - PAGE
TABLES: Final = 4 * GIGAPAGE
DATA_LEAF: Final = 0xD7
CODE_LEAF: Final = 0xDF
ECALL: Final = 8
ENOSYS: Final = 38
AT_RANDOM: Final = 25
TIME_LIMIT_MICROSECONDS: Final = 60_000_000

# A division costs about this many cycles on an in-order core; keeping one must be no shortcut.
DIVISION_WEIGHT: Final = 20
DIVISION_MASK: Final = 0xFE00_4077
DIVISION: Final = 0x0200_4033


@dataclass(frozen=True)
class Execution:
    output: bytes
    status: int
    costs: dict[int, int]
    """The weighted count of each instruction that ran, by address."""


class Tally(ctypes.Structure):
    _fields_ = (("base", ctypes.c_uint64), ("changes", ctypes.c_void_p))


class Kernel:
    """The few syscalls that the benchmarks and a static glibc need."""

    def __init__(self, stdin: bytes) -> None:
        self.input = io.BytesIO(stdin)
        self.output = bytearray()
        self.status: int | None = None
        self.heap_end = HEAP
        self.mapped_end = MAPPINGS

    def trap(self, cpu: Uc, cause: int, _: object) -> None:
        if cause != ECALL:
            cpu.emu_stop()
            return
        first, second, third = (cpu.reg_read(riscv_const.UC_RISCV_REG_A0 + i) for i in range(3))
        result = 0
        match cpu.reg_read(riscv_const.UC_RISCV_REG_A7):
            case 63:  # read
                data = self.input.read(third)
                cpu.mem_write(second, data)
                result = len(data)
            case 64:  # write
                self.output += cpu.mem_read(second, third)
                result = third
            case 93 | 94:  # exit, exit_group
                self.status = first & 255
                cpu.emu_stop()
            case 214:  # brk
                result = self.heap_end = first or self.heap_end
            case 222:  # mmap
                result = self.mapped_end
                self.mapped_end += (second + PAGE - 1) & -PAGE
            case 226:  # mprotect
                pass
            case _:
                result = -ENOSYS
        cpu.reg_write(riscv_const.UC_RISCV_REG_A0, result % 2**64)


def enter_user_mode(cpu: Uc, image: range, code: range) -> None:
    """Map memory one to one under Sv39, where stores to data are many times quicker."""
    root, middle, leaves = TABLES, TABLES + PAGE, TABLES + 2 * PAGE
    pages = range(0, image.stop, PAGE)
    entries = [page >> 2 | (CODE_LEAF if page in code else DATA_LEAF) for page in pages]
    tables = [(leaves + offset) >> 2 | 1 for offset in range(0, 8 * len(pages), PAGE)]
    cpu.mem_map(TABLES, (2 + len(tables)) * PAGE)
    cpu.mem_write(root, struct.pack("<3Q", middle >> 2 | 1, 0, HEAP >> 2 | DATA_LEAF))
    cpu.mem_write(middle, struct.pack(f"<{len(tables)}Q", *tables))
    cpu.mem_write(leaves, struct.pack(f"<{len(entries)}Q", *entries))
    cpu.reg_write(riscv_const.UC_RISCV_REG_MSTATUS, 0x6000)
    cpu.reg_write(riscv_const.UC_RISCV_REG_SATP, 8 << 60 | root >> 12)
    cpu.reg_write(riscv_const.UC_RISCV_REG_PRIV, 0)


def hook_blocks(cpu: Uc, tally: Tally) -> None:
    source = HERE / "tally.c"
    library = cached(
        "tally.so", [source], lambda path: run("cc", "-O2", "-shared", "-fPIC", source, "-o", path)
    )
    hook = ctypes.cast(ctypes.CDLL(str(library)).enter_block, ctypes.c_void_p)
    handle, kind = ctypes.byref(ctypes.c_size_t()), unicorn_const.UC_HOOK_BLOCK
    if uclib.uc_hook_add(cpu._uch, handle, kind, hook, ctypes.byref(tally), 1, 0):
        raise BenchmarkError("Unicorn refused the counting hook")


def weigh(code: bytes, base: int, executions: list[int]) -> dict[int, int]:
    """Turn executions by halfword into weighted counts by instruction."""
    costs = {}
    at = 0
    while at < len(code):
        word = int.from_bytes(code[at : at + 4], "little")
        times = executions[at // 2]
        if times:
            costs[base + at] = times * (DIVISION_WEIGHT if word & DIVISION_MASK == DIVISION else 1)
        at += 4 if times and word & 3 == 3 else 2
    return costs


def execute(path: Path, stdin: bytes) -> Execution:
    elf = ELFFile(io.BytesIO(path.read_bytes()))
    segments = list(elf.iter_segments("PT_LOAD"))
    (text,) = (segment for segment in segments if segment["p_flags"] & 1)
    code, base = text.data(), text["p_vaddr"]
    end = max(segment["p_vaddr"] + segment["p_memsz"] for segment in segments)
    image = range(min(segment["p_vaddr"] for segment in segments) & -PAGE, (end + PAGE) & -PAGE)

    cpu = Uc(unicorn_const.UC_ARCH_RISCV, unicorn_const.UC_MODE_RISCV64)
    cpu.mem_map(image.start, len(image))
    cpu.mem_map(HEAP, GIGAPAGE)
    for segment in segments:
        cpu.mem_write(segment["p_vaddr"], segment.data())
    # No arguments and no environment; glibc insists on AT_RANDOM.
    cpu.mem_write(STACK_TOP, struct.pack("<5Q", 0, 0, 0, AT_RANDOM, STACK_TOP))
    cpu.reg_write(riscv_const.UC_RISCV_REG_SP, STACK_TOP)
    enter_user_mode(cpu, image, range(base & -PAGE, base + len(code)))

    kernel = Kernel(stdin)
    changes = (ctypes.c_int64 * (len(code) // 2 + PAGE))()
    tally = Tally(base, ctypes.addressof(changes))
    cpu.hook_add(unicorn_const.UC_HOOK_INTR, kernel.trap)
    hook_blocks(cpu, tally)
    cpu.emu_start(elf["e_entry"], 0, timeout=TIME_LIMIT_MICROSECONDS)
    if kernel.status is None:
        place = cpu.reg_read(riscv_const.UC_RISCV_REG_PC)
        raise BenchmarkError(f"{path.name} crashed or ran out of time near {place:#x}")
    costs = weigh(code, base, list(accumulate(changes)))
    return Execution(bytes(kernel.output), kernel.status, costs)
