"""Instruction selection: from an IR function to a `Draft` on virtual registers."""
