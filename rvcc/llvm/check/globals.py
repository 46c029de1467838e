"""Check what can be judged only when every global has been read: aliases and `@llvm.*` arrays."""

from typing import Final

from rvcc.llvm.model.input_limits import MAX_NESTING
from rvcc.llvm.model.syntax import (
    Aggregate,
    Alias,
    Bytes,
    Expression,
    Global,
    Integer,
    Real,
    Value,
    Variable,
    Zero,
)
from rvcc.llvm.model.types import ARRAY, POINTER, STRUCT
from rvcc.llvm.parse.cursor import Cursor

# Constructors and destructors, which LLVM calls structors.
STRUCTOR_LISTS: Final = ("llvm.global_ctors", "llvm.global_dtors")
_LISTS: Final = ("llvm.global_ctors", "llvm.global_dtors", "llvm.used", "llvm.compiler.used")


def check_global(at: Cursor, position: int, found: Global) -> None:
    if found.name in _LISTS and not _is_list(found):
        holds = "`{ i32, ptr, ptr }`" if found.name in STRUCTOR_LISTS else "pointers"
        raise at.error(position, f"`@{found.name}` must be an `appending` array of {holds}")
    if isinstance(found, Alias):
        _check_alias(at, position, found)
    elif isinstance(found, Variable):
        if found.linkage == "appending" and found.value_type.kind != ARRAY:
            raise at.error(position, "only an array can be `appending`")
        if found.linkage == "common" and (found.constant or not _is_zero(found.initializer)):
            message = "a `common` global must begin as zero, and cannot be constant"
            raise at.error(position, message, "remove `common`")
        if found.name in STRUCTOR_LISTS:
            _check_structors(at, position, found)


def _is_zero(value: Value | None) -> bool:
    if isinstance(value, Aggregate):
        return all(map(_is_zero, value.elements))
    if isinstance(value, Integer):
        return value.value == 0
    if isinstance(value, Real):
        return value.bits == 0
    return not any(value.data) if isinstance(value, Bytes) else isinstance(value, Zero)


def base_of(address: Value) -> Value:
    """What a constant address is computed from."""
    while isinstance(address, Expression) and address.statement.op in ("getelementptr", "bitcast"):
        address = address.statement.operands[0]
    return address


def alias_base(alias: Alias) -> Value | None:
    """The global that an alias finally points into, or None if the aliases form a cycle."""
    target: Value = alias
    for _ in range(MAX_NESTING):
        if not isinstance(target, Alias):
            return target
        target = base_of(target.target)
    return None


def _check_alias(at: Cursor, position: int, alias: Alias) -> None:
    if alias.linkage in ("common", "appending", "extern_weak", "available_externally"):
        raise at.error(position, f"an alias cannot be `{alias.linkage}`")
    target = alias_base(alias)
    if target is None:
        message = f"`@{alias.name}` leads round a cycle of aliases, or through over {MAX_NESTING}"
        raise at.error(position, message)
    if not isinstance(target, Global) or not target.is_defined:
        raise at.error(position, "an alias must stand for something that this file defines")


def _is_list(found: Global) -> bool:
    entry = found.value_type.element
    if not isinstance(found, Variable) or found.linkage != "appending":
        return False
    if found.name not in STRUCTOR_LISTS:
        return entry.kind == POINTER
    kinds = [field.kind for field in entry.fields] if entry.kind == STRUCT else []
    return kinds[1:] in ([POINTER], [POINTER, POINTER]) and entry.fields[0].text == "i32"


def _check_structors(at: Cursor, position: int, table: Variable) -> None:
    """Check the priorities. Entries had no third field until LLVM 3.5, so give them one."""
    array, types = table.value_type, at.scope.types
    entries = table.elements() if isinstance(table.initializer, Aggregate) else []
    key = Zero(types.pointer_to(types.i8))
    entry_type = types.struct([*array.element.fields, key.type][:3])
    widened: list[Value] = []
    for entry in entries:
        if isinstance(entry, Aggregate):
            if not isinstance(entry.elements[0], Integer):
                raise at.error(position, f"each priority in `@{table.name}` must be a number")
            widened.append(Aggregate(entry_type, [*entry.elements, key][:3]))
    table.value_type = types.array(len(widened), entry_type)
    table.initializer = Aggregate(table.value_type, widened)
