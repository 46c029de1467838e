"""Make `benchmarks` importable. The checkout goes last, so that it hides no installed rvcc."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2]))
