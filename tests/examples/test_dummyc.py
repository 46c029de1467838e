"""The example front end, used and tested as its README tells a student to."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

DUMMYC = Path(__file__).parents[2] / "examples" / "dummyc"
PROGRAMS = DUMMYC / "programs"
COMMAND = [sys.executable, "-S", "-E", "-B", str(DUMMYC)]
"""-S hides every installed package, and -E this project."""
COMPILER = shlex.join([*COMMAND, "{source}"])


def dummyc(*arguments, cwd=None):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, cwd=cwd)


def test_programs_pass_under_the_plugin(tmp_path):
    command = [sys.executable, "-m", "pytest", "-p", "rvcc.grading.plugin", "--rvcc", "programs"]
    command += ["--rvcc-sources=*.dc", f"--rvcc-compiler={COMPILER}"]
    shutil.copytree(PROGRAMS, tmp_path / "programs")
    done = subprocess.run(
        [*command, "--rvcc-level=0", "--rvcc-level=2"],
        cwd=tmp_path,
        env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert f" {2 * len(list(PROGRAMS.glob('*.dc')))} passed in " in done.stdout, done.stdout
    assert done.returncode == 0


def test_programs_agree_with_lli(cli, oracle):
    oracle("lli-22", "lli")
    cli("test", PROGRAMS, "--sources", "*.dc", "--compiler", COMPILER, "--keep", "build")
    done = cli("diff", "build")
    assert f"{len(list(PROGRAMS.glob('*.out')))} agree in " in done.stdout, done.stderr
    assert done.returncode == 0


def test_the_sanitizer_finds_a_variable_that_was_never_assigned(tmp_path, cli):
    (tmp_path / "a.dc").write_text("int main() { int x; printnum(x + 1); }")
    dummyc("a.dc", "-o", "a.ll", cwd=tmp_path)
    assert "before anything was stored" in cli("run", "--sanitize", "a.ll").stderr


@pytest.mark.parametrize(
    ("source", "place", "message"),
    [
        ("int main() {\n  return 1 @ 2;\n}", "2:12", "unexpected character '@'"),
        ("/* a\n b */ /* c", "2:7", "never closed"),
        ("int main() { return 1 }", "1:23", "expected ';', but found '}'"),
        ("int main() {\n", "2:1", "expected '}', but found the end of the file"),
        ("int main() { return * 2; }", "1:21", "expected an expression"),
        ("int main() { return 2147483648; }", "1:21", "at most 2147483647"),
        ("int main() { return 0x10; }", "1:21", "must be decimal"),
        ("int main() { 1 = 2; }", "1:16", "only a variable"),
        ("int main() { { int x; } x = 1; }", "1:25", "'x' is not a declared variable"),
        ("int f(int a) { int a; }", "1:20", "already declared"),
        ("int main() { f(); }", "1:14", "'f' is not a declared function"),
        ("int main() { printnum(1, 2); }", "1:14", "takes 1 argument"),
        ("int f(); int f(int a) {}", "1:14", "declared with 0 parameter"),
        ("int f() {} int f() {}", "1:16", "defined twice"),
        pytest.param("int f() { " + "(" * 5000, "1", "nested too deeply", id="deep"),
        pytest.param("int f() { 1" + "+1" * 5000 + "; }", "1:5", "too long", id="long"),
    ],
)
def test_errors_have_places(tmp_path, source, place, message):
    (tmp_path / "a.dc").write_text(source)
    done = dummyc("a.dc", "-o", "a.ll", cwd=tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith(f"a.dc:{place}:")
    assert message in done.stderr
    assert not (tmp_path / "a.ll").exists()


def test_the_source_is_never_overwritten(tmp_path):
    (tmp_path / "a.dc").write_text("int main() {}")
    assert dummyc("a.dc", "-o", "./a.dc", cwd=tmp_path).returncode == 1
    assert (tmp_path / "a.dc").read_text() == "int main() {}"
