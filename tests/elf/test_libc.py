"""Programs that need a full C or C++ library, and exceptions that libstdc++ unwinds."""

import re
import shlex
import subprocess
import sys
from importlib.util import find_spec

import pytest

from rvcc.diagnostics.source import Source
from rvcc.driver import libc, zig
from rvcc.driver.undefined import undefined_error
from rvcc.llvm.parse.parser import parse
from rvcc.target.target import RV64GC

NEEDS_LIBC = """
@format = constant [6 x i8] c"%.3f\\0A\\00"
declare i32 @printf(ptr, ...)
declare void @putint(i32)
declare double @cbrt(double)
declare i32 @extra()
define i32 @main() {
  %first = call i32 @extra()
  call void @putint(i32 %first)
  %cell = alloca double
  store volatile double 2.0, ptr %cell
  %two = load volatile double, ptr %cell
  %root = call double @cbrt(double %two)
  call i32 (ptr, ...) @printf(ptr @format, double %root)
  call void @putint(i32 3)
  ret i32 4
}
"""
EXTRA = "define i32 @extra() {\n  ret i32 1\n}\n"

EXCEPTIONS = r"""
extern "C" int printf(const char *, ...);
namespace std { typedef void (*handler)(); handler set_unexpected(handler); }
struct Base { int code; Base(int code) : code(code) {} virtual ~Base() {} };
struct Derived : Base { Derived(int code) : Base(code) {} };
struct Noisy { int id; ~Noisy() { printf("~%d ", id); } };
template <class T> __attribute__((noinline)) void raise(T value) { Noisy noisy = {0}; throw value; }
__attribute__((noinline)) void plain(int kind) {
    char large[5000];
    __asm__ volatile("" : : "r"(large) : "s1", "s2", "fs0", "fs1", "memory");
    if (kind == 0) raise(7);
    if (kind == 1) raise(Derived(8));
    if (kind == 2) raise(2.5);
    if (kind == 3) raise('c');
}
void filtered(int kind) throw(int, Base, double) { Noisy noisy = {1}; plain(kind); }
void replace() { throw -1; }
int main(int count, char **) {
    std::set_unexpected(replace);
    double kept = count * 0.5;
    for (int kind = 0; kind < 5; kind++, kept *= 3) {
        try {
            try { filtered(kind); } catch (double) { printf("again "); throw; }
            printf("none");
        } catch (int value) { printf("int %d", value);
        } catch (Base &error) { printf("base %d", error.code);
        } catch (...) { printf("other"); }
        printf(" %g\n", kept);
    }
}
"""
CAUGHT = (
    "~0 ~1 int 7 0.5\n~0 ~1 base 8 1.5\n~0 ~1 again other 4.5\n~0 ~1 int -1 13.5\n~1 none 40.5\n"
)


def settings(shop, command):
    return ["--config", shop.save("tools.toml", f"[tools]\nlink = {shlex.join(command)!r}\n")]


@pytest.fixture
def inputs(shop):
    """The object has a name that a C compiler would take for source text."""
    extra = shop.compile(shop.save("extra.ll", EXTRA), output="object")
    return [shop.save("needs.ll", NEEDS_LIBC), extra.rename(shop.folder / "-extra.c")]


def test_glibc(shop, inputs, level):
    shop.oracle("riscv64-linux-gnu-gcc")
    first = shop.compile(*inputs, level=level).read_bytes()
    assert shop.run(shop.compile(*inputs, level=level)) == ("1\n1.260\n3\n", 4)
    assert shop.compile(*inputs, level=level).read_bytes() == first


@pytest.mark.skipif(not find_spec("ziglang"), reason="needs the extra rvcc[libc]")
def test_musl_when_there_is_no_gcc(shop, inputs, cli):
    done = cli(*inputs, "-o", "musl.elf", env={"PATH": ""})
    assert done.returncode == 0
    assert shop.run(shop.folder / "musl.elf") == ("1\n1.260\n3\n", 4)
    assert "__libc_setup_tls" not in shop.symbols(shop.folder / "musl.elf")
    assert "`@extra` is used" in cli(inputs[0], env={"PATH": ""}).stderr


