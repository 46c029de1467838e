"""Make an executable: with our own linker and runtime if they suffice, else with a full libc."""

from contextlib import nullcontext
from typing import Final

from rvcc.diagnostics.errors import CompileError, Diagnostic, LocatedError
from rvcc.driver.inputs import Inputs
from rvcc.driver.options import Options, apply_policy
from rvcc.driver.runtime import library_names, load_runtime
from rvcc.elf.archive import Archive
from rvcc.elf.image import Image
from rvcc.elf.link.compatible import require_extensions, require_target
from rvcc.elf.link.linker import link
from rvcc.elf.link.resolve import ENTRY, Selection, missing_names, names_used
from rvcc.elf.model import ObjectFile
from rvcc.elf.write import write_object
from rvcc.llvm.model import syntax
from rvcc.llvm.model.types import FUNCTION, INTEGER, POINTER
from rvcc.lower.libcalls.known_functions import REPLACEABLE
from rvcc.lower.symbols import is_offered
from rvcc.pipeline.monitor import Monitor
from rvcc.target.target import Target

# C++'s operators new and delete: libstdc++ must call the program's own, if it has them.
_OPERATORS: Final = ("_Znw", "_Zna", "_Zdl", "_Zda")


class Linking:
    """Everything that the program of `module` will be linked with."""

    def __init__(
        self,
        inputs: Inputs,
        module: syntax.Module,
        target: Target,
        options: Options,
        monitor: Monitor,
    ) -> None:
        self._inputs = inputs
        self._objects = inputs.all_objects()
        self._module = module
        self._target = target
        self._options = options
        self._monitor = monitor
        self._defined = [each.name for each in module.globals.values() if each.is_defined]
        self._offered = {each.name for each in module.globals.values() if is_offered(each)}
        if ENTRY in self._offered and not _is_entry(module):
            self._offered.remove(ENTRY)
        self._runtime: list[Archive] = []

    def _archives(self) -> list[Archive]:
        self._runtime = self._runtime or self._load(full_libc=False)
        return [*self._inputs.archives, *self._runtime]

    def _load(self, full_libc: bool) -> list[Archive]:
        names = library_names(self._options, self._target, full_libc)
        return [load_runtime(name, self._target, self._monitor) for name in names]

    def exported_names(self) -> set[str]:
        """The symbols that other code may use. The optimiser internalises the rest."""
        declared = [each.name for each in self._module.globals.values() if not each.is_defined]
        exported = {
            "main",
            *[name for name in self._defined if name.startswith(_OPERATORS)],
            *self._offered.intersection([ENTRY]),
            *names_used(["main", *declared], self._objects, self._inputs.archives),
        }
        # The sanitizer's runtime allocates for itself, and must not do so through checked code.
        if self._has_own_allocator() and not self._options.sanitize:
            exported.update(self._offered.intersection(REPLACEABLE))
        return exported

    def _has_own_allocator(self) -> bool:
        """With only one of the pair, blocks would pass from one allocator to the other."""
        if not {"malloc", "free"} <= self._offered:
            return False
        malloc, free = [self._module.globals[name].value_type for name in ("malloc", "free")]
        kinds = [[type.kind for type in each.fields] for each in (malloc, free)]
        return malloc.element.kind == POINTER and kinds == [[INTEGER], [POINTER]]

    def is_plain(self, wanted: list[str], defined: list[str]) -> bool:
        """Whether our linker will make it and our runtime start it, which sets `gp`.

        The program uses the names `wanted`, and defines `defined` beside those of its module.
        """
        in_archives = any(each.member_defining(ENTRY) for each in self._inputs.archives)
        return not (in_archives or self._has_own_entry(defined) or self._missing(wanted, defined))

    def _has_own_entry(self, defined: list[str]) -> bool:
        in_objects = any(ENTRY in each.defined_names() for each in self._objects)
        return in_objects or ENTRY in self._offered or ENTRY in defined

    def _missing(self, wanted: list[str], defined: list[str]) -> list[str]:
        objects, known = self._objects, self._defined + defined
        if not self._has_own_entry(defined):
            return missing_names(["main", *wanted], known, objects, self._archives())
        # The runtime names `main` only in its own `_start`, which the linker will drop.
        uses_main = "main" in wanted or any("main" in each.undefined_names() for each in objects)
        return missing_names(wanted, known + ["main"] * (not uses_main), objects, self._archives())

    def link(self, program: ObjectFile) -> Image:
        has_checked_ir = self._options.sanitize and (
            self._inputs.sources or not self._inputs.assembly
        )
        if has_checked_ir and self._has_own_entry(program.defined_names()):
            start = self._module.globals.get(ENTRY)
            message = "--sanitize cannot set up its checks in a program with its own `_start`"
            help = "start at `@main` instead, or compile without --sanitize"
            raise LocatedError(start.origin if start else 0, message, help)
        missing = self._missing(program.undefined_names(), program.defined_names())
        self._monitor.enter("link")
        if self._inputs.linker_paths:
            self._check_compiled_inputs(program)
        if not missing:
            return link([program, *self._objects], self._archives(), self._options.strip)
        return self._link_with_libc(program, missing)

    def _check_compiled_inputs(self, program: ObjectFile) -> None:
        """The user's objects, and the members that are needed, whichever linker takes them."""
        own = [program, *[each.object for each in self._inputs.assembled]]
        objects = [*own, *self._inputs.objects]
        for each in Selection(["main", ENTRY], [], objects, self._inputs.archives).objects():
            require_target(each, self._target)
            if self._options.march and each not in own:
                require_extensions(each, self._target)

    def _link_with_libc(self, program: ObjectFile, missing: list[str]) -> Image:
        from rvcc.driver.libc import UndefinedNames, find_linker, link_with_libc
        from rvcc.driver.zig import Zig

        command = find_linker(self._options.config.link, self._target)
        if command is None or "main" in missing:
            raise self._undefined(missing, tried_libc=False)
        zig = Zig(self._target)
        uses_zig = command == zig.command
        if uses_zig and (unknown := zig.lacks(missing)):
            raise self._undefined(unknown, tried_libc=True)
        linking = zig.linking(missing, self._note) if uses_zig else nullcontext()
        objects = [program, *[each.object for each in self._inputs.assembled]]
        objects += [it for archive in self._load(True) for it in archive.members()]
        self._monitor.enter("link")
        flags = ["-s"] * self._options.strip
        if self._has_own_entry(program.defined_names()):
            flags += ["-nostartfiles", "-Wl,--no-relax"]  # Relaxed code would rely on `gp`.
        try:
            images = [write_object(each) for each in objects]
            with linking:
                image = link_with_libc(command, images, self._inputs.linker_paths, flags)
        except UndefinedNames as error:
            raise self._undefined(error.names, tried_libc=True) from None
        return zig.finish(image) if uses_zig else image

    def _note(self, note: Diagnostic) -> None:
        self._monitor.report(apply_policy([note], self._options.warnings))

    def _undefined(self, names: list[str], tried_libc: bool) -> CompileError:
        from rvcc.driver.undefined import undefined_error

        members = [member for archive in self._runtime for member in archive.members()]
        known = [name for member in members for name in member.defined_names()]
        return undefined_error(names, self._module, self._inputs.assembled, known, tried_libc)


def _is_entry(module: syntax.Module) -> bool:
    """Whether its `_start` is the entry point, and not a variable or an ordinary function."""
    start = module.globals[ENTRY]
    if start.value_type.kind != FUNCTION:
        return False
    bodies = [each.definition for each in module.functions if each is not start]
    return "main" not in module.globals or not any(it and start in it.mentions() for it in bodies)
