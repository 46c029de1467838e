"""Loops that fill or copy memory become calls, unless the function may be the callee itself."""

import pytest

from rvcc import api

LOOP = """
define void @f(ptr {alias} %to, ptr {alias} %from, i64 %n) {attributes} {{
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr i8, ptr %from, i64 %i
  %byte = load i8, ptr %source
  %target = getelementptr i8, ptr %to, i64 %i
  store i8 {stored}, ptr %target
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}}
"""


@pytest.mark.parametrize(
    ("stored", "alias", "attributes", "helpers"),
    [
        ("7", "", "", ["memset"]),
        ("%byte", "noalias", "", ["memmove"]),
        ("%byte", "", "", []),
        ("7", "", '"no-builtins"', []),
    ],
)
def test_helper_called(stored, alias, attributes, helpers):
    text = LOOP.format(stored=stored, alias=alias, attributes=attributes)
    assembly = api.compile_text(text, api.Options(level=2), output="assembly").decode()
    assert [name for name in ("memset", "memmove") if name in assembly] == helpers
