"""What LLVM's intrinsics are called and what they take, so that lowering can trust their calls."""

import re
from typing import Final

from rvcc.llvm.model.syntax import Integer, Value
from rvcc.llvm.model.types import FLOAT, INTEGER, POINTER, STRUCT, VECTOR, VOID, Type

WITHOUT_EFFECT: Final = ("@llvm.dbg.", "@llvm.experimental.noalias.scope.decl")

_UNSUPPORTED: Final = {
    "coro": "coroutines",
    "vscale": "scalable vectors",
    "vp": "vector-predicated operations",
    "seh": "funclets",
    "localescape": "funclets",
    "localrecover": "funclets",
    "read_register": "named registers",
    "write_register": "named registers",
    "experimental.gc": "statepoints",
    "experimental.constrained": "strict floating point",
    **dict.fromkeys(
        ("x86", "aarch64", "arm", "ppc", "mips", "s390", "wasm", "nvvm", "amdgcn", "loongarch"),
        "another target's intrinsics",
    ),
}


def _each(signature: str, names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), signature)


# The result, a colon, then the parameters. All the uses of one capital letter are one type.
#   I, J  integers or vectors of them    F  floats or vectors of them    V  a vector
#   P  pointers or vectors of them       T  any type         e  a lane of V
#   i  any integer    k  an integer constant    p  a pointer    b  i1    c  true or false
#   m  i1, or a vector of it    o  {I, m}    s  {F, F}    x  {F, J}    -  void
# Every vector in one call has as many lanes.
SIGNATURES: Final = {
    **_each("-:ppic", "memcpy memmove memcpy.inline"),
    **_each("-:piic", "memset memset.inline"),
    **_each("-:p", "lifetime.start lifetime.end stackrestore va_start va_end"),
    **_each("-:pp", "va_copy clear_cache gcroot"),
    **_each("-:", "trap debugtrap donothing sideeffect riscv.pause x86.sse2.pause"),
    **_each("-:", "x86.sse2.mfence x86.sse2.lfence x86.sse.sfence"),
    **_each("-:k", "aarch64.hint aarch64.isb aarch64.dmb aarch64.dsb"),
    **_each("p:", "stacksave thread.pointer"),
    **_each("p:k", "frameaddress returnaddress"),
    **_each("p:p", "threadlocal.address launder.invariant.group strip.invariant.group"),
    **_each("I:I", "ctpop bswap bitreverse"),
    **_each("I:Ic", "ctlz cttz abs"),
    **_each("I:II", "smin smax umin umax expect"),
    **_each("I:II", "sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat"),
    **_each("I:III", "fshl fshr"),
    **_each("J:II", "scmp ucmp"),
    **_each("o:II", "sadd.with.overflow ssub.with.overflow smul.with.overflow"),
    **_each("o:II", "uadd.with.overflow usub.with.overflow umul.with.overflow"),
    **_each("F:F", "fabs sqrt floor ceil trunc rint nearbyint round roundeven canonicalize"),
    **_each("F:F", "sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10"),
    **_each("F:FF", "copysign minnum maxnum minimum maximum minimumnum maximumnum pow atan2"),
    **_each("F:FFF", "fma fmuladd"),
    **_each("F:FI", "powi ldexp"),
    **_each("I:F", "lround llround lrint llrint fptosi.sat fptoui.sat"),
    **_each("s:F", "modf sincos"),
    **_each("e:V", "vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or"),
    **_each("e:V", "vector.reduce.xor vector.reduce.smin vector.reduce.smax"),
    **_each("e:V", "vector.reduce.umin vector.reduce.umax vector.reduce.fmin vector.reduce.fmax"),
    **_each("e:V", "vector.reduce.fminimum vector.reduce.fmaximum"),
    **_each("e:eV", "vector.reduce.fadd vector.reduce.fmul"),
    "gcread": "p:pp",
    "gcwrite": "-:ppp",
    "frexp": "x:F",
    "vector.reverse": "V:V",
    "masked.load": "V:pmV",
    "masked.store": "-:Vpm",
    "masked.gather": "V:PmV",
    "masked.scatter": "-:VPm",
    "masked.expandload": "V:pmV",
    "masked.compressstore": "-:Vpm",
    "is.fpclass": "m:Fk",
    "is.constant": "b:T",
    "expect.with.probability": "I:IIF",
    "assume": "-:b",
    "ubsantrap": "-:k",
    "prefetch": "-:pkkk",
    "ptrmask": "P:PI",
    "eh.typeid.for": "i:p",
    "load.relative": "p:pi",
}

