"""The passes, their order, and the manager that runs them. Start with `table.py`."""
