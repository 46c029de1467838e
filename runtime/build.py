"""Turn the runtime's C into the IR that is committed under ir/, so that users need no clang.

A library is its files compiled as one, in the order listed: a file may use what an earlier one
defines. The IR is stripped of whatever depends on the build of clang or tells rvcc nothing.
There is one for each width: no function passes a struct of floats, so it suits every ABI.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Final

HERE: Final = Path(__file__).resolve().parent

# Each library, and the C that it is made of.
LIBRARIES: Final = {
    "libc": "common/report common/darwin common/zig libc/start libc/memory libc/strings "
    "libc/heap libc/streams libc/directives libc/decimal libc/printf libc/printf_real libc/numbers "
    "libc/scanf libc/hardening libc/host_names",
    "arithmetic": "arithmetic/integers arithmetic/rv32 arithmetic/real arithmetic/conversions "
    "arithmetic/quad arithmetic/rounding",
    "atomics": "arithmetic/atomics",
    "intrinsics": "arithmetic/intrinsics",
    "soft_float": "soft/single soft/packing soft/operations soft/integers soft/formats",
    "soft_double": "soft/double soft/packing soft/operations soft/integers",
    "hosted": "common/report common/darwin common/zig hosted/bridge hosted/host_names",
    "course": "course/functions course/timers",
    "tutorial": "course/tutorial",
    "sysy": "course/sysy",
    "buaa": "course/buaa",
    "sanitizer": "sanitizer/reports sanitizer/objects sanitizer/accesses sanitizer/heap "
    "sanitizer/library",
    "support": "support",
}

WIDTHS: Final = (64, 32)

FLAGS: Final = (
    "-fforce-enable-int128 -std=gnu23 -O2 -Iinclude -nostdlibinc -ffreestanding "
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
FLOATING_POINT: Final = re.compile(
    r"= (f(add|sub|mul|div|cmp|p\w+)|[su]itofp) .*|@llvm.*\.f(32|64)\b"
)


def compact(ir: str) -> str:
    lines = [line for line in NOISE.sub("", ir).splitlines() if line]
    code = [line for line in lines if not line.startswith("!")]
    used = set(re.findall(r"!\d+", "\n".join(code)))
    metadata = [line for line in lines if line.split()[0] in used]
    if any(re.search(r"!\d", line.partition("=")[2]) for line in metadata):
        raise SystemExit("the runtime's IR has nested metadata: add its kind to NOISE")
    return "\n".join(code + metadata) + "\n"


def path_of(name: str, xlen: int) -> Path:
    if name == "support":
        return HERE.parent / "rvcc" / "lower" / f"support{xlen}.ll"
    return HERE / "ir" / f"rv{xlen}" / f"{name}.ll"


def translate(name: str, xlen: int, clang: str = "clang-22") -> str:
    unit = "".join(f'#include "{file}.c"\n' for file in LIBRARIES[name].split())
    is_soft = name.startswith("soft")
    flags = [f"--target=riscv{xlen}-linux-gnu", f"-march=rv{xlen}gc", *FLAGS.split()]
    done = subprocess.run(
        [clang, *flags, *["-mno-implicit-float"] * is_soft],
        input=unit,
        stdout=subprocess.PIPE,
        text=True,
        cwd=HERE,
    )
    if done.returncode:
        raise SystemExit(f"clang could not compile the library '{name}'")
    if "@llvm.mem" in done.stdout:
        raise SystemExit(f"'{name}' would call memcpy or memset by a name that programs may define")
    if is_soft and (found := FLOATING_POINT.search(done.stdout)):
        raise SystemExit(f"'{name}' would call itself for `{found[0]}`")
    return "; Made from C by runtime/build.py. Do not edit.\n" + compact(done.stdout)


if __name__ == "__main__":
    for library in LIBRARIES:
        for width in WIDTHS:
            path_of(library, width).write_text(translate(library, width, *sys.argv[1:]))
