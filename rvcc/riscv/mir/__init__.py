"""Machine IR: RISC-V instructions in blocks, from selection to encoding."""
