"""Both ends of a call: arguments and results, parameters and `ret`."""

from rvcc.ir import module as ir
from rvcc.ir import nodes
from rvcc.ir.nodes import ZERO, Call, Landing, Slot, Value, const
from rvcc.ir.ops import INT
from rvcc.llvm import layout, syntax
from rvcc.llvm.attributes import BYVAL, NO_ATTRIBUTES, NOALIAS, SIGNEXT, ZEROEXT, Attributes
from rvcc.llvm.syntax import Statement
from rvcc.llvm.types import FLOAT, VOID, Type
from rvcc.lower import abi, library, memory, varargs, words
from rvcc.lower.context import Context
from rvcc.lower.shapes import Parts, is_boxed, is_word, narrow_to_range
from rvcc.lower.symbols import is_emitted, traits_of


def enter(cx: Context, source: syntax.Function, parameters: list[syntax.Parameter]) -> None:
    """Receive a function's parameters, and settle how it returns."""
    build, function = cx.build, cx.function
    cx.parameters = parameters
    cx.result_type = source.value_type.element
    cx.result_flags = source.attributes.result.flags
    function.variadic = source.value_type.variadic
    function.results = abi.result_kinds(cx.result_type)
    if source.name == "main" and cx.result_type.kind == VOID:
        function.results = [INT]  # Its status is 0.
    locations = abi.Locations()
    if abi.returns_in_memory(cx.result_type):
        cx.result_address = build.param(INT, locations.take(INT))
    # Other compilers call back into internal functions too. They extend every integer, but for
    # one that shares a struct with a float.
    from_us = function.symbol.linkage == ir.INTERNAL and not any(
        parameter.type.kind == FLOAT for parameter in parameters
    )
    for parameter in parameters:
        type = parameter.type
        declared = _attributes_at(source, parameter.index)
        if is_word(type):
            carriers = [build.param(INT, locations.take(INT))]
        else:
            carriers = [build.param(kind, place) for kind, place in locations.take_all(type)]
        cx.define(parameter, abi.receive(build, type, carriers, declared.flags, from_us))
        if declared.flags & (NOALIAS | BYVAL) and is_word(type):
            carriers[0].flags |= nodes.NOALIAS
        is_bounded = parameter.index in cx.never_poison and cx.parts(parameter) == carriers
        if declared.range is not None and is_bounded:
            narrow_to_range(carriers[0], type, declared.range)


def leave(cx: Context, statement: Statement) -> None:
    build, kinds = cx.build, cx.function.results
    if not statement.operands:
        build.ret([ZERO] if kinds else [])
    elif cx.result_address is not None:
        memory.store(cx, cx.operand(statement.operands[0]), cx.result_address)
        build.ret([])
    else:
        build.ret(abi.send(build, cx.operand(statement.operands[0]), kinds, cx.result_flags).copy())


def direct_callee(statement: Statement) -> syntax.Function | None:
    """The function that is called, even through a cast or an alias that cannot change."""
    callee = statement.operands[0]
    while not isinstance(callee, syntax.Function):
        if isinstance(callee, syntax.Expression) and callee.statement.op == "bitcast":
            callee = callee.statement.operands[0]
        elif isinstance(callee, syntax.Alias) and callee.linkage not in syntax.WEAK_LINKAGES:
            callee = callee.target
        else:
            return None
    return callee


def _attributes_at(function: syntax.Function | None, position: int) -> Attributes:
    if function is None or position >= len(function.attributes.parameters):
        return NO_ATTRIBUTES
    return function.attributes.parameters[position]


def _extension(written: int, declared: int) -> int:
    """The callee's word counts, where the call's differs."""
    return declared & (SIGNEXT | ZEROEXT) or written


