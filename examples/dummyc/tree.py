"""The abstract syntax tree. Nodes keep the tokens that an error may have to point at."""

from __future__ import annotations

from dataclasses import dataclass

from tokens import Token


@dataclass
class Number:
    value: int


@dataclass
class Variable:
    name: Token


@dataclass
class Assignment:
    name: Token
    value: Expression


@dataclass
class Unary:
    operator: str
    operand: Expression


@dataclass
class Binary:
    operator: str
    left: Expression
    right: Expression


@dataclass
class Call:
    name: Token
    arguments: list[Expression]


Expression = Number | Variable | Assignment | Unary | Binary | Call


@dataclass
class Declaration:
    variables: list[tuple[Token, Expression | None]]


@dataclass
class Block:
    statements: list[Statement]


@dataclass
class If:
    condition: Expression
    then: Statement
    otherwise: Statement | None


@dataclass
class While:
    condition: Expression
    body: Statement


@dataclass
class Return:
    value: Expression


Statement = Declaration | Block | If | While | Return | Expression


@dataclass
class Function:
    name: Token
    parameters: list[Token]
    body: Block | None  # None for a prototype
