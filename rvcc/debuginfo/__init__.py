"""The DWARF and unwind tables that describe a program to a debugger."""
