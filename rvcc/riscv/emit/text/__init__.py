"""Assembly text that GNU as and llvm-mc both accept."""
