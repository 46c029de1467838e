"""The runtime of other targets than RV64GC. Each program in checks/ prints what is wrong."""

import subprocess
from pathlib import Path

import pytest

import rvcc

HERE = Path(__file__).parent
FLAGS = ["-O1", "-w", "-fno-builtin", "-fno-pic", "-ffp-contract=off", "-fforce-enable-int128"]


@pytest.fixture
def output_of(oracle, tmp_path):
    """Of a C file that clang compiles for `march`, linked with the runtime of `runtime`."""

    def run(source, march, runtime, *flags):
        xlen, program = march[2:4], tmp_path / "program.o"
        headers = Path(pytest.importorskip("ziglang").__file__).parent / "lib/libc/include"
        command = [
            *[oracle("clang-22"), f"--target=riscv{xlen}-linux-musl", f"-march={march}"],
            *FLAGS,
            *[f"-I{headers / it}" for it in (f"riscv{xlen}-linux-musl", "generic-musl")],
        ]
        subprocess.run([*command, *flags, "-c", HERE / source, "-o", program], check=True)
        if march != runtime:  # rvcc would refuse an object that says it needs more than -march.
            command = [oracle("llvm-objcopy-22"), "--remove-section=.riscv.attributes", program]
            subprocess.run(command, check=True)
        settings = tmp_path / "no-libc.toml"
        settings.write_text('[tools]\nlink = "false"\n')
        result = rvcc.run(rvcc.compile_files(program, rvcc.Options(march=runtime, config=settings)))
        assert result.report == ""
        return result.stdout.decode("latin-1").splitlines()

    return run


@pytest.mark.parametrize(
    ("runtime", "abi"),
    [
        ("rv32im", "ilp32"), ("rv32imf", "ilp32"), ("rv32gc", "ilp32d"),
        ("rv64im", "lp64"), ("rv64gc", "lp64"),
    ],
)  # fmt: skip
def test_soft_floating_point_gives_the_bits_that_the_hardware_does(runtime, abi, output_of):
    flags = [f"-mabi={abi}", "-DROUNDS=2000"]
    assert output_of("checks/soft_float.c", f"{runtime[:4]}g", runtime, *flags)[:20] == ["done"]


def test_integer_helpers_and_atomics(output_of):
    assert output_of("checks/helpers.c", "rv32im", "rv32im")[:20] == ["done"]


@pytest.mark.parametrize("march", ["rv32im", "rv32gc"])
def test_the_libc_with_a_long_of_32_bits(march, output_of):
    assert output_of("checks/narrow_long.c", march, march) == ["done"]


@pytest.mark.parametrize("name", ["arithmetic", "heap", "strings", "printing", "lifetime"])
def test_rv32_prints_what_rv64_does(name, output_of):
    """RV64's output is in its turn compared with glibc's."""
    source, flag = f"programs/{name}.c", "-DLONG_BITS=INT32_MAX"
    narrow, wide = [output_of(source, it, it, flag) for it in ("rv32im", "rv64gc")]
    assert narrow == wide != []
