"""Imports run one way."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# What each part may import, besides all that those may.
BELOW = {
    "emu": [],
    "support": [],
    "diagnostics": ["support"],
    "config": ["diagnostics", "target"],
    "flags": ["config", "emu"],
    "target": ["support"],
    "ir": ["target", "support", "diagnostics"],
    "llvm": ["diagnostics", "support"],
    "elf": ["support", "diagnostics", "target"],
    "debuginfo": ["elf", "ir", "llvm"],
    "elf.write": ["debuginfo"],
    "elf.link": ["elf.write"],
    "sanitize": ["llvm"],
    "analysis": ["ir"],
    "lower": ["llvm", "ir"],
    "opt": ["analysis"],
    "riscv": ["analysis", "elf", "debuginfo"],
    "asm": ["riscv"],
    "riscv.emit": ["asm", "elf.link"],
    "pipeline": ["opt", "riscv.emit"],
    "driver": ["config", "sanitize", "lower", "pipeline", "elf.link"],
    "explain": ["driver", "emu"],
    "run_limits": ["config", "emu"],
    "api": ["driver", "run_limits"],
    "rvcc": ["api"],
    "grading": ["rvcc", "flags"],
    "cli": ["explain", "grading"],
    "__main__": ["cli"],
}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("rvcc", "emu")
    for path in sorted((ROOT / package).rglob("*.py"))
}


def part_of(module):
    name = module.removeprefix("rvcc.")
    folder = ".".join(name.split(".")[:2])
    return folder if folder in BELOW else name.partition(".")[0]


def allowed(part):
    return {part}.union(*map(allowed, BELOW[part]))


def imports(nodes):
    """The project's own modules that the statements among `nodes` import."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in MODULES)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            for alias in node.names if node.module in MODULES else ():
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in MODULES else node.module


@pytest.fixture(scope="module")
def trees():
    return {module: ast.parse(path.read_bytes()) for module, path in MODULES.items()}


def test_each_part_imports_only_from_below(trees):
    assert {part_of(module) for module in trees} == set(BELOW)
    upward = [
        f"{module} imports {other}"
        for module, tree in trees.items()
        for other in imports(ast.walk(tree))
        if part_of(other) not in allowed(part_of(module))
    ]
    assert upward == []


def at_run_time(node):
    """Every node, in functions too, but those under `if TYPE_CHECKING`."""
    yield node
    for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if for_types else ast.iter_child_nodes(node):
        yield from at_run_time(child)


def test_an_import_in_a_function_counts_and_one_for_types_does_not():
    tree = ast.parse("if TYPE_CHECKING: import rvcc.api\ndef late(): import rvcc.config")
    assert list(imports(at_run_time(tree))) == ["rvcc.config"]


def test_no_modules_import_each_other(trees):
    graph = {module: set(imports(at_run_time(tree))) for module, tree in trees.items()}
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)
