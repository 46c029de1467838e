"""The compiler driver: runs the stages, from input files to the bytes of the output."""
