"""The cross tools."""

from workshop import level, shop  # noqa: F401
