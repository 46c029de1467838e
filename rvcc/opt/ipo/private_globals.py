"""Find the globals that only one function reads, so that it can tell which stores are dead.

`global-opt` removes the stores to a global that nothing reads. But the last readers may go only in
the loop passes, or serve only those stores. `adce` then needs to know that there are no others.

Legal because: the address does not escape, so each load has the global as its root. No later pass
moves code from one function to another.
Needs: `analysis.effects`. Changes: `Function.private_globals`. Cost: linear.
"""

from rvcc.analysis.alias import Aliases
from rvcc.ir import ops
from rvcc.ir.module import Function, Module, Symbol


def find_private_globals(module: Module) -> list[Function]:
    """Returns the functions that have some."""
    readers: dict[Symbol, Function | None] = {}  # None if there are several.
    for function in module.functions():
        aliases = Aliases(function)
        for block in function.blocks:
            for value in block.body:
                root = aliases.root(value.args[0]) if value.op.traits & ops.LOADS else None
                if isinstance(root, Symbol) and readers.setdefault(root, function) is not function:
                    readers[root] = None
    for symbol, reader in readers.items():
        if reader and not symbol.escapes and symbol.data and not symbol.data.constant:
            reader.private_globals.add(symbol)
    return [function for function in module.functions() if function.private_globals]
