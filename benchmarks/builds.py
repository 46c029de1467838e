"""Build a benchmark with rvcc, LLVM or GCC, and measure the result.

A benchmark is NAME.c, with NAME.out and perhaps NAME.in. clang turns it into IR of two forms:
`optimized` by -O2, and `raw`, the allocas, loads and stores that a simple front end emits.
"""

import io
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from elftools.elf.elffile import ELFFile

from benchmarks.count import execute
from benchmarks.tools import CLANG, GCC, HERE, LLC, BenchmarkError, cached, run

FORMS: Final = ("optimized", "raw")
KERNELS: Final = sorted((HERE / "kernels").glob("*.c"))
EXTRA: Final = sorted((HERE / "extra").glob("*.c"))
DUKTAPE: Final = HERE / "duktape.c"
SOURCES: Final = {source.stem: source for source in (*KERNELS, *EXTRA, DUKTAPE)}
RVCC: Final = (sys.executable, "-m", "rvcc", "-O2")


@dataclass(frozen=True)
class Build:
    """An executable, and the object that holds the benchmark's own code."""

    executable: Path
    object: Path


def to_ir(source: Path, form: str) -> Path:
    def translate(path: Path) -> None:
        level = ("-O2",) if form == "optimized" else ("-O0", "-Xclang", "-disable-O0-optnone")
        text = run(*CLANG, *level, "-S", "-emit-llvm", source, "-o", "-")
        if form == "raw":
            text = re.sub(rb"(?m)^(attributes #.*?) noinline\b", rb"\1", text)
        path.write_bytes(text)

    return cached(f"{source.stem}.{form}.ll", [source], translate)


def link(source: Path, object_file: Path, executable: Path) -> None:
    """Duktape needs glibc; a kernel needs only start-up code, putint and getint."""
    support = ("-lm",) if source == DUKTAPE else ("-nostartfiles", HERE / "start.c")
    run(*GCC, "-O2", object_file, *support, "-o", executable)


def build_with_peer(source: Path, peer: str, form: str) -> Build:
    """LLVM is llc -O2, after opt -O2 if the IR is raw. GCC starts from the C source."""

    def compile_to(path: Path) -> None:
        if peer == "gcc":
            run(*GCC, "-O2", "-c", source, "-o", path)
            return
        ir = to_ir(source, form)
        if form == "raw":
            run("opt-22", "-O2", ir, "-o", path.with_suffix(".bc"))
            ir = path.with_suffix(".bc")
        run(*LLC, "-O2", ir, "-o", path)

    name = "gcc" if peer == "gcc" else f"llvm-{form}"
    object_file = cached(f"{name}.o", [source], compile_to)
    inputs = [object_file, HERE / "start.c"]
    executable = cached(f"{name}.elf", inputs, lambda path: link(source, object_file, path))
    return Build(executable, object_file)


def build_with_rvcc(source: Path, form: str, folder: Path, *, sized: bool) -> Build:
    """The object is made only if it is `sized` or needed for the link."""
    ir = to_ir(source, form)
    build = Build(folder / f"{ir.stem}.elf", folder / f"{ir.stem}.o")
    if sized or source == DUKTAPE:
        run(*RVCC, "-c", ir, "-o", build.object)
    if source == DUKTAPE:
        link(source, build.object, build.executable)
    else:
        run(*RVCC, ir, "-o", build.executable)
    return build


def instruction_costs(source: Path, build: Build) -> dict[int, int]:
    """The weighted count of each instruction, provided that the answer is right."""
    input_file = source.with_suffix(".in")
    execution = execute(build.executable, input_file.read_bytes() if input_file.exists() else b"")
    if execution.status or execution.output != source.with_suffix(".out").read_bytes():
        raise BenchmarkError(f"{build.executable.name}: wrong output or exit status")
    return execution.costs


def peer_instructions(source: Path, build: Build) -> int:
    def count(path: Path) -> None:
        path.write_text(str(sum(instruction_costs(source, build).values())))

    inputs = [build.executable, HERE / "count.py", *sorted(source.parent.glob(f"{source.stem}.*"))]
    return int(cached("count", inputs, count).read_text())


def code_size(build: Build) -> int:
    sections = ELFFile(io.BytesIO(build.object.read_bytes())).iter_sections()
    return sum(section["sh_size"] for section in sections if section.name.startswith(".text"))
