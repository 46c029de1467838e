"""The page that `rvcc explain` writes: record a compilation and a run, then show them."""
