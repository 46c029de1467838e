"""The two steps of building rvcc that pyproject.toml cannot state.

1. config.toml and runtime/ go inside the package, with the runtime compiled by rvcc itself.
2. If there is a C compiler, mypyc compiles the hot packages. RVCC_PURE=1 leaves this out, and
   RVCC_PURE=0 insists on it, as a published wheel must. Windows compiles only when told to.

An editable install does neither: it reads the checkout, and keeps the runtime in a cache.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError

HOT_PACKAGES = (
    "support", "llvm", "ir", "analysis", "lower", "opt", "target", "riscv", "elf", "debuginfo",
    "pipeline",  # Compiled code imports the passes directly, not through a stub for each.
)  # fmt: skip
# Within those, what an ordinary compile never runs would only make the build longer.
# A module that is left out cannot subclass a class that is compiled.
COLD_MODULES = re.compile(
    r"__init__|llvm/(advice|print)|check/formats|mistakes|input_limits|ir/(reader|printer|verify)"
    r"|regalloc/check|mir/printer|inline_assembly|elf/read|rvcc/support/(?!bits|graph)"
    r"|pipeline/(?!table|unoptimised)|debuginfo/(metadata|source)|/source_(locations|variables)"
)
PURE = os.environ.get("RVCC_PURE", "")
# Under pipx the current folder is not on the path.
COMPILE_RUNTIME = """import sys; sys.path.insert(0, ".")
from rvcc.driver.runtime import compile_runtime; compile_runtime(sys.argv[1])"""


@cache
def wants_mypyc() -> bool:
    """Whether it is allowed, and a C extension can really be built here."""
    if PURE or "editable_wheel" in sys.argv:
        return PURE == "0" and "editable_wheel" not in sys.argv
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")
    if sys.implementation.name != "cpython" or not compiler:
        return False
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "probe.c").write_text("#include <Python.h>\nint main(void) { return 0; }\n")
        command = [*compiler.split(), "-I", sysconfig.get_path("include"), "probe.c"]
        try:
            return subprocess.run(command, cwd=scratch, capture_output=True).returncode == 0
        except OSError:
            return False


class MaybeCompiled(Distribution):
    def has_ext_modules(self) -> bool:
        return wants_mypyc()


class BuildWithRuntime(build_py):
    def run(self) -> None:
        if self.editable_mode:
            return super().run()
        # What an earlier build left there would be shipped too.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()
        package = Path(self.build_lib, "rvcc")
        shutil.copy("config.toml", package)
        shutil.copytree("runtime", package / "runtime", ignore=shutil.ignore_patterns("*.py*"))
        compiled = package / "runtime" / "compiled"
        subprocess.run([sys.executable, "-B", "-c", COMPILE_RUNTIME, compiled], check=True)
        return None


class BuildWithMypyc(build_ext):
    """Calls mypyc only when extensions are really built: pip runs this file several times."""

    def finalize_options(self) -> None:
        if wants_mypyc() and "bdist_wheel" in sys.argv and not self.distribution.ext_modules:
            try:
                self.distribution.ext_modules = translate_to_c()
            except SystemExit:
                self.fall_back("mypyc failed")
        super().finalize_options()
        self.parallel = os.cpu_count()

    def build_extensions(self) -> None:
        """setuptools builds extensions side by side, but not the many files of a large one."""
        if self.compiler.compiler_type == "msvc":
            self.compiler.initialize()  # Or else the threads would race to do it.
        else:
            self.precompile_python_header()
        compile_files = self.compiler.compile

        def compile_on_all_cores(sources: list[str], **options: object) -> list[str]:
            jobs = [pool.submit(compile_files, [source], **options) for source in sources]
            return [path for job in jobs for path in job.result()]

        with ThreadPoolExecutor(self.parallel) as pool:
            self.compiler.compile = compile_on_all_cores
            try:
                super().build_extensions()
            except CCompilerError as error:
                pool.shutdown(cancel_futures=True)
                self.fall_back(f"the C compiler failed: {error}")
                for extension in self.extensions:
                    Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)

    def fall_back(self, reason: str) -> None:
        if PURE == "0":
            raise SystemExit(reason)
        self.warn(f"installing rvcc as pure Python, since {reason}")

    def precompile_python_header(self) -> None:
        """Reading Python.h is nearly all the work of a stub. GCC takes this instead, if it can."""
        _, *stubs = self.extensions
        header = Path(sysconfig.get_path("include"), "Python.h")
        Path("build/header").mkdir(exist_ok=True)
        command = [*self.compiler.compiler_so, *stubs[0].extra_compile_args, "-x", "c-header"]
        subprocess.run([*command, header, "-o", "build/header/Python.h.gch"], capture_output=True)
        for stub in stubs:
            stub.include_dirs.append("build/header")


def translate_to_c() -> list[Extension]:
    """One library of all the hot modules, which call each other directly, and a stub for each."""
    from mypyc.build import mypycify

    def files_of(*packages: str) -> list[str]:
        return sorted(
            path.as_posix() for name in packages for path in Path("rvcc", name).rglob("*.py")
        )

    typed = files_of("diagnostics", "asm", *HOT_PACKAGES)
    hot = [path for path in files_of(*HOT_PACKAGES) if not COLD_MODULES.search(path)]
    extensions: list[Extension] = mypycify(
        ["--config-file=", "--follow-imports=skip", *typed],
        only_compile_paths=hot,
        opt_level="1",
        debug_level="0",
        multi_file=True,
        group_name="rvcc.compiled",
    )
    library = extensions[0]
    library.include_dirs.append("build/rvcc")  # Where a dotted group has its headers.
    library.sources = join_by_package(library.sources)
    for extension in extensions:
        if "-Werror" in extension.extra_compile_args:  # A newer compiler may warn of new things.
            extension.extra_compile_args.remove("-Werror")
    return extensions


def join_by_package(sources: list[str]) -> list[str]:
    """Fewer, larger units read the headers less often, and let small functions be inlined."""
    units = []
    for package in HOT_PACKAGES:
        own = [path for path in sources if f"_rvcc___{package}___" in path]
        sources = [path for path in sources if path not in own]
        units.append(f"build/{package}.c")
        Path(units[-1]).write_bytes(b"".join(Path(path).read_bytes() for path in own))
    return sorted(units + sources, key=os.path.getsize, reverse=True)


setup(
    distclass=MaybeCompiled,
    setup_requires=["mypy>=2.5,<2.6"] if wants_mypyc() else [],
    cmdclass={"build_py": BuildWithRuntime, "build_ext": BuildWithMypyc},
)
