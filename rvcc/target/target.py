"""The machine that code is made for: its register width, its extensions and its ABI."""

from typing import Final

from rvcc.support.bits import sign_extend
from rvcc.target.costs import IN_ORDER, Costs

# The signed 12-bit immediate of a load, a store or an addition is at least -REACH and below REACH.
REACH: Final = 2048
PAGE_SIZE: Final = 4096
# In the ISA's canonical order.
EXTENSIONS: Final = ("i", "m", "a", "f", "d", "c", "zicond", "zba", "zbb", "zbs")


class Target:
    """Every `ir.Function` has one. `extensions` are in the ISA's canonical order."""

    __slots__ = (
        "abi", "abi_flen", "costs", "extensions", "flen", "has_spare_bits", "least", "mask", "most",
        "word", "xlen",
    )  # fmt: skip

    def __init__(self, xlen: int, extensions: tuple[str, ...], abi: str, costs: Costs) -> None:
        self.xlen = xlen  # The bits of an integer register, and of a pointer.
        self.word = xlen // 8
        self.least = -(1 << xlen - 1)  # These two bound a register, read as a signed number.
        self.most = ~self.least
        self.mask = (1 << xlen) - 1
        # Whether a register is wider than an i32 and than any address in use. If so, an i32 has
        # ops of its own, objects lie far from where numbers wrap, and no run lasts long enough
        # for short steps to get there.
        self.has_spare_bits = xlen > 32
        self.extensions = extensions
        # The bits of the widest float that has instructions, and of the widest that is passed in
        # a floating-point register; 0 for none.
        self.flen = 64 if "d" in extensions else 32 if "f" in extensions else 0
        self.abi_flen = 64 if abi.endswith("d") else 0
        self.abi = abi
        self.costs = costs

    def wrap(self, number: int) -> int:
        """The signed number that a register holds for this one."""
        return number if self.least <= number <= self.most else sign_extend(number, self.xlen)

    def has(self, extension: str) -> bool:
        return extension in self.extensions

    def with_extensions(self, names: list[str]) -> "Target":
        """With these too."""
        extensions = tuple([each for each in EXTENSIONS if each in names or self.has(each)])
        return Target(self.xlen, extensions, self.abi, self.costs)

    def march(self) -> str:
        """As `-march` spells it: "rv64gc"."""
        letters = "".join(name for name in self.extensions if len(name) == 1)
        named = [name for name in self.extensions if len(name) > 1]
        return "_".join([f"rv{self.xlen}{letters.replace('imafd', 'g')}", *named])

    def attribute(self) -> str:
        """As an ELF file's Tag_RISCV_arch spells it, with versions: "rv64i2p0_m2p0..."."""
        names = [name + ("2p0" if len(name) == 1 else "1p0") for name in self.extensions]
        return f"rv{self.xlen}{'_'.join(names)}"


RV64GC: Final = Target(64, ("i", "m", "a", "f", "d", "c"), "lp64d", IN_ORDER)
RV32GC: Final = Target(32, ("i", "m", "a", "f", "d", "c"), "ilp32d", IN_ORDER)
RV32IM: Final = Target(32, ("i", "m"), "ilp32", IN_ORDER)


def fits_immediate(number: int) -> bool:
    """Whether a load, a store or an addition can hold this constant itself."""
    return -REACH <= number < REACH
