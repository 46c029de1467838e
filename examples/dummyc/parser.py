"""A recursive-descent parser: one method for each rule of the grammar, which is its docstring."""

from collections.abc import Callable
from typing import TypeVar

import tree
from tokens import SourceError, Token, TokenStream

T = TypeVar("T")

# The binary operators, from the loosest to the tightest. All group to the left.
LEVELS = (("||",), ("&&",), ("==", "!="), ("<", "<=", ">", ">="), ("+", "-"), ("*", "/", "%"))
LARGEST = 2**31 - 1


def parse(source: str) -> list[tree.Function]:
    parser = Parser(TokenStream(source))
    try:
        return parser.program()
    except RecursionError:
        raise SourceError(parser.tokens.peek(), "this is nested too deeply") from None


class Parser:
    def __init__(self, tokens: TokenStream) -> None:
        self.tokens = tokens

    def program(self) -> list[tree.Function]:
        """function*"""
        functions = []
        while self.tokens.peek().kind != "end":
            functions.append(self.function())
        return functions

    def function(self) -> tree.Function:
        """'int' name '(' [ 'int' name { ',' 'int' name } ] ')' ( ';' | block )"""
        name = self.typed_name()
        self.tokens.expect("(")
        parameters = [] if self.tokens.accept(")") else self.list_of(self.typed_name, ")")
        return tree.Function(name, parameters, None if self.tokens.accept(";") else self.block())

    def typed_name(self) -> Token:
        """'int' name"""
        self.tokens.expect("int")
        return self.tokens.expect("name")

    def list_of(self, item: Callable[[], T], closer: str) -> list[T]:
        """item { ',' item } closer"""
        items = [item()]
        while self.tokens.accept(","):
            items.append(item())
        self.tokens.expect(closer)
        return items

    def block(self) -> tree.Block:
        """'{' { 'int' declarator { ',' declarator } ';' | statement } '}'"""
        self.tokens.expect("{")
        statements: list[tree.Statement] = []
        while self.tokens.peek().kind not in ("}", "end"):
            if self.tokens.accept("int"):
                statements.append(tree.Declaration(self.list_of(self.declarator, ";")))
            else:
                statements.append(self.statement())
        self.tokens.expect("}")
        return tree.Block(statements)

    def declarator(self) -> tuple[Token, tree.Expression | None]:
        """name [ '=' expression ]"""
        name = self.tokens.expect("name")
        return name, self.expression() if self.tokens.accept("=") else None

    def statement(self) -> tree.Statement:
        """block | 'if' condition statement [ 'else' statement ] | 'while' condition statement
        | [ [ 'return' ] expression ] ';'
        """
        if self.tokens.peek().kind == "{":
            return self.block()
        if self.tokens.accept("if"):
            condition, then = self.condition(), self.statement()
            otherwise = self.statement() if self.tokens.accept("else") else None
            return tree.If(condition, then, otherwise)
        if self.tokens.accept("while"):
            return tree.While(self.condition(), self.statement())
        if self.tokens.accept(";"):
            return tree.Block([])
        returns, value = self.tokens.accept("return"), self.expression()
        self.tokens.expect(";")
        return tree.Return(value) if returns else value

    def condition(self) -> tree.Expression:
        """'(' expression ')'"""
        self.tokens.expect("(")
        inside = self.expression()
        self.tokens.expect(")")
        return inside

    def expression(self) -> tree.Expression:
        """name '=' expression | binary"""
        left = self.binary(0)
        equals = self.tokens.accept("=")
        if not equals:
            return left
        if not isinstance(left, tree.Variable):
            raise SourceError(equals, "only a variable can be assigned to")
        return tree.Assignment(left.name, self.expression())

    def binary(self, level: int) -> tree.Expression:
        """tighter { operator tighter }, where the tightest is unary"""
        if level == len(LEVELS):
            return self.unary()
        left = self.binary(level + 1)
        while operator := self.tokens.accept(*LEVELS[level]):
            left = tree.Binary(operator.text, left, self.binary(level + 1))
        return left

    def unary(self) -> tree.Expression:
        """( '-' | '!' ) unary | primary"""
        operator = self.tokens.accept("-", "!")
        return tree.Unary(operator.text, self.unary()) if operator else self.primary()

    def primary(self) -> tree.Expression:
        """number | name [ '(' [ expression { ',' expression } ] ')' ] | '(' expression ')'"""
        if number := self.tokens.accept("number"):
            if not number.text.isdigit() or len(number.text) > 10 or int(number.text) > LARGEST:
                raise SourceError(number, f"a number must be decimal, and at most {LARGEST}")
            return tree.Number(int(number.text))
        if name := self.tokens.accept("name"):
            if not self.tokens.accept("("):
                return tree.Variable(name)
            empty = self.tokens.accept(")")
            return tree.Call(name, [] if empty else self.list_of(self.expression, ")"))
        found = self.tokens.peek()
        if found.kind != "(":
            raise SourceError(found, f"expected an expression, but found {found}")
        return self.condition()
