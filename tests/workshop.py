"""The cross tools, as the back end's tests use them. Everything happens in `tmp_path`."""

import io
import subprocess
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

import rvcc


class Workshop:
    def __init__(self, folder, oracle):
        self.folder = folder
        self.oracle = oracle

    def save(self, name, contents):
        path = self.folder / name
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def tool(self, name, *arguments):
        """Its standard output. It must succeed, and warn of nothing."""
        done = subprocess.run(
            [self.oracle(name), *map(str, arguments)], cwd=self.folder, capture_output=True
        )
        assert not (done.returncode or done.stderr), done.stderr.decode(errors="replace")
        return done.stdout.decode()

    def gcc(self, name, source, *flags):
        """The object that GCC makes of C, C++ or assembly."""
        self.tool("riscv64-linux-gnu-gcc", "-c", self.save(name, source), "-o", f"{name}.o", *flags)
        return self.folder / f"{name}.o"

    def llvm_mc(self, text, version=22, features="+m,+a,+f,+d,+c", xlen=64):
        source, output = self.save("mc.s", text), self.folder / "mc.o"
        abi = ("lp64" if xlen == 64 else "ilp32") + "d" * ("+d" in features)
        target = [f"-triple=riscv{xlen}", f"-target-abi={abi}", f"-mattr={features}"]
        self.tool(f"llvm-mc-{version}", *target, "-filetype=obj", source, "-o", output)
        return output

    def clang_ir(self, name, source, *flags):
        target = ["--target=riscv64-linux-gnu", "-march=rv64gc", "-S", "-emit-llvm"]
        self.tool("clang-22", *target, *flags, self.save(name, source), "-o", f"{name}.ll")
        return self.folder / f"{name}.ll"

    def compile(self, *paths, output="executable", **options):
        """The file that rvcc makes."""
        suffix = {"executable": "elf", "object": "o", "assembly": "s"}[output]
        data = rvcc.compile_files(paths, rvcc.Options(**options), output=output)
        path = self.save(f"{paths[0].name}.{suffix}", data)
        path.chmod(0o755)
        return path

    def glibc_link(self, *arguments, driver="gcc"):
        self.tool(f"riscv64-linux-gnu-{driver}", "-static", *arguments, "-o", "linked")
        return self.folder / "linked"

    def qemu(self, *arguments):
        """Its output and status."""
        program = next(it for it in arguments if isinstance(it, Path) and it.is_file())
        qemu = self.oracle(f"qemu-riscv{self.elf(program).elfclass}")
        done = subprocess.run([qemu, *arguments], capture_output=True, timeout=60)
        return done.stdout.decode(), done.returncode

    def run(self, path):
        """The same, on which qemu and our emulator must agree."""
        result = rvcc.run(path.read_bytes())
        assert (result.stdout.decode(), result.status) == self.qemu(path)
        return result.stdout.decode(), result.status

    @staticmethod
    def elf(path):
        return ELFFile(io.BytesIO(path.read_bytes()))

    def symbols(self, path):
        return {it.name: it for it in self.elf(path).get_section_by_name(".symtab").iter_symbols()}


@pytest.fixture
def shop(tmp_path, oracle):
    return Workshop(tmp_path, oracle)


@pytest.fixture(params=[0, 2], ids=["O0", "O2"])
def level(request):
    return request.param
