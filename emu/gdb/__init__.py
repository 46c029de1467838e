"""A stub for GDB's remote serial protocol, in all-stop mode.

`connection` carries the packets, `stub` answers them, and `debuggee` controls the process. The
program stays in its sandbox and under its limits, and gdb gets no way to the host's files.
"""
