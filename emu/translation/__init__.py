"""A dynamic binary translator from RISC-V to RISC-V, for what Unicorn cannot do by itself.

Unicorn lacks the newer extensions, does not say how many instructions it ran, and calls Python far
too slowly to do so once a block. So a run that needs any of that executes a copy of the program's
code, made piece by piece as it is reached, in which guest instructions do that work.

The program cannot tell. Its own code is never changed, its registers and memory hold only its own
addresses, and whenever the CPU stops, the pc and every register are what they would have been.
"""