class CallSite:
    """One `call` or `invoke` of a real function: making one evaluates the arguments."""

    __slots__ = (
        "args", "callee", "cx", "lends_frame", "locations", "overwrites", "places", "result_box",
        "statement", "target",
    )  # fmt: skip

    def __init__(self, cx: Context, statement: Statement) -> None:
        self.cx = cx
        self.statement = statement
        self.callee = direct_callee(statement)
        self.target = cx.value(statement.operands[0])
        self.args: Parts = []
        self.locations: list[int] = []
        self.places = abi.Locations()
        self.lends_frame = False
        self.overwrites: list[tuple[Value, Value, int]] = []  # Copies to make just before the call.
        self.result_box: Value | None = None
        if abi.returns_in_memory(statement.type):
            forwarded = cx.result_address if statement.flags & syntax.MUSTTAIL else None
            self.result_box = forwarded or cx.new_box(statement.type)
            self.lends_frame = forwarded is None
            self._add(self.result_box)
        named = self._named_count()
        for position in range(len(statement.operands) - 1):
            if position < named:
                self._pass_named(position)
            else:
                self._pass_unnamed(position)
        if cx.host != layout.RISCV and self.callee is not None and self.args:
            self.args[-1] = varargs.for_library(cx, self.callee, self.args[-1])

    def _named_count(self) -> int:
        """The callee's own type decides, unless it is C's `f()`, which says nothing."""
        type, callee = self.statement.subject, self.callee
        if callee is not None:
            if not callee.is_defined and callee.name in library.VARIADIC:
                return library.VARIADIC[callee.name]
            if callee.is_defined or (callee.value_type.variadic and callee.value_type.fields):
                type = callee.value_type
        return len(type.fields) if type.variadic else len(self.statement.operands)

    def _add(self, word: Value) -> None:
        self.args.append(word)
        self.locations.append(self.places.take(INT))

    def _pass_named(self, position: int) -> None:
        cx, operand = self.cx, self.statement.operands[position + 1]
        written = self.statement.call.parameters[position]
        declared = _attributes_at(self.callee, position)
        flags = _extension(written.flags, declared.flags)
        if (written.flags | declared.flags) & BYVAL:
            self._add(self._copy_argument(position, written if written.pointee else declared))
        elif is_word(operand.type):
            word, bits = cx.value(operand), operand.type.bits
            expected = self._parameter_bits(position) or bits
            if expected != bits:
                word = words.wrap(cx.build, expected, abi.send_word(cx.build, bits, word, flags))
            self._add(abi.send_word(cx.build, expected, word, flags))
        else:
            places = self.places.take_all(operand.type)
            self.args += abi.send(cx.build, cx.operand(operand), [kind for kind, _ in places], 0)
            self.locations += [location for _, location in places]
            self.lends_frame |= is_boxed(operand.type)

    def _parameter_bits(self, position: int) -> int:
        """The width that a callee in this module will take for granted, or 0."""
        callee = self.callee
        if callee is None or not callee.is_defined or position >= len(callee.value_type.fields):
            return 0
        type = callee.value_type.fields[position]
        return type.bits if is_word(type) else 0

    def _pass_unnamed(self, position: int) -> None:
        cx, operand = self.cx, self.statement.operands[position + 1]
        written = self.statement.call.parameters[position]
        if written.flags & BYVAL and cx.host != layout.X86_64:
            self._add(self._copy_argument(position, written))
        elif is_word(operand.type) and not written.flags & BYVAL:
            self._add(abi.send_word(cx.build, operand.type.bits, cx.value(operand), written.flags))
        else:
            image, is_aligned = varargs.doublewords(cx, cx.operand(operand), written)
            if is_aligned:
                self.places.align_pair(False)
            for word in image:
                self._add(word)
            self.lends_frame |= is_boxed(operand.type)

    def _copy_argument(self, position: int, attributes: Attributes) -> Value:
        """The callee owns what a `byval` points to."""
        cx, pointer = self.cx, self.statement.operands[position + 1]
        type = attributes.pointee or pointer.type.element
        copy = Slot(max(type.size, 1), max(attributes.align, type.align, 8))
        memory.copy(cx, copy, cx.value(pointer), const(type.size))
        if self.statement.flags & syntax.MUSTTAIL and position < len(cx.parameters):
            return self._reuse_parameter(position, copy, type)
        self.lends_frame = True
        return copy

    def _reuse_parameter(self, position: int, copy: Value, type: Type) -> Value:
        """Our frame will be gone, but the copy that our own caller made is ours to change."""
        own = self.cx.value(self.cx.parameters[position])
        self.overwrites.append((own, copy, type.size))
        return own

    def call(self) -> None:
        cx, flags = self.cx, self.statement.flags
        kinds = abi.result_kinds(self.statement.type)
        for own, copy, size in self.overwrites:
            memory.copy(cx, own, copy, const(size))
        call = cx.build.call(self.target, self.args, self.locations, kinds)
        # LLVM writes `tail` even where the callee reads unnamed arguments from our frame.
        if flags & (syntax.TAIL | syntax.MUSTTAIL) and not (
            self.lends_frame or cx.function.variadic
        ):
            call.flags |= nodes.TAIL
        if flags & syntax.MUSTTAIL:
            self._jump(call)
        else:
            self.finish(call)

    def _jump(self, call: Call) -> None:
        """Return at once: the `ret` that follows is left in a block that nothing reaches."""
        cx = self.cx
        if self.lends_frame or cx.function.variadic:
            what = "unnamed arguments" if cx.function.variadic else "a value this large"
            raise cx.refuse(f"a `musttail` call cannot pass on {what}")
        same_arguments = len(self.args) <= len(cx.function.params)
        if call.results != cx.function.results or not same_arguments:
            raise cx.refuse("a `musttail` call must have the type of the function that makes it")
        call.flags |= nodes.MUST_TAIL
        self._describe(call)
        cx.build.ret(cx.build.results(call, call.results))
        cx.build.block = cx.build.new_block()
        if self.statement.type.kind != VOID:
            cx.define(self.statement, cx.parts(syntax.Undefined(self.statement.type)))

    def invoke(self, landing: Landing) -> Call:
        """End the block. `finish` belongs in the first successor."""
        kinds = abi.result_kinds(self.statement.type)
        return self.cx.build.invoke(self.target, self.args, self.locations, kinds, landing)

    def _describe(self, call: Call) -> None:
        statement, target = self.statement, self.target
        if statement.call.flags:
            call.traits = traits_of(statement.call, statement.subject)
        traits = call.traits | (target.traits if isinstance(target, ir.Symbol) else 0)
        if traits & ir.RETURNS_TWICE:
            self.cx.function.calls_setjmp = True

    def finish(self, call: Call) -> None:
        """Take the results."""
        cx, statement, callee = self.cx, self.statement, self.callee
        self._describe(call)
        type = statement.type
        if self.result_box is not None:
            cx.define(statement, memory.from_box(cx, type, self.result_box))
        elif type.kind != VOID:
            written, declared, from_us = statement.call.result, NO_ATTRIBUTES, False
            flags = written.flags
            if callee is not None and callee.value_type.element.bits == type.bits:
                declared = callee.attributes.result
                flags = _extension(flags, declared.flags)
                from_us = is_emitted(callee) and callee.linkage not in syntax.WEAK_LINKAGES
                from_us = from_us and is_word(callee.value_type.element)
            elif callee is not None and callee.is_defined:
                flags = 0
            carriers = cx.build.results(call, call.results)
            parts = abi.receive(cx.build, type, carriers, flags, from_us)
            cx.define(statement, parts)
            if cx.optimise and is_word(type) and parts[0] is carriers[0]:
                self._note_facts(parts[0], written, declared)

    def _note_facts(self, result: Value, written: Attributes, declared: Attributes) -> None:
        callee = self.callee
        allocates = (
            callee is not None and not callee.is_defined and callee.name in library.ALLOCATORS
        )
        if allocates or (written.flags | declared.flags) & NOALIAS:
            result.flags |= nodes.NOALIAS
        promised = self.statement.range or written.range or declared.range
        if promised is not None and self.statement.index in self.cx.never_poison:
            narrow_to_range(result, self.statement.type, promised)
