"""Find tests: a program, NAME.ll, NAME.elf or NAME.s, with NAME.out and perhaps NAME.in.

A NAME.out without its program is a test too, and fails: a front end that wrote nothing, or a
student who handed in nothing, must not pass by default.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from emu.loader import is_executable
from rvcc.diagnostics.errors import RvccError, file_error
from rvcc.support.host import without_drive

PROGRAM_SUFFIXES: Final = (".ll", ".elf", ".s")
COMPANION_SUFFIXES: Final = (".in", ".out", ".args", ".reject")
NOT_A_FOLDER: Final = "the submission is a file, not a folder; if it is an archive, unpack it"
_OR_SOURCES: Final = "NAME.s will do too; to grade a compiler, give --sources and --compiler"
OUTSIDE: Final = "this is a link to a file outside the submission"


class Case(NamedTuple):
    name: str
    """The path of the program or the source, or where it should have been."""
    stem: str
    """The path of NAME.out, NAME.in and whatever says `; exit: N`, without the suffix."""
    problem: str = ""
    """Why there is no program to run."""
    submission: str = ""
    is_source: bool = False
    """Whether the compiler under test makes the program."""
    test: str = ""
    """A short name that is the same for every submission, from `name_tests`."""

    @property
    def is_prebuilt(self) -> bool:
        return self.name.lower().endswith(".elf")


def name_tests(cases: Sequence[Case], root: str = "") -> list[Case]:
    """Name each by its path from `root`, or else from the folder that holds them all."""
    stems = [os.path.splitext(case.name)[0] if case.is_source else case.stem for case in cases]
    root = root or os.path.commonpath([without_drive(os.path.dirname(it)) for it in set(stems)])
    names = {it: os.path.relpath(without_drive(it), root).replace(os.sep, "/") for it in set(stems)}
    uses = Counter(zip((case.submission for case in cases), stems, strict=True))
    named = []
    for case, stem in zip(cases, stems, strict=True):
        suffix = os.path.splitext(case.name)[1] if uses[case.submission, stem] > 1 else ""
        named.append(case._replace(test=names[stem] + suffix))
    return named


def find_cases(paths: Sequence[str]) -> list[Case]:
    """The tests in these files and under these folders. None at all in one is an error."""
    cases: list[Case] = []
    for path in paths:
        if os.path.isdir(path):
            found = [case for file in files_under(path) if (case := case_of(file))]
        else:
            require(path)
            found = _cases_named_by(os.path.normpath(path))
        if not found:
            raise file_error(
                path, "there is no NAME.ll, NAME.s or NAME.elf in this folder", _OR_SOURCES
            )
        cases += found
    return list(dict.fromkeys(cases))


def _cases_named_by(file: str) -> list[Case]:
    """A program may have any suffix, but the shell's `tests/*` also names the files beside it."""
    stem, suffix = os.path.splitext(file)
    if suffix.lower() not in COMPANION_SUFFIXES:
        return [Case(file, stem)]
    found = filter(None, (beside(stem, each) for each in PROGRAM_SUFFIXES))
    programs = [each for each in found if not _is_by_product(each)]
    return [Case(it, stem) for it in programs] or [Case(stem + ".ll", stem, _no_program(stem))]


def case_of(file: str) -> Case | None:
    """The test that this file stands for, if any."""
    stem, suffix = os.path.splitext(file)
    if is_hidden(os.path.basename(file)) or _is_by_product(file):
        return None
    if suffix.lower() in PROGRAM_SUFFIXES:
        return Case(file, stem)
    if _is_expected_output(file) and not any(beside(stem, each) for each in PROGRAM_SUFFIXES):
        return Case(stem + ".ll", stem, _no_program(stem))
    return None


def _is_by_product(file: str) -> bool:
    """NAME.s is taken to come from NAME.ll, or to have gone into NAME.elf."""
    stem, suffix = os.path.splitext(file)
    return suffix.lower() == ".s" and bool(beside(stem, ".ll") or beside(stem, ".elf"))


