"""What the page is given."""

import json
import re
import zlib
from base64 import b64decode
from itertools import pairwise
from pathlib import Path

import pytest
from checker.programs import generate
from checker.watch import compile_with

from rvcc.driver.inputs import Inputs, parse_and_link
from rvcc.explain.recorder import Recorder
from rvcc.pipeline.monitor import Monitor


def data_of(write_page, files, *flags):
    write_page(files if isinstance(files, dict) else {"program.ll": files}, *flags)
    return json.loads(re.search(r'id="data">(.*?)</script>', Path("page.html").read_text())[1])


def rows_of(function):
    """The text, line, size, runs and count of each."""
    return [row for block in function["compiled"] for row in block["code"]]


def stages_of(function):
    table, stages = json.loads(zlib.decompress(b64decode(function["history"])))
    return [[table[index] for index in stage] for stage in stages]


@pytest.mark.parametrize(("seed", "level"), [(0, "-O0"), (1, "-O2"), (2, "-O2"), (3, "-O2")])
def test_every_line_has_instructions_or_a_pass_that_removed_it(write_page, seed, level):
    functions = data_of(write_page, generate(seed), level)["functions"]
    emitted = {line for it in functions for _, line, *_ in rows_of(it)}
    histories = [stages_of(it) for it in functions]
    for function in filter(lambda it: it["stages"] and "fates" in it, functions):
        written = {line for block in function["written"] for line in block["lines"]}
        assert {line for line, *_ in function["fates"]} == written - emitted
        for line, host, stage, *_ in function["fates"]:
            own = [[row[1] for row in each if row[2] == line] for each in histories[host]]
            assert all(re.search(r"^  jump |= phi ", text) for text in own[stage])
            assert stage == 0 or own[stage - 1] != own[stage]
            assert not own[-1]


@pytest.mark.parametrize("seed", [4, 5])
def test_stages_differ_and_each_name_is_one_value(write_page, seed):
    data = data_of(write_page, generate(seed), "-O2")
    for function in data["functions"]:
        assert all(data["passes"][name].endswith(".") for name in function["stages"])
        stages = stages_of(function)
        assert all(one != other for one, other in pairwise(stages))
        for rows in stages:
            texts = "\n".join(text for _, text, *_ in rows)
            defined = re.findall(r"(?m)^(?:  (\S+) = |(\S+):)", texts)
            assert len(set(defined)) == len(defined)
            assert "v?" not in texts


FATES = """\
declare void @use(i32)
define internal i32 @next(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y                      ; inline turned it into a plain jump
}
define void @f(i32 %n) {
  %cell = alloca i32              ; lower made SSA values of its variable
  %flag = alloca i1
  store i32 0, ptr %cell
  br label %loop
loop:
  %i = load i32, ptr %cell        ; lower made SSA values of its variable
  call void @use(i32 %i)
  %j = call i32 @next(i32 %i)     ; inline replaced it with a copy
  store i32 %j, ptr %cell
  %more = icmp slt i32 %j, %n     ; isel folded it into 19
  store i1 %more, ptr %flag
  %again = load i1, ptr %flag
  br i1 %again, label %loop, label %done
done:
  ret void
}
"""


def test_a_line_is_explained_by_the_pass_that_took_its_work_away(write_page):
    functions = data_of(write_page, FATES, "-O2")["functions"]
    found = {
        line: f"{functions[host]['stages'][stage]} {words} {partner + 1}"
        for function in functions
        for line, host, stage, words, partner in function["fates"]
    }
    for line, text in enumerate(FATES.splitlines()):
        if expected := text.partition("; ")[2]:
            assert found[line].startswith(expected)


@pytest.mark.parametrize("flags", [[], ["--no-run"], ["-march=rv32gc"]], ids=str)
def test_a_load_of_a_constant_says_its_value(write_page, flags):
    text = """@x = global double 0.0
    define i32 @main() {
      %wide = load volatile double, ptr @x
      %less = fmul double %wide, -2.1
      store volatile double %less, ptr @x
      %old = load volatile float, ptr @x
      %new = fadd float %old, 0x3FF19999A0000000
      store volatile float %new, ptr @x
      ret i32 0
    }"""
    (main,) = data_of(write_page, text, "-O2", *flags)["functions"]
    notes = {text.split()[0]: text.split("# ")[1] for text, *_ in rows_of(main) if "#" in text}
    assert notes == {"fld": "-2.1", "flw": "1.10000002"}


def test_a_far_call_is_two_instructions_whether_it_ran_or_not(write_page):
    text = """declare void @exit(i32)
    define i32 @main() {
      call void @exit(i32 0)
      call void @exit(i32 1)
      ret i32 0
    }"""
    (main,) = data_of(write_page, text, "-O0")["functions"]
    assert [row[2:] for row in rows_of(main) if "call" in row[0]] == [[2, 1, 2], [2, 0, 0]]


def test_assembly_has_its_own_labels_and_the_operands_that_the_linker_fills_in(write_page):
    text = """.globl main
    main: lla a0, text + 1
      lui a1, %hi(text)
      sb zero, %lo(text)(a1)
    .L7: beqz a0, .L7
    1: bnez a1, 1b
      jal own
      tail puts
    own: ret
    .data
    text: .string "ab"
    """
    main, _ = data_of(write_page, {"a.s": text}, "--no-run")["functions"]
    assert [it["name"] for it in main["compiled"]] == ["main", ".L7", "main+18", "main+20"]
    assert [" ".join(text.split()) for text, *_ in rows_of(main)] == [
        "auipc a0, %pcrel_hi(text+1)", "addi a0, a0, %pcrel_lo(.-4)",
        "lui a1, %hi(text)", "sb zero, %lo(text)(a1)",
        "beq a0, zero, .L7", "bne a1, zero, main+18", "jal ra, own",
        "auipc t1, %pcrel_hi(puts)", "jalr zero, %pcrel_lo(.-4)(t1)",
    ]  # fmt: skip


def test_local_functions_of_one_name_keep_their_own_counts(write_page):
    text = """.globl {0}
    {0}: mv t2, ra
      li a0, {1}
      call down
      mv ra, t2
      {2}
    down: addi a0, a0, -1
      bnez a0, down
      ret
    """
    files = {"a.s": text.format("main", 3, "tail more"), "b.s": text.format("more", 5, "ret")}
    runs = {it["name"]: rows_of(it)[0][3] for it in data_of(write_page, files)["functions"]}
    assert runs == {"main": 1, "down": 3, "more": 1, "down'1": 5}


def test_being_recorded_changes_no_byte():
    text, inputs = generate(6), Inputs([])
    inputs.add("program.ll", text.encode())
    recorder = Recorder(parse_and_link(inputs.sources, 64))
    assert compile_with(recorder, text) == compile_with(Monitor(), text)


@pytest.mark.parametrize("flags", ["-O0", "-O2", "-Os", "-O2 --as-written"])
def test_the_page_names_the_flags_that_made_it(write_page, flags):
    text = "define i32 @f() { ret i32 0 }"
    assert data_of(write_page, text, *flags.split())["flags"] == flags
