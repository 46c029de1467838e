"""Run a static RV64 Linux executable in Unicorn, and time it by the model of core.c.

The counter shares no code with rvcc or its emulator, so it treats every compiler alike. It
refuses rvcc's own syscalls as a kernel would: a program formats its numbers itself.
"""

import ctypes
import io
import struct
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

from elftools.elf.elffile import ELFFile
from unicorn import riscv_const, unicorn_const
from unicorn.unicorn_py3.unicorn import Uc, UcError, uclib

from benchmarks.tools import HERE, BenchmarkError, produce

PAGE: Final = 1 << 12
GIGAPAGE: Final = 1 << 30
REGION: Final = 1 << 28
HEAP: Final = 64 * GIGAPAGE
MAPPINGS: Final = 128 * GIGAPAGE
STACK_END: Final = 192 * GIGAPAGE
REGIONS: Final = (HEAP, MAPPINGS, STACK_END - REGION)
TABLES: Final = 4 * GIGAPAGE
DATA_LEAF: Final = 0xD7
CODE_LEAF: Final = 0xDF
ECALL: Final = 8
ENOSYS: Final = 38
AT_PAGESZ: Final = 6
AT_RANDOM: Final = 25
INSTRUCTION_LIMIT: Final = 1_000_000_000
SITE: Final = struct.Struct("=QQ16x")


class Sample(NamedTuple):
    runs: int
    cycles: int


@dataclass(frozen=True)
class Execution:
    output: bytes
    status: int
    cycles: int
    instructions: int
    misaligned: int
    base: int
    sites: bytes

    def profile(self) -> dict[int, Sample]:
        """Each instruction that ran, by address."""
        sites = enumerate(SITE.iter_unpack(self.sites))
        return {self.base + 2 * index: Sample(*site) for index, site in sites if site[0]}


class Core(ctypes.Structure):
    """The first fields of core.c's `Core`."""

    _fields_ = (
        ("cycles", ctypes.c_uint64),
        ("instructions", ctypes.c_uint64),
        ("misaligned", ctypes.c_uint64),
        ("limit", ctypes.c_uint64),
        ("base", ctypes.c_uint64),
        ("code", ctypes.c_char_p),
        ("sites", ctypes.c_void_p),
        ("stop", ctypes.c_void_p),
        ("read_register", ctypes.c_void_p),
        ("x0", ctypes.c_int),
    )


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
            case 215 | 226:  # munmap, mprotect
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
    cpu.mem_write(root, struct.pack("<Q", middle >> 2 | 1))
    for region in REGIONS:
        entry = (region & -GIGAPAGE) >> 2 | DATA_LEAF
        cpu.mem_write(root + 8 * (region // GIGAPAGE), struct.pack("<Q", entry))
    cpu.mem_write(middle, struct.pack(f"<{len(tables)}Q", *tables))
    cpu.mem_write(leaves, struct.pack(f"<{len(entries)}Q", *entries))
    cpu.reg_write(riscv_const.UC_RISCV_REG_MSTATUS, 0x6000)
    cpu.reg_write(riscv_const.UC_RISCV_REG_SATP, 8 << 60 | root >> 12)
    cpu.reg_write(riscv_const.UC_RISCV_REG_PRIV, 0)


def attach_core(cpu: Uc, code: range, sites: ctypes.Array[ctypes.c_char]) -> Core:
    library = produce("core.so", "cc", "-O2", "-shared", "-fPIC", HERE / "core.c")
    model = ctypes.CDLL(str(library))
    size = ctypes.c_size_t.in_dll(model, "core_size").value
    core = Core.from_buffer(ctypes.create_string_buffer(size))
    core.limit, core.base = INSTRUCTION_LIMIT, code.start
    core.code = bytes(cpu.mem_read(code.start, len(code))) + bytes(8)
    core.sites = ctypes.addressof(sites)
    core.stop = ctypes.cast(uclib.uc_emu_stop, ctypes.c_void_p)
    core.read_register = ctypes.cast(uclib.uc_reg_read, ctypes.c_void_p)
    core.x0 = riscv_const.UC_RISCV_REG_X0
    hook = ctypes.cast(model.tick, ctypes.c_void_p)
    handle, kind = ctypes.byref(ctypes.c_size_t()), unicorn_const.UC_HOOK_CODE
    if uclib.uc_hook_add(cpu._uch, handle, kind, hook, ctypes.byref(core), 1, 0):
        raise BenchmarkError("Unicorn refused the model's hook")
    return core


def pages_of(start: int, end: int) -> range:
    return range(start & -PAGE, (end + PAGE - 1) & -PAGE)


def execute(path: Path, stdin: bytes) -> Execution:
    elf = ELFFile(io.BytesIO(path.read_bytes()))
    segments = list(elf.iter_segments("PT_LOAD"))
    (text,) = (segment for segment in segments if segment["p_flags"] & 1)
    code = pages_of(text["p_vaddr"], text["p_vaddr"] + text["p_memsz"])
    end = max(segment["p_vaddr"] + segment["p_memsz"] for segment in segments)
    image = pages_of(min(segment["p_vaddr"] for segment in segments), end)

    cpu = Uc(unicorn_const.UC_ARCH_RISCV, unicorn_const.UC_MODE_RISCV64)
    cpu.mem_map(image.start, len(image))
    for region in REGIONS:
        cpu.mem_map(region, REGION)
    for segment in segments:
        cpu.mem_write(segment["p_vaddr"], segment.data())
    # An empty name and no environment; glibc insists on AT_RANDOM.
    stack, zeros = STACK_END - PAGE, STACK_END - 64
    cpu.mem_write(stack, struct.pack("<8Q", 1, zeros, 0, 0, AT_RANDOM, zeros, AT_PAGESZ, PAGE))
    cpu.reg_write(riscv_const.UC_RISCV_REG_SP, stack)
    enter_user_mode(cpu, image, code)

    kernel = Kernel(stdin)
    cpu.hook_add(unicorn_const.UC_HOOK_INTR, kernel.trap)
    # The model looks one instruction past a branch.
    sites = ctypes.create_string_buffer((len(code) // 2 + 1) * SITE.size)
    core = attach_core(cpu, code, sites)
    with suppress(UcError):
        cpu.emu_start(elf["e_entry"], 0)
    if kernel.status is None:
        place = cpu.reg_read(riscv_const.UC_RISCV_REG_PC)
        raise BenchmarkError(f"the program crashed or ran too long, near {place:#x}")
    counts = (core.cycles, core.instructions, core.misaligned)
    return Execution(bytes(kernel.output), kernel.status, *counts, code.start, sites.raw)
