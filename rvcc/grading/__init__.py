"""Grade programs against their expected output, and compare rvcc with lli."""
