"""Settings: the shipped config.toml, and a user's file that overrides some of its keys.

The shipped file is the only list of keys and defaults. Nothing is read from the current folder.
"""

import math
import os
import re
from collections.abc import Callable
from typing import Final, TypeVar

import tomli

from rvcc.diagnostics.decoding import decode_text
from rvcc.diagnostics.errors import ERROR, ConfigError, Diagnostic, Span
from rvcc.support.host import split_command
from rvcc.target.names import ABIS, parse_march

LEVELS: Final = (0, 2)
RUNTIMES: Final = ("default", "sysy", "buaa")
COMPARISONS: Final = ("exact", "lines", "words")
STATUS_PLACES: Final = ("comment", "last-line", "appended", "ignore")

_UNITS: Final = {"": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30}
_MAX_FILE_SIZE: Final = 1 << 20
_LOOKALIKES: Final = "“”‘’＝［］＃，"

T = TypeVar("T")


def shipped(*path: str) -> str:
    """Where config.toml or runtime/ is: inside an installed package, beside it in a checkout."""
    package = os.path.dirname(os.path.abspath(__file__))
    installed = os.path.exists(os.path.join(package, "config.toml"))
    return os.path.join(package if installed else os.path.dirname(package), *path)


def parse_size(text: str) -> int:
    """Bytes, from text such as 4096, 64K, 256MiB or 2gb."""
    found = re.fullmatch(r"([0-9]{1,18}) ?(?:([KMG])I?)?B?", text.strip().upper())
    if not found:
        raise ValueError(f"expected a size such as 65536, 64K, 256M or 2G, not {text!r}")
    return int(found[1]) * _UNITS[found[2] or ""]


def parse_command(text: str) -> list[str]:
    """Its words, as a shell would split them."""
    if not text:
        return []
    try:
        return split_command(text)
    except ValueError:
        raise ValueError("expected a command whose own quotes are balanced") from None


class SettingsError(ConfigError):
    """A mistake in a settings file, with its place."""

    def __init__(self, message: str, span: Span, help: str = "") -> None:
        super().__init__(f"{span}: {message}", help)
        self._diagnostic = Diagnostic(ERROR, message, span, help)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [self._diagnostic]

    def __reduce__(self) -> tuple[type[ConfigError], tuple[str, str]]:
        return ConfigError, (self.message, self.help)


class _File:
    """One settings file. `values` is keyed by dotted names, such as "run.timeout"."""

    def __init__(self, path: str) -> None:
        self.path = path
        # Spaces pasted from a web page mean what they look like.
        self.text = self._read().replace("\xa0", " ").replace("\u3000", " ")
        self.values: dict[str, object] = {}
        for section, table in self._parse().items():
            if isinstance(table, dict):
                self.values.update({f"{section}.{key}": value for key, value in table.items()})
            else:
                self.values[section] = table

    def _read(self) -> str:
        try:
            with open(self.path, "rb") as file:
                data = file.read(_MAX_FILE_SIZE + 1)
        except OSError as error:
            message = f"cannot read the settings: {error.strerror}"
            raise SettingsError(message, Span(self.path)) from None
        if len(data) > _MAX_FILE_SIZE:
            raise SettingsError("this is too large to be a settings file", Span(self.path))
        return decode_text(data)

    def _parse(self) -> dict[str, object]:
        try:
            return tomli.loads(self.text)
        except tomli.TOMLDecodeError as error:
            line = self.text.split("\n")[error.lineno - 1]
            span = Span(self.path, error.lineno, error.colno, 1, line)
            raise SettingsError(f"this is not TOML: {error.msg}", span, _hint(line)) from None
        except (RecursionError, ValueError):
            message = "a value is too long or too deeply nested"
            raise SettingsError(message, Span(self.path)) from None

    def error(self, name: str, message: str, help: str = "") -> SettingsError:
        """An error at the line that sets `name`. tomli keeps no positions, so look for it."""
        section, _, key = name.rpartition(".")
        span, current = Span(self.path), ""
        for number, line in enumerate(self.text.split("\n"), 1):
            if header := re.match(r"\s*\[\s*([^\]\s]*)", line):
                current = header[1]
            at = re.match(rf"[^#]*?(?<!\w)({re.escape(key)})\W*=", line)
            if at and current in (section, ""):
                span = Span(self.path, number, at.start(1) + 1, len(key), line)
        return SettingsError(message, span, help)


def _hint(line: str) -> str:
    """The likely mistake, when this line is not valid TOML."""
    for character in line:
        if character in _LOOKALIKES:
            return f"`{character}` is a full-width or curly character; type the plain ASCII one"
    if line.lstrip().startswith("```"):
        return "remove the Markdown fence"
    if "\\" in line:
        return "put a path that has backslashes in single quotes"
    if re.match(r"[^=]*=\s*\w*[A-Za-z]", line):
        return 'text and sizes go in quotes: runtime = "sysy", max_memory = "64M"'
    return ""


def _spelt(value: object) -> str:
    if isinstance(value, str):
        return f'the text "{value[:60]}"'
    return str(value).lower() if isinstance(value, bool | float) or _is_count(value) else "this"


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 1 << 63


