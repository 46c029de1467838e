"""Find the tests of a compiler: source files, each with NAME.out, NAME.reject or Mx*'s comment."""

import os
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from rvcc.diagnostics.errors import RvccError, file_error
from rvcc.grading.cases import (
    COMPANION_SUFFIXES,
    NOT_A_FOLDER,
    Case,
    files_under,
    is_hidden,
    require,
)
from rvcc.grading.expectation import expects_something


class Sources(NamedTuple):
    patterns: Sequence[str]
    answers: str = ""
    """The folder that has the files that would otherwise be beside the sources."""

    def case_of(self, file: str, root: str) -> Case | None:
        """The test that this file under the folder `root` stands for, if any."""
        path = PurePath(os.path.abspath(file).casefold())
        if path.suffix in COMPANION_SUFFIXES or is_hidden(path.name):
            return None
        # A relative pattern is matched from the right, and so at any depth.
        if not any(path.match(it.casefold().removeprefix("**/")) for it in self.patterns):
            return None
        stem = os.path.splitext(file)[0]
        if self.answers:
            stem = os.path.join(self.answers, os.path.relpath(stem, root))
        return Case(file, stem, is_source=True)

    def find(self, paths: Sequence[str]) -> list[Case]:
        """The tests among these files and under these folders. None in a folder is an error."""
        cases: list[Case] = []
        for path in paths:
            require(path)
            if os.path.isdir(path):
                found = [case for it in files_under(path) if (case := self.case_of(it, path))]
                if not found:
                    raise file_error(path, f"no file in this folder matches {self._spelt}")
                cases += found
            elif case := self.case_of(os.path.normpath(path), os.path.dirname(path) or os.curdir):
                cases.append(case)
            elif os.path.isfile(self.patterns[0]):
                help = "put it in quotes, as in --sources '*.sy'"
                raise RvccError("the shell has expanded the pattern of --sources", help)
        if not cases:
            raise RvccError(f"none of these files matches {self._spelt}")
        return list(dict.fromkeys(cases))

    def find_submitted(self, submissions: Sequence[str], expected: str) -> list[Case]:
        """Each test of the folder `expected`, for each submission, which supplies a compiler."""
        tests = list(filter(expects_something, self.find([expected])))
        if not tests:
            raise file_error(expected, "no source in this folder has a NAME.out or a NAME.reject")
        cases: list[Case] = []
        for submission in dict.fromkeys(map(os.path.normpath, submissions)):
            require(submission)
            problem = "" if os.path.isdir(submission) else NOT_A_FOLDER
            cases += (test._replace(submission=submission, problem=problem) for test in tests)
        return cases

    @property
    def _spelt(self) -> str:
        return " or ".join(self.patterns)
