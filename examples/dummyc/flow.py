"""Basic blocks, and branches whose targets are filled in later.

When `a < b` of `a < b && c` is compiled, the places that it jumps to do not exist yet. So it
leaves both of its exits open, and whoever knows more connects them.
"""

from dataclasses import dataclass, field


@dataclass
class Exit:
    """One way out of a block."""

    label: str = ""


@dataclass
class BasicBlock:
    label: str
    instructions: list[str] = field(default_factory=list)
    terminator: str = "unreachable"  # With a {} for each exit.
    exits: list[Exit] = field(default_factory=list)

    def end(self, terminator: str) -> list[Exit]:
        self.terminator = terminator
        self.exits = [Exit() for _ in range(terminator.count("{}"))]
        return self.exits

    def __str__(self) -> str:
        last = self.terminator.format(*(f"label %{each.label}" for each in self.exits))
        return "\n  ".join([f"{self.label}:", *self.instructions, last])


def connect(exits: list[Exit], block: BasicBlock) -> None:
    for each in exits:
        each.label = block.label
