"""Make an executable: with our own linker and runtime if they suffice, else with a full libc."""

from typing import Final

from rvcc.diagnostics.errors import CompileError
from rvcc.driver.inputs import Inputs
from rvcc.driver.monitor import Monitor
from rvcc.driver.options import Options
from rvcc.driver.runtime import library_names, load_runtime
from rvcc.elf.archive import Archive
from rvcc.elf.link import link
from rvcc.elf.objects import ObjectFile
from rvcc.elf.resolve import missing_names, names_used
from rvcc.llvm import syntax

# C++'s operators new and delete: libstdc++ must call the program's own, if it has them.
_REPLACEABLE: Final = ("_Znw", "_Zna", "_Zdl", "_Zda")


class Linking:
    """Everything that the program of `module` will be linked with."""

    def __init__(
        self, inputs: Inputs, module: syntax.Module, options: Options, monitor: Monitor
    ) -> None:
        self._inputs = inputs
        self._module = module
        self._options = options
        self._monitor = monitor
        self._defined = [each.name for each in module.globals.values() if each.is_defined]
        self._runtime: list[Archive] = []

    def _archives(self) -> list[Archive]:
        self._runtime = self._runtime or self._load(full_libc=False)
        return [*self._inputs.archives, *self._runtime]

    def _load(self, full_libc: bool) -> list[Archive]:
        names = library_names(self._options, full_libc)
        return [load_runtime(name, self._monitor) for name in names]

    def exported_names(self) -> set[str]:
        """The names that other code may use. All the rest are the optimiser's to change."""
        declared = [each.name for each in self._module.globals.values() if not each.is_defined]
        return {
            "main",
            *[name for name in self._defined if name.startswith(_REPLACEABLE)],
            *names_used(["main", *declared], self._inputs.objects, self._inputs.archives),
        }

    def can_provide(self, names: list[str]) -> bool:
        return not self._missing(names)

    def _missing(self, names: list[str]) -> list[str]:
        wanted = ["main", *names]
        return missing_names(wanted, self._defined, self._inputs.objects, self._archives())

    def link(self, program: ObjectFile) -> bytes:
        missing = self._missing(program.undefined_names())
        self._monitor.enter("link")
        if not missing:
            return link([program, *self._inputs.objects], self._archives(), self._options.strip)
        return self._link_with_libc(program, missing)

    def _link_with_libc(self, program: ObjectFile, missing: list[str]) -> bytes:
        from rvcc.driver.libc import UndefinedNames, find_linker, link_with_libc
        from rvcc.elf.write import write_object

        command = find_linker(self._options.config.link)
        if command is None or "main" in missing:
            raise self._undefined(missing, tried_libc=False)
        objects = [program, *(it for archive in self._load(True) for it in archive.members())]
        self._monitor.enter("link")
        paths, strip = self._inputs.linker_paths, self._options.strip
        try:
            return link_with_libc(command, [write_object(it) for it in objects], paths, strip)
        except UndefinedNames as error:
            raise self._undefined(error.names, tried_libc=True) from None

    def _undefined(self, names: list[str], tried_libc: bool) -> CompileError:
        from rvcc.driver.undefined import undefined_error

        members = [member for archive in self._runtime for member in archive.members()]
        known = [name for member in members for name in member.defined_names()]
        return undefined_error(names, self._module, known, tried_libc)
