"""Scalar evolution: values as recurrences of a loop, and trip counts."""
