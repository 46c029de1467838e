"""The programs that are measured: GROUP/NAME.c, with its input NAME.in and its output NAME.out.

The first line of each says what it does. A library's driver names the Debian package there, in
brackets, and includes the library's sources by their full paths.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from benchmarks.tools import HERE, BenchmarkError

GROUPS: Final = ("kernels", "contest", "libraries")


@dataclass(frozen=True)
class Program:
    source: Path

    @property
    def name(self) -> str:
        return self.source.stem

    @property
    def group(self) -> str:
        return self.source.parent.name

    @property
    def input(self) -> Path:
        return self.source.with_suffix(".in")

    @property
    def output(self) -> Path:
        return self.source.with_suffix(".out")

    def flags(self) -> list[str]:
        """What a C compiler must be told about the program's language."""
        return ["-fwrapv"] if "Signed arithmetic wraps" in self.source.read_text() else []

    def library(self) -> list[Path]:
        """The installed sources that the program includes."""
        text = self.source.read_text()
        paths = [Path(path) for path in re.findall(r'(?m)^#include "(/.*)"', text)]
        for path in paths:
            if not path.exists():
                package = text.partition("(")[2].partition(")")[0]
                raise BenchmarkError(f"{self.name} needs {path}, from Debian's package {package}")
        return paths


PROGRAMS: Final = {
    source.stem: Program(source) for group in GROUPS for source in sorted(HERE.glob(f"{group}/*.c"))
}
