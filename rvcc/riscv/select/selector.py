"""The state that the selection of every operation shares."""

from rvcc.ir import nodes, ops
from rvcc.ir.module import Function
from rvcc.ir.nodes import Value, const
from rvcc.riscv.context import CodegenContext
from rvcc.riscv.isa import Opcode
from rvcc.riscv.materialise import Constants
from rvcc.riscv.mir.function import MachineFunction
from rvcc.riscv.mir.machine import Instruction
from rvcc.riscv.registers import FIRST_VIRTUAL
from rvcc.support.bits import sign_extend


def register_of(value: Value) -> int:
    return FIRST_VIRTUAL + 2 * value.id + (0 if value.type == ops.INT else 1)


class Selector:
    """Users are selected before what they use, and a value that nothing demands gets no code.

    So to fold an operand into an instruction, simply ask for the operand's operands instead.
    """

    __slots__ = (
        "biased", "code", "constants", "context", "function", "hoists", "needed", "optimise",
        "origin", "results", "return_address", "word", "xlen",
    )  # fmt: skip

    def __init__(self, source: Function, context: CodegenContext) -> None:
        self.context = context
        self.xlen = source.target.xlen
        self.word = source.target.word
        self.optimise = context.optimise
        self.function = MachineFunction(source, context)
        self.constants = Constants(self.function, context)
        self.needed = [False] * source.value_count
        self.code: list[Instruction] = []
        self.origin = 0
        self.results: list[Value] = []  # The RESULTs that wait for their call.
        self.return_address = 0  # The register that keeps it, if the function asks for it.
        self.hoists = False  # Whether a constant is likely to be free here, made outside a loop.
        self.biased: set[nodes.Value] = set()  # See `memory.find_biased`.

    def use(self, value: Value) -> int:
        """The operand that holds `value`."""
        if value.id < 0:
            return self.constants.of(value)
        if value.op is ops.PTRADD:
            base, offset = value.args[0], value.args[1]
            if offset.op is ops.CONST and self.constants.takes_offset(base, offset.imm):
                return self.constants.address(base, offset.imm)
        self.needed[value.id] = True
        return register_of(value)

    def number(self, number: int) -> int:
        return self.constants.of(const(sign_extend(number, self.xlen)))

    def emit(self, op: Opcode, rd: int, rs1: int, rs2: int = 0, imm: int = 0) -> Instruction:
        instruction = Instruction(op, rd, rs1, rs2, imm, self.origin)
        self.code.append(instruction)
        return instruction

    def compute(self, op: Opcode, rs1: int, rs2: int = 0, imm: int = 0) -> int:
        """Emit an instruction that sets a new integer register."""
        register = self.function.new_register(False)
        self.emit(op, register, rs1, rs2, imm)
        return register

    def folds(self, value: Value, user: Value) -> bool:
        """Whether to compute `value` as part of `user`: its only one, which runs no more often."""
        return self.optimise and value.uses == 1 and value.block is user.block
