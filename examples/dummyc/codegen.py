"""Check names and print LLVM IR.

Each variable is an `alloca` that is loaded and stored, so there is no SSA form to build here:
rvcc does that. In the output, a name with a dot cannot clash with one of the program's.
"""

from collections import ChainMap

import tree
from flow import BasicBlock, Exit, connect
from tokens import SourceError, Token

BUILT_IN = {"printnum": 1}
ARITHMETIC = {"+": "add nsw", "-": "sub nsw", "*": "mul nsw", "/": "sdiv", "%": "srem"}
COMPARISONS = {"==": "eq", "!=": "ne", "<": "slt", "<=": "sle", ">": "sgt", ">=": "sge"}


def generate(functions: list[tree.Function]) -> str:
    arities = dict(BUILT_IN)
    definitions: dict[str, str] = {}
    for function in functions:
        name, arity = function.name, len(function.parameters)
        if arities.setdefault(name.text, arity) != arity:
            raise SourceError(name, f"{name} was declared with {arities[name.text]} parameter(s)")
        if function.body is None:
            continue
        if name.text in definitions:
            raise SourceError(name, f"{name} is defined twice")
        try:
            definitions[name.text] = Generator(arities).function(function, function.body)
        except RecursionError:
            raise SourceError(name, f"an expression in {name} is too long") from None
    declarations = [
        f"declare i32 @{name}({', '.join(['i32'] * arity)})"
        for name, arity in arities.items()
        if name not in definitions
    ]
    return "\n\n".join([*declarations, *definitions.values()]) + "\n"


class Generator:
    """For one function."""

    def __init__(self, arities: dict[str, int]) -> None:
        self.arities = arities
        self.scopes: ChainMap[str, str] = ChainMap()
        self.slots: list[str] = []
        self.blocks = [BasicBlock("entry.0")]
        self.temporaries = 0

    def function(self, function: tree.Function, body: tree.Block) -> str:
        for parameter in function.parameters:
            self.emit(f"store i32 %{parameter.text}, ptr {self.declare(parameter)}")
        for statement in body.statements:
            self.statement(statement)
        self.blocks[-1].end("ret i32 0")
        # An alloca in a loop would take more stack on every trip, so all go in the entry block.
        self.blocks[0].instructions[:0] = [f"{slot} = alloca i32" for slot in self.slots]
        parameters = ", ".join(f"i32 %{parameter.text}" for parameter in function.parameters)
        header = f"define i32 @{function.name.text}({parameters}) {{"
        return "\n".join([header, *map(str, self.blocks), "}"])

    def statement(self, node: tree.Statement) -> None:
        match node:
            case tree.Declaration(variables):
                for name, initial in variables:
                    self.declare(name)
                    if initial:
                        self.value(tree.Assignment(name, initial))
            case tree.Block(statements):
                self.scopes = self.scopes.new_child()
                for each in statements:
                    self.statement(each)
                self.scopes = self.scopes.parents
            case tree.If(condition, then, otherwise):
                true, false = self.branch(condition)
                done = self.arm("then", true, then)
                done += self.arm("else", false, otherwise) if otherwise else false
                self.start("endif", done)
            case tree.While(condition, body):
                test = self.start("while", self.jump())
                true, false = self.branch(condition)
                connect(self.arm("body", true, body), test)
                self.start("endwhile", false)
            case tree.Return(value):
                self.end(f"ret i32 {self.value(value)}")
                self.start("dead", [])
            case _:
                self.value(node)

    def arm(self, role: str, entries: list[Exit], body: tree.Statement) -> list[Exit]:
        self.start(role, entries)
        self.statement(body)
        return self.jump()

    def branch(self, node: tree.Expression) -> tuple[list[Exit], list[Exit]]:
        """Compile a condition. Returns its open exits: those taken if it is true, and if false."""
        match node:
            case tree.Unary("!", operand):
                true, false = self.branch(operand)
                return false, true
            case tree.Binary("&&", left, right):
                left_true, left_false = self.branch(left)
                self.start("and", left_true)
                true, false = self.branch(right)
                return true, left_false + false
            case tree.Binary("||", left, right):
                left_true, left_false = self.branch(left)
                self.start("or", left_false)
                true, false = self.branch(right)
                return left_true + true, false
            case tree.Binary(operator, left, right) if operator in COMPARISONS:
                test = f"icmp {COMPARISONS[operator]} i32 {self.value(left)}, {self.value(right)}"
            case _:
                test = f"icmp ne i32 {self.value(node)}, 0"
        if_true, if_false = self.end(f"br i1 {self.compute(test)}, {{}}, {{}}")
        return [if_true], [if_false]

    def value(self, node: tree.Expression) -> str:
        """Compile an expression. Returns the operand that holds its result."""
        match node:
            case tree.Number(number):
                return str(number)
            case tree.Variable(name):
                return self.compute(f"load i32, ptr {self.slot_of(name)}")
            case tree.Assignment(name, right):
                slot, result = self.slot_of(name), self.value(right)
                self.emit(f"store i32 {result}, ptr {slot}")
                return result
            case tree.Call(name, arguments):
                self.check_call(name, len(arguments))
                operands = ", ".join(f"i32 {self.value(each)}" for each in arguments)
                return self.compute(f"call i32 @{name.text}({operands})")
            case tree.Unary("-", operand):
                return self.value(tree.Binary("-", tree.Number(0), operand))
            case tree.Binary(operator, left, right) if operator in ARITHMETIC:
                a, b = self.value(left), self.value(right)
                return self.compute(f"{ARITHMETIC[operator]} i32 {a}, {b}")
        true, false = self.branch(node)
        one, joining = self.start("true", true), self.jump()
        zero = self.start("false", false)
        self.start("join", joining + self.jump())
        return self.compute(f"phi i32 [ 1, %{one.label} ], [ 0, %{zero.label} ]")

    # Names

    def declare(self, name: Token) -> str:
        if name.text in self.scopes.maps[0]:
            raise SourceError(name, f"{name} is already declared in this block")
        slot = self.scopes[name.text] = f"%{name.text}.slot{len(self.slots)}"
        self.slots.append(slot)
        return slot

    def slot_of(self, name: Token) -> str:
        if name.text not in self.scopes:
            raise SourceError(name, f"{name} is not a declared variable")
        return self.scopes[name.text]

    def check_call(self, name: Token, count: int) -> None:
        if name.text in self.scopes or name.text not in self.arities:
            raise SourceError(name, f"{name} is not a declared function")
        if count != self.arities[name.text]:
            raise SourceError(name, f"{name} takes {self.arities[name.text]} argument(s)")

    # Output

    def emit(self, instruction: str) -> None:
        self.blocks[-1].instructions.append(instruction)

    def compute(self, operation: str) -> str:
        self.temporaries += 1
        self.emit(f"%t.{self.temporaries} = {operation}")
        return f"%t.{self.temporaries}"

    def end(self, terminator: str) -> list[Exit]:
        return self.blocks[-1].end(terminator)

    def jump(self) -> list[Exit]:
        return [*self.end("br {}")]

    def start(self, role: str, entries: list[Exit]) -> BasicBlock:
        block = BasicBlock(f"{role}.{len(self.blocks)}")
        self.blocks.append(block)
        connect(entries, block)
        return block