def find_submitted_cases(submissions: Sequence[str], expected: str) -> list[Case]:
    """Each test of the folder `expected`, for each submission, which supplies only programs."""
    require(expected)
    stems = [os.path.splitext(it)[0] for it in files_under(expected) if _is_expected_output(it)]
    if not stems:
        raise file_error(expected, "there is no NAME.out in this folder")
    cases = []
    for submission in dict.fromkeys(submissions):
        require(submission)
        files = list(files_under(submission)) if os.path.isdir(submission) else [submission]
        for stem in stems:
            wanted = os.path.relpath(stem, expected)
            name, problem = _choose(submission, files, wanted)
            cases.append(Case(name, stem, problem, os.path.normpath(submission)))
    return cases


def list_submissions(folder: str) -> list[str]:
    if not os.path.isdir(folder):
        raise file_error(folder, "there is no such folder")
    names = sorted((it for it in os.listdir(folder) if not is_hidden(it)), key=natural_order)
    if not names:
        raise file_error(folder, "there are no submissions in this folder")
    return [os.path.join(folder, name) for name in names]


def beside(stem: str, suffix: str) -> str | None:
    """The file with this stem and suffix, which Windows may have put in capitals."""
    return next(filter(os.path.lexists, (stem + suffix, stem + suffix.upper())), None)


def is_inside(path: str, submission: str) -> bool:
    home = os.path.join(os.path.realpath(submission), "")
    return os.path.join(os.path.realpath(path), "").startswith(home)


def all_lack(submissions: Sequence[str], file: str) -> bool:
    """Then the mistake is the teacher's. A lone submission's is its own, and gets a report."""
    paths = (os.path.join(submission, file) for submission in submissions)
    return len(submissions) > 1 and not any(map(os.path.exists, paths))


def _choose(submission: str, files: list[str], wanted: str) -> tuple[str, str]:
    """The submission's program for the test `wanted`, or else what is wrong."""
    absent = os.path.join(submission, wanted + ".ll")
    for suffix in PROGRAM_SUFFIXES:
        # An unpacked archive adds folders of its own, and some file systems ignore case.
        ending = (os.sep + wanted + suffix).casefold()
        matches = [file for file in files if (os.sep + file).casefold().endswith(ending)]
        nearest = min((file.count(os.sep) for file in matches), default=0)
        matches = [file for file in matches if file.count(os.sep) == nearest]
        if len(matches) > 1:
            return absent, (
                f"it is unclear whether to grade {matches[0]} or {matches[1]}; "
                f"if those are two submissions, name them all, as {os.path.join(submission, '*')}"
            )
        if matches:
            return matches[0], "" if is_inside(matches[0], submission) else OUTSIDE
    if not os.path.isdir(submission):
        return absent, NOT_A_FOLDER
    name = os.path.basename(wanted).casefold()
    alike = [file for file in files if name in os.path.basename(file).casefold()]
    return absent, _no_program(wanted) + (f"; was {alike[0]} meant?" if alike else "")


def _no_program(stem: str) -> str:
    name = os.path.basename(stem)
    return f"there is no {name}.ll, {name}.s or {name}.elf"


def require(path: str) -> None:
    if not os.path.exists(path):
        raise file_error(path, "there is no such file or folder")


def is_hidden(name: str) -> bool:
    """Hidden files, and what macOS adds to an archive."""
    return name.startswith(".") or name == "__MACOSX"


def _is_expected_output(file: str) -> bool:
    """Not every NAME.out is an expected output: a.out is a compiler's default executable."""
    if not file.lower().endswith(".out") or not os.path.isfile(file):
        return False
    try:
        with open(file, "rb") as stream:
            return os.path.basename(file) != "a.out" or not is_executable(stream.read(64))
    except OSError:
        return True  # Grading will say that it cannot be read.


def files_under(folder: str) -> Iterator[str]:
    def refuse(error: OSError) -> None:
        raise RvccError(f"cannot list {error.filename}: {error.strerror}")

    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = sorted((it for it in folders if not is_hidden(it)), key=natural_order)
        for name in sorted(files, key=natural_order):
            if not is_hidden(name):
                yield os.path.normpath(os.path.join(parent, name))


def natural_order(name: str) -> tuple[str, str]:
    """Puts test2 before test10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name), name
