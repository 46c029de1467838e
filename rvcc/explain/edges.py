"""The edges that leave a block, labelled where their order does not say when each is taken."""

from collections.abc import Iterable
from typing import Final, TypeVar

from rvcc.ir import nodes, ops
from rvcc.llvm.model import syntax
from rvcc.riscv import isa
from rvcc.riscv.mir import machine
from rvcc.riscv.mir.function import Dispatch, MachineFunction

_CALL_EDGES: Final = ("returns", "unwinds")

T = TypeVar("T")


def written_edges(block: syntax.Block) -> dict[syntax.Block, str]:
    last = block.statements[-1]
    if last.op == "switch":
        cases = [str(it.signed) for it in last.operands[1:] if isinstance(it, syntax.Integer)]
        return _grouped(zip(last.blocks, ["default", *cases], strict=True))
    if last.op == "invoke":
        return _grouped(zip(last.blocks, _CALL_EDGES, strict=True))
    return dict.fromkeys(last.blocks, "indirect" if last.op == "indirectbr" else "")


def ir_edges(block: nodes.Block) -> dict[nodes.Block, str]:
    last, succs = block.exit, block.succs
    if isinstance(last, nodes.Switch):
        cases = [(succs[index], str(key)) for key, index in last.cases.items()]
        return _grouped([(succs[0], "default"), *cases])
    if last.op is ops.INVOKE:
        return _grouped(zip(succs, _CALL_EDGES, strict=False))
    return dict.fromkeys(succs, "indirect" if last.op is ops.INDIRECT else "")


def machine_edges(block: machine.Block, function: MachineFunction) -> dict[machine.Block, str]:
    """Of a branch's two, the taken one is first. A jump table's have the numbers of its entries."""
    succs = block.succs
    last = block.code[-1] if block.code else None
    if isinstance(last, Dispatch):
        return _entries(succs, [succs[case] for case in last.cases])
    if last is not None and last.op is isa.JALR and not isinstance(last, machine.Call):
        tables = (it.targets for it in function.tables if set(it.targets) == set(succs))
        return _entries(succs, next(tables, []))
    if len(succs) == 2 and not any(it.op in isa.OPPOSITE for it in block.code[-2:]):
        return _grouped(zip(succs, _CALL_EDGES, strict=True))
    taken = [each.target for each in block.code if isinstance(each, machine.Branch)]
    return dict.fromkeys([*taken, *succs], "")


def _entries(succs: list[machine.Block], table: list[machine.Block]) -> dict[machine.Block, str]:
    numbered = _grouped((target, f"[{number}]") for number, target in enumerate(table))
    return dict.fromkeys(succs, "indirect") | numbered


def _grouped(labelled: Iterable[tuple[T, str]]) -> dict[T, str]:
    labels: dict[T, list[str]] = {}
    for target, label in labelled:
        labels.setdefault(target, []).append(label)
    return {target: ", ".join(own) for target, own in labels.items()}
