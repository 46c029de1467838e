"""Utilities that are independent of the compiler."""
