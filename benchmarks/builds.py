"""Build a program with rvcc, LLVM or GCC, and measure the result.

There are three modes. `raw` and `optimized` build for speed: from the allocas, loads and stores
that a simple front end emits, and from the IR of clang -O2. `small` builds the raw IR for size.
"""

import io
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from elftools.elf.elffile import ELFFile

from benchmarks.count import Execution, execute
from benchmarks.programs import Program
from benchmarks.tools import CLANG, GCC, HERE, LLC, BenchmarkError, cached, produce, run

MODES: Final = ("raw", "optimized", "small")
RVCC: Final = (sys.executable, "-P", "-m", "rvcc")
TUNE: Final = "-mtune=sifive-u74"


class Build(NamedTuple):
    executable: Path
    object: Path
    """The program's own code with only `main` visible, which gives the size."""


class Counts(NamedTuple):
    cycles: int
    instructions: int
    size: int
    misaligned: int


def translate(program: Program, *flags: str) -> Path:
    command = (*CLANG, *flags, *program.flags(), "-S", "-emit-llvm", program.source)
    return produce(f"{program.name}.ll", *command, reads=program.library())


def raw_ir(program: Program, *flags: str) -> Path:
    """The IR of clang -O0, without the attributes that forbid optimising it."""
    ir = translate(program, "-O0", "-Xclang", "-disable-O0-optnone", *flags)
    noinline = re.compile(rb"(?m)^(attributes #.*?) noinline\b")
    return cached(
        ir.name, [ir], lambda path: path.write_bytes(noinline.sub(rb"\1", ir.read_bytes()))
    )


def to_ir(program: Program, mode: str) -> Path:
    if mode == "optimized":
        return translate(program, "-O2", TUNE)
    return raw_ir(program, TUNE) if mode == "raw" else raw_ir(program)


def internalize(ir: Path) -> Path:
    passes = ("-passes=internalize,globaldce", "-internalize-public-api-list=main")
    return produce(ir.name, "opt-22", "-S", *passes, ir)


def link(object_file: Path) -> Path:
    course = produce("course.o", *GCC, "-O2", "-c", HERE / "course.c")
    return produce("peer.elf", *GCC, object_file, course, "-lm")


def compile_with_llvm(ir: Path, level: str) -> Path:
    small = ["-force-attribute=optsize"] if level == "Os" else []
    bitcode = produce("llvm.bc", "opt-22", f"-passes=forceattrs,default<{level}>", *small, ir)
    return produce("llvm.o", *LLC, "-O2" if small else f"-{level}", bitcode)


def build_with_llvm(program: Program, mode: str) -> Build:
    """For speed, the faster of the whole program at -O3 and the IR as it is at -O2."""
    ir = to_ir(program, mode)
    whole = compile_with_llvm(internalize(ir), "Os" if mode == "small" else "O3")
    objects = [whole] if mode == "small" else [whole, compile_with_llvm(ir, "O2")]
    builds = [Build(link(each), whole) for each in objects]
    return min(builds, key=lambda build: measure(program, build).cycles)


def build_with_gcc(program: Program, mode: str) -> Build:
    """GCC starts from the C source, so the form of the IR makes no difference to it."""
    level = ["-Os"] if mode == "small" else ["-O2", TUNE]
    command = (*GCC, *level, "-fwhole-program", *program.flags(), "-c", program.source)
    whole = produce("gcc.o", *command, reads=program.library())
    return Build(link(whole), whole)


def build_with_rvcc(program: Program, mode: str, folder: Path, rvcc: Sequence[str] = RVCC) -> Build:
    ir, level = to_ir(program, mode), "-Os" if mode == "small" else "-O2"
    build = Build(folder / "rvcc.elf", folder / "rvcc.o")
    run(*rvcc, "-j1", level, ir, "-o", build.executable)
    run(*rvcc, "-j1", level, "-c", internalize(ir), "-o", build.object)
    return build


def checked_run(program: Program, executable: Path) -> Execution:
    execution = execute(executable, program.input.read_bytes())
    if execution.status or execution.output != program.output.read_bytes():
        raise BenchmarkError(f"{executable.name} gave the wrong output or exit status")
    return execution


def code_size(object_file: Path) -> int:
    sections = ELFFile(io.BytesIO(object_file.read_bytes())).iter_sections()
    return sum(section["sh_size"] for section in sections if section.name.startswith(".text"))


def measure(program: Program, build: Build) -> Counts:
    """The counts of a build, provided that it gives the right answer."""

    def count(path: Path) -> None:
        done = checked_run(program, build.executable)
        counts = Counts(done.cycles, done.instructions, code_size(build.object), done.misaligned)
        path.write_text(json.dumps(counts._asdict()))

    inputs = [*build, program.input, program.output, HERE / "core.c", HERE / "count.py"]
    return Counts(**json.loads(cached("counts.json", inputs, count).read_text()))
