"""Fuzz the front end with mutations of our own programs.

Each input must be refused with a located message that can be shown, or else be accepted by every
later stage: compiled at both levels, and printed as IR that is accepted again.

    python tests/llvm/mutate.py --count 200000 --seed 1
"""

import argparse
import json
import os
import random
import re
import signal
import sys
import traceback
from collections import Counter
from pathlib import Path

from front_end import diagnose, mistakes, sections

import rvcc
from rvcc.diagnostics.errors import ERROR, CompileError
from rvcc.diagnostics.render import render, to_json
from rvcc.llvm.model import intrinsics, keywords

CPU_SECONDS = 20
WAYS = [(False, "object"), (False, "object"), (False, "assembly"), (True, "object")]
TOKEN = re.compile(r'[%@!c]?"[^"\n]*"|[%@!#$]?[-\w.+]+|\s+|.')
TYPE = re.compile(r"i[0-9]+|float|double|half|fp128|ptr")
TYPES = [
    "i1", "i7", "i8", "i16", "i32", "i33", "i64", "i65", "i128", "i300", "half", "float", "double",
    "fp128", "ptr", "i8*", "<1 x i1>", "<3 x i8>", "<2 x float>", "<2 x ptr>", "{}", "[0 x i8]",
    "{ i8, double }", "[2 x i32]", "void", "label", "x86_fp80",
]  # fmt: skip
CONSTANTS = [
    "0", "1", "-1", "2", "63", "64", "2147483647", "4294967296", "18446744073709551615", "1.0",
    "undef", "poison", "null", "true", "zeroinitializer", "@main", "ptrtoint (ptr @main to i32)",
]  # fmt: skip
ODDITIES = [
    *"()[]{}<>,=*:;!#%@$^\"\\'\0\n\r\t，“\xa0变",
    "...",
    "//",
    "/*",
    "*/",
    "\udcff",
    "9" * 5000,
]
WORDS = [
    *keywords.INSTRUCTIONS, *keywords.FLAGS, *keywords.LINKAGES, *sorted(keywords.CONSTANT_WORDS),
    "define", "declare", "type", "opaque", "alias", "global", "constant", "byval", "thread_local",
]  # fmt: skip
UPDATES = ["xchg", *keywords.INTEGER_UPDATES, *keywords.FLOAT_UPDATES]
# Words of one list can stand for one another, so that many mutants are still valid.
KIN = [
    *(
        [op for op, its in keywords.INSTRUCTIONS.items() if its == family]
        for family in (keywords.INTEGER_BINARY, keywords.FLOAT_BINARY, keywords.CAST)
    ),
    keywords.INTEGER_PREDICATES,
    keywords.FLOAT_PREDICATES,
    keywords.ORDERINGS,
    list(keywords.LINKAGES),
]


def one_operation(chance):
    """A function around one instruction or intrinsic, on types that may or may not suit it."""
    one, other = chance.choices(TYPES[:-3], k=2)
    forms = [
        f"{chance.choice(KIN[0] + KIN[1])} {one} %a, %a",
        f"{chance.choice(KIN[2])} {other} %b to {one}",
        f"atomicrmw {chance.choice(UPDATES)} ptr %p, {one} %a seq_cst",
        f"load atomic {one}, ptr %p acquire",
        f"va_arg ptr %p, {one}",
        f"getelementptr {other}, ptr %p, {one} %a",
        f"select {other} %b, {one} %a, {one} %a",
        f"call {one} (...) %p({other} %b, {one} %a)",
    ]
    name, signature = chance.choice(list(intrinsics.SIGNATURES.items()))
    fixed = {"p": "ptr %p", "k": f"{chance.choice(TYPES[:6])} {chance.choice(CONSTANTS[:5])}"}
    fixed |= {"b": "i1 true", "c": "i1 false"}
    yields, _, takes = signature.partition(":")
    arguments = [fixed.get(it, f"{one} %a" if it == takes[0] else f"{other} %b") for it in takes]
    result = {"-": "void", "o": f"{{ {one}, i1 }}", takes[:1]: one}
    result |= dict.fromkeys("sx", f"{{ {one}, {other} }}")
    call = f"call {result.get(yields, other)} @llvm.{name}({', '.join(arguments)})"
    operation = chance.choice([*forms, *[call] * len(forms)])
    use = f"store {one} %0, ptr %p" if chance.random() < 0.7 and "void" not in operation else ""
    return f"define void @f({one} %a, {other} %b, ptr %p) {{\nin:\n{operation}\n{use}\nret void\n}}"


