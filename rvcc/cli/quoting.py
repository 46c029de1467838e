"""Which of a front end's files a command that the user runs on their own program may show."""

import argparse
import os

from emu.results import Quotable


def quotable_files(flags: argparse.Namespace) -> Quotable:
    beside = [os.path.dirname(path) for path in flags.files if os.path.isfile(path)]
    return Quotable([os.curdir, *filter(None, beside), *flags.include_dirs], code_anywhere=True)
