"""LLVM's types, with their sizes, alignments and field offsets under one file's data layout.

Each file has its own `TypeTable`, which interns: within a file, equal types are one object.
A linked module mixes the types of several files, so later stages compare `kind` and `bits`.
"""

from typing import Final

from rvcc.llvm.model.datalayout import DataLayout
from rvcc.llvm.model.input_limits import MAX_NESTING, MAX_OBJECT_SIZE, MAX_TYPE_SIZE

VOID: Final = 0
INTEGER: Final = 1
FLOAT: Final = 2  # `bits` is 16, 32, 64 or 128; 80 appears only in globals and declarations
POINTER: Final = 3
VECTOR: Final = 4
ARRAY: Final = 5
STRUCT: Final = 6
FUNCTION: Final = 7
SPECIAL: Final = 8  # label, metadata, token and the like: never the type of a checked operand

FLOAT_BITS: Final = {"half": 16, "float": 32, "double": 64, "x86_fp80": 80, "fp128": 128}

_TEXT_LIMIT: Final = 160


class BadType(Exception):  # noqa: N818
    """A type that cannot be laid out. The parser adds the place."""


class Type:
    """One class for every kind; a field that a kind does not use is 0, empty or the type itself.

    bits       width of an integer, float or pointer; of all the lanes of a vector
    element    of a vector or array; a function's result; what a typed pointer points to
    count      lanes of a vector, elements of an array, or a pointer's address space
    fields     of a struct, at `offsets`; a function's parameters
    size       bytes from one array element to the next
    store_size bytes that a load or store touches. Vector lanes are packed bit by bit.
    sized      False for void, functions, opaque structs and whatever holds one
    is_value   whether an instruction may take or yield it
    """

    __slots__ = (
        "align",
        "bits",
        "count",
        "depth",
        "element",
        "fields",
        "is_value",
        "kind",
        "name",
        "offsets",
        "opaque",
        "packed",
        "pointer",
        "size",
        "sized",
        "store_size",
        "text",
        "variadic",
        "weight",
    )

    def __init__(self, kind: int, text: str) -> None:
        self.kind = kind
        self.text = text if len(text) <= _TEXT_LIMIT else text[:_TEXT_LIMIT] + "..."
        self.name = ""  # of a named struct
        self.bits = 0
        self.element: Type = self
        self.count = 0
        self.fields: list[Type] = []
        self.offsets: list[int] = []
        self.packed = False
        self.variadic = False
        self.opaque = False  # a struct without a body
        self.size = 0
        self.store_size = 0
        self.align = 1
        self.sized = False
        self.is_value = False
        self.depth = 0  # levels of nesting; 0 until it is laid out
        self.weight = 1  # the nodes that a walk over all its elements visits
        self.pointer: Type | None = None

    @property
    def scalar(self) -> "Type":
        """The type of a vector's lanes, or any other type itself."""
        return self.element if self.kind == VECTOR else self

    def member(self, index: int) -> "Type":
        """The type of a field, element or lane."""
        return self.fields[index] if self.kind == STRUCT else self.element

    def offset(self, index: int) -> int:
        """Where a struct's field or an array's element begins, in bytes."""
        return self.offsets[index] if self.kind == STRUCT else index * self.element.size

    @property
    def length(self) -> int:
        """How many fields, elements or lanes it has."""
        return len(self.fields) if self.kind == STRUCT else self.count

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return self.text


NO_TYPE: Final = Type(VOID, "void")


