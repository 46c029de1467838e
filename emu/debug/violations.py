"""Say in plain words how a program broke the calling convention."""

from emu.convention.registers import NAMES, RA, SP
from emu.convention.violation import Violation
from emu.core.bits import signed
from emu.debug.info import DebugInfo
from emu.stops import format_size


def explain_violation(info: DebugInfo, violation: Violation, pc: int) -> tuple[str, list[str]]:
    """A headline, and the details."""
    name, writer = NAMES[violation.register], _quote(info, violation.writer)
    match violation.kind:
        case "not-restored":
            return _explain_return(info, violation, pc)
        case "misaligned":
            excess = format_size(violation.values[1] % 16)
            details = [f"it is {excess} above one; round the size of the frame up"]
            if violation.writer:
                details.insert(0, f"sp was last changed at {writer}")
            return "sp is not a multiple of 16 at a call", details
        case "unwritten":
            advice = (
                "only arguments and results come with a value; every other temporary needs a write"
            )
            return f"{name} is read before any write", [advice]
    details = [f"{name} was last changed at {writer}"] if violation.writer else []
    details.append(
        "a call need not preserve t, a, ft or fa registers; "
        "keep the value in an s or fs register, or on the stack"
    )
    if violation.kind == "stale":
        return f"{name} is read, but has not been written since a call that may change it", details
    verb = "changed" if violation.writer else "may have changed"
    call = f"the call is at {_quote(info, violation.call)}"
    return f"{name} is read after a call, which {verb} it", [call, *details]


def _explain_return(info: DebugInfo, violation: Violation, pc: int) -> tuple[str, list[str]]:
    number, (before, now) = violation.register, violation.values
    name, function, xlen = NAMES[number], info.name_at(violation.writer), info.width.xlen
    details = [f"{name} was last changed at {_quote(info, violation.writer)}"]
    if number == SP:
        side = "below" if now < before else "above"
        details.append(f"it is {format_size(abs(now - before))} {side} where it was at the call")
    else:
        was, has = (_format(it, number, xlen) for it in violation.values)
        details.append(f"it was {was} at the call, and is {has}")
        details.append(_advice(info, violation))
    if info.function_at(pc) != info.function_at(violation.writer):
        details.append(f"it returns by way of a jump to `{info.name_at(pc)}`")
    if violation.others:
        details.append(f"not restored either: {', '.join(NAMES[it] for it in violation.others)}")
    return f"`{function}` returns without restoring {name}", details


def _advice(info: DebugInfo, violation: Violation) -> str:
    name, (before, now) = NAMES[violation.register], violation.values
    writer = next((it for _, it in info.instructions(violation.writer, violation.writer + 1)), None)
    if writer and writer.name in ("lw", "lwu", "flw") and (before - now) % (1 << 32) == 0:
        pair = "fsd and fld" if writer.name == "flw" else "sd and ld"
        return f"only its low 32 bits came back; save and restore it with {pair}"
    if writer and writer.name in ("ld" if info.width.xlen == 64 else "lw", "fld"):
        return "if that restores it, then it was saved elsewhere, or its slot has been overwritten"
    if violation.register == RA:
        return "a function that calls another must save ra first, and load it before it returns"
    if name in ("gp", "tp"):
        return f"{name} belongs to the runtime; use another register"
    return f"a function that writes {name} must save it first, and load it before it returns"


def _format(bits: int, register: int, xlen: int) -> str:
    is_small = RA < register < 32 and abs(signed(bits, xlen)) < 1 << 16
    return str(signed(bits, xlen)) if is_small else hex(bits)


def _quote(info: DebugInfo, address: int) -> str:
    place = info.place_at(address)
    text = " ".join(info.sources.text_at(place).split()) if place else ""
    text = text or "".join(it.format(at) for at, it in info.instructions(address, address + 1))
    return f"{place or hex(address)}: {text}"
