"""The interprocedural passes."""
