"""Which objects can be linked together: those of one width and one floating-point ABI."""

from rvcc.diagnostics.errors import file_error
from rvcc.elf.model import EXECUTE, ObjectFile
from rvcc.target.target import RV64GC, Target


def common_target(objects: list[ObjectFile]) -> Target:
    """The first object's, with the extensions of all code. It is an error if one does not fit."""
    target = objects[0].target if objects else RV64GC
    for each in objects:
        require_target(each, target)
    code = filter(has_code, objects)
    return target.with_extensions([it for each in code for it in each.target.extensions])


def require_target(source: ObjectFile, target: Target) -> None:
    """An object without code passes no floats, so only its width matters."""
    own = source.target
    if own.xlen != target.xlen:
        message = f"this file is for RV{own.xlen}, and the program is for RV{target.xlen}"
    elif own.abi != target.abi and has_code(source):
        message = f"this file has the {own.abi} ABI, and the program has {target.abi}"
    else:
        return
    help = f"compile it with `{_flags(target)}`, or the rest with `{_flags(own)}`"
    raise file_error(source.name, message, help)


def require_extensions(source: ObjectFile, target: Target) -> None:
    """For a target that the user has named, and that the executable must keep within."""
    extra = [name for name in source.target.extensions if not target.has(name)]
    if extra and has_code(source):
        message = f"this file is for {source.target.march()}, which is more than {target.march()}"
        wider = target.with_extensions(extra).march()
        help = f"compile it with `{_flags(target)}`, or give rvcc `-march={wider}`"
        raise file_error(source.name, message, help)


def has_code(source: ObjectFile) -> bool:
    return any(it.flags & EXECUTE and it.size for it in source.sections)


def _flags(target: Target) -> str:
    return f"-march={target.march()} -mabi={target.abi}"
