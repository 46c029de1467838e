"""Calls of the C library that lowering understands."""
