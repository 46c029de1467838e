"""File descriptors, the objects behind them, and the sandbox for paths."""
