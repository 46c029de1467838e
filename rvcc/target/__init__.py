"""The machine that code is made for, what its operations cost, and what to optimise for."""
