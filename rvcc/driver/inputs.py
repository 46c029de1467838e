"""From the user's files to one syntax module, and the objects and archives that go with it."""

from collections.abc import Sequence
from typing import Final

from rvcc.diagnostics.errors import CompileError, Diagnostic, file_error
from rvcc.diagnostics.source import Source
from rvcc.driver.file_io import STANDARD_INPUT_NAME, STANDARD_STREAM, read_input_file
from rvcc.elf.archive import Archive
from rvcc.elf.model import ObjectFile
from rvcc.llvm.model import syntax
from rvcc.llvm.model.input_limits import MAX_FILE_SIZE
from rvcc.llvm.parse import parser
from rvcc.llvm.parse.input_text import read_source

_LINKER_MAGIC: Final = (b"\x7fELF", b"!<arch>\n", b"!<thin>\n")


class Inputs:
    """Files are told apart by their contents, never by their names."""

    def __init__(self, llvm_dis: list[str]) -> None:
        self._llvm_dis = llvm_dis
        self.sources: list[Source] = []
        self.objects: list[ObjectFile] = []
        self.archives: list[Archive] = []
        self.linker_paths: list[str] = []

    def add(self, name: str, data: bytes) -> None:
        if data.startswith(_LINKER_MAGIC):
            self._add_linker_input(name, data)
        else:
            self.sources.append(read_source(name, data, len(self.sources), self._llvm_dis))

    def _add_linker_input(self, name: str, data: bytes) -> None:
        from rvcc.elf.read import read_input

        if len(data) > MAX_FILE_SIZE:
            raise file_error(name, f"this file is over the limit of {MAX_FILE_SIZE >> 20} MiB")
        found = read_input(name, data)
        if isinstance(found, Archive):
            self.archives.append(found)
        else:
            self.objects.append(found)
        self.linker_paths.append(name)

    def unsanitized_paths(self) -> list[str]:
        """The archives, and the objects that do not call the sanitizer."""
        sanitized = [
            each.name
            for each in self.objects
            if any(name.startswith("__rvcc_sanitize_") for name in each.undefined_names())
        ]
        return [path for path in self.linker_paths if path not in sanitized]

    def refuse_linker_inputs(self, why: str) -> None:
        for path in self.linker_paths:
            raise file_error(path, f"this is compiled code, not LLVM IR, and {why}")


def read_inputs(paths: Sequence[str], llvm_dis: list[str]) -> Inputs:
    inputs = Inputs(llvm_dis)
    for path in paths:
        name = STANDARD_INPUT_NAME if path == STANDARD_STREAM else path
        inputs.add(name, read_input_file(path, MAX_FILE_SIZE))
    return inputs


def parse_and_link(sources: list[Source]) -> syntax.Module:
    """One module, with its bodies still unread. No file's errors hide another's."""
    modules: list[syntax.Module] = []
    failures: list[Diagnostic] = []
    for source in sources:
        try:
            modules.append(parser.parse(source))
        except CompileError as error:
            failures += error.diagnostics
    if failures:
        raise CompileError(failures + [each for it in modules for each in parser.check(it)])
    if len(modules) == 1:
        return modules[0]
    from rvcc.llvm.transform.link import link

    return link(modules)
