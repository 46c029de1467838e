"""Loads private copies of rvcc's modules from their source, to run on symbolic values.

Two things are changed, as Python cannot overload them: `is` calls `is_identical`, and each `return`
of something other than None notes that it ran. `min`, `max`, `signed` and `const` are replaced by
equivalents that do not fork. Being read from source, the copies also work where the installed rvcc
is compiled by mypyc.
"""

import ast
import builtins
import collections
import contextlib
import types
from pathlib import Path

import lazy_ir
import paths
from paths import path
from semantics import XLEN

import rvcc
from rvcc.ir import ops

ROOT = Path(rvcc.__file__).parent.parent
EQUIVALENTS = {
    "min": paths.minimum,
    "max": paths.maximum,
    "sign_extend": paths.signed,
    "const": lazy_ir.const,
}
MODULES = {"rvcc.ir.ops": ops}  # This one is shared, as it only has tables.
RETURNS = collections.defaultdict(list)  # Their places, by the names of module and function.


class _Instrumenter(ast.NodeTransformer):
    def __init__(self, module):
        self.module = module
        self.function = None

    def visit_FunctionDef(self, node):
        outer, self.function = self.function, self.function or node.name
        self.generic_visit(node)
        self.function = outer
        return node

    def visit_Compare(self, node):
        self.generic_visit(node)
        if not any(isinstance(test, (ast.Is, ast.IsNot)) for test in node.ops):
            return node
        (test,), (right,) = node.ops, node.comparators
        call = ast.Call(ast.Name("_is_identical", ast.Load()), [node.left, right], [])
        return call if isinstance(test, ast.Is) else ast.UnaryOp(ast.Not(), call)

    def visit_Return(self, node):
        node.value = node.value and self._noted(node.value)
        return self.generic_visit(node)

    def _noted(self, result):
        if isinstance(result, ast.IfExp):
            result.body, result.orelse = self._noted(result.body), self._noted(result.orelse)
            return result
        if isinstance(result, ast.Constant) and result.value is None:
            return result
        place = f"{self.module}:{result.lineno}:{result.col_offset}"
        RETURNS[self.module, self.function].append(place)
        return ast.Call(ast.Name("_note_return", ast.Load()), [ast.Constant(place), result], [])


def _note_return(place, result):
    path.returns.add(place)
    return result


def _import(name, importer=None, local=None, names=(), level=0):
    if not name.startswith("rvcc."):
        return builtins.__import__(name, importer, local, names, level)
    module = load(name)
    for each in names:
        if not hasattr(module, each):
            setattr(module, each, load(f"{name}.{each}"))
    return module


def load(name, source=None):
    """The private copy of a module, or one made from `source`."""
    if name in MODULES:
        return MODULES[name]
    stem = ROOT.joinpath(*name.split("."))
    file = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
    tree = _Instrumenter(name).visit(ast.parse(source or file.read_text("utf-8")))
    module = MODULES[name] = types.ModuleType(name)
    vars(module).update(
        __builtins__=vars(builtins) | {"__import__": _import},
        _is_identical=lazy_ir.is_identical,
        _note_return=_note_return,
    )
    exec(compile(ast.fix_missing_locations(tree), file, "exec"), vars(module))
    for key, equivalent in EQUIVALENTS.items():
        if getattr(vars(module).get(key), "__module__", None) != name:
            setattr(module, key, equivalent)
    return module


@contextlib.contextmanager
def contracts(replacements):
    """Put each contract in the place of its function, in all the modules that have that."""
    changes = [
        (module, name, old)
        for module in MODULES.values()
        for name, old in vars(module).items()
        if isinstance(old, types.FunctionType) and old in replacements
    ]
    for module, name, old in changes:
        setattr(module, name, replacements[old])
    try:
        yield
    finally:
        for module, name, old in changes:
            setattr(module, name, old)


def returns_of(*functions):
    """For `explore`'s `must_reach`. Each arm of a conditional result counts as a `return`.

    Those about half a register cannot be reached on RV32, so only RV64's proofs must pass them all.
    """
    if XLEN == 32:
        return set()
    return {place for each in functions for place in RETURNS[each.__module__, each.__name__]}
