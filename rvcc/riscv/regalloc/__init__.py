"""Register allocation: `local` is quick, and `allocate` spends time to save instructions."""
