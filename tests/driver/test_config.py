"""Settings: the shipped defaults, what overrides them, and mistakes in a user's file."""

from pathlib import Path

import pytest
import tomli

from rvcc import Options, RvccError
from rvcc.config import load_config, parse_size, shipped

SETTINGS = '# 设置\n[compile]\nlevel = 0\nruntime = "sysy"\n\n[run]\nmax_memory = "64M"\n'


@pytest.fixture
def load(tmp_path):
    def load(contents):
        path = tmp_path / "我的 settings.toml"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return load_config(str(path))

    return load


def test_defaults():
    config = load_config()
    assert (config.level, config.runtime, config.jobs) == (2, "default", 0)
    assert config.stack_size == 256 << 20
    assert config.link == []


def test_every_key_is_documented():
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    with open(shipped("config.toml"), "rb") as file:
        names = [f"{name}.{key}" for name, keys in tomli.load(file).items() for key in keys]
    assert len(names) > 10
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    "saved",
    [
        SETTINGS.encode(),
        SETTINGS.replace("\n", "\r\n").encode(),
        SETTINGS.replace("\n", "\r").encode(),
        SETTINGS.encode("utf-8-sig"),
        SETTINGS.replace("\n", "\r\n").encode("utf-16"),
        SETTINGS.encode("utf-16-be"),
        SETTINGS.encode("gbk"),
        SETTINGS.replace("设置", "設定表").encode("shift-jis"),
        SETTINGS.replace(" ", "\xa0").encode(),
        SETTINGS.replace("\n", "\n\u3000").rstrip().encode(),
    ],
    ids=range(10),
)
def test_a_file_overrides_only_its_keys_however_it_was_saved(load, saved):
    config = load(saved)
    assert (config.level, config.runtime, config.max_memory) == (0, "sysy", 64 << 20)
    assert config.stack_size == 256 << 20


def test_an_argument_beats_the_file_which_beats_the_variable(tmp_path, monkeypatch):
    (tmp_path / "variable.toml").write_text("[compile]\njobs = 5\nlevel = 0")
    (tmp_path / "file.toml").write_text("[compile]\njobs = 7")
    monkeypatch.setenv("RVCC_CONFIG", str(tmp_path / "variable.toml"))
    assert Options().jobs == 5
    named = Options(config=tmp_path / "file.toml")
    assert (named.jobs, named.level) == (7, 2)
    assert Options(config=tmp_path / "file.toml", jobs=1).jobs == 1


def test_the_current_folder_is_never_read(tmp_path, monkeypatch):
    (tmp_path / "config.toml").write_text(SETTINGS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert load_config().level == 2


@pytest.mark.parametrize(
    ("text", "line", "message", "help"),
    [
        ("[run]\ntimout = 1", 2, "unknown setting `run.timout`", "`timeout`, under `[run]`"),
        ("level = 0", 1, "unknown setting `level`", "under `[compile]`"),
        ("[compiler]\nlevel = 0", 2, "`compiler.level`", "under `[compile]`"),
        ("[run]\nzzz = 1", 2, "`run.zzz`", "the settings are compile.level"),
        ("[compile]\n\nlevel = 7", 3, "`compile.level` must be 0 or 2", ""),
        ("[compile]\nlevel = true", 2, "must be 0 or 2, not true", ""),
        ('[compile]\nlevel = "0"', 2, 'not the text "0"', ""),
        ("[compile]\njobs = -1", 2, "a whole number", ""),
        ("[run]\ntimeout = nan", 2, "a number of seconds", ""),
        ('[run]\nmax_memory = "lots"', 2, 'a size such as "64K"', ""),
        ('[tools]\nlli = "a \'b"', 2, "quotes are balanced", ""),
        ("[run]\nmax_memory = 64M", 2, "not TOML", "go in quotes"),
        ("[compile]\nruntime = “sysy”", 2, "not TOML", "curly"),
        ("```toml\n[run]\n```", 1, "not TOML", "Markdown fence"),
        ('[tools]\nlli = "C:\\llvm\\lli"', 2, "not TOML", "single quotes"),
    ],
)
def test_a_mistake_is_named_at_its_line(load, text, line, message, help):
    with pytest.raises(RvccError) as raised:
        load(text)
    [diagnostic] = raised.value.diagnostics
    assert diagnostic.line == line
    assert message in diagnostic.message
    assert help in diagnostic.help


@pytest.mark.parametrize(
    "contents",
    [b"a = " + b"[" * 100_000, b"#" * (2 << 20), bytes(range(256))],
    ids=["nested", "huge", "binary"],
)
def test_a_file_of_another_kind_is_refused(load, contents):
    with pytest.raises(RvccError, match=r"settings\.toml"):
        load(contents)


def test_a_missing_file_is_an_error(tmp_path):
    with pytest.raises(RvccError, match=r"nowhere\.toml: cannot read the settings"):
        load_config(str(tmp_path / "nowhere.toml"))


def test_a_command_is_split_as_a_shell_would(load):
    config = load("[tools]\nlink = \"'/opt/my gcc' -static\"")
    assert config.link == ["/opt/my gcc", "-static"]


@pytest.mark.parametrize(
    ("text", "size"),
    [("0", 0), ("4096", 4096), ("64k", 65536), ("3 MiB", 3 << 20), ("2GB", 2 << 30)],
)
def test_sizes(text, size):
    assert parse_size(text) == size
