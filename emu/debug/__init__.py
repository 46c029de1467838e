"""Explain a run in the program's own terms: reports, backtraces, profiles and traces."""
