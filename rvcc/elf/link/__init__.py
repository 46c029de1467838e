"""The static linker."""
