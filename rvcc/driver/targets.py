"""Which target a build is for: the one that the flags name, or else the one that the inputs do.

RV64 is rv64gc unless a flag says otherwise. RV32 is rv32im, with each extension that an input has.
"""

import re
from contextlib import suppress
from typing import Final

from rvcc.diagnostics.errors import ERROR, CompileError, Diagnostic, Span
from rvcc.diagnostics.source import Source
from rvcc.driver.inputs import Inputs
from rvcc.driver.options import Options
from rvcc.elf.link.compatible import has_code
from rvcc.elf.model import ObjectFile
from rvcc.llvm.model.datalayout import BadTarget, DataLayout, pointer_bits_of
from rvcc.llvm.model.runtime_functions import SOFT_FLOAT
from rvcc.llvm.parse.outline import find_in_code, without_block_comments
from rvcc.target.names import abi_named, make_target, parse_march, split_architecture, width_of
from rvcc.target.target import RV64GC, Target

_TARGET_LINE: Final = re.compile(r'target\s+(triple|datalayout)\s*=\s*"([^"\n]*)"')
_FEATURES: Final = r'"target-features"="([^"\n]*)"'
_ABI_FLAG: Final = r'!"target-abi",\s*!"(ilp32d?)"'
_SOFT_CALL: Final = rf"\b{SOFT_FLOAT}\b"
_USUAL: Final = {32: "rv32im", 64: "rv64gc"}


class _Claim:
    """What one file says of its target. `abi` is empty if it does not say."""

    def __init__(self, span: Span, xlen: int, extensions: list[str], abi: str = "") -> None:
        self.span = span
        self.xlen = xlen
        self.extensions = extensions
        self.abi = abi


def choose_target(inputs: Inputs, options: Options) -> Target:
    """Raises `CompileError` if the inputs disagree, with each other or with the flags."""
    objects = [_claim_of_object(each) for each in inputs.objects]
    assembly = list(filter(None, map(_claim_of_assembly, inputs.assembly)))
    ir = list(filter(None, map(_claim_of_ir, inputs.sources)))
    claims = ir + assembly + objects
    # Whether an archive fits is for the linker to say, since it may need no member.
    objects += _claims_of_archives(inputs)
    xlen = _choose_width(claims, options) or (objects[0].xlen if objects else 64)
    objects = [each for each in objects if each.xlen == xlen]
    if options.march:
        extensions = parse_march(options.march)[1]
    elif xlen == 64:
        extensions = list(RV64GC.extensions)
    else:
        extensions = [name for each in ir + assembly + objects for name in each.extensions]
        extensions += ["f", "d"] * (options.mabi == "ilp32d")
    abi = options.mabi
    if not abi and "d" in extensions:
        # A file that names no architecture may use D.
        all_declared = len(assembly) == len(inputs.assembly)
        may_be_soft = xlen == 32 or any(re.search(_SOFT_CALL, it.text) for it in inputs.assembly)
        abi = _choose_abi(xlen, ir, assembly if all_declared and may_be_soft else [], objects)
    return make_target(xlen, extensions, abi)


def declared_width(source: Source) -> int:
    """The bits of a pointer in a file of IR; 0 if it does not say."""
    claim = _claim_of_ir(source)
    return claim.xlen if claim else 0


def _choose_width(claims: list[_Claim], options: Options) -> int:
    """0 if nothing says."""
    if options.march:
        flag, xlen = f"-march={options.march}", parse_march(options.march)[0]
    elif options.mabi:
        flag, xlen = f"-mabi={options.mabi}", width_of(options.mabi)
    else:
        flag, xlen = "", claims[0].xlen if claims else 0
    for claim in claims:
        if claim.xlen == xlen:
            continue
        message = f"this file is for RV{claim.xlen}"
        help = f"make it again for RV{xlen}, with `-march={_USUAL[xlen]}`; or "
        if flag:
            help += f"give rvcc `-march={_USUAL[claim.xlen]}` in place of `{flag}`"
            raise _disagreement(f"{message}, but `{flag}` asks for RV{xlen}", help, claim)
        help += f"the rest for RV{claim.xlen}, with `-march={_USUAL[claim.xlen]}`"
        raise _disagreement(f"{message}, but {claims[0].span.file} is for RV{xlen}", help, claim)
    return xlen


def _choose_abi(xlen: int, ir: list[_Claim], assembly: list[_Claim], objects: list[_Claim]) -> str:
    """For a target with D. Empty means its usual ABI."""
    stated = [each for each in objects if each.abi][:1] + [each for each in ir if each.abi]
    for claim in stated:
        # clang has already decided how a struct of floats is passed.
        if claim.abi != (abi := stated[0].abi):
            message = f"this file has the {claim.abi} ABI, but {stated[0].span.file} has {abi}"
            help = f"make it again with `-mabi={abi}`; if it passes no struct of floats, "
            raise _disagreement(message, help + "it is enough to give rvcc that flag", claim)
    is_soft = assembly and not any("d" in each.extensions for each in assembly)
    if is_soft and not any(each.abi for each in objects):
        # Such assembly cannot pass a double in a register of D.
        return abi_named(xlen, False)
    return stated[0].abi if stated else ""


def _disagreement(message: str, help: str, claim: _Claim) -> CompileError:
    return CompileError([Diagnostic(ERROR, message, claim.span, help)])


def _claim_of_ir(source: Source) -> _Claim | None:
    """A line that is malformed says nothing here, and is left for the parser to report."""
    text, xlen, at = without_block_comments(source.text), 0, -1
    while not xlen and (at := find_in_code(_TARGET_LINE, text, at + 1)) >= 0:
        found = _TARGET_LINE.match(text, at)
        assert found is not None
        with suppress(BadTarget):
            if found[1] == "triple":
                xlen = pointer_bits_of(found[2])
            elif found[2]:
                xlen = DataLayout(found[2]).pointer_bits
    if not xlen:
        return None
    claim = _Claim(_line_at(source, text, at), xlen, [])
    if xlen == 32:
        features = ",".join(sorted(set(re.findall(_FEATURES, text)))).split(",")
        if re.search(r'triple\s*=\s*"riscv32', text):
            claim.extensions = [each[1:] for each in features if each.startswith("+")]
        claim.abi = abi[1] if (abi := re.search(_ABI_FLAG, text)) else ""
    return claim


def _line_at(source: Source, text: str, at: int) -> Span:
    """`Source.span` would split all of a large file into lines."""
    start, end = text.rfind("\n", 0, at) + 1, text.find("\n", at)
    line = source.text[start : end if end >= 0 else len(text)]
    column = at - start
    return Span(source.name, text.count("\n", 0, at) + 1, column + 1, len(line) - column, line)


def _claim_of_assembly(source: Source) -> _Claim | None:
    from rvcc.asm.code.extensions import declared_architecture

    name, line = declared_architecture(source.text)
    try:
        xlen, extensions = split_architecture(name)
    except ValueError:
        return None
    return _Claim(source.span(line), xlen, extensions)


def _claim_of_object(file: ObjectFile) -> _Claim:
    target = file.target
    if not has_code(file):
        return _Claim(Span(file.name), target.xlen, [])
    return _Claim(Span(file.name), target.xlen, list(target.extensions), target.abi)


def _claims_of_archives(inputs: Inputs) -> list[_Claim]:
    claims: list[_Claim] = []
    for archive in inputs.archives:
        with suppress(CompileError):
            claims += map(_claim_of_object, archive.members(1))
    return claims
