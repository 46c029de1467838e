"""Compile a DummyC program to LLVM IR."""

import argparse
import sys
from pathlib import Path

from codegen import generate
from parser import parse
from tokens import SourceError


def show(error: SourceError, path: Path, source: str) -> str:
    line, column = error.token.line, error.token.column
    text = source.split("\n")[line - 1].replace("\t", " ")
    return f"{path}:{line}:{column}: error: {error}\n{text}\n{'^':>{column}}"


def main() -> None:
    command = argparse.ArgumentParser(prog="dummyc", description=__doc__)
    command.add_argument("source", type=Path, help="the program, such as prog.dc")
    command.add_argument("-o", dest="output", type=Path, help="default: standard output")
    options = command.parse_args()
    try:
        source = options.source.read_text(encoding="utf-8-sig", errors="replace")
        ir = generate(parse(source))
        if options.output is None:
            print(ir, end="")
        elif options.output.exists() and options.output.samefile(options.source):
            sys.exit(f"{options.output}: error: the output would replace the source")
        else:
            options.output.write_text(ir)
    except SourceError as error:
        sys.exit(show(error, options.source, source))
    except OSError as error:
        sys.exit(f"{error.filename}: error: {error.strerror}")


if __name__ == "__main__":
    main()
