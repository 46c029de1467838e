"""The text of a whole module, around that of its functions."""

from rvcc.elf import model as elf
from rvcc.elf.model import ObjectFile, name_to_bytes
from rvcc.ir import module as ir
from rvcc.riscv.emit.data import aliased_place, elf_symbol
from rvcc.riscv.emit.text.names import quote, spell, with_addend
from rvcc.riscv.emit.text.sections import describe, print_contents


def print_module(
    module: ir.Module, contents: ObjectFile, functions: list[str], file_names: list[str]
) -> str:
    """`contents` holds the module's data."""
    head = [f'\t.attribute\tarch, "{module.target.march()}"']
    for number, name in enumerate(file_names, 1):
        head.append(f"\t.file\t{number} {quote(name_to_bytes(name))}")
    if module.assembly:
        head += ["\t.text", *[text for _, text in module.assembly]]
    tail = print_contents(contents)
    for symbol in module.symbols:
        if symbol.alias_of is not None:
            target, offset = aliased_place(symbol)
            kind = elf.DATA if target.data is not None else elf.FUNCTION
            tail += ["", *describe(symbol.name, elf_symbol(symbol, kind, None, 0))]
            tail.append(f"\t.set\t{spell(symbol.name)}, {with_addend(target.name, offset)}")
    tail += ["", '\t.section\t.note.GNU-stack, "", @progbits']
    return "\n".join([*head, ""]) + "".join(functions) + "\n".join([*tail, ""])
