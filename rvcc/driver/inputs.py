"""From the user's files to one syntax module, and the other code that goes with it."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from rvcc.diagnostics.decoding import decode_text, encode_text
from rvcc.diagnostics.errors import CompileError, Diagnostic, file_error
from rvcc.diagnostics.source import Source
from rvcc.driver.file_io import STANDARD_INPUT_NAME, STANDARD_STREAM, read_input_file
from rvcc.driver.file_kinds import kind_of
from rvcc.driver.options import Options
from rvcc.elf.archive import Archive
from rvcc.elf.model import ObjectFile
from rvcc.llvm.model import syntax
from rvcc.llvm.model.datalayout import RISCV_LAYOUTS, DataLayout
from rvcc.llvm.model.input_limits import MAX_FILE_SIZE
from rvcc.llvm.model.types import TypeTable
from rvcc.llvm.parse import parser
from rvcc.llvm.parse.input_text import read_source
from rvcc.target.target import Target

if TYPE_CHECKING:
    from rvcc.asm.assembler import Assembled

_STREAM_FOLDERS: Final = ("/dev", "/dev/fd", "/proc/self/fd")


class Inputs:
    """Files are told apart by their contents. `sources` are those of IR."""

    def __init__(self, llvm_dis: list[str]) -> None:
        self._llvm_dis = llvm_dis
        self.sources: list[Source] = []
        self.assembly: list[Source] = []
        self.assembled: list[Assembled] = []
        self._homes: dict[str, str] = {}  # The folder that each file of assembly may read from.
        self.objects: list[ObjectFile] = []
        self.archives: list[Archive] = []
        self.linker_paths: list[str] = []

    def add(self, name: str, data: bytes, is_file: bool = True) -> None:
        kind = kind_of(data, name)
        if kind == "ir":
            self.sources.append(read_source(name, data, len(self.sources), self._llvm_dis))
        elif len(data) > MAX_FILE_SIZE:
            raise file_error(name, f"this file is over the limit of {MAX_FILE_SIZE >> 20} MiB")
        elif kind == "assembly":
            self.assembly.append(Source(name, decode_text(data)))
            folder = os.path.dirname(name)
            if is_file and name != STANDARD_INPUT_NAME and folder not in _STREAM_FOLDERS:
                self._homes[name] = folder or os.curdir
        else:
            self._add_linker_input(name, data)

    def confine_to(self, submission: str) -> None:
        """Let the assembly in a submission, which may be a single file, read just what is in it."""
        for name in self._homes:
            if (os.path.abspath(name) + os.sep).startswith(
                os.path.join(os.path.abspath(submission), "")
            ):
                self._homes[name] = submission

    def assemble(self, target: Target, options: Options) -> list[Diagnostic]:
        """Fill in `assembled`, and return the errors and warnings of all the files."""
        self.assembled = []
        if not self.assembly:
            return []
        from rvcc.asm.assembler import assemble_file
        from rvcc.driver.float_calls import check_float_calls

        for source in self.assembly:
            home = [self._homes[source.name]] if source.name in self._homes else []
            folders = home + options.include_dirs
            self.assembled.append(assemble_file(source, target, folders, bool(options.march)))
        found = [each for it in self.assembled for each in it.diagnostics]
        return found + check_float_calls(self.assembled, target)

    def all_objects(self) -> list[ObjectFile]:
        return [*[each.object for each in self.assembled], *self.objects]

    def included_paths(self) -> list[str]:
        return [path for each in self.assembled for path in each.others]

    def texts(self) -> dict[str, bytes]:
        """Every file that a line table may name, for reports to quote."""
        sources = [*self.sources, *[source for it in self.assembled for source in it.sources]]
        return {source.name: encode_text(source.text) for source in sources}

    def _add_linker_input(self, name: str, data: bytes) -> None:
        from rvcc.elf.read import read_input

        found = read_input(name, data)
        if isinstance(found, Archive):
            self.archives.append(found)
        else:
            self.objects.append(found)
        self.linker_paths.append(name)

    def unsanitized_paths(self) -> list[str]:
        """The archives, and the objects that do not call the sanitizer."""
        from rvcc.driver.checked_code import MARK_SECTION

        sanitized = [
            each.name
            for each in self.objects
            if any(name.startswith("__rvcc_sanitize_") for name in each.undefined_names())
            or any(section.name == MARK_SECTION for section in each.sections)
        ]
        return [path for path in self.linker_paths if path not in sanitized]

    def refuse_linker_inputs(self, why: str) -> None:
        for path in self.linker_paths:
            raise file_error(path, f"this is compiled code, not LLVM IR, and {why}")

    def refuse_assembly(self, why: str) -> None:
        for source in self.assembly:
            raise file_error(source.name, f"this is assembly, not LLVM IR, and {why}")


def read_inputs(paths: Sequence[str], llvm_dis: list[str]) -> Inputs:
    inputs = Inputs(llvm_dis)
    for path in paths:
        name = STANDARD_INPUT_NAME if path == STANDARD_STREAM else path
        inputs.add(name, read_input_file(path, MAX_FILE_SIZE))
    return inputs


def parse_and_link(sources: list[Source], xlen: int = 64) -> syntax.Module:
    """One module, with its bodies still unread. No file's errors hide another's.

    `xlen` is the width of a pointer in a file that does not give one.
    """
    modules: list[syntax.Module] = []
    failures: list[Diagnostic] = []
    for source in sources:
        try:
            modules.append(parser.parse(source, xlen))
        except CompileError as error:
            failures += error.diagnostics
    if failures:
        raise CompileError(failures + [each for it in modules for each in parser.check(it)])
    if not modules:
        return syntax.Module([], TypeTable(DataLayout(RISCV_LAYOUTS[xlen])))
    if len(modules) == 1:
        return modules[0]
    from rvcc.llvm.transform.link import link

    return link(modules)