# The argument that older versions had, and how many there were then: sizes and alignments.
_OBSOLETE: Final = {
    "memcpy": (3, 5),
    "memmove": (3, 5),
    "memset": (3, 5),
    "lifetime.start": (0, 2),
    "lifetime.end": (0, 2),
    "masked.load": (1, 4),
    "masked.gather": (1, 4),
    "masked.store": (2, 4),
    "masked.scatter": (2, 4),
}
_MANGLED_TYPE: Final = r"\.(?:[aifpv][0-9]|nxv[0-9]|bf16|ppcf128|sl?_).*"
_PAIRS: Final = {"o": "Im", "s": "FF", "x": "FJ"}
_SCALAR_KINDS: Final = {"I": INTEGER, "J": INTEGER, "F": FLOAT, "P": POINTER}


def base_name(word: str) -> str:
    """`@llvm.smax.i32` is "smax"."""
    name = re.sub(_MANGLED_TYPE, "", word[len("@llvm.") :])
    if name.startswith("experimental.vector.re"):
        return name.removeprefix("experimental.")
    return name or word


def unsupported_feature(word: str) -> str:
    parts = word.split(".", 3)
    if word.removeprefix("@llvm.") in SIGNATURES:
        return ""
    return _UNSUPPORTED.get(parts[1]) or _UNSUPPORTED.get(".".join(parts[1:3]), "")


def obsolete_argument(name: str, count: int) -> int:
    """The index of the obsolete argument in a call with this many arguments, or -1."""
    index, old_count = _OBSOLETE.get(name, (-1, -1))
    return index if count == old_count else -1


def misuse(name: str, result: Type, arguments: list[Value]) -> str:
    """What is wrong with a call, as the end of a sentence; empty if nothing is."""
    if name not in SIGNATURES:
        return ""
    yields, _, takes = SIGNATURES[name].partition(":")
    if len(arguments) != len(takes):
        return f"takes {len(takes)} argument{'s' * (len(takes) != 1)}, not {len(arguments)}"
    types = [argument.type for argument in arguments]
    bound = dict(zip(yields + takes, [result, *types], strict=True))
    for index, letter in enumerate(takes):
        if letter in "kc" and not isinstance(arguments[index], Integer):
            return f"needs an integer constant as argument {index + 1}"
        if not _fits(letter, types[index], bound):
            return f"cannot take `{types[index]}` as argument {index + 1}"
    lanes = {_lanes(type) for letter, type in bound.items() if letter in "IJFPVm"}
    if not _fits(yields, result, bound) or (len(lanes) > 1 and name != "powi"):
        return f"cannot yield `{result}` from these arguments"
    if name == "bswap" and result.scalar.bits % 16:
        return "needs an even number of bytes"
    if name.startswith("vector.reduce.") and result.kind != (FLOAT if ".f" in name else INTEGER):
        return f"cannot reduce `{types[-1]}`"
    return ""


def _lanes(type: Type) -> int:
    return type.count if type.kind == VECTOR else 0


def _fits(letter: str, type: Type, bound: dict[str, Type]) -> bool:
    if letter.isupper() and type is not bound[letter]:
        return False
    match letter:
        case "I" | "J" | "F" | "P":
            return type.scalar.kind == _SCALAR_KINDS[letter]
        case "V":
            return type.kind == VECTOR
        case "e":
            return type is bound["V"].element
        case "i" | "k":
            return type.kind == INTEGER
        case "p":
            return type.kind == POINTER
        case "b" | "c":
            return type.text == "i1"
        case "m":
            return type.scalar.text == "i1"
        case "-":
            return type.kind == VOID
        case "o" | "s" | "x":
            return _is_pair(type, _PAIRS[letter], bound)
    return True


def _is_pair(type: Type, letters: str, bound: dict[str, Type]) -> bool:
    if type.kind != STRUCT or len(type.fields) != 2:
        return False
    first, second = type.fields
    bound = {"J": second, **bound}
    fits = _fits(letters[0], first, bound) and _fits(letters[1], second, bound)
    return fits and _lanes(first) == _lanes(second)