def _count(value: object) -> int:
    if isinstance(value, int) and _is_count(value):
        return value
    raise ValueError("a whole number, 0 or more")


def _seconds(value: object) -> float:
    if isinstance(value, float) and 0 <= value < math.inf:
        return value
    if isinstance(value, int) and _is_count(value):
        return value
    raise ValueError("a number of seconds, 0 or more")


def _size(value: object) -> int:
    try:
        return parse_size(value) if isinstance(value, str) else _count(value)
    except ValueError:
        raise ValueError('a number of bytes, or a size such as "64K", "256M" or "2G"') from None


def _level(value: object) -> int:
    if _is_count(value) and value in (0, 1, 2, 3):
        return 2 if value else 0
    raise ValueError("0 or 2")


def _switch(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise ValueError("true or false")


def _one_of(*choices: str) -> Callable[[object], str]:
    def convert(value: object) -> str:
        if isinstance(value, str) and value in choices:
            return value
        raise ValueError(" or ".join(f'"{name}"' for name in choices if name))

    return convert


def _text(value: object) -> str:
    if isinstance(value, str) and "\0" not in value:
        return value
    raise ValueError("text, in quotes")


def _march(value: object) -> str:
    text = _text(value)
    try:
        if text:
            parse_march(text)
    except ValueError:
        raise ValueError('a target that rvcc has, such as "rv32im" or "rv64gc_zba"') from None
    return text


def _names(value: object) -> list[str]:
    return list(filter(None, map(_text, value if isinstance(value, list) else [value])))


def _command(value: object) -> list[str]:
    if not isinstance(value, str) or "\0" in value:
        raise ValueError("a command, in quotes")
    try:
        return parse_command(value)
    except ValueError:
        raise ValueError("a command whose own quotes are balanced") from None


class Config:
    """Every setting, checked. config.toml says what each means; `path` is the user's file."""

    def __init__(self, defaults: _File, overrides: _File | None) -> None:
        def setting(name: str, convert: Callable[[object], T]) -> T:
            file = overrides if overrides and name in overrides.values else defaults
            try:
                return convert(file.values[name])
            except ValueError as expected:
                message = f"`{name}` must be {expected}, not {_spelt(file.values[name])}"
                raise file.error(name, message) from None

        self._file = overrides or defaults
        self.path = overrides.path if overrides else None
        self.level = setting("compile.level", _level)
        self.as_written = setting("compile.as_written", _switch)
        self.runtime = setting("compile.runtime", _one_of(*RUNTIMES))
        self.march = setting("compile.march", _march)
        self.mabi = setting("compile.mabi", _one_of("", *ABIS))
        self.jobs = setting("compile.jobs", _count)
        self.stack_size = setting("run.stack_size", _size)
        self.max_memory = setting("run.max_memory", _size)
        self.timeout = setting("run.timeout", _seconds)
        self.max_instructions = setting("run.max_instructions", _count)
        self.max_output = setting("run.max_output", _size)
        self.cost = setting("run.cost", _text)
        self.test_timeout = setting("test.timeout", _seconds)
        self.test_max_output = setting("test.max_output", _size)
        self.sources = setting("test.sources", _names)
        self.compiler = setting("test.compiler", _command)
        self.answers = setting("test.answers", _text)
        self.keep = setting("test.keep", _text)
        self.compile_timeout = setting("test.compile_timeout", _seconds)
        self.libraries = setting("test.link", _names)
        self.compare = setting("test.compare", _one_of(*COMPARISONS))
        self.status = setting("test.status", _one_of("", *STATUS_PLACES))
        self.json = setting("test.json", _text)
        self.csv = setting("test.csv", _text)
        self.baseline = setting("test.baseline", _text)
        self.llvm_dis = setting("tools.llvm_dis", _command)
        self.lli = setting("tools.lli", _command)
        self.llvm_reduce = setting("tools.llvm_reduce", _command)
        self.link = setting("tools.link", _command)
        self.gdb = setting("tools.gdb", _command)

    def error(self, name: str, message: str) -> SettingsError:
        """An error at a setting whose value is for another package to judge."""
        return self._file.error(name, message)


def load_config(path: str | None = None) -> Config:
    """The defaults under the keys of `path`, or else of the file that RVCC_CONFIG names."""
    defaults = _File(shipped("config.toml"))
    if path is None:
        path = os.environ.get("RVCC_CONFIG") or None
    if path is None:
        return Config(defaults, None)
    overrides = _File(path)
    for name in overrides.values:
        if name not in defaults.values:
            help = _suggest(name, list(defaults.values))
            raise overrides.error(name, f"unknown setting `{name}`", help)
    return Config(defaults, overrides)


def _suggest(name: str, known: list[str]) -> str:
    from difflib import get_close_matches

    key = name.rpartition(".")[2]
    keys = {each.partition(".")[2]: each for each in reversed(known)}
    close = [keys[each] for each in get_close_matches(key, keys, 1)]
    for match in close if key in keys else get_close_matches(name, known, 1, 0.8) or close:
        section, _, key = match.partition(".")
        return f"did you mean `{key}`, under `[{section}]`?"
    return f"the settings are {', '.join(known)}"
