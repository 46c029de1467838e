"""Threads, their scheduling and synchronisation, and signals."""
