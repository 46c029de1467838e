"""Turn the runtime's C into the IR that is committed under ir/, so that users need no clang.

A library is its files compiled as one, in the order listed: a file may use what an earlier one
defines. The IR is stripped of whatever depends on the build of clang or tells rvcc nothing.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Final

HERE: Final = Path(__file__).resolve().parent

# Each file of IR, and the C that it is made of.
LIBRARIES: Final = {
    "ir/rv64/libc.ll": "common/report common/darwin common/zig libc/start libc/memory libc/strings "
    "libc/heap libc/streams libc/directives libc/decimal libc/printf libc/printf_real libc/numbers "
    "libc/scanf libc/hardening libc/host_names",
    "ir/rv64/arithmetic.ll": "arithmetic/integers arithmetic/real arithmetic/conversions "
    "arithmetic/quad arithmetic/rounding",
    "ir/rv64/hosted.ll": "common/report common/darwin common/zig hosted/bridge hosted/host_names",
    "ir/rv64/course.ll": "course/functions course/timers",
    "ir/rv64/tutorial.ll": "course/tutorial",
    "ir/rv64/sysy.ll": "course/sysy",
    "ir/rv64/buaa.ll": "course/buaa",
    "ir/rv64/sanitizer.ll": "sanitizer/reports sanitizer/objects sanitizer/accesses sanitizer/heap "
    "sanitizer/library",
    "../rvcc/lower/support.ll": "support",
}

FLAGS: Final = (
    "--target=riscv64-linux-gnu -march=rv64gc -std=gnu23 -O2 -Iinclude -nostdlibinc -ffreestanding "
    "-fno-pic -fno-stack-protector -fno-strict-aliasing -fno-math-errno -ffp-contract=off "
    "-fno-unroll-loops -fno-vectorize -fno-slp-vectorize -mllvm -inline-threshold=40 "
    "-Wall -Werror -S -emit-llvm -o - -x c -"
)

NOISE: Final = re.compile(
    r"""^(?:;|source_filename|!llvm\.).*
    | \ +;\ preds\ =.*
    | ,\ !(?:llvm\.loop|srcloc)\ !\d+
    | \ "[a-z-]+"="[^"\n]*"
    | \ (?:dso_local|local_unnamed_addr|noundef)\b(?!\ !)
    | ^.*@llvm\.(?:lifetime|experimental\.noalias).*""",
    re.MULTILINE | re.VERBOSE,
)


def compact(ir: str) -> str:
    lines = [line for line in NOISE.sub("", ir).splitlines() if line]
    code = [line for line in lines if not line.startswith("!")]
    used = set(re.findall(r"!\d+", "\n".join(code)))
    metadata = [line for line in lines if line.split()[0] in used]
    if any(re.search(r"!\d", line.partition("=")[2]) for line in metadata):
        raise SystemExit("the runtime's IR has nested metadata: add its kind to NOISE")
    return "\n".join(code + metadata) + "\n"


def translate(name: str, clang: str = "clang-22") -> str:
    unit = "".join(f'#include "{file}.c"\n' for file in LIBRARIES[name].split())
    done = subprocess.run(
        [clang, *FLAGS.split()], input=unit, stdout=subprocess.PIPE, text=True, cwd=HERE
    )
    if done.returncode:
        raise SystemExit(f"clang could not compile the library '{name}'")
    if "@llvm.mem" in done.stdout:
        raise SystemExit(f"'{name}' would call memcpy or memset by a name that programs may define")
    return "; Made from C by runtime/build.py. Do not edit.\n" + compact(done.stdout)


if __name__ == "__main__":
    for library in LIBRARIES:
        (HERE / library).write_text(translate(library, *sys.argv[1:]))
