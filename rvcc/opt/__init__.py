"""The IR passes of -O2. `pipeline.table` has their order, and `target.tuning` their budgets."""
