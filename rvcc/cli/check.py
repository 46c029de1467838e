"""`rvcc check FILE...`: report errors and warnings, and write nothing."""

from typing import Final

from rvcc.api import check_files
from rvcc.cli.arguments import (
    Paths,
    add_config_option,
    add_include_option,
    add_warning_options,
    new_parser,
    warning_policy,
)
from rvcc.cli.messages import print_diagnostics
from rvcc.diagnostics.decoding import encode_text
from rvcc.diagnostics.render import to_json
from rvcc.driver.file_io import STANDARD_STREAM, write_output
from rvcc.driver.options import Options, has_errors
from rvcc.flags import add_target_flags

_DESCRIPTION: Final = """\
Check each file of LLVM IR or assembly by itself. Nothing is linked, so undefined symbols are not
looked for. The status is 1 if there is any error, else 0."""

_EXAMPLES: Final = """\
  rvcc check first.ll
  rvcc check -Werror submissions/*.ll
  rvcc check --format json - < first.ll      for an editor or a grader"""


def main(arguments: list[str]) -> int:
    parser = new_parser("check", _DESCRIPTION, _EXAMPLES)
    parser.usage = "rvcc check FILE... [--format json] [options]"
    parser.add_argument(
        "files", nargs="+", action=Paths, metavar="FILE", help="IR, bitcode or assembly; - is stdin"
    )
    parser.add_argument(
        "--format",
        choices=("text", "json"),
        default="text",
        help="text on standard error, or JSON on standard output",
    )
    add_config_option(parser)
    add_include_option(parser)
    add_target_flags(parser.add_argument)
    add_warning_options(parser)
    flags = parser.parse_intermixed_args(arguments)
    options = Options(
        march=flags.march,
        mabi=flags.mabi,
        warnings=warning_policy(flags),
        config=flags.config,
        include_dirs=flags.include_dirs,
    )
    found = check_files(flags.files, options)
    if flags.format == "json":
        write_output(STANDARD_STREAM, encode_text(to_json(found).rstrip("\n") + "\n"), flags.files)
    else:
        print_diagnostics(found)
    return int(has_errors(found))
