"""LLVM's vocabulary, from 3.2 to 22."""

from typing import Final

from rvcc.llvm.model import syntax

# The families of instructions: each has one shape, and one function that reads it.
LOAD: Final = 1
STORE: Final = 2
BRANCH: Final = 3
ADDRESS: Final = 4
CALL: Final = 5
INTEGER_BINARY: Final = 6
FLOAT_BINARY: Final = 7
COMPARE: Final = 8
CAST: Final = 9
OTHER_OPERATION: Final = 10  # the rest of what a constant expression can also be
OTHER: Final = 11


def _family(family: int, words: str) -> dict[str, int]:
    return dict.fromkeys(words.split(), family)


UNSUPPORTED_INSTRUCTIONS: Final = {
    "callbr": "`callbr` (asm goto)",
    "catchswitch": "funclets (`catchswitch`), which are Windows' exception handling",
    "catchpad": "funclets (`catchpad`), which are Windows' exception handling",
    "catchret": "funclets (`catchret`), which are Windows' exception handling",
    "cleanuppad": "funclets (`cleanuppad`), which are Windows' exception handling",
    "cleanupret": "funclets (`cleanupret`), which are Windows' exception handling",
}

INSTRUCTIONS: Final = {
    "load": LOAD,
    "store": STORE,
    "br": BRANCH,
    "getelementptr": ADDRESS,
    **_family(CALL, "call invoke tail musttail notail"),
    **_family(INTEGER_BINARY, "add sub mul udiv sdiv urem srem shl lshr ashr and or xor"),
    **_family(FLOAT_BINARY, "fadd fsub fmul fdiv frem"),
    **_family(COMPARE, "icmp fcmp"),
    **_family(CAST, "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp"),
    **_family(CAST, "ptrtoint ptrtoaddr inttoptr bitcast addrspacecast"),
    **_family(OTHER_OPERATION, "fneg select extractvalue insertvalue"),
    **_family(OTHER_OPERATION, "extractelement insertelement shufflevector"),
    **_family(OTHER, "alloca phi freeze va_arg fence cmpxchg atomicrmw landingpad"),
    **_family(OTHER, "ret switch indirectbr resume unreachable"),
    **dict.fromkeys(UNSUPPORTED_INSTRUCTIONS, OTHER),
}

FLAGS: Final = {
    "inbounds": syntax.INBOUNDS,
    "nusw": syntax.NUSW,
    "nuw": syntax.NUW,
    "nsw": syntax.NSW,
    "exact": syntax.EXACT,
    "disjoint": syntax.DISJOINT,
    "nneg": syntax.NNEG,
    "samesign": syntax.SAMESIGN,
    "weak": syntax.WEAK,
    "volatile": syntax.VOLATILE,
    "nnan": syntax.NNAN,
    "ninf": syntax.NINF,
    "nsz": syntax.NSZ,
    "arcp": syntax.ARCP,
    "contract": syntax.CONTRACT,
    "afn": syntax.AFN,
    "reassoc": syntax.REASSOC,
    "fast": syntax.FAST,
}

ALLOWED_FLAGS: Final = {
    **_family(syntax.NSW | syntax.NUW, "add sub mul shl trunc"),
    **_family(syntax.EXACT, "udiv sdiv lshr ashr"),
    **_family(syntax.NNEG, "zext"),
    **_family(syntax.NNEG | syntax.FAST, "uitofp"),
    **_family(syntax.FAST, "fadd fsub fmul fdiv frem fneg fcmp fptrunc fpext sitofp"),
    **_family(syntax.FAST, "phi select call"),
    **_family(syntax.VOLATILE, "load store atomicrmw"),
    "cmpxchg": syntax.WEAK | syntax.VOLATILE,
    "or": syntax.DISJOINT,
    "icmp": syntax.SAMESIGN,
    "getelementptr": syntax.INBOUNDS | syntax.NUSW | syntax.NUW,
}

INTEGER_PREDICATES: Final = "eq ne slt sle sgt sge ult ule ugt uge".split()  # noqa: SIM905
FLOAT_PREDICATES: Final = [
    "oeq",
    "one",
    "olt",
    "ole",
    "ogt",
    "oge",
    "ueq",
    "une",
    "ult",
    "ule",
    "ugt",
    "uge",
    "ord",
    "uno",
    "true",
    "false",
]
ORDERINGS: Final = ["unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"]
# The operations of `atomicrmw`, apart from `xchg`.
INTEGER_UPDATES: Final = [
    "add",
    "sub",
    "and",
    "nand",
    "or",
    "xor",
    "max",
    "min",
    "umax",
    "umin",
    "uinc_wrap",
    "udec_wrap",
    "usub_cond",
    "usub_sat",
]
FLOAT_UPDATES: Final = ["fadd", "fsub", "fmax", "fmin", "fmaximum", "fminimum"]

# Each spelling, and what it is called now.
LINKAGES: Final = {
    **{name: name for name in syntax.LOCAL_LINKAGES + syntax.WEAK_LINKAGES},
    **{name: name for name in ("external", "extern_weak", "available_externally", "appending")},
    "linker_private": "private",
    "linker_private_weak": "private",
    "linker_private_weak_def_auto": "linkonce_odr",
    "linkonce_odr_auto_hide": "linkonce_odr",
}

# The words that begin a constant, apart from the names of instructions.
CONSTANT_WORDS: Final = frozenset(
    "true false null none undef poison zeroinitializer splat asm blockaddress "  # noqa: SIM905
    "dso_local_equivalent no_cfi ptrauth".split()
)

# Types that a declaration may mention, but that no instruction here can work on.
SPECIAL_TYPES: Final = ("label", "metadata", "token", "bfloat", "ppc_fp128", "x86_mmx", "x86_amx")
