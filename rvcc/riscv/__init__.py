"""The back end: RISC-V instructions, and the steps from IR to object code or assembly text."""
