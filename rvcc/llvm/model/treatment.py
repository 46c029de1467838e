"""How rvcc treats each attribute, calling convention, operand bundle and property of a global.

Each word of LangRef, from LLVM 3.2 to 22, is one of three things: honoured, refused at its line,
or ignored for the reason that stands beside it. A word that is in no table gets a warning. An
attribute in quotes is any front end's to invent, so one that is in no table is ignored, as by LLVM.
"""

import re
from typing import Final

from rvcc.llvm.model import attributes as has


def _because(reason: str, words: str) -> dict[str, str]:
    return dict.fromkeys(words.split(), reason)


def _each(flags: int, words: str) -> dict[str, int]:
    return dict.fromkeys(words.split(), flags)


_PROMISE: Final = "it only promises something, so code that does not rely on it is right too"
_HINT: Final = "it only steers optimisation"
_FORBIDS_NOTHING_DONE: Final = "it forbids what rvcc never does"
_HARDENING: Final = "it asks for checks that only a program with undefined behaviour can fail"
_FOR_A_PASS: Final = "it is for an LLVM pass that runs before a code generator sees the file"
_NOT_RISCV: Final = "it means nothing to LLVM's code generator for RISC-V either"
_FOR_TOOLS: Final = "it serves profilers and debuggers, which get unwind tables unless -s is given"

# On a parameter, an argument or a result

HONOURED_ON_VALUES: Final = {
    "signext": has.SIGNEXT,
    "zeroext": has.ZEROEXT,
    "byval": has.BYVAL,
    "sret": has.SRET,
    "nest": has.NEST,
    "noalias": has.NOALIAS,
    "nocapture": has.NOCAPTURE,
    "nonnull": has.NONNULL,
    "noundef": has.NOUNDEF,
    "readnone": has.NO_READ | has.NO_WRITE,
    "readonly": has.NO_WRITE,
    "writeonly": has.NO_READ,
    **_each(0, "align captures elementtype range"),  # The parser reads their arguments.
}

IGNORED_ON_VALUES: Final = {
    **_because(_PROMISE, "allocalign allocptr byref dead_on_return dead_on_unwind dereferenceable"),
    **_because(_PROMISE, "dereferenceable_or_null immarg initializes noext nofpclass nofree"),
    **_because(_PROMISE, "returned writable"),
    **_because(_NOT_RISCV, "alignstack inreg swiftasync swifterror swiftself"),
}

REFUSED_ON_VALUES: Final = _because("it is for 32-bit Windows", "inalloca preallocated")

# On a function, a call or a variable

HONOURED: Final = {
    "readnone": has.NO_READ | has.NO_WRITE,
    "readonly": has.NO_WRITE,
    "writeonly": has.NO_READ,
    "argmemonly": has.ARGUMENT_MEMORY_ONLY,
    "memory": 0,  # The parser reduces its arguments to the four above.
    "nosync": has.NOSYNC,
    "noinline": has.NOINLINE,
    "alwaysinline": has.ALWAYSINLINE,
    "inlinehint": has.INLINEHINT,
    "cold": has.COLD,
    "noreturn": has.NORETURN,
    "nounwind": has.NOUNWIND,
    "returns_twice": has.RETURNS_TWICE,
    "willreturn": has.WILLRETURN,
    "mustprogress": has.MUSTPROGRESS,
    "optnone": has.OPTNONE,
    "naked": has.NAKED,
    **_each(has.OPTSIZE, "optsize minsize"),
    '"disable-tail-calls"': has.NO_TAIL_CALLS,
    # "no-builtin-NAME" counts as "no-builtins". The rest of strictfp is in refused intrinsics.
    **_each(has.NOBUILTIN, 'nobuiltin "no-builtins" strictfp'),
}

HONOURED_WITH_VALUE: Final = (
    '"trap-func-name"', '"implicit-section-name"',
    '"bss-section"', '"data-section"', '"relro-section"', '"rodata-section"',
)  # fmt: skip

