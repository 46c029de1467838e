"""Explain names that nothing defines: where each is first used, and what may have been meant."""

import re
from difflib import get_close_matches
from typing import TYPE_CHECKING, Final

from rvcc.diagnostics.errors import ERROR, CompileError, Diagnostic, Span
from rvcc.diagnostics.source import span_of
from rvcc.llvm.model import syntax
from rvcc.llvm.model.input_limits import MAX_ERRORS
from rvcc.riscv import registers

if TYPE_CHECKING:
    from rvcc.asm.assembler import Assembled

_NO_LIBC: Final = (
    "if it belongs to the C library, install one: `pip install ziglang` (the extra "
    "`rvcc[libc]`), or for rv64gc `apt install gcc-riscv64-linux-gnu libc6-dev-riscv64-cross`"
)
_DEFINE_IT: Final = "define it, or add the .ll, .s, .o or .a file that does to the command"
_RUST_NAME: Final = r"_R[NI]\w+|_ZN.*17h[0-9a-f]{16}E|__rust_\w+|rust_eh_personality"
_RUST_LIBRARY: Final = (
    "it is in one of Rust's precompiled libraries. Have rustc put those into the IR too:\n"
    "rustc -O -C lto=fat --emit=llvm-ir,link main.rs"
)


def undefined_error(
    names: list[str],
    module: syntax.Module,
    assembled: "list[Assembled]",
    known: list[str],
    tried_libc: bool,
) -> CompileError:
    """`known` is the names that the runtime defines."""
    known = known + [each.name for each in module.globals.values() if each.is_defined]
    uses = _first_uses(module)
    diagnostics = []
    names = sorted(names, key=lambda name: uses.get(name, 0))
    of_rust = [name for name in names if re.fullmatch(_RUST_NAME, name)]
    if of_rust and "main" not in names:  # One command fixes them all.
        names = of_rust[:1]
    for name in names[:MAX_ERRORS]:
        if found := _in_assembly(name, assembled, known, tried_libc, name in uses):
            diagnostics.append(found)
            continue
        if name == "main":
            return _no_main(module) if module.sources or not assembled else _no_entry(assembled[0])
        declaration = module.globals.get(name)
        origin = uses.get(name) or (declaration.origin if declaration else 0)
        span = span_of(origin, module.sources, f"@{name}")
        related = []
        if declaration and declaration.origin != origin:
            declared = span_of(declaration.origin, module.sources, f"@{name}")
            if declared:
                declared.label = "only declared here"
                related.append(declared)
        help = _RUST_LIBRARY if of_rust else _help(name, known, tried_libc)
        message = f"undefined symbol: `@{name}` is used, but nothing defines it"
        diagnostics.append(Diagnostic(ERROR, message, span, help, related))
    return CompileError(diagnostics)


def _in_assembly(
    name: str, assembled: "list[Assembled]", known: list[str], tried_libc: bool, is_used_by_ir: bool
) -> Diagnostic | None:
    for file in assembled:
        if span := file.definition(name):
            message = f"`{name}` is not global, so only this file can use it"
            if name == "main":
                message = "`main` is not global, so the program cannot start there"
            return Diagnostic(ERROR, message, span, f"add `.globl {name}`")
    for file in assembled if not (is_used_by_ir or name == "main") else []:
        if span := file.first_use(name):
            help = _help(name, known, tried_libc, "")
            if name in registers.BY_NAME:
                help = f"`{name}` is a register, but here it is read as a label; try `mv` or `jalr`"
            elif close := file.nearest_label(name):
                help = f"did you mean `{close}`?"
            message = f"undefined symbol: `{name}` is used, but nothing defines it"
            return Diagnostic(ERROR, message, span, help)
    return None


def _no_entry(file: "Assembled") -> CompileError:
    span, help = Span(file.object.name), "add `.globl main` and `main:`, or make an object with -c"
    if close := "_start" if file.definition("_start") else file.nearest_label("main"):
        span = file.definition(close) or span
        help = f"if the program should start at `{close}`, name it `main`"
        help = "add `.globl _start`" if close == "_start" else help
    message = "there is no global `main` or `_start`, where a program starts"
    return CompileError([Diagnostic(ERROR, message, span, help)])


def _help(name: str, known: list[str], tried_libc: bool, sigil: str = "@") -> str:
    if tried_libc and name in known:
        return f"another name needs the full C library, which lacks this one; {_DEFINE_IT}"
    for other in known:
        if other.lower() == name.lower():
            return f"did you mean `{sigil}{other}`? Capital and small letters differ"
    help = _DEFINE_IT if tried_libc else f"{_DEFINE_IT}; {_NO_LIBC}"
    close = get_close_matches(name, known, 1, 0.75)
    return f"did you mean `{sigil}{close[0]}`? If not, {help}" if close else help


def _no_main(module: syntax.Module) -> CompileError:
    span = Span(module.sources[0].name) if module.sources else None
    help = "add `define i32 @main() { ... }`, or compile to an object file with -c"
    functions = {each.name.lower(): each for each in module.functions}
    for match in get_close_matches("main", functions, 1, 0.75):
        name = functions[match].name
        span = span_of(functions[match].origin, module.sources, f"@{name}")
        help = f"if the program should start at `@{name}`, name it `@main`"
    message = "there is no `@main`, the function where a program starts"
    return CompileError([Diagnostic(ERROR, message, span, help)])


def _first_uses(module: syntax.Module) -> dict[str, int]:
    """The first location that uses each global, directly or through an intrinsic."""
    pending: list[tuple[syntax.Value, int]] = []
    uses: dict[str, int] = {}

    def note(name: str, origin: int) -> None:
        uses[name] = min(origin, uses.get(name, origin))

    for variable in module.variables:
        if variable.initializer:
            pending.append((variable.initializer, variable.origin))
    for function in module.functions:
        if function.personality:
            pending.append((function.personality, function.origin))
        for block in function.body().order:
            pending += [(it, each.origin) for each in block.statements for it in each.operands]
    while pending:
        value, origin = pending.pop()
        if isinstance(value, syntax.Function) and value.intrinsic:
            for suffix in ("", "f", "l"):  # llvm.sin.f32 is a call of sinf.
                note(value.intrinsic + suffix, origin)
        elif isinstance(value, syntax.Global):
            note(value.name, origin)
        elif isinstance(value, syntax.Aggregate):
            pending += [(element, origin) for element in value.elements]
        elif isinstance(value, syntax.Expression):
            pending += [(operand, origin) for operand in value.statement.operands]
    return uses
