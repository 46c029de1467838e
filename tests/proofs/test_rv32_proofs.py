"""Runs each file of proofs again for RV32, in a process of its own, since `XLEN` is a constant."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__)
FILES = [path for path in sorted(HERE.parent.glob("test_*.py")) if path != HERE]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_at_32_bits(path):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", path]
    environment = os.environ | {"RVCC_PROOF_XLEN": "32"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
