"""IR values that take shape as the code under proof looks at them (lazy initialisation).

A `Node` begins as any value of its type. Each question about its op, flags or identity forks the
path, once for each answer, so no list of shapes is needed. Its number, its bounds, its `imm` and
its `uses` are variables. All that is assumed is the IR's invariant: bounds and flags are true.
"""

import functools
import struct
import types

from paths import Symbolic, path, signed, term_of, within
from semantics import (
    FORMS,
    LEAST,
    MOST,
    RANGES,
    TARGET,
    XLEN,
    Form,
    claims_of,
    flag_of,
    is_same,
    range_of,
    result_of,
)

from rvcc.ir import ops
from rvcc.ir.ops import F32, INT
from rvcc.ir.printer import FLAG_NAMES

FLOAT_SAMPLES = (0.0, -0.0, 1.0, -1.0, 2.0, 0.5, 3.0, 1e-40, float("inf"), float("nan"))
FORMS_BY_TYPE = {kind: frozenset(form for form in FORMS if form.type == kind) for kind in RANGES}
SYMBOLIC_TARGET = types.SimpleNamespace(
    wrap=lambda number: signed(number, XLEN),
    **{name: getattr(TARGET, name) for name in ("xlen", "word", "least", "most", "mask")},
    has_spare_bits=TARGET.has_spare_bits,
)
FEW_FORMS = 12  # A node that is down to so few is proved for each, and else as if it had any op.


def float_samples(kind):
    code = "<f" if kind == F32 else "<d"
    return [int.from_bytes(struct.pack(code, number), "little") for number in FLOAT_SAMPLES]


QUESTIONS = {
    "form": lambda form, _: form,
    "op": lambda form, _: form.op,
    "operands": lambda form, _: form.operands,
    "flag": lambda form, _: flag_of(form.op),
    "is": lambda form, op: form.op is op,
    "traits": lambda form, mask: form.op.traits & mask,
    "field": lambda form, name: getattr(form.op, name),
}


@functools.cache
def _partition(forms, question, detail):
    groups = {}
    for form in FORMS:
        if form in forms:
            groups.setdefault(QUESTIONS[question](form, detail), []).append(form)
    return [(answer, frozenset(group)) for answer, group in groups.items()]


class _Operands(list):
    __setitem__ = reverse = None


class Node:
    """Stands for a `Value`. `number` is what it is at run time."""

    __hash__ = object.__hash__
    replacement = None
    origin = 0
    read_only = ("args", "flags", "imm", "low", "high", "replacement")

    def __init__(self, kind=INT, forms=None):
        self.name = f"v{len(path.values)}"
        self.type = kind
        self.forms = forms or FORMS_BY_TYPE[kind]
        self.number = path.unknown(self.name, *RANGES[kind])
        self.notes = {}  # For contracts.
        self.aliases = [self]  # The nodes that it was found to be.
        self.others = []  # Those that it was found not to be.
        path.values.append(self)

    def ask(self, question, detail=None):
        """Choose an answer, and keep only the forms that give it."""
        answer, forms = path.choose(_partition(self.forms, question, detail))
        for node in self.aliases:
            node.forms = forms
        return answer

    @property
    def form(self):
        return next(iter(self.forms)) if len(self.forms) == 1 else None

    @property
    def op(self):
        return self.form.op if self.form else LazyOp(self)

    def is_constant(self):
        return self.op is ops.CONST

    def __getattr__(self, name):
        """Choose a field when it is first read."""
        if name in ("low", "high"):
            self.bound_afresh()
        else:
            vars(self)[name] = self._choose(name)
        return vars(self)[name]

    def __setattr__(self, name, value):
        assert name not in self.read_only, f"the code under proof changes the {name} of a value"
        vars(self)[name] = value

    def _choose(self, name):
        if name == "args":
            return _Operands(Node(kind) for kind in self.ask("operands"))
        if name == "flags":
            flag = self.ask("flag")
            return path.choose((0, flag)) if flag else 0
        if name == "imm" and self.type != INT and self.op == ops.FCONST:
            return path.choose(float_samples(self.type))
        if name == "imm" and self.is_constant():
            return self.number
        if name in ("imm", "uses", "id"):
            return path.unknown(f"{self.name}.{name}", LEAST, MOST)
        raise AttributeError(f"tests/proofs/lazy_ir.py does not model Value.{name}")

    def bound_afresh(self):
        """Give it any bounds that are true."""
        if self.type != INT:
            low, high = LEAST, MOST
        elif self.is_constant():
            low = high = self.number
        else:
            low, high = (path.unknown(f"{self.name}.{end}", LEAST, MOST) for end in ("low", "high"))
            self.bounds = low, high
            path.assume(within(self.number, low, high))
        vars(self).update(low=low, high=high)

    def __eq__(self, other):
        return is_identical(self, other)

    def is_alias(self, other):
        if not isinstance(other, Node):
            assert other.op is ops.CONST, "of real values, only constants are modelled"
            other = const(other.imm)
        if self.is_constant() and other.is_constant():
            return bool(self.number == other.number)
        if self.aliases is other.aliases:
            return True
        common = self.forms & other.forms
        if not common or any(node.aliases is other.aliases for node in self._all_others()):
            return False
        if path.choose((False, True)):
            aliases = self.aliases + other.aliases
            for node in aliases:
                node.aliases, node.forms = aliases, common
            path.assume(self.number == other.number)
            return True
        self.others.append(other)
        other.others.append(self)
        return False

    def _all_others(self):
        return [other for node in self.aliases for other in node.others]

    def meaning(self):
        """What is known of its number. If it may yet have many ops, that is only its bounds."""
        fields = vars(self)
        if len(self.forms) <= FEW_FORMS:
            self.ask("form")
        if not self.form:
            return []
        op = self.form.op
        if op is ops.CONST or op is ops.FCONST:
            copies = [*fields.get("bounds", ()), *([self.imm] if "imm" in fields else [])]
            distinct = [node.number != self.number for node in self.others if node.is_constant()]
            return [copy == self.number for copy in copies] + distinct
        if not op.traits & ops.PURE:
            return [self.number != 0] if fields.get("flags") else []
        if "args" not in fields:
            return [within(self.number, *range_of(self.form))]
        operands = [number_of(arg) for arg in self.args]
        claims = claims_of(op, operands, self.number) if fields.get("flags") else []
        return [*claims, is_result(self.number, self.form, operands)]

    def describe(self):
        said = [node.name for node in self.aliases[:1] if node is not self]
        if self.is_constant():
            said.append(f"const {term_of(self.number)}")
        elif self.form:
            said.append(show(self.form, vars(self)))
        return " = ".join([self.name, *said]) if said else None