class TypeTable:
    """Makes the types of one file.

    With `typed_pointers`, `i32*` and `i8*` differ, as they did until LLVM 14; else both are `ptr`.
    """

    __slots__ = (
        "_interned",
        "_waiting",
        "i1",
        "i8",
        "i32",
        "i64",
        "layout",
        "ptr",
        "typed",
        "void",
        "word",
    )

    def __init__(self, layout: DataLayout, typed_pointers: bool = False) -> None:
        self.layout = layout
        self.typed = typed_pointers
        self._interned: dict[object, Type] = {}
        self._waiting: list[Type] | None = None
        self.void = NO_TYPE
        self.ptr = _scalar(POINTER, "ptr", layout.pointer_bits, layout.pointer_align)
        self.i1 = _integer(1, layout)
        self.i8 = _integer(8, layout)
        self.i32 = _integer(32, layout)
        self.i64 = _integer(64, layout)
        self.word = self.i64 if layout.pointer_bits == 64 else self.i32  # C's `long` and `size_t`.
        for common in (self.i1, self.i8, self.i32, self.i64):
            self._interned[common.bits] = common

    def integer(self, bits: int) -> Type:
        return self._interned.get(bits) or self._intern(bits, _integer(bits, self.layout))

    def real(self, name: str) -> Type:
        """One of FLOAT_BITS."""
        if known := self._interned.get(name):
            return known
        bits = FLOAT_BITS[name]
        made = _scalar(FLOAT, name, bits, self.layout.float_align(bits))
        made.is_value = bits != 80
        return self._intern(name, made)

    def special(self, name: str) -> Type:
        return self._interned.get(name) or self._intern(name, Type(SPECIAL, name))

    def pointer_to(self, target: Type) -> Type:
        """Address spaces all name the one memory, so they are not told apart."""
        if not self.typed:
            return self.ptr
        if target.pointer is None:
            target.pointer = _scalar(POINTER, target.text + "*", self.ptr.bits, self.ptr.align)
            target.pointer.element = target
        return target.pointer

    def array(self, count: int, element: Type) -> Type:
        return self._sequence(ARRAY, count, element)

    def vector(self, count: int, element: Type) -> Type:
        return self._sequence(VECTOR, count, element)

    def like(self, shape: Type, scalar: Type) -> Type:
        """`scalar`, or a vector of it with as many lanes as `shape` if that is a vector."""
        return self.vector(shape.count, scalar) if shape.kind == VECTOR else scalar

    def struct(self, fields: list[Type], packed: bool = False) -> Type:
        key = (STRUCT, packed, tuple(fields))
        if known := self._interned.get(key):
            return known
        text = "{ " + _listed(fields) + " }" if fields else "{}"
        made = Type(STRUCT, f"<{text}>" if packed else text)
        made.fields = fields
        made.packed = packed
        return self._intern(key, self._measured(made))

    def function(self, result: Type, parameters: list[Type], variadic: bool = False) -> Type:
        key = (FUNCTION, result, variadic, tuple(parameters))
        if known := self._interned.get(key):
            return known
        dots = "" if not variadic else ", ..." if parameters else "..."
        made = Type(FUNCTION, f"{result.text} ({_listed(parameters)}{dots})")
        made.element = result
        made.fields = parameters
        made.variadic = variadic
        return self._intern(key, made)

    def defer_layout(self) -> None:
        """Named structs may be used before they are defined: measure nothing for now."""
        self._waiting = []

    def resume_layout(self) -> list[Type]:
        """The types made since `defer_layout`, which the caller must pass to `lay_out`."""
        waiting, self._waiting = self._waiting or [], None
        return waiting

    def lay_out(self, root: Type) -> None:
        """Measure an aggregate, after whatever it holds that has not been measured."""
        stack, entered = [root], set[Type]()
        while stack:
            top = stack[-1]
            parts = top.fields if top.kind == STRUCT else [top.element]
            missing = [part for part in parts if not part.depth and VECTOR <= part.kind <= STRUCT]
            if top.depth or not missing:
                self._measure(stack.pop(), parts)
            elif top in entered:
                raise BadType(f"{top} contains itself, so it would have no end")
            else:
                entered.add(top)
                stack += missing

    def _intern(self, key: object, made: Type) -> Type:
        self._interned[key] = made
        return made

    def _sequence(self, kind: int, count: int, element: Type) -> Type:
        key = (kind, count, element)
        if known := self._interned.get(key):
            return known
        inside = f"{count} x {element.text}"
        made = Type(kind, f"[{inside}]" if kind == ARRAY else f"<{inside}>")
        made.count = count
        made.element = element
        return self._intern(key, self._measured(made))

    def _measured(self, made: Type) -> Type:
        if self._waiting is None:
            self.lay_out(made)
        else:
            self._waiting.append(made)
        return made

    def _measure(self, made: Type, parts: list[Type]) -> None:
        if made.depth:
            return
        if made.kind == STRUCT:
            self._place_fields(made)
        elif made.kind == ARRAY:
            made.align = made.element.align
            made.store_size = made.count * made.element.size
        else:
            made.bits = made.count * made.element.bits
            made.store_size = (made.bits + 7) // 8
            made.align = self.layout.vector_align(made.bits)
        made.size = align_up(made.store_size, made.align)
        depth = 1 + max([part.depth for part in parts], default=0)
        if depth > MAX_NESTING:
            raise BadType(f"this type is nested more than {MAX_NESTING} levels deep")
        if made.size > MAX_TYPE_SIZE:
            raise BadType(f"{made} is larger than a 64-bit address space allows")
        made.depth = depth
        made.weight = 1 + max(made.count, 1) * sum([part.weight for part in parts])
        made.sized = not made.opaque and all(part.sized for part in parts)
        small = max(made.size, made.weight // 2) <= MAX_OBJECT_SIZE
        made.is_value = made.sized and small and all(part.is_value for part in parts)

    def _place_fields(self, made: Type) -> None:
        end, made.offsets = 0, []
        for field in made.fields:
            if not made.packed:
                end = align_up(end, field.align)
                made.align = max(made.align, field.align)
            made.offsets.append(end)
            end += field.size
        made.store_size = align_up(end, made.align)


def differ_only_in_pointees(one: Type, other: Type) -> bool:
    """Whether they are one type once every `T*` is read as `ptr`."""
    pairs = [(one, other)]
    seen: set[tuple[Type, Type]] = set()
    for pair in pairs:  # The list grows.
        x, y = pair
        if x is y or x.kind == y.kind == POINTER or pair in seen:
            continue
        if not VECTOR <= x.kind <= FUNCTION or x.name or y.name or _outline(x) != _outline(y):
            return False
        seen.add(pair)
        pairs += [(x.element, y.element), *zip(x.fields, y.fields, strict=True)]
    return True


def _outline(type: Type) -> tuple[int, int, int, bool, bool]:
    return type.kind, type.count, len(type.fields), type.packed, type.variadic


def align_up(size: int, align: int) -> int:
    return (size + align - 1) // align * align


def _integer(bits: int, layout: DataLayout) -> Type:
    return _scalar(INTEGER, f"i{bits}", bits, layout.integer_align(bits))


def _scalar(kind: int, text: str, bits: int, align: int) -> Type:
    made = Type(kind, text)
    made.bits = bits
    made.align = align
    made.store_size = (bits + 7) // 8
    made.size = align_up(made.store_size, align)
    made.sized = made.is_value = True
    made.depth = 1
    return made


def _listed(types: list[Type]) -> str:
    return ", ".join([each.text for each in types])
