import subprocess

import pytest

import rvcc


@pytest.fixture(params=[0, 2], ids=["O0", "O2"])
def options(request):
    return rvcc.Options(level=request.param, jobs=1)


@pytest.fixture
def output_of(options):
    """What a module prints, at each level in turn. It must end with status 0."""

    def run(text):
        result = rvcc.run(rvcc.compile_text(text, options))
        assert (result.report, result.status) == ("", 0)
        return result.stdout.decode()

    return run


@pytest.fixture(scope="session")
def clang(oracle):
    """The IR of a C or C++ file."""

    def translate(path, *flags, target="riscv64-linux-gnu"):
        command = [oracle("clang-22"), f"--target={target}", "-w", *flags, "-S", "-emit-llvm"]
        return subprocess.check_output([*command, path, "-o", "-"], text=True)

    return translate


@pytest.fixture
def output_with_gcc(options, oracle, tmp_path):
    """What a module prints under qemu, once GCC has linked its object with these arguments."""

    def run(text, *arguments, before=()):
        ours, program = tmp_path / "ours.o", tmp_path / "program.elf"
        ours.write_bytes(rvcc.compile_text(text, options, output="object"))
        gcc = oracle("riscv64-linux-gnu-gcc")
        subprocess.run([gcc, "-static", *before, ours, *arguments, "-o", program], check=True)
        return subprocess.check_output([oracle("qemu-riscv64"), program], text=True, timeout=60)

    return run


@pytest.fixture(
    params=["rv32im ilp32", "rv32gc ilp32", "rv32gc ilp32d", "rv64imac lp64", "rv64gc lp64"]
)
def abi(request):
    """A `-march` and a `-mabi`: each way to pass floating point, with and without instructions."""
    return tuple(request.param.split())


@pytest.fixture
def output_with_clang(abi, options, oracle, tmp_path):
    """What a module prints beside clang's object of another, in C or IR. rvcc links and runs it."""
    march, mabi = abi

    def translate(name, source, *flags):
        (tmp_path / name).write_text(source)
        target = [f"--target=riscv{march[2:4]}", f"-march={march}", f"-mabi={mabi}"]
        command = [oracle("clang-22"), *target, "-fforce-enable-int128", "-O1", "-w", *flags]
        subprocess.run([*command, name], cwd=tmp_path, check=True)

    def run(suffix, ours, theirs):
        translate(f"theirs{suffix}", theirs, "-c")
        if suffix == ".c":
            translate("ours.c", ours, "-S", "-emit-llvm")
        else:
            (tmp_path / "ours.ll").write_text(ours)
        chosen = rvcc.Options(level=options.level, jobs=1, march=march, mabi=mabi)
        result = rvcc.run(rvcc.compile_files([tmp_path / "ours.ll", tmp_path / "theirs.o"], chosen))
        assert (result.report, result.status) == ("", 0)
        return result.stdout.decode()

    return run
