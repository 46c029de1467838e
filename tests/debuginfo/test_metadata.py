"""Reading a front end's debug metadata."""

import pytest

from rvcc.debuginfo.metadata import Metadata
from rvcc.diagnostics.locations import line_of
from rvcc.diagnostics.source import Source
from rvcc.driver.front_end import source_positions
from rvcc.llvm.parse.parser import parse

NODES = """
!1 = !DIFile(filename: "a, (b\\22.toy", directory: "src/.")
!2 = distinct !DISubprogram(name: "f", ; a comment, with a ) in it
                            file: !1, line: 10)
!3 = distinct !DILexicalBlock(scope: !2)
!4 = !DILocation(line: 12, column: 3, scope: !3)
!5 = !DILocation(line: 0, scope: !3)
!6 = !DILocation(line: 1, scope: !6)
"""
PATH = 'src/a, (b".toy'


def test_each_line_with_a_location_has_a_position():
    text = """define void @f(i32 %x) !dbg !2 {
      %a = add i32 %x, 1, !dbg !4
      %b = add i32 %x, 2, !dbg !5
      %c = add i32 %x, 3 ; , !dbg !4
      switch i32 %x, label %end [
      ], !dbg !DILocation(line: 14, scope: !2)
    end:
      ret void, !dbg !99
    }"""
    positions = source_positions(parse(Source("a.ll", text + NODES)))
    found = {line_of(origin): position for origin, position in positions.items()}
    assert found == {1: (PATH, 10, 0), 2: (PATH, 12, 3), 5: (PATH, 14, 0)}


@pytest.mark.parametrize("node", ["!6", "", "null", "!{", "!DILocation(line: -1, scope: !2)"])
def test_a_malformed_node_has_no_position(node):
    assert Metadata(NODES).position(node) is None


def test_records_and_calls_are_read_alike():
    text = """define void @f(i32 %x) {
      #dbg_value(i32 %x, !7, !DIExpression(), !4)
      call void @llvm.dbg.value(metadata i32 %x, metadata !7, metadata !DIExpression()), !dbg !4
      call void @llvm.dbg.value(metadata i32 %x, i64 0, metadata !7, metadata !8) #1, !dbg !4
      #dbg_label(!9, !4)
      ret void
    }"""
    body = parse(Source("a.ll", text)).functions[0].body()
    found = [(it.value, it.variable, it.location, line_of(it.before)) for it in body.debug_records]
    assert found == [(body.parameters[0], "!7", "!4", 6)] * 3
