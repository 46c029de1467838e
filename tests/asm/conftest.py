"""The assembler is compared with the same cross tools as the rest of the object code."""

from elf.conftest import level, shop

__all__ = ["level", "shop"]
