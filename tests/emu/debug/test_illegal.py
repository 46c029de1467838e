"""The extension that a report names, against the instructions that llvm-mc encodes."""

import re
import subprocess

import pytest

from emu.debug.illegal import explain_illegal

SAMPLES = {
    "V": "vadd.vv v1, v2, v3; vsetvli a0, a1, e8, m1, ta, ma; vle32.v v1, (a0); vse8.v v1, (a0);"
    "csrr a0, vlenb",
    "Zfh": "flh fa0, (a0); fsh fa0, (a0); fadd.h fa0, fa1, fa2; fnmadd.h fa0, fa1, fa2, fa3;"
    "fcvt.d.h fa0, fa1",
    "Zfa": "fli.s fa0, 1.0; fminm.d fa0, fa1, fa2; fround.s fa0, fa1; fltq.d a0, fa0, fa1;"
    "fcvtmod.w.d a0, fa0, rtz",
    "Zbc": "clmul a0, a1, a2; clmulh a0, a1, a2; clmulr a0, a1, a2",
    "Zbkb": "pack a0, a1, a2; packh a0, a1, a2; packw a0, a1, a2; brev8 a0, a1",
    "Zbkx": "xperm4 a0, a1, a2; xperm8 a0, a1, a2",
    "Zk": "sha256sig0 a0, a1; aes64es a0, a1, a2; aes64ks1i a0, a1, 3; aes64ks2 a0, a1, a2",
    "Zacas": "amocas.w a0, a1, (a2)",
    "Zabha": "amoadd.b a0, a1, (a2); amoswap.h a0, a1, (a2)",
    "Zawrs": "wrs.nto; wrs.sto",
    "Zicbom": "cbo.clean (a0)",
    "Zcb": "c.lbu a0, 1(a1); c.sh a0, 2(a1); c.mul a0, a1; c.not a0",
}


@pytest.mark.parametrize("extension", SAMPLES)
def test_an_instruction_is_traced_to_its_extension(oracle, extension):
    features = f"-mattr=+d,+a,+m,+{extension.lower()}"
    command = [oracle("llvm-mc-22"), "-triple=riscv64", features, "-show-encoding"]
    listing = subprocess.run(command, input=SAMPLES[extension], text=True, capture_output=True)
    encodings = re.findall(r"encoding: \[(.*)\]", listing.stdout)
    assert len(encodings) == SAMPLES[extension].count(";") + 1
    for encoding in encodings:
        word = int.from_bytes(bytes(int(byte, 0) for byte in encoding.split(",")), "little")
        assert f"is from the extension {extension} " in explain_illegal(word, 64)[0]
