"""The debugging sections of one object.

A debugger reads one description of the code: of the IR, or with -gsource of the front end's source.
Reports show both. So the front end's lines are always in `.debug_rvcc_source`, and when a debugger
gets the source, the unit for the IR is kept under other names: `.debug_rvcc_info` and so on.
"""

from struct import pack

from rvcc.debuginfo.details import Details, thaw
from rvcc.debuginfo.ir_unit import Described, describe_ir
from rvcc.debuginfo.unit import Unit, home_of
from rvcc.diagnostics.locations import file_of, line_of
from rvcc.elf.model import ANONYMOUS, PROGBITS, ObjectFile, Section, name_to_bytes


def debug_tables(owner: ObjectFile, sections: list[Section]) -> ObjectFile:
    """The sections that describe the functions among `sections`, which belong to `owner`."""
    tables, files, kept = ObjectFile(), owner.source_files, set(sections)
    functions: list[Described] = []
    for section in sections:
        if files and section.procedure is not None and section.procedure.lines:
            key = f"{ANONYMOUS}lines.{len(functions)}"
            tables.add_label(key, section)
            functions.append((key, section.procedure, thaw(section.procedure.details)))
    if plain := [each for each in functions if not each[2].subprogram]:
        describe_ir(Unit(owner, kept, tables, ".debug_"), files, plain, thaw(owner.details))
    if with_source := [each for each in functions if each[2].subprogram]:
        from rvcc.debuginfo.source_unit import describe_source

        assert owner.locations is not None
        describe_source(Unit(owner, kept, tables, ".debug_"), owner.locations, with_source)
        describe_ir(Unit(owner, kept, tables, ".debug_rvcc_"), files, with_source, Details())
    if positions := _source_lines(files, functions):
        tables.sections.append(Section(".debug_rvcc_source", PROGBITS, 0, 1, positions))
    return tables


def _source_lines(files: list[str], functions: list[Described]) -> bytes:
    """For each pair of files: the folder that both count from, the IR's path and the source's, each
    with a NUL; a count; and that many pairs of lines. The numbers have four bytes.
    """
    pairs: dict[tuple[int, str], dict[int, int]] = {}
    for _, _, details in functions:
        for path, lines in details.positions.items():
            for origin, line in lines:
                pairs.setdefault((file_of(origin), path), {})[line_of(origin)] = line
    records: list[bytes] = []
    for (file, path), by_line in pairs.items():
        names = [home_of(files), files[file], path]
        numbers = [number for pair in by_line.items() for number in pair]
        records.append(name_to_bytes("\0".join(names)))
        records.append(pack(f"<xI{len(numbers)}I", len(by_line), *numbers))
    return b"".join(records)
