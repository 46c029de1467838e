"""From a module and its finished functions to an object, or to assembly text.

Each function becomes a *part* that depends on no other, so functions can be compiled in any
process. The last step joins the parts and adds the module's data.
"""

from rvcc.diagnostics.errors import LocatedError
from rvcc.elf import model as elf
from rvcc.elf.model import ANONYMOUS, ObjectFile, Procedure, Section
from rvcc.ir import module as ir
from rvcc.riscv.emit import data
from rvcc.riscv.emit.code import FunctionEncoder, Reach, check_instructions
from rvcc.riscv.emit.describe import Describer, blocks_with_values, describe_globals
from rvcc.riscv.emit.exceptions import TABLE_SECTION, ExceptionTable, add_pointers, pointer_key
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import MachineFunction


class Emitter:
    """`own_link` promises that rvcc's linker takes the object; `debug` asks for line tables."""

    def __init__(
        self, module: ir.Module, own_link: bool, debug: bool, window: machine.Window
    ) -> None:
        self._module = module
        self._own_link = own_link
        self._debug = debug
        self._describer = Describer(module.locations)
        self._window = window
        near = {symbol.name for symbol in module.symbols if _is_in_plain_text(symbol)}
        self._reach = Reach(own_link, near, window.offsets)
        self._reach_elsewhere = Reach(own_link, set(), window.offsets)

    def encode(self, function: MachineFunction, lines: bool = True) -> ObjectFile:
        """Without `lines`, a debugger is told only how to unwind it."""
        check_instructions(function)
        source = function.source
        part = ObjectFile("", source.target)
        section = data.code_section(source)
        part.sections.append(section)
        encoder = FunctionEncoder(function, self._reach_from(source.symbol), part, section)
        encoder.encode(blocks_with_values(function))
        symbol = data.elf_symbol(source.symbol, elf.FUNCTION, section, section.size)
        part.symbols[function.name] = symbol
        if source.preamble is not None:
            preamble, symbol.value = data.preamble_section(source, source.preamble, section)
            symbol.section, symbol.size = preamble, preamble.size - symbol.value + section.size
            part.sections.insert(0, preamble)
            data.tie(part, f"body.{function.name}", preamble, section)
        procedure = section.procedure = Procedure(function.name, function.origin, section.size)
        if self._debug and lines:
            self._describer.describe(
                function, procedure, encoder.row_offsets(), encoder.row_origins
            )
        if self._needs_frames(function):
            encoder.describe_frames(procedure)
            _add_exception_table(part, section, function, encoder)
        _add_attachments(part, section, function, encoder)
        return part

    def finish(self, parts: list[ObjectFile], file_names: list[str]) -> ObjectFile:
        """With no `file_names` the object gets no line table."""
        files = self._module.files
        result = ObjectFile(files[0] if len(files) == 1 else "the program", self._module.target)
        result.source_files, result.locations = file_names, self._module.locations
        result.details = describe_globals(self._module)
        self._add_data(result)
        for part in parts:
            _absorb(result, part)
        pointers: list[str] = []
        for section in result.sections:
            if section.procedure is not None:
                pointers.append(section.procedure.personality)
            elif section.name == TABLE_SECTION:
                pointers += [key for _, _, key, _ in section.relocations]
        add_pointers(result, pointers)
        self._add_aliases(result)
        self._add_declarations(result)
        self._assemble(result)
        return result

    def print(self, function: MachineFunction) -> str:
        from rvcc.riscv.emit.text.functions import print_function

        check_instructions(function)
        line_for = self._describer.line_for if self._debug else None
        return print_function(function, line_for, self._needs_frames(function))

    def finish_text(self, parts: list[str], file_names: list[str]) -> str:
        from rvcc.riscv.emit.text.modules import print_module

        contents = ObjectFile("", self._module.target)
        self._add_data(contents)
        self._add_declarations(contents)
        self._check_assembly()
        files = file_names and (self._describer.source_files() or file_names)
        return print_module(self._module, contents, parts, files)

    def listing(self, function: MachineFunction) -> tuple[list[tuple[int, int, int, str]], bytes]:
        """The block, offset, origin and text of each instruction, and the code of them all."""
        from rvcc.riscv.emit.text.functions import list_function

        reach, section = (
            self._reach_from(function.source.symbol),
            data.code_section(function.source),
        )
        encoder = FunctionEncoder(function, reach, ObjectFile("", self._module.target), section)
        encoder.encode(len(function.blocks))
        return list_function(function, encoder.row_offsets()), bytes(section.data)

    def _reach_from(self, caller: ir.Symbol) -> Reach:
        return self._reach_elsewhere if caller.section or data.group_of(caller) else self._reach

    def _needs_frames(self, function: MachineFunction) -> bool:
        """Stripped code keeps them only where an exception may pass."""
        traits = function.source.symbol.traits
        if traits & ir.NAKED:
            return False
        if self._debug or function.source.personality is not None:
            return True
        if self._own_link or traits & ir.NO_UNWIND:
            return False
        code = [each for block in function.blocks for each in block.code]
        return any(isinstance(each, machine.Call) and each.destroyed() for each in code)

    def _add_data(self, result: ObjectFile) -> None:
        module, offsets = self._module, self._window.offsets
        for symbol in module.symbols:
            if symbol.data is not None and symbol.name not in offsets:
                data.add_variable(result, symbol, symbol.data)
        if offsets:
            data.add_window(result, self._window, module.symbols)
        data.add_array(result, ".init_array", module.constructors)
        data.add_array(result, ".fini_array", module.destructors)

    def _add_aliases(self, result: ObjectFile) -> None:
        for symbol in self._module.symbols:
            if symbol.alias_of is not None:
                target, offset = data.aliased_place(symbol)
                found = result.symbols.get(target.name)
                if found is None or found.section is None:
                    message = f"the alias `@{symbol.name}` needs a definition of `@{target.name}`"
                    raise LocatedError(symbol.origin, message)
                alias = data.elf_symbol(
                    symbol, found.kind, found.section, 0 if offset else found.size
                )
                alias.value = found.value + offset
                result.symbols[symbol.name] = alias

    def _add_declarations(self, result: ObjectFile) -> None:
        """Symbols for the declarations that are more than plain undefined references."""
        for symbol in self._module.symbols:
            is_special = symbol.linkage == ir.WEAK or symbol.thread_local
            is_defined = symbol.function or symbol.alias_of or symbol.name in result.symbols
            if is_special and not is_defined:
                result.symbols[symbol.name] = data.elf_symbol(symbol, elf.UNTYPED, None, 0)

    def _check_assembly(self) -> None:
        """Report its mistakes where they are. It may refer to whatever the module defines."""
        stand_ins, somewhere = ObjectFile("", self._module.target), elf.zeros("", 0, 1, 0)
        for symbol in self._module.symbols if self._module.assembly else []:
            if symbol.function or symbol.data or symbol.alias_of:
                stand_ins.add_label(symbol.name, somewhere)
        self._assemble(stand_ins)

    def _assemble(self, result: ObjectFile) -> None:
        if self._module.assembly:
            from rvcc.asm.assembler import assemble_module

            assemble_module(self._module.assembly, result)


