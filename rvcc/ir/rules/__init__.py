"""Rewrite rules, which the builder tries on every pure value."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rvcc.ir.nodes import Value

if TYPE_CHECKING:
    from rvcc.ir.builder import Builder


def rewrite(build: Builder, value: Value) -> Value | None:
    return None