IGNORED: Final = {
    **_because(_PROMISE, "allockind allocsize builtin inaccessiblemem_or_argmemonly"),
    **_because(_PROMISE, "inaccessiblememonly nocallback nocreateundeforpoison"),
    **_because(_PROMISE, "nodivergencesource nofree norecurse speculatable vscale_range"),
    **_because(_PROMISE, '"alloc-family" "alloc-variant-zeroed" "modular-format" "thunk"'),
    **_because(_PROMISE, '"denormal-fp-math" "denormal-fp-math-f32" "vector-function-abi-variant"'),
    **_because(_HINT, "hot jumptable nomerge nonlazybind optdebug optforfuzzing"),
    **_because(_HINT, '"no-jump-tables" "nooutline" "target-cpu"'),
    **_because(_FORBIDS_NOTHING_DONE, "noredzone null_pointer_is_valid"),
    **_because("threads on RV64 never run in lockstep", "convergent noduplicate"),
    **_because("a Linux process may always use floating-point registers", "noimplicitfloat"),
    **_because(_HARDENING, "safestack shadowcallstack speculative_load_hardening ssp sspreq"),
    **_because(_HARDENING, 'sspstrong "probe-stack" "stack-probe-size" "zero-call-used-regs"'),
    **_because(_FOR_A_PASS, "address_safety disable_sanitizer_instrumentation no_sanitize_address"),
    **_because(_FOR_A_PASS, "no_sanitize_hwaddress noprofile nosanitize_bounds skipprofile"),
    **_because(_FOR_A_PASS, "nosanitize_coverage sanitize_address sanitize_address_dyninit"),
    **_because(_FOR_A_PASS, "sanitize_alloc_token sanitize_hwaddress sanitize_memory"),
    **_because(_FOR_A_PASS, "sanitize_memtag sanitize_numerical_stability sanitize_realtime"),
    **_because(_FOR_A_PASS, "sanitize_realtime_blocking sanitize_thread sanitize_type"),
    **_because(_NOT_RISCV, "fn_ret_thunk_extern hybrid_patchable ia_nsdialect nocf_check"),
    **_because(_NOT_RISCV, '"indirect-tls-seg-refs" "no-stack-arg-probe"'),
    **_because(_FOR_TOOLS, 'uwtable "frame-pointer" "no-inline-line-tables"'),
    **_because("it only asks for a message", '"dontcall-error" "dontcall-warn" "warn-stack-size"'),
    **_because(
        "it comes with intrinsics that are refused",
        "coro_elide_safe coro_only_destroy_when_complete preallocated presplitcoroutine",
    ),
}

# Only on a definition, since these change no call. Each has the values that do no harm.
REFUSED: Final = {
    "alignstack": ("it keeps the stack aligned to 16 bytes", "1|2|4|8|16"),
    '"interrupt"': ("its functions end in `ret`, and save what the psABI says", ""),
    '"split-stack"': ("a thread has one stack", ""),
    '"target-features"': ("it cannot reserve a register", r"(?!.*\+reserve-x).*"),
    **dict.fromkeys(
        ['"patchable-function"', '"patchable-function-entry"', '"patchable-function-prefix"'],
        ("it leaves no room to patch a function", "0"),
    ),
    **dict.fromkeys(
        [
            '"counting-function"', '"fentry-call"', '"function-instrument"',
            '"instrument-function-entry"', '"instrument-function-entry-inlined"',
            '"instrument-function-exit"', '"instrument-function-exit-inlined"',
        ],
        ("it adds no calls for a profiler", "false|xray-never"),
    ),
}  # fmt: skip


def is_harmless(word: str, value: str) -> bool:
    """Of an attribute in REFUSED."""
    values = REFUSED[word][1]
    return bool(values) and re.fullmatch(values, value) is not None


# Calling conventions

