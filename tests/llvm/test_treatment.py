"""The tables of attributes and conventions agree with the parser, and miss nothing of clang's."""

import subprocess

import pytest
from front_end import diagnose, parse

from rvcc.llvm.model import treatment


def test_no_word_has_two_treatments():
    for tables in (
        [treatment.HONOURED, treatment.HONOURED_WITH_VALUE, treatment.IGNORED, treatment.REFUSED],
        [treatment.HONOURED_ON_VALUES, treatment.IGNORED_ON_VALUES, treatment.REFUSED_ON_VALUES],
    ):
        words = [word for table in tables for word in table]
        assert len(words) == len(set(words))


def test_what_is_ignored_is_read_in_silence_and_leaves_no_trace():
    text = (
        f"define void @f(ptr {' '.join(treatment.IGNORED_ON_VALUES)} %p)"
        f" {' '.join(treatment.IGNORED)} {{ ret void }}"
    )
    attributes = parse(text).globals["f"].attributes
    assert diagnose(text) == []
    assert (attributes.flags, attributes.values, attributes.parameters[0].flags) == (0, {}, 0)


@pytest.mark.parametrize("word", treatment.REFUSED)
def test_what_is_refused_is_named(word):
    value = {"alignstack": "(32)", '"target-features"': '="+reserve-x9"'}.get(word, '="5"')
    [error] = diagnose(f"define void @f() {word}{value} {{ ret void }}")
    assert f"does not support the attribute `{word}`" in error.message


def test_conventions_have_the_numbers_that_llvm_gives_them(oracle):
    numbers = treatment.NUMBERED_CONVENTIONS
    text = "".join(f"declare cc {number} void @f{number}()\n" for number in numbers)
    command = [oracle("opt-22"), "-S"]
    named = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    for number, name in numbers.items():
        assert f"declare {name} void @f{number}()".replace(" ccc", "") in named


@pytest.mark.parametrize("target", ["riscv64-linux-gnu", "x86_64-linux-gnu"])
def test_every_attribute_that_clang_writes_is_known(target, oracle):
    source = """
        struct big { long a[5]; };
        __attribute__((malloc, alloc_size(1), alloc_align(2))) void *get(long, long);
        __attribute__((hot, pure)) int peek(const int *restrict p) { return *p; }
        __attribute__((noreturn, cold)) void fail(void);
        struct big pass(struct big x, float *out) { *out = 1; if (!get(8, 8)) fail(); return x; }
    """
    command = [oracle("clang-22"), f"--target={target}", "-Os", "-fstack-protector-all"]
    command += ["-fno-ident", "-ffast-math", "-S", "-emit-llvm", "-xc", "-", "-o", "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True, check=True)
    assert diagnose(done.stdout) == []
