"""The emulated processor and its memory, on Unicorn."""
