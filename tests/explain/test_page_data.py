"""What the page is given, on generated programs."""

import json
import re
import zlib
from base64 import b64decode
from itertools import pairwise
from pathlib import Path

import pytest

from rvcc.driver.inputs import Inputs, parse_and_link
from rvcc.explain.recorder import Recorder
from rvcc.pipeline.monitor import Monitor
from tests.checker.programs import generate
from tests.checker.watch import compile_with


def data_of(write_page, text, level):
    write_page({"program.ll": text}, level)
    return json.loads(re.search(r'id="data">(.*?)</script>', Path("page.html").read_text())[1])


def stages_of(function):
    table, stages = json.loads(zlib.decompress(b64decode(function["history"])))
    return [[table[index] for index in stage] for stage in stages]


@pytest.mark.parametrize(("seed", "level"), [(0, "-O0"), (1, "-O2"), (2, "-O2"), (3, "-O2")])
def test_every_line_has_instructions_or_a_pass_that_removed_it(write_page, seed, level):
    functions = data_of(write_page, generate(seed), level)["functions"]
    rows = [row for it in functions for block in it["compiled"] for row in block["code"]]
    emitted = {line for _, line, *_ in rows}
    histories = [stages_of(it) for it in functions]
    for function in filter(lambda it: it["stages"] and "fates" in it, functions):
        written = {line for block in function["written"] for line in block["lines"]}
        assert {line for line, *_ in function["fates"]} == written - emitted
        for line, host, stage, *_ in function["fates"]:
            has_line = [any(row[2] == line for row in each) for each in histories[host]]
            assert not any(has_line[stage:])
            assert stage == 0 or has_line[stage - 1]


@pytest.mark.parametrize("seed", [4, 5])
def test_stages_differ_and_each_name_is_one_value(write_page, seed):
    for function in data_of(write_page, generate(seed), "-O2")["functions"]:
        stages = stages_of(function)
        assert all(one != other for one, other in pairwise(stages))
        for rows in stages:
            texts = "\n".join(text for _, text, *_ in rows)
            defined = re.findall(r"(?m)^(?:  (\S+) = |(\S+):)", texts)
            assert len(set(defined)) == len(defined)
            assert "v?" not in texts


def test_being_recorded_changes_no_byte():
    text, inputs = generate(6), Inputs("")
    inputs.add("program.ll", text.encode())
    recorder = Recorder(parse_and_link(inputs.sources, 64))
    assert compile_with(recorder, text) == compile_with(Monitor(), text)
