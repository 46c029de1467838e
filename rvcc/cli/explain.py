"""`rvcc explain FILE...`: write a web page about a program's compilation and its run."""

import argparse
import os
from typing import Final

import emu
from rvcc.cli.arguments import (
    Paths,
    add_compile_options,
    compile_options,
    new_parser,
    split_arguments,
)
from rvcc.cli.messages import print_diagnostics
from rvcc.cli.quoting import quotable_files
from rvcc.cli.run_flags import add_input_option, add_limit_options, add_sandbox_option, given_input
from rvcc.diagnostics.errors import NOTE, Diagnostic, RvccError
from rvcc.diagnostics.render import render
from rvcc.driver.build import build
from rvcc.driver.file_io import STANDARD_STREAM, output_name, refuse_overwriting, write_output
from rvcc.driver.inputs import Inputs, parse_and_link, read_inputs
from rvcc.driver.options import Options
from rvcc.driver.targets import choose_target
from rvcc.explain.page import write_page
from rvcc.explain.page_data import PageData
from rvcc.explain.recorder import Recorder
from rvcc.explain.run import Run
from rvcc.run_limits import apply_limit_options, unattended_limits
from rvcc.target.target import RV64GC, Target

_DESCRIPTION: Final = """\
Compile and run a program, and write one self-contained web page: the IR and its assembly, linked
line to line, with how often each ran; each function's flow graph; and the function after each pass.

Assembly is shown beside the instructions that it became. A file with no main is compiled as with
-c, and is not run."""

_EXAMPLES: Final = """\
  rvcc explain gcd.ll                          writes gcd.html
  rvcc explain -O0 gcd.ll -o slow.html
  rvcc explain sort.ll -- 1000 < numbers.txt   with an argument and input"""


def _parser() -> argparse.ArgumentParser:
    parser = new_parser("explain", _DESCRIPTION, _EXAMPLES)
    parser.usage = "rvcc explain FILE... [-o PAGE] [options] [-- ARGUMENTS]"
    parser.add_argument(
        "files", nargs="+", action=Paths, metavar="FILE", help="files to compile and link"
    )
    parser.add_argument("-o", dest="path", metavar="PAGE", help="default: NAME.html; - is stdout")
    parser.add_argument("--no-run", action="store_true", help="compile as with -c; show no counts")
    add_input_option(parser)
    add_sandbox_option(parser)
    add_limit_options(parser)
    add_compile_options(parser)
    return parser


def main(arguments: list[str]) -> int:
    own, program_arguments = split_arguments(arguments)
    flags = _parser().parse_intermixed_args(own)
    options = compile_options(flags)
    options.strip = False  # The profile needs symbols and lines.
    path = output_name(flags.files[0], ".html") if flags.path is None else flags.path
    protected = [*flags.files, *filter(None, [options.config.path, flags.input])]
    refuse_overwriting(path, protected)
    inputs = read_inputs(flags.files, options.config.llvm_dis)
    if not (inputs.sources or inputs.assembly):
        inputs.refuse_linker_inputs("`rvcc explain` starts from IR or assembly")

    target = choose_target(inputs, options)
    module = parse_and_link(inputs.sources, target.xlen)
    recorder = Recorder(module)
    has_main = any(function.name == "main" for function in module.functions)
    inputs.assemble(target, options)
    has_main |= any(
        file.definition("main") or file.definition("_start") for file in inputs.assembled
    )
    run, notes = None, []
    if flags.no_run or not (has_main or inputs.linker_paths):
        build(inputs, "object", options, recorder)
    else:
        executable = build(inputs, "executable", options, recorder)
        result = _profile(executable, program_arguments, inputs, flags, options)
        run = Run(executable, result)
        if result.ending != "exit" and options.warnings != "ignore":
            cause = result.report.partition("\n")[0]
            notes.append(Diagnostic(NOTE, f"the page shows a run that was cut short: {cause}"))
    print_diagnostics(recorder.diagnostics + notes)

    data = PageData(module, recorder.records, run, quotable_files(flags))
    for file in inputs.assembled:
        data.add_assembly(file, target.xlen)
    facts = data.gather()
    facts["target"] = f"RV{target.xlen}"
    facts["flags"] = _flags_of(options) + _flags_for(target)
    facts["messages"] = render(recorder.diagnostics, False)
    protected += inputs.included_paths()
    write_output(path, write_page(_title(inputs), facts), protected)
    return 0


def _title(inputs: Inputs) -> str:
    paths = [each.name for each in [*inputs.sources, *inputs.assembly]]
    names = [os.path.basename(path) for path in paths]
    return ", ".join(names if len(set(names)) == len(names) else paths)


def _flags_of(options: Options) -> str:
    is_optimised = options.level > 0
    level = "-Os" if is_optimised and options.small else f"-O{options.level}"
    as_written = " --as-written" * (is_optimised and options.as_written)
    return level + as_written + " --sanitize" * options.sanitize


def _flags_for(target: Target) -> str:
    is_default = (target.march(), target.abi) == (RV64GC.march(), RV64GC.abi)
    return "" if is_default else f" -march={target.march()} -mabi={target.abi}"


def _profile(
    executable: bytes,
    arguments: list[str],
    inputs: Inputs,
    flags: argparse.Namespace,
    options: Options,
) -> emu.Result:
    stdin = given_input(flags)
    # A prompt would go to the page, so nobody at a terminal could know what to type.
    if stdin is None and (STANDARD_STREAM in flags.files or os.isatty(0)):
        stdin = b""
    try:
        return emu.run(
            executable,
            arguments,
            name=[*inputs.sources, *inputs.assembly][0].name,
            stdin=stdin,
            limits=apply_limit_options(flags, unattended_limits(options.config)),
            allow_dirs=flags.allow_dir,
            profile=True,
            sources=inputs.texts(),
            quotable=quotable_files(flags),
        )
    except emu.EmulatorError as error:
        raise RvccError(str(error)) from None
