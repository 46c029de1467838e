"""The passes on loops. `schedule` gives their order, and `limits` their tuning numbers."""
