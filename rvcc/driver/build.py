"""From inputs to the bytes of one output. The command line and the API both come through here."""

from rvcc.diagnostics.decoding import encode_text
from rvcc.diagnostics.errors import NOTE, CompileError, Diagnostic, Span
from rvcc.driver.guard import guarded
from rvcc.driver.inputs import Inputs, parse_and_link
from rvcc.driver.linking import Linking
from rvcc.driver.options import Options, Output, apply_policy, has_errors
from rvcc.driver.targets import choose_target
from rvcc.driver.translate import Translation
from rvcc.elf.image import Image, image_of
from rvcc.elf.link.partial import join
from rvcc.elf.model import ObjectFile
from rvcc.elf.write import write_object
from rvcc.llvm.model.runtime_functions import SYSY, runtime_function
from rvcc.llvm.parse import parser
from rvcc.pipeline.monitor import Monitor
from rvcc.target.tuning import SIZE, SPEED


def build(inputs: Inputs, output: Output, options: Options, monitor: Monitor) -> bytes:
    """Raises an `RvccError`. Warnings and notes go to `monitor`."""
    image = build_image(inputs, output, options, monitor)
    with guarded(inputs.sources, monitor):
        return image.to_bytes()


def build_image(inputs: Inputs, output: Output, options: Options, monitor: Monitor) -> Image:
    """Like `build`, but sparse: the zeros of a large array take no memory."""
    with guarded(inputs.sources, monitor):
        if output != "executable":
            inputs.refuse_linker_inputs("only an executable can be linked with it")
        if output in ("assembly", "llvm"):
            inputs.refuse_assembly("only an object or an executable can be made of it")
        job = _Build(inputs, options, monitor)
        try:
            return job.produce(output)
        except CompileError:
            # Compiling stops at the first faulty function; report the errors of all.
            job.check()
            raise


class _Build:
    def __init__(self, inputs: Inputs, options: Options, monitor: Monitor) -> None:
        self._inputs = inputs
        self._options = options
        self._monitor = monitor
        self._checked = False
        self._target = target = choose_target(inputs, options)
        monitor.enter("assemble")
        found = apply_policy(inputs.assemble(target, options), options.warnings)
        for file in inputs.assembled if options.strip else []:
            file.object.source_files = []
        monitor.enter("parse")
        try:
            self._module = parse_and_link(inputs.sources, target.xlen)
        except CompileError as error:
            raise CompileError(found + error.diagnostics) from None
        self._report(found + parser.check(self._module) if has_errors(found) else found)
        self._level = options.level if inputs.sources else 0

    def check(self) -> None:
        """Read the whole module for its errors and warnings, which only some modules need."""
        if self._checked:
            return
        self._checked = True
        self._monitor.enter("parse")
        self._report(parser.check(self._module))

    def _report(self, diagnostics: list[Diagnostic]) -> None:
        diagnostics = apply_policy(diagnostics, self._options.warnings)
        if has_errors(diagnostics):
            raise CompileError(diagnostics)
        self._monitor.report(diagnostics)

    def produce(self, output: Output) -> Image:
        if output == "llvm":
            from rvcc.llvm.print.printer import print_module

            self.check()
            return image_of(encode_text(print_module(self._module)))
        if output == "executable":
            return self._executable()
        self._sanitize()
        translation = self._translate(None)
        if output == "object":
            result = write_object(self._joined(translation))
        else:
            result = image_of(translation.to_assembly(not self._options.strip))
        if translation.has_warnings:
            self.check()
        return result

    def _joined(self, translation: Translation) -> ObjectFile:
        objects = self._inputs.all_objects()
        if self._inputs.sources:
            objects.insert(0, translation.to_object(False, not self._options.strip))
        return join(objects) if len(objects) > 1 else objects[0]

    def _sanitize(self) -> None:
        if not self._options.sanitize:
            return
        from rvcc.driver.checked_code import check_assembly
        from rvcc.sanitize import instrument

        self.check()
        self._monitor.enter("sanitize")
        if self._inputs.sources or not self._inputs.assembly:
            instrument(self._module)
        self._report(check_assembly([each.object for each in self._inputs.assembled]))
        message = "this is already compiled, so --sanitize cannot add checks to it"
        help = "give its IR instead, or compile it with `rvcc --sanitize -c`"
        unchecked = self._inputs.unsanitized_paths()
        self._report([Diagnostic(NOTE, message, Span(path), help) for path in unchecked])

    def _translate(self, exported: set[str] | None) -> Translation:
        options = self._options
        tuning = SIZE if options.small else SPEED
        return Translation(
            self._module,
            self._level,
            exported,
            options.jobs,
            self._monitor,
            options.as_written,
            tuning,
            self._target,
            options.debug_source,
        )

    def _executable(self) -> Image:
        linking = Linking(self._inputs, self._module, self._target, self._options, self._monitor)
        exported = linking.exported_names()
        if self._module.generated and not self._monitor.sees_everything:
            from rvcc.llvm.transform.pruning import prune

            prune(self._module, exported)
        self._sanitize()
        translation = self._translate(exported)
        # The undefined symbols are known before code generation only if the optimiser ran.
        own_link = self._level > 0 and linking.is_plain(translation.outside_names(), [])
        program = self._object(translation, own_link)
        if own_link and not linking.is_plain(program.undefined_names(), program.defined_names()):
            # Assembly text has named something in the C library, or is where the program starts.
            program = self._object(self._translate(exported), False)
        self._note_sysy(program)
        return linking.link(program)

    def _object(self, translation: Translation, own_link: bool) -> ObjectFile:
        program = translation.to_object(own_link, not self._options.strip)
        if translation.has_warnings:
            self.check()
        return program

    def _note_sysy(self, program: ObjectFile) -> None:
        objects = [program, *[file.object for file in self._inputs.assembled]]
        defined = {name for each in objects for name in each.defined_names()}
        used = [
            "@" * (each is program) + name
            for each in objects
            for name in each.undefined_names()
            if runtime_function(name).flags & SYSY and name not in defined
        ]
        if used and self._options.runtime == "default":
            message = (
                f"`{used[0]}` is SysY's; for SysY's putint and putfloat too, "
                "which print no newline, add `--runtime sysy`"
            )
            self._report([Diagnostic(NOTE, message)])
