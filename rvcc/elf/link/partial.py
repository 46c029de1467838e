"""Join objects into one, as `ld -r` does."""

from rvcc.debuginfo.dwarf import debug_tables
from rvcc.debuginfo.unwind import unwind_table
from rvcc.elf.link.compatible import common_target
from rvcc.elf.link.resolve import choose_definitions, discarded_sections
from rvcc.elf.model import ANONYMOUS, LOCAL, WEAK, ObjectFile


def join(objects: list[ObjectFile]) -> ObjectFile:
    """It takes over their sections. Local symbols get keys that cannot clash."""
    result = ObjectFile("", common_target(objects))
    chosen = choose_definitions(objects, discarded_sections(objects))
    needed = {name for each in objects for name in each.undefined_names()}
    for number, each in enumerate(objects):
        source = ObjectFile()
        source.absorb(each)
        source.absorb(unwind_table(each, each.sections))
        source.absorb(debug_tables(each, each.sections))
        keys: dict[str, str] = {}
        for key, symbol in source.symbols.items():
            if symbol.binding == LOCAL:
                keys[key] = f"{ANONYMOUS}{number}.{key}"
                result.symbols[keys[key]] = symbol
            elif symbol.binding != WEAK or key not in needed:
                result.symbols[key] = symbol
        for section in source.sections:
            section.procedure = None
            section.relocations = [
                (offset, kind, keys.get(key, key), addend)
                for offset, kind, key, addend in section.relocations
            ]
        result.sections += source.sections
    result.symbols.update(chosen)
    return result
