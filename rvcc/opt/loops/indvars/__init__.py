"""Induction-variable simplification."""
