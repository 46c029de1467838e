"""`rvcc FILE...` and `rvcc check`, as a user types them."""

import json
import os
import re
import subprocess

import pytest

import rvcc
from rvcc.cli import COMMANDS
from rvcc.cli.main import main

WRONG = "define i32 @main() {\n  ret i32 %missing\n}\n"
SUSPECT = "@c = constant i32 1\ndefine i32 @main() {\n  store i32 2, ptr @c\n  ret i32 0\n}\n"
SQUARES = """\
define i32 @square(i32 %x) {
  %y = mul i32 %x, %x
  ret i32 %y
}
define i32 @main() {
  %n = call i32 @square(i32 7)
  ret i32 %n
}
"""


@pytest.fixture
def command(tmp_path, monkeypatch, capfd):
    """Like `cli`, but in this process, which is quicker. Gives the status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    return lambda line: (main(line.split()), *capfd.readouterr())


def prints(path):
    return rvcc.run(path.read_bytes()).stdout


def test_compile_and_run_with_no_other_tool_on_path(cli, first):
    bare = {"PATH": ""}
    compiled = cli("first.ll", "-o", "first.elf", env=bare)
    assert (compiled.returncode, compiled.stdout, compiled.stderr) == (0, "", "")
    assert os.access(first.with_suffix(".elf"), os.X_OK)
    assert cli("run", "first.elf", env=bare).stdout == "1\n2\n3\n"


def test_compiling_imports_only_what_it_needs(cli, first):
    cli("first.ll")  # Fills the cache.
    log = cli("-O0", "first.ll", env={"PYTHONVERBOSE": "1", "RVCC_VERIFY": ""}).stderr
    imported = set(re.findall(r"^import '([\w.]+)'", log.partition("import 'runpy'")[2], re.M))
    assert "rvcc.driver.build" in imported
    heavy = {"dataclasses", "elftools", "emu", "pathlib", "rvcc.opt", "subprocess", "unicorn"}
    heavy.add("multiprocessing")
    assert imported & heavy == set()


@pytest.mark.parametrize("flags", ["-O0", "-O1", "-O2", "-O3", "-Os", "-g -static -Wall -lm", "-s"])
def test_the_flags_of_gcc(command, first, tmp_path, flags):
    assert command(f"{flags} first.ll") == (0, "", "")
    assert prints(tmp_path / "a.out") == b"1\n2\n3\n"


def test_the_default_level_is_2_unless_a_setting_says_otherwise(command, first, tmp_path):
    (tmp_path / "squares.ll").write_text(SQUARES)
    (tmp_path / "slow.toml").write_text("[compile]\nlevel = 0")
    default, fast, slow, configured, overridden = (
        command(f"-S squares.ll -o - {flags}")
        for flags in ("", "-O2", "-O0", "--config slow.toml", "--config slow.toml -O2")
    )
    assert default == fast == overridden != slow == configured


def test_each_file_gets_its_own_object_unless_one_is_named(command, first, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "more.txt").write_text(SQUARES.partition("define i32 @main")[0])
    for flags in ("-c", "-S", "-c -o both.o"):
        assert command(f"{flags} first.ll folder/more.txt") == (0, "", "")
    made = {path.name for path in tmp_path.glob("*.[os]")}
    assert made == {"first.o", "more.o", "first.s", "more.s", "both.o"}
    assert command("first.o more.o")[0] == 0
    assert prints(tmp_path / "a.out") == b"1\n2\n3\n"


def test_standard_input_and_output(cli, first):
    done = cli("-", "-o", "-", stdin=first.read_bytes())
    assert rvcc.run(done.stdout.encode(errors="surrogateescape")).stdout == b"1\n2\n3\n"
    assert cli("-", stdin=WRONG.encode()).stderr.startswith("<stdin>:2:11: error:")


def test_bitcode_is_known_by_its_contents(command, first, oracle, tmp_path):
    oracle("llvm-dis-22", "llvm-dis")
    subprocess.run([oracle("llvm-as", "llvm-as-22"), first, "-o", "out.ll"], check=True)
    assert command("out.ll") == (0, "", "")
    assert prints(tmp_path / "a.out") == b"1\n2\n3\n"


@pytest.mark.parametrize("locale", ["C", "zh_CN.GBK"])
def test_paths_and_messages_in_any_locale(cli, first, tmp_path, locale):
    env = {"LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for name in ("作业 1.txt", os.fsdecode("作业".encode("gbk"))):
        (tmp_path / name).write_bytes(first.read_bytes())
        assert cli(name, "-o", f"{name}.elf", env=env).returncode == 0
        assert prints(tmp_path / f"{name}.elf") == b"1\n2\n3\n"
    (tmp_path / "错.ll").write_bytes(WRONG.replace("g\n", "g ; 中文\n").encode())
    done = cli("错.ll", env=env)
    assert done.returncode == 1
    assert done.stderr.startswith("错.ll:2:11: error:")


def test_an_error_shows_its_line_and_leaves_the_old_output(command, tmp_path):
    (tmp_path / "wrong.ll").write_text(WRONG)
    (tmp_path / "old.elf").write_text("old")
    status, output, message = command("wrong.ll -o old.elf")
    assert (status, output) == (1, "")
    assert re.match(r"wrong\.ll:2:11: error: (?s:.*)ret i32 %missing\n.*\^", message)
    assert {path.name for path in tmp_path.iterdir()} == {"wrong.ll", "old.elf"}
    assert (tmp_path / "old.elf").read_text() == "old"


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_errors_in_several_functions_and_files_come_in_one_run(command, tmp_path, level):
    (tmp_path / "a.ll").write_text(WRONG + WRONG.replace("main", "second"))
    (tmp_path / "b.ll").write_text(WRONG.replace("main", "third"))
    places = re.findall(r"^(\S+): error", command(f"{level} a.ll b.ll")[2], re.M)
    assert places == ["a.ll:2:11", "a.ll:5:11", "b.ll:2:11"]


@pytest.mark.parametrize("output", ["first.ll", "./first.ll", "soft", "hard"])
@pytest.mark.parametrize("verb", ["", "explain"])
def test_an_input_is_never_overwritten(command, first, tmp_path, verb, output):
    (tmp_path / "soft").symlink_to(first)
    (tmp_path / "hard").hardlink_to(first)
    before = first.read_bytes()
    status, _, message = command(f"{verb} first.ll -o {output}")
    assert status == 1
    assert "would overwrite the input first.ll" in message
    assert first.read_bytes() == before


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("", 2, "no input files"),
        ("first.ll --frob", 2, "--frob"),
        ("first.ll --march=rv32im", 2, "; did you mean `-march`?"),
        ("run first.ll --sanitise", 2, "; did you mean `--sanitize`?"),
        ("first.ll -lc", 2, "unrecognized arguments: -lc\n"),
        ("first.ll -O9", 2, "-O"),
        ("first.ll -c -S", 2, "not allowed with"),
        ("first.ll -j many", 2, "a whole number"),
        ("absent.ll", 1, "absent.ll: error: cannot read this file: No such file"),
        (".", 1, ".: error: this is a folder"),
        ("rnu first.ll", 1, "did you mean `rvcc run`?"),
        ("-O0 run first.ll", 1, "`run` must come first"),
        ("-c first.ll ./first.ll", 1, "would both be compiled to first.o"),
        ("first.ll -o no/such/folder", 1, "cannot write no/such/folder"),
        ("first.ll -o .", 1, "cannot write .: Is a directory"),
        ("first.ll --config absent.toml", 1, "absent.toml"),
        ("first.ll --print-after frob", 1, "no pass is called `frob`"),
    ],
)
def test_mistakes_in_the_command(command, first, line, status, message):
    got = command(line)
    assert got[0] == status
    assert message in got[2]


def test_a_missing_main_suggests_the_near_miss(command, tmp_path):
    (tmp_path / "a.ll").write_text("\ndefine i32 @Main() {\n  ret i32 0\n}\n")
    assert re.match(r"a\.ll:2:12: error: there is no `@main`(?s:.*)`@Main`", command("a.ll")[2])


@pytest.mark.parametrize(
    ("name", "help"),
    [("putInt", "`@putint`? Capital"), ("putitn", "`@putint`? If not"), ("qsort", "rvcc[libc]")],
)
def test_an_undefined_name_with_no_c_library(command, first, monkeypatch, name, help):
    monkeypatch.setattr("rvcc.driver.libc.find_linker", lambda *_: None)
    first.write_text(first.read_text().replace("putint", name))
    status, _, message = command("first.ll")
    assert status == 1
    assert message.startswith(f"first.ll:9:13: error: undefined symbol: `@{name}`")
    assert help in message


def test_a_program_for_sysy_is_told_of_the_flag(command, first, tmp_path):
    text = first.read_text().replace("  ret", "  call void @putch(i32 33)\n  ret")
    first.write_text(text + "declare void @putch(i32)\n")
    assert re.fullmatch(r"rvcc: note: .*--runtime sysy.*\n", command("first.ll")[2])
    assert command("first.ll --runtime sysy") == (0, "", "")
    assert prints(tmp_path / "a.out") == b"123!"


@pytest.mark.parametrize("verb", ["", *COMMANDS])
def test_help_has_examples(command, verb):
    status, output, _ = command(f"{verb} --help")
    assert status == 0
    assert f"rvcc {verb}" in output.partition("examples:")[2]


def test_version_says_which_form_this_is(command):
    from rvcc.llvm.parse import parser

    form = "pure Python" if parser.__file__.endswith(".py") else "compiled with mypyc"
    assert command("--version")[1].startswith(f"rvcc {rvcc.__version__} ({form}")


def test_print_after_and_time_passes_leave_the_output_alone(command, tmp_path):
    (tmp_path / "a.ll").write_text(SQUARES)
    plain = command("-S a.ll -o -")[1]
    _, output, dump = command("-S a.ll -o - --print-after lower")
    assert output == plain
    assert re.findall(r"; after (\w+)\nfunction @(\w+)", dump) == [
        ("lower", "square"),
        ("lower", "main"),
    ]
    assert "49" in command("a.ll --print-after all")[2].rpartition("function @main")[2]
    _, output, times = command("-S a.ll -o - --time-passes")
    assert output == plain
    assert {"parse", "lower", "inline", "generate", "total"} <= set(times.split())


def test_every_point_of_a_bisection_is_a_working_program(command, tmp_path):
    (tmp_path / "a.ll").write_text(SQUARES)
    total = int(re.search(r"ran 0 of (\d+)", command("a.ll --bisect 0")[2])[1])
    programs = set()
    for limit in range(1, total + 1):
        assert re.search(r"the last was \S+ on \S", command(f"a.ll --bisect {limit}")[2])
        programs.add((tmp_path / "a.out").read_bytes())
    assert len(programs) > 1
    assert {rvcc.run(program).status for program in programs} == {49}


def test_check_writes_nothing_and_fails_only_on_errors(command, first, tmp_path):
    (tmp_path / "suspect.ll").write_text(SUSPECT)
    assert command("check first.ll") == (0, "", "")
    assert command("check -w suspect.ll") == (0, "", "")
    status, _, message = command("check first.ll suspect.ll")
    assert (status, message[:13]) == (0, "suspect.ll:3:")
    assert command("check -Werror suspect.ll")[0] == 1
    assert len(list(tmp_path.iterdir())) == 2


def test_check_gives_json(command, first, tmp_path):
    (tmp_path / "wrong.ll").write_text(WRONG)
    status, output, message = command("check --format json first.ll wrong.ll absent.ll")
    assert (status, message) == (1, "")
    places = [(each["file"], each["line"], each["severity"]) for each in json.loads(output)]
    assert places == [("wrong.ll", 2, "error"), ("absent.ll", None, "error")]
    assert json.loads(command("check --format json first.ll")[1]) == []
