"""Calls and function entries, by the psABI."""