def _is_in_plain_text(symbol: ir.Symbol) -> bool:
    """Whether it is a function that will surely lie in the object's one .text section."""
    if symbol.function is None or symbol.section or data.group_of(symbol):
        return False
    return symbol.is_exact()


def _absorb(result: ObjectFile, part: ObjectFile) -> None:
    """Only inline assembly can name a symbol that another part has."""
    result.sections += part.sections
    for key, symbol in part.symbols.items():
        earlier = result.symbols.get(key)
        if earlier is None or not earlier.is_defined():
            result.symbols[key] = symbol
        elif symbol.is_defined():
            procedure = next((it.procedure for it in part.sections if it.procedure), None)
            help = "a label in inline assembly should be a number, or hold `${:uid}`"
            origin = 0 if procedure is None else procedure.origin
            raise LocatedError(origin, f"assembly text defines `{key}` a second time", help)


def _add_exception_table(
    part: ObjectFile, code: Section, function: MachineFunction, encoder: FunctionEncoder
) -> None:
    personality, procedure = function.source.personality, code.procedure
    if personality is None or procedure is None or not (invokes := encoder.invokes()):
        return
    table = ExceptionTable(function.source, ("", 0))
    for start, end, call in invokes:
        assert call.landing is not None
        pad = encoder.relaxation.block_offset(call.landing)
        table.add_invoke(("", start), ("", end), ("", pad), call.catches)
    section = table.finish(("", code.size), code.group)
    procedure.personality = pointer_key(personality.name)
    procedure.exception_table = f"{ANONYMOUS}exceptions.{function.name}"
    part.sections.append(section)
    part.add_label(procedure.exception_table, section)


def _add_attachments(
    part: ObjectFile, code: Section, function: MachineFunction, encoder: FunctionEncoder
) -> None:
    """Its labels, literals and jump tables."""
    offset_of = encoder.relaxation.block_offset
    for label in function.source.labels:
        part.add_label(label.name, code)
    for block in function.blocks:
        for name in block.labels:
            part.add_label(name, code, offset_of(block))
    if function.literals:
        data.add_literals(part, function.literals)
    if function.tables:
        # Not by the function's own name, since another definition may override it.
        start = f"{ANONYMOUS}code.{function.name}"
        part.add_label(start, code)
        for table in function.tables:
            targets = [(start, offset_of(block)) for block in table.targets]
            data.add_jump_table(part, table, targets, code.group, function.context.own_link)