@pytest.mark.skipif(not find_spec("ziglang"), reason="needs the extra rvcc[libc]")
def test_musl_for_rv32im_has_no_instruction_of_another_extension(shop, cli):
    files = [shop.save("needs.ll", NEEDS_LIBC), shop.save("extra.ll", EXTRA), "-march=rv32im"]
    cache = {"RVCC_CACHE_DIR": str(shop.folder / "cache")}
    assert "Zig is building musl for rv32im" in cli(*files, env=cache).stderr
    assert cli(*files, env=cache).stderr == ""
    qemu = [shop.oracle("qemu-riscv32"), "-cpu", "rv32,a=false,f=false,d=false,c=false"]
    done = subprocess.run([*qemu, shop.folder / "a.out"], capture_output=True)
    assert (done.stdout, done.returncode) == (b"1\n1.260\n3\n", 4)
    objdump = [shop.oracle("llvm-objdump-22"), "-d", "--mattr=+a", shop.folder / "a.out"]
    assert not re.search(rb"\t(lr|sc|amo\w+)\.w|<unknown>", subprocess.check_output(objdump))


@pytest.mark.skipif(not find_spec("ziglang"), reason="needs the extra rvcc[libc]")
@pytest.mark.parametrize(
    ("name", "message"), [("extra", "`@extra` is used"), ("pthread_create", "-march=rv32ima")]
)
def test_a_link_that_cannot_work_does_not_wait_for_musl(name, message, shop, cli):
    done = cli(shop.save("needs.ll", NEEDS_LIBC.replace("extra", name)), "-march=rv32im")
    assert message in done.stderr
    assert "Zig" not in done.stderr


def test_a_name_that_only_the_small_libc_has_is_not_called_misspelt():
    module = parse(Source("a.ll", "declare double @roundeven(double)"))
    error = undefined_error(["roundeven"], module, [], ["roundeven"], tried_libc=True)
    assert "the full C library, which lacks this one" in error.diagnostics[0].help


def test_with_neither_there_is_no_linker(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(zig, "find_spec", lambda name: None)
    assert libc.find_linker([], RV64GC) is None


def test_a_name_that_the_library_lacks_is_reported_at_its_use(shop, inputs, cli):
    shop.oracle("riscv64-linux-gnu-gcc")
    done = cli("needs.ll")
    assert done.returncode == 1
    assert "needs.ll:8:" in done.stderr
    assert "`@extra`" in done.stderr
    assert "`@cbrt`" not in done.stderr


def test_the_linkers_own_complaint_names_no_temporary_file(shop, cli):
    shop.save("both.ll", NEEDS_LIBC.replace("declare i32 @extra()", EXTRA))
    done = cli("both.ll", shop.gcc("again.c", "int extra(void) { return 2; }"))
    assert "multiple definition of `extra'; the program:" in done.stderr


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["no-such-linker"], "cannot link with `no-such-linker`"),
        ([sys.executable, "-c", "exit(__name__)"], "failed:\n__main__"),
        ([sys.executable, "-c", "pass"], "wrote no program"),
    ],
)
def test_a_link_command_that_does_not_work(shop, inputs, cli, command, message):
    done = cli(*inputs, "-o", "out", *settings(shop, command))
    assert done.returncode == 1
    assert message in done.stderr
    assert not (shop.folder / "out").exists()


@pytest.mark.parametrize("clang_level", ["-O0", "-O2"])
def test_exceptions(shop, level, clang_level):
    shop.oracle("riscv64-linux-gnu-g++")
    source = shop.clang_ir("throw.cpp", EXCEPTIONS, "-std=c++03", clang_level)
    assert shop.run(shop.compile(source, level=level, strip=clang_level == "-O2")) == (CAUGHT, 0)


def test_exceptions_from_assembly_text(shop, level):
    source = shop.clang_ir("throw.cpp", EXCEPTIONS, "-std=c++03", "-O1")
    text = shop.compile(source, output="assembly", level=level).read_bytes()
    for assembled in (shop.gcc("gnu.s", text), shop.llvm_mc(text)):
        assert shop.qemu(shop.glibc_link(assembled, driver="g++")) == (CAUGHT, 0)
