"""A small assembler, in the syntax of GNU as, for inline and module-level assembly."""
