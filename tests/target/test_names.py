"""-march and -mabi, as GCC spells them."""

import pytest

from rvcc.target.names import named_target


@pytest.mark.parametrize(
    ("march", "abi", "expected"),
    [
        ("rv32im", "", "rv32im ilp32"),
        ("rv32imafc", "", "rv32imafc ilp32"),
        ("rv32imd", "", "rv32imfd ilp32d"),
        ("RV32GC", "ilp32", "rv32gc ilp32"),
        ("rv64imafdc_zicsr_zifencei", "", "rv64gc lp64d"),
        ("rv64gcb_zicond", "lp64", "rv64gc_zicond_zba_zbb_zbs lp64"),
        ("rv64gczbb", "", "rv64gc_zbb lp64d"),
        ("rv32i2p1_m2p0_a2p1_c2p0_zmmul1p0_zba1p0", "", "rv32imac_zba ilp32"),
    ],
)
def test_a_name_gives_its_target(march, abi, expected):
    target = named_target(march, abi)
    assert f"{target.march()} {target.abi}" == expected


@pytest.mark.parametrize(
    ("march", "abi", "message"),
    [
        ("native", "", "such as rv32im"),
        ("rv128gc", "", "such as rv32im"),
        ("rv32i", "", "needs the M extension"),
        ("rv32em", "", "no E extension"),
        ("rv64gcv", "", "no V extension"),
        ("rv64gc_zbc", "", "no Zbc extension"),
        ("rv32im", "lp64", "-mabi=lp64 is for RV64"),
        ("rv32im", "ilp32d", "needs the D extension"),
        ("rv32imf", "ilp32f", "expected the ABI"),
    ],
)
def test_a_bad_name_is_explained(march, abi, message):
    with pytest.raises(ValueError, match=message):
        named_target(march, abi)
