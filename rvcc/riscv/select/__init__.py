"""Instruction selection: from an IR function to a `MachineFunction` on virtual registers."""