def show(form, fields):
    flags = [name for name, flag in FLAG_NAMES.items() if fields.get("flags", 0) & flag]
    operands = [arg.name if isinstance(arg, Node) else str(arg) for arg in fields.get("args", ())]
    return " ".join([str(form), *flags, ", ".join(operands)])


def is_result(number, form, operands):
    result = result_of(form, operands)
    return within(number, *range_of(form)) if result is None else number == result


class LazyOp:
    """The op of a node that may yet have several."""

    def __init__(self, node):
        self.node = node

    def settled(self):
        return self.node.ask("op")

    def __eq__(self, other):
        if isinstance(other, LazyOp):
            fewer, more = sorted((self, other), key=lambda op: len(op.node.forms))
            return more == fewer.settled()
        return self.node.ask("is", other)

    def __hash__(self):
        return hash(self.settled())

    def __getattr__(self, name):
        return self.node.ask("field", name)

    @property
    def traits(self):
        return LazyTraits(self.node)


class LazyTraits:
    def __init__(self, node):
        self.node = node

    def __and__(self, mask):
        return self.node.ask("traits", mask)


def is_identical(x, y):
    """What `x is y` means in the code under proof."""
    if x is y or x is None or y is None:
        return x is y
    if isinstance(x, Node) or isinstance(y, Node):
        return x.is_alias(y) if isinstance(x, Node) else y.is_alias(x)
    if isinstance(x, (LazyOp, Symbolic)) or isinstance(y, (LazyOp, Symbolic)):
        return bool(x == y)
    return False


def number_of(value):
    return value.number if isinstance(value, Node) else value.imm


def computed(value):
    """The number of a node whose op is known, in terms of its operands."""
    result = result_of(value.form, [number_of(arg) for arg in value.args])
    return value.number if result is None else result


def any_value(form):
    return Node(form.type, frozenset([form]))


def holding(number):
    """Any INT that has this number."""
    node = Node()
    node.number = signed(number, XLEN)
    return node


def const(number):
    """`nodes.const`, for a number that may be symbolic."""
    if XLEN < 64:
        path.prove(within(number, LEAST, MOST), "the constant fits in a register")
    number = signed(number, XLEN)
    if term_of(number) not in path.constants:
        node = path.constants[term_of(number)] = any_value(Form(ops.CONST, INT, ()))
        node.number = number
    return path.constants[term_of(number)]


def prove_bounds(number, low, high, whose):
    path.prove(within(low, LEAST, number), f"the lower bound of {whose} holds")
    path.prove(within(high, number, MOST), f"the upper bound of {whose} holds")


def prove_flags(op, flags, operands, result):
    path.prove(flags & ~flag_of(op) == 0, f"{op} may have the flags {flags}")
    for claim in claims_of(op, operands, result) if flags else ():
        path.prove(claim, f"the flag of the new {op} is true")


class ContractBuilder:
    """Goes before `Builder` among a class's bases, and puts contracts in place of its work.

    What a builder returns equals the value asked for, and has true flags and bounds, provided that
    the flags asked for are true. By induction, that is all that its caller may rely on.
    """

    optimise = True
    block = None
    target = SYMBOLIC_TARGET

    def admit(self, value):
        op = value.op.settled() if isinstance(value.op, LazyOp) else value.op
        form = Form(op, value.type, tuple(arg.type for arg in value.args))
        assert form in FORMS_BY_TYPE[value.type], f"{op} has operands of the wrong types"
        operands = [number_of(arg) for arg in value.args]
        node = Node(value.type)
        text = f"{node.name} = new {show(form, {'args': value.args, 'flags': value.flags})}"
        node.describe = lambda: text
        node.block = self.block
        if (result := result_of(form, operands)) is not None:
            node.number = result
        prove_flags(op, value.flags, operands, node.number)
        return node

    def with_bounds(self, value, equal):
        prove_equal(value, equal)
        return value


def prove_equal(new, old):
    assert new.type == old.type, "the type has changed"
    name = new.name if isinstance(new, Node) else new
    path.prove(is_same(old.type, number_of(new), computed(old)), f"{name} equals {old.name}")
