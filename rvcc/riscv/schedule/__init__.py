"""Instruction scheduling for an in-order core. `scheduler.py` has the two passes."""
