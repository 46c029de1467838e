"""How gdb numbers registers and signals."""

from typing import Final

from emu.core.decode import FLOAT_NAMES, INTEGER_NAMES
from emu.width import Width

PC: Final = 32
"""After x0 to x31. Then come f0 to f31, and these."""
FFLAGS, FRM, FCSR = 65, 66, 67

_POINTERS: Final = {"ra": "code_ptr", "pc": "code_ptr"}
_POINTERS.update(dict.fromkeys(("sp", "gp", "tp", "s0"), "data_ptr"))

_UNKNOWN: Final = 143
GDB_SIGNALS: Final = (
    *(0, 1, 2, 3, 4, 5, 6, 10, 8, 9, 30, 11, 31, 13, 14, 15),
    *(_UNKNOWN, 20, 19, 17, 18, 21, 22, 16, 24, 25, 26, 27, 28, 23, 32, 12),
    *(77, *range(45, 76), 78),
)
"""By Linux's number."""


def register_sizes(width: Width) -> list[int]:
    return [width.word] * 33 + [8] * 32 + [4] * 3


def target_description(width: Width) -> str:
    """The F and D registers are there whatever the ABI, as they are in the emulator.

    Unless the executable names Linux, gdb takes the OS from here. With none, it asks the stub to
    step, where for Linux it would decode the instruction and set a breakpoint after it.
    """

    def register(name: str, bits: int, kind: str) -> str:
        return f'<reg name="{name}" bitsize="{bits}" type="{kind}"/>'

    integers = (register(it, width.xlen, _POINTERS.get(it, "int")) for it in (*INTEGER_NAMES, "pc"))
    floats = (register(name, 64, "riscv_double") for name in FLOAT_NAMES)
    controls = (register(name, 32, "int") for name in ("fflags", "frm", "fcsr"))
    return f"""<?xml version="1.0"?>
        <!DOCTYPE target SYSTEM "gdb-target.dtd">
        <target>
          <architecture>riscv:rv{width.xlen}</architecture>
          <osabi>none</osabi>
          <feature name="org.gnu.gdb.riscv.cpu">{"".join(integers)}</feature>
          <feature name="org.gnu.gdb.riscv.fpu">
            <union id="riscv_double">
              <field name="float" type="ieee_single"/><field name="double" type="ieee_double"/>
            </union>
            {"".join(floats)}{"".join(controls)}
          </feature>
        </target>"""
