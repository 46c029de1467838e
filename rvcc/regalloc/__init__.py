"""Register allocation: `local` is quick, and `allocate` makes the fewest instructions run."""