def relative(word, words, chance):
    """Something that could stand where `word` does."""
    if word.startswith("@llvm."):
        return "@llvm." + chance.choice(list(intrinsics.SIGNATURES))
    if word[0] in "%@" and chance.random() < 0.7:
        return chance.choice([each for each in words if each[0] == word[0]])
    if TYPE.fullmatch(word):
        return chance.choice(TYPES)
    families = [family for family in KIN if word in family]
    return chance.choice(chance.choice(families) if families else CONSTANTS)


def mutate(text, programs, chance):
    words, lines = TOKEN.findall(text) or [" "], text.split("\n")
    place = chance.choice([n for n, word in enumerate(words) if not word.isspace()] or [0])
    line = chance.randrange(len(lines))
    match chance.randrange(12):
        case 0 | 1 | 2:
            words[place] = relative(words[place], words, chance)
        case 3 | 4:
            old, new = chance.choice(TYPE.findall(text) or ["i32"]), chance.choice(TYPES)
            words = [new if word == old else word for word in words]
        case 5:
            del words[place : place + chance.choice([1, 1, 3, 10, 1000])]
        case 6:
            words.insert(place, chance.choice(ODDITIES))
        case 7:
            words.insert(place, chance.choice(chance.choice([WORDS, words])) + " ")
        case 8:
            words[place] = chance.choice(chance.choice([WORDS, ODDITIES, words]))
        case 9:
            lines.insert(chance.randrange(len(lines)), lines.pop(line))
            return "\n".join(lines)
        case 10:
            lines.insert(line, chance.choice(chance.choice([text, *programs]).split("\n")))
            return "\n".join(lines)
        case 11:
            return "\n".join(lines[:line] + lines[line + 1 :])
    return "".join(words)


def mutants(seed, count):
    valid, chance = list(sections("dialects.txt").values()), random.Random(seed)
    invalid = [program for program, _ in mistakes().values()]
    for _ in range(count):
        programs = chance.choice([valid, valid, invalid, None])
        text = chance.choice(programs) if programs else one_operation(chance)
        for _ in range(chance.choice([1, 1, 1, 2, 5] if programs else [0, 0, 1])):
            text = mutate(text, valid, chance)
        yield text.encode("utf-8", "surrogateescape")


def try_input(data):
    """What became of it. Raises if that is not acceptable."""
    found = diagnose(data)
    assert render(found).encode().count(b"\n") >= len(found)
    assert len(json.loads(to_json(found))) == len(found)
    errors = [each for each in found if each.severity == ERROR]
    if errors:
        assert all(each.file for each in errors)
        return "refused"
    assert diagnose(rvcc.compile_text(data, output="llvm")) == []
    try:
        for level in (0, 2):
            sanitize, output = WAYS[(len(data) + level) % len(WAYS)]
            rvcc.compile_text(data, rvcc.Options(level=level, sanitize=sanitize), output=output)
    except CompileError as error:
        assert error.diagnostics[0].line, "refused without a place"
        return "unsupported"
    return "compiled"


def _hang(*_):
    raise TimeoutError(f"over {CPU_SECONDS} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--count", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=random.randrange(10**9))
    parser.add_argument("--keep", type=Path, default=Path("build/fuzz"), help="for findings")
    flags = parser.parse_args()
    os.environ["RVCC_VERIFY"] = "1"
    signal.signal(signal.SIGVTALRM, _hang)
    tally, places = Counter(), set()
    for number, data in enumerate(mutants(flags.seed, flags.count)):
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
        try:
            tally[try_input(data)] += 1
        except Exception as error:
            tally["FAILED"] += 1
            cause = error.__cause__ or error
            frame = traceback.extract_tb(cause.__traceback__)[-1]
            if (place := f"{frame.filename}:{frame.lineno}") not in places:
                places.add(place)
                flags.keep.mkdir(parents=True, exist_ok=True)
                path = flags.keep / f"mutant-{flags.seed}-{number}.ll"
                path.write_bytes(data)
                print(f"{path}: {place}: {cause!r:.200}", flush=True)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(f"seed {flags.seed}:", ", ".join(f"{count} {what}" for what, count in tally.items()))
    return int("FAILED" in tally)


if __name__ == "__main__":
    sys.exit(main())
