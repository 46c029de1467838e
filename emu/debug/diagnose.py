"""Say in plain words what a trap means, and what lies at the address that caused it."""

import re
from typing import Final

from emu.core.address_space import BadAddressError
from emu.core.decode import Instruction, decode
from emu.core.paging import PAGE
from emu.debug.frames import RA, SP, layout_at
from emu.debug.illegal import explain_illegal
from emu.debug.info import DebugInfo, Symbol
from emu.loader import READ, WRITE
from emu.process import Process
from emu.stops import BREAKPOINT, ILLEGAL_INSTRUCTION, MISALIGNED_CAUSES, Trap, format_size

_NEAR: Final = 64 << 20
"""An address this far from every object is a wild pointer, not an overrun."""
_NULL_REACH: Final = 16 * PAGE


def instruction_at(process: Process, address: int) -> Instruction | None:
    try:
        return decode(process.memory.fetch(address), process.image.width.xlen)
    except BadAddressError:
        return None


def diagnose_instruction(process: Process, info: DebugInfo, trap: Trap) -> tuple[str, str]:
    """A headline and a detail, for a trap of the instruction at the pc."""
    pc, memory = process.processor.pc, process.memory
    instruction, address = instruction_at(process, pc), process.accessed_address()
    if trap.cause == BREAKPOINT:
        return "the program stopped at a breakpoint (ebreak)", ""
    if instruction and instruction.name == "unimp":
        return _explain_unimp(info, pc), ""
    if trap.cause == ILLEGAL_INSTRUCTION or instruction is None or address is None:
        word = int.from_bytes(memory.executable_part(pc, 4), "little")
        return explain_illegal(word if word & 3 == 3 else word & 0xFFFF, memory.width.xlen)
    verb = "store" if instruction.stores else "load"
    detail = describe_address(process, info, address)
    if trap.cause in MISALIGNED_CAUSES:
        return "atomic access to a misaligned address", detail
    if _overflows_stack(process, info, address):
        size = format_size(process.limits.stack_size)
        return f"stack overflow: calls and allocas have used up the stack of {size}", detail
    if _is_null(process, address):
        return f"{verb} through a null pointer", detail
    read_only = memory.allows(address, 1, READ) and not memory.allows(address, 1, WRITE)
    if instruction.stores and read_only:
        return f"store to {'code' if info.function_at(address) else 'a constant'}", detail
    return f"{verb} {'to' if instruction.stores else 'from'} an invalid address", detail


def diagnose_jump(process: Process, info: DebugInfo, jump: Instruction | None) -> tuple[str, str]:
    """A headline and a detail, for a pc at which there is no code. `jump` led there, if known."""
    target = process.processor.pc
    detail = describe_address(process, info, target)
    returns = jump.format(0) == "ret" if jump else process.processor.registers()[RA] & ~1 == target
    if returns:
        cause = "something overwrote the saved return address, perhaps a store past a local array"
        return "return to an invalid address", f"{detail}\n{cause}"
    if jump is not None and jump.name not in ("jal", "jalr"):
        return "execution ran off the end of the code", detail
    verb = "call" if jump is not None and jump.rd else "jump"
    if _is_null(process, target):
        return f"{verb} through a null pointer", detail
    return f"{verb} to an address that holds no code", detail


def describe_address(process: Process, info: DebugInfo, address: int) -> str:
    return f"address {address:#x} {relative_to_nearest(process, info, address)}"


def _explain_unimp(info: DebugInfo, pc: int) -> str:
    place = info.place_at(pc)
    text = info.sources.text_at(place) if place else ""
    if re.search(r"@llvm\.\w*trap\b", text):
        return "the program called llvm.trap"
    if re.search(r"\bunreachable\b", text):
        return "control reached `unreachable`"
    return "control reached a place marked as unreachable, or a trap"


def _overflows_stack(process: Process, info: DebugInfo, address: int) -> bool:
    """One large alloca can take sp far past the limit."""
    registers, memory = process.processor.registers(), process.memory
    if not registers[SP] - PAGE <= address < memory.stack_floor:
        return False
    if registers[SP] - PAGE > memory.mappings_end:
        return True
    # So low an sp may be wild, or in a stack of the program's own, unless its frame began in ours.
    frame = layout_at(info, process.processor.pc)
    start = registers[frame.base] + frame.offset if frame else 0
    return memory.stack_floor <= start <= memory.stack_top


def _is_null(process: Process, address: int) -> bool:
    """A field or an element of a null pointer counts too."""
    return address < min(_NULL_REACH, *(segment.address for segment in process.image.segments))


def _distance(size: int) -> str:
    return format_size(size) if size else "just"


def within(symbol: Symbol, address: int, kind: str) -> str:
    offset = address - symbol.address
    whole = f"the {kind} `{symbol.name}`"
    return f"is {format_size(offset)} into {whole}" if offset else f"is the start of {whole}"


def relative_to_nearest(process: Process, info: DebugInfo, address: int) -> str:
    memory = process.memory
    if _is_null(process, address):
        return f"is {format_size(address)} past null" if address else "is null"
    if address >= (1 << memory.width.xlen) - _NULL_REACH:
        return f"is {format_size((1 << memory.width.xlen) - address)} before null"
    if function := info.function_at(address):
        return within(function, address, "function")
    writable = memory.allows(address, 1, WRITE)
    if variable := info.variable_at(address):
        return within(variable, address, "global" if writable else "constant")
    if memory.allows(address, 1, READ):
        if address >= memory.stack_low:
            return "is in the stack"
        if address >= memory.heap_start:
            return "is in the heap" if writable else "is in a read-only mapping"
        return "is among the globals" if writable else "is among the constants and code"
    if memory.stack_floor <= address < memory.stack_top:
        return "is in the unused part of the stack"
    if 0 < memory.stack_floor - address < _NEAR or _overflows_stack(process, info, address):
        return f"is {format_size(memory.stack_floor - address)} below the stack's limit"
    if 0 <= address - memory.stack_top < _NEAR:
        return f"is {_distance(address - memory.stack_top)} above the top of the stack"
    if 0 <= address - memory.mappings_start < memory.peak + _NEAR:
        return "is where large blocks are allocated, but in none: freed, or past the end of one"
    if 0 <= address - memory.heap_end < _NEAR:
        end = "the heap" if memory.heap_end > memory.heap_start else "the globals"
        return f"is {_distance(address - memory.heap_end)} past the end of {end}"
    if memory.width.xlen == 32:
        return "is in nothing of the program's; perhaps a wild index, or an uninitialised pointer"
    if address >> 32 in (0, 0xFFFFFFFF):
        return "is in nothing of the program's; perhaps a wild index, an integer or half a pointer"
    return "is in nothing of the program's; the pointer may be uninitialised or overwritten"
