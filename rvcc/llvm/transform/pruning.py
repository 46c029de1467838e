"""Drop the Rust and C++ that an executable cannot reach, before anything is lowered.

A language's standard library, linked into one module, holds code for its host's processor that an
ordinary program never calls. What is dropped is still checked, but may use what rvcc lacks.
Only mangled names are dropped: lowering may call any other, such as `fmod`, implicitly.
"""

import re
from typing import Final

from rvcc.diagnostics.errors import CompileError
from rvcc.llvm.model.syntax import (
    Aggregate,
    Alias,
    BlockAddress,
    Expression,
    Function,
    Global,
    Module,
    Value,
    Variable,
)
from rvcc.llvm.parse.cursor import UNSUPPORTED

_MANGLED: Final = ("_R", "_Z")


def prune(module: Module, exported: set[str]) -> None:
    if not any(each.name.startswith(_MANGLED) for each in module.functions):
        return
    reached = _reached(module, exported)
    for function in module.functions:
        if function not in reached:
            _check(function)
    module.globals = {name: each for name, each in module.globals.items() if each in reached}


def _reached(module: Module, exported: set[str]) -> set[Global]:
    in_assembly = {name for text, _ in module.assembly for name in re.findall(r"[\w.$]+", text)}
    groups: dict[str, list[Value | None]] = {}
    work: list[Value | None] = []
    for each in module.globals.values():
        if each.comdat:
            groups.setdefault(each.comdat, []).append(each)
        is_named = each.name in exported or each.name in in_assembly
        is_plain = isinstance(each, Function) and not each.name.startswith(_MANGLED)
        is_listed = each.section or each.linkage == "appending" or each.name[0] == "\x01"
        if is_named or is_plain or is_listed or not each.is_defined:
            work.append(each)
    reached: set[Global] = set()
    while work:
        value = work.pop()
        if not isinstance(value, Global):
            work += _parts(value)
        elif value not in reached:
            reached.add(value)
            work += _contents(value) + groups.pop(value.comdat, [])
    return reached


def _parts(constant: Value | None) -> list[Value]:
    if isinstance(constant, Aggregate):
        return constant.elements
    if isinstance(constant, Expression):
        return constant.statement.operands
    return [constant.function] if isinstance(constant, BlockAddress) else []


def _contents(found: Global) -> list[Value | None]:
    if isinstance(found, Function) and found.definition is not None:
        return [found.personality, found.prefix, found.prologue, *found.definition.mentions()]
    if isinstance(found, Variable):
        return [found.initializer]
    return [found.target] if isinstance(found, Alias) else []


def _check(function: Function) -> None:
    try:
        function.release(function.body())
    except CompileError as error:
        if not any(each.message.startswith(UNSUPPORTED) for each in error.diagnostics):
            raise
