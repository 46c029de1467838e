"""A target's names for itself, and the immediates that it takes."""

import pytest

from rvcc.elf.model import ObjectFile
from rvcc.elf.write import write_object
from rvcc.target.costs import IN_ORDER
from rvcc.target.target import RV64GC, Target, fits_immediate

SMALL = Target(32, ("i", "m", "zba"), "ilp32", IN_ORDER)


@pytest.mark.parametrize(
    ("target", "word", "march", "attribute"),
    [
        (RV64GC, 8, "rv64gc", "rv64i2p0_m2p0_a2p0_f2p0_d2p0_c2p0"),
        (SMALL, 4, "rv32im_zba", "rv32i2p0_m2p0_zba1p0"),
    ],
)
def test_names(target, word, march, attribute):
    assert (target.word, target.march(), target.attribute()) == (word, march, attribute)


def test_an_extension_is_a_whole_name():
    assert [SMALL.has(name) for name in ("m", "zba", "a", "c")] == [True, True, False, False]


def test_an_object_names_its_own_target():
    source = ObjectFile()
    source.target = Target(64, (*RV64GC.extensions, "zba"), "lp64d", IN_ORDER)
    assert b"_c2p0_zba1p0\0" in write_object(source).to_bytes()


def test_an_immediate_has_twelve_signed_bits():
    assert [number for number in (-2049, -2048, 2047, 2048) if fits_immediate(number)] == [
        -2048,
        2047,
    ]