# All put arguments where the psABI does, which is right while rvcc compiles both ends of a call.
# The first three flags say how LLVM's RISC-V code differs: `abi.conventions` refuses a call that
# might cross to it. The conventions without them are the psABI there too, or do not exist there.
CONVENTIONS: Final = {
    "fastcc": has.MORE_REGISTERS,
    "ghccc": has.OTHER_REGISTERS | has.TAIL_CALLS,
    "graalcc": has.OTHER_REGISTERS,
    "preserve_mostcc": has.SAVES_MORE,
    **_each(has.TAIL_CALLS, "tailcc swifttailcc cc11"),
    **_each(has.WINDOWS_VA_LIST, "win64cc x86_64_win64cc"),
    "x86_64_sysvcc": has.X86_64_VA_LIST,
    **_each(0, "ccc coldcc cxx_fast_tlscc preserve_allcc preserve_nonecc swiftcc webkit_jscc"),
    **_each(0, "riscv_vector_cc riscv_vls_cc spir_func spir_kernel ptx_device hhvmcc hhvm_ccc"),
    **_each(0, "x86_fastcallcc x86_regcallcc x86_stdcallcc x86_thiscallcc x86_vectorcallcc"),
    **_each(0, "arm_aapcs_vfpcc arm_aapcscc arm_apcscc aarch64_vector_pcs aarch64_sve_vector_pcs"),
    **_each(0, "intel_ocl_bicc m68k_rtdcc cfguard_checkcc"),
}

# `cc 10` is also written `cc10`. Any other number is refused.
NUMBERED_CONVENTIONS: Final = {
    0: "ccc", 8: "fastcc", 9: "coldcc", 10: "ghccc", 11: "cc11", 14: "preserve_mostcc",
    15: "preserve_allcc", 16: "swiftcc", 17: "cxx_fast_tlscc", 18: "tailcc", 20: "swifttailcc",
    21: "preserve_nonecc", 64: "x86_stdcallcc", 65: "x86_fastcallcc", 70: "x86_thiscallcc",
    78: "x86_64_sysvcc", 79: "win64cc", 80: "x86_vectorcallcc", 110: "riscv_vector_cc",
}  # fmt: skip

# Name prefixes of the conventions whose functions are not entered by a call.
REFUSED_CONVENTIONS: Final = (
    "anyregcc", "x86_intrcc", "msp430_intrcc", "avr_intrcc", "avr_signalcc", "ptx_kernel",
    "amdgpu_", "aarch64_sme_preservemost_", "cheriot_",
)  # fmt: skip

# Operand bundles

# On an intrinsic any bundle is only a hint. On a call, all but these are refused: "funclet",
# "preallocated", "ptrauth", "clang.arc.attachedcall", "gc-live", "gc-transition" and the rest.
IGNORED_BUNDLES: Final = {
    **_because(_HARDENING, "kcfi cfguardtarget"),
    "convergencectrl": IGNORED["convergent"],
    "deopt": "it is read from a stack map, and a runtime that names that table fails to link",
}

# Globals

# Before `global` or a function's type. Every linkage is honoured too (`keywords.LINKAGES`), and so
# are `section`, `align`, `comdat`, `personality`, `prefix` and `prologue`. `ifunc` is refused.
HONOURED_QUALIFIERS: Final = (
    "default", "hidden", "protected", "dso_local", "dso_preemptable", "externally_initialized",
    "thread_local",  # Its model is only a hint.
)  # fmt: skip

IGNORED_ON_GLOBALS: Final = {
    **_because(_PROMISE, "unnamed_addr local_unnamed_addr"),
    **_because("it means nothing in ELF", "dllimport dllexport"),
    "addrspace": "all address spaces name the one memory",
    "partition": "a program that is not partitioned does the same",
    "code_model": "an address that is out of reach is an error of the link",
}

# Whether the first copy of such a comdat wins; if not, all are kept. ELF has no `largest`.
# `exactmatch` and `samesize` only ask a linker to check that the copies are alike.
COMDAT_KINDS: Final = {
    "any": True, "exactmatch": True, "samesize": True, "nodeduplicate": False,
    "noduplicates": False,
}  # fmt: skip

# The one `gc` whose roots are honoured. Another changes nothing in a function that marks no root;
# `llvm.gcroot` under it is refused, as statepoints are, since they need stack maps.
SHADOW_STACK: Final = "shadow-stack"
