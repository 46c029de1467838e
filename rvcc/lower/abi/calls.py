"""The caller's side of a call: arguments and results."""

from rvcc.ir import module as ir
from rvcc.ir import nodes, ops
from rvcc.ir.alignment import MAX_ALIGN, alignment_flag
from rvcc.ir.copies import Place
from rvcc.ir.nodes import STATIC_CHAIN, ZERO, Call, Landing, Value, const
from rvcc.ir.ops import INT
from rvcc.llvm.model import datalayout, syntax
from rvcc.llvm.model.attributes import (
    BYVAL,
    CONVENTION,
    NEST,
    NO_ATTRIBUTES,
    NO_TAIL_CALLS,
    NOALIAS,
    SIGNEXT,
    TAIL_CALLS,
    ZEROEXT,
    Attributes,
)
from rvcc.llvm.model.runtime_functions import VARIADIC, runtime_function
from rvcc.llvm.model.syntax import Statement
from rvcc.llvm.model.types import FLOAT, INTEGER, POINTER, VOID, Type
from rvcc.lower.abi import classify, conventions, varargs
from rvcc.lower.abi.entry import attributes_at
from rvcc.lower.context import Context
from rvcc.lower.libcalls import host_calls, known_functions
from rvcc.lower.ops import memory
from rvcc.lower.symbols import traits_of
from rvcc.lower.types import words
from rvcc.lower.types.integers import Integer
from rvcc.lower.types.legal_types import (
    Operand,
    Parts,
    is_boxed,
    is_word,
    narrow_to_range,
    part_count,
)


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


def _extension(written: int, declared: int) -> int:
    """Where the call's attributes differ from the callee's, the callee's apply."""
    return declared & (SIGNEXT | ZEROEXT) or written


def _is_c_integer(type: Type) -> bool:
    """Or a pointer: the types that a careless front end confuses."""
    return type.kind == POINTER or (type.kind == INTEGER and type.bits <= 64)


def _lacks_high_limb(cx: Context, callee: syntax.Function, result: Type) -> bool:
    """Whether the call asks a pair of a function in this module that gives a word."""
    gives_word = callee.is_defined and is_word(cx.target, callee.value_type.element)
    return gives_word and _is_c_integer(result) and not is_word(cx.target, result)


class CallSite:
    """One `call` or `invoke` of a real function: the constructor lowers the arguments."""

    __slots__ = (
        "args", "callee", "convention", "cx", "is_library", "jumps", "lends_frame", "locations",
        "overwrites", "places", "result_box", "statement", "target",
    )  # fmt: skip

    def __init__(self, cx: Context, statement: Statement) -> None:
        self.cx = cx
        self.statement = statement
        callee = self.callee = direct_callee(statement)
        self.is_library = callee is not None and cx.is_library_call(statement, callee)
        self.convention = statement.call.flags & CONVENTION
        if callee is not None:
            self.convention = callee.attributes.flags & CONVENTION
            if self.convention and not callee.is_defined:
                conventions.refuse_unlike_llvm(callee, cx.target, cx.build.origin)
        self.jumps = bool(statement.flags & syntax.MUSTTAIL) or self._is_guaranteed_tail_call()
        self.target = cx.value(statement.operands[0])
        self.args: Parts = []
        self.locations: list[int] = []
        self.places = classify.Assigner(cx.target)
        self.lends_frame = False
        self.overwrites: list[tuple[Place, Value, int]] = []  # Copies to make just before the call.
        self.result_box: Value | None = None
        if classify.returns_in_memory(cx.target, statement.type):
            forwarded = cx.result_address if self.jumps else None
            self.result_box = forwarded or cx.new_box(statement.type)
            self.lends_frame = forwarded is None
            self._add(self.result_box)
        named = self._named_count()
        for position in range(len(statement.operands) - 1):
            if position < named:
                self._pass_named(position)
            else:
                self._pass_unnamed(position)
        if self.convention & TAIL_CALLS and not statement.subject.variadic:
            place = conventions.fill_tail_area(self.places, cx.symbols.tail_area, cx.build.origin)
            if place is not None:
                self._add_at(place, ZERO)
        if cx.host != datalayout.RISCV and callee is not None and self.args:
            host_calls.adapt_arguments(cx, callee, self.args)

    def _is_guaranteed_tail_call(self) -> bool:
        """`tailcc` guarantees a tail call, unless an argument must stay in the caller's frame."""
        cx, statement = self.cx, self.statement
        if not (
            self.convention & cx.attribute_flags & TAIL_CALLS and statement.flags & syntax.TAIL
        ):
            return False
        if any(each.flags & BYVAL for each in statement.call.parameters):
            return False
        if (
            any(is_boxed(cx.target, each.type) for each in statement.operands)
            or cx.function.variadic
        ):
            return False
        declared = NO_ATTRIBUTES if self.callee is None else self.callee.attributes.result
        extension = _extension(statement.call.result.flags, declared.flags) & (SIGNEXT | ZEROEXT)
        if cx.result_type.kind == VOID:
            agrees = (
                not classify.returns_in_memory(cx.target, statement.type)
                and not cx.function.results
            )
        else:
            agrees = extension == cx.result_flags & (SIGNEXT | ZEROEXT)
        return agrees and cx.is_in_tail_position(statement)

    def _named_count(self) -> int:
        """The callee's own type decides, unless it is C's `f()`, which says nothing."""
        type, callee = self.statement.subject, self.callee
        if callee is not None:
            known = runtime_function(callee.name)
            if not callee.is_defined and known.flags & VARIADIC:
                return known.format + 1
            if callee.is_defined or (callee.value_type.variadic and callee.value_type.fields):
                type = callee.value_type
        return len(type.fields) if type.variadic else len(self.statement.operands)

    def _add(self, word: Value) -> None:
        self._add_at(self.places.take(INT), word)

    def _add_at(self, location: int, word: Value) -> None:
        self.args.append(word)
        self.locations.append(location)

    def _pass_named(self, position: int) -> None:
        cx, operand = self.cx, self.statement.operands[position + 1]
        written = self.statement.call.parameters[position]
        declared = attributes_at(self.callee, position)
        flags = _extension(written.flags, declared.flags)
        if (written.flags | declared.flags) & BYVAL:
            self._add(self._copy_argument(position, written if written.pointee else declared))
        elif (written.flags | declared.flags) & NEST and is_word(cx.target, operand.type):
            self._add_at(STATIC_CHAIN, cx.value(operand))
        elif (expected := self._other_width(position)) is not None:
            self._pass_value(self._resized(cx.operand(operand), expected, flags), flags)
        elif is_word(cx.target, operand.type):
            self._add(classify.send_word(cx.build, operand.type.bits, cx.value(operand), flags))
        elif classify.is_spread(cx.target, operand.type) and not self.convention & TAIL_CALLS:
            self._add(self._spread(position, cx.operand(operand)))
        else:
            self._pass_value(self._extended(position, flags), flags)
            self.lends_frame |= is_boxed(cx.target, operand.type)

    def _pass_value(self, value: Operand, flags: int) -> None:
        places = self.places.take_all(value.type)
        self.args += classify.send(self.cx.build, value, [kind for kind, _ in places], flags)
        self.locations += [location for _, location in places]

    def _spread(self, position: int, vector: Operand) -> Value:
        cx, size = self.cx, self.cx.target.word * len(vector.parts)
        row = cx.build.function.new_slot(size, 16)
        memory.store_limbs(cx.build, row, 0, size, vector.parts)
        own = cx.spread.get(position)
        if (
            self.jumps
            and own is not None
            and size <= cx.target.word * part_count(cx.target, cx.parameters[position].type)
        ):
            self.overwrites.append((Place(own), row, size))
            return own
        self.lends_frame = True
        return row

    def _extended(self, position: int, flags: int) -> Operand:
        """The argument; but if it is boxed and `signext`, a copy with its last limb extended."""
        cx = self.cx
        value = cx.operand(self.statement.operands[position + 1])
        if value.type.kind == FLOAT and is_boxed(cx.target, value.type):
            # C may write to a `long double` parameter, where it is.
            return Operand(value.type, memory.load(cx, value.type, value.parts[0]))
        if not (flags & SIGNEXT and classify.has_excess_bits(cx.target, value.type)):
            return value
        [box], last = (
            memory.load(cx, value.type, value.parts[0]),
            value.type.bits // cx.target.xlen * cx.target.word,
        )
        limb = classify.sign_extend_limb(cx.build, value.type.bits, words.load(cx.build, box, last))
        words.store(cx.build, box, limb, last)
        return Operand(value.type, [box])

    def _other_width(self, position: int) -> Type | None:
        """The integer that a callee in this module takes, if the call passes another width."""
        callee = self.callee
        if callee is None or not callee.is_defined or position >= len(callee.value_type.fields):
            return None
        type, passed = (
            callee.value_type.fields[position],
            self.statement.operands[position + 1].type,
        )
        differs = type.bits != passed.bits and _is_c_integer(type) and _is_c_integer(passed)
        return type if differs else None

    def _resized(self, value: Operand, type: Type, flags: int) -> Operand:
        """As the callee would read the one register that RV64 passes it in."""
        is_signed = bool(flags & SIGNEXT) or (value.type.bits == 32 and not flags & ZEROEXT)
        whole = Integer.of(self.cx, value).resize(64, is_signed)
        return Operand(type, whole.resize(type.bits).parts)

    def _pass_unnamed(self, position: int) -> None:
        cx, operand = self.cx, self.statement.operands[position + 1]
        written = self.statement.call.parameters[position]
        if written.flags & BYVAL and cx.host != datalayout.X86_64:
            self._add(self._copy_argument(position, written))
        elif is_word(cx.target, operand.type) and not written.flags & BYVAL:
            self._add(
                classify.send_word(cx.build, operand.type.bits, cx.value(operand), written.flags)
            )
        else:
            image, is_aligned = varargs.words_of(cx, self._extended(position, 0), written)
            if written.flags & SIGNEXT and operand.type.kind == INTEGER:
                image = classify.send(cx.build, self._extended(position, SIGNEXT), [], SIGNEXT)
            if is_aligned:
                self.places.align_pair(False)
            for word in image:
                self._add(word)
            self.lends_frame |= is_boxed(cx.target, operand.type)

    def _copy_argument(self, position: int, attributes: Attributes) -> Value:
        """The callee owns what a `byval` points to."""
        cx, pointer = self.cx, self.statement.operands[position + 1]
        type = attributes.pointee or pointer.type.element
        align = max(attributes.align, type.align, self.cx.target.word)
        copy = cx.build.function.new_slot(max(type.size, 1), align)
        source = Place(cx.value(pointer), attributes.align or type.align)
        memory.copy(cx, Place(copy), source, const(type.size))
        if self.statement.flags & syntax.MUSTTAIL and position < len(cx.parameters):
            return self._reuse_parameter(position, copy, type)
        self.lends_frame = True
        return copy

    def _reuse_parameter(self, position: int, copy: Value, type: Type) -> Value:
        """A tail call frees this frame, so reuse the copy that this function's caller made."""
        own = self.cx.value(self.cx.parameters[position])
        self.overwrites.append((Place(own, 1), copy, type.size))
        return own

    def call(self) -> None:
        cx, flags = self.cx, self.statement.flags
        kinds = classify.result_kinds(cx.target, self.statement.type)
        for own, copy, size in self.overwrites:
            memory.copy(cx, own, Place(copy), const(size))
        call = cx.build.call(self.target, self.args, self.locations, kinds)
        # LLVM writes `tail` even where the callee reads unnamed arguments from our frame.
        if flags & (syntax.TAIL | syntax.MUSTTAIL) and not (
            self.lends_frame or cx.function.variadic
        ):
            call.flags |= nodes.TAIL
        if self.jumps:
            self._jump(call)
        else:
            if cx.optimise and self._is_builtin(call):
                call.flags |= nodes.BUILTIN
            self.finish(call)

    def _is_builtin(self, call: Call) -> bool:
        """Whether `expand-builtins` may take it: its registers are those of the standard type."""
        name = self.callee.name if self.is_library and self.callee is not None else ""
        count = known_functions.BUILTINS.get(name)
        if count is None or self.target is not self.cx.symbols.library(name, 0):
            return False
        return call.locations == list(range(count)) and call.results in ([], [INT])

    def _jump(self, call: Call) -> None:
        """Return at once: the `ret` that follows is left in a block that nothing reaches."""
        cx = self.cx
        if self.lends_frame or cx.function.variadic:
            what = "unnamed arguments" if cx.function.variadic else "a value this large"
            raise cx.refuse(f"a `musttail` call cannot pass on {what}")
        returned = call.results if cx.result_type.kind != VOID else []
        if returned != cx.function.results or self.places.stack > cx.stack_bytes:
            raise cx.refuse("a `musttail` call must have the type of the function that makes it")
        call.flags |= nodes.MUST_TAIL
        self._describe(call)
        cx.build.ret(cx.build.results(call, returned))
        cx.build.block = cx.build.new_block()
        if self.statement.type.kind != VOID:
            cx.define(self.statement, cx.parts(syntax.Undefined(self.statement.type)))

    def invoke(self, landing: Landing) -> Call:
        """End the block. `finish` belongs in the first successor."""
        kinds = classify.result_kinds(self.cx.target, self.statement.type)
        return self.cx.build.invoke(self.target, self.args, self.locations, kinds, landing)

    def _describe(self, call: Call) -> None:
        statement, target = self.statement, self.target
        if statement.call.flags:
            call.traits = traits_of(self.cx.target, statement.call, statement.subject)
        if self.is_library and self.callee is not None:
            call.traits |= self.cx.symbols.library_traits(self.callee.name)
        if statement.flags & syntax.NOTAIL or self.cx.attribute_flags & NO_TAIL_CALLS:
            call.traits |= ir.NO_TAIL_CALL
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
                from_us = is_word(cx.target, callee.value_type.element) and self._returns_as_held(
                    callee
                )
            elif callee is not None and callee.is_defined:
                flags = 0
            carriers = cx.build.results(call, call.results)
            if callee is not None and _lacks_high_limb(cx, callee, type):
                carriers[1] = cx.build.binary(ops.SAR, carriers[0], const(cx.target.xlen - 1))
            parts = classify.receive(cx.build, type, carriers, flags, from_us)
            cx.define(statement, parts)
            if cx.optimise and is_word(cx.target, type) and parts[0] is carriers[0]:
                self._note_facts(parts[0], written, declared)

    def _returns_as_held(self, callee: syntax.Function) -> bool:
        """Whether the result surely comes from rvcc's code, and not from a foreign tail callee."""
        target = self.target
        if not (
            isinstance(target, ir.Symbol) and target.function is not None and target.is_exact()
        ):
            return False
        return not callee.has_musttail and not target.traits & ir.NAKED

    def _note_facts(self, result: Value, written: Attributes, declared: Attributes) -> None:
        name = self.callee.name if self.is_library and self.callee is not None else ""
        allocates = self.cx.symbols.gives_fresh_memory(name)
        if allocates or (written.flags | declared.flags) & NOALIAS:
            result.flags |= nodes.NOALIAS
        is_heap = allocates and name in known_functions.ALLOCATORS
        result.flags |= alignment_flag(MAX_ALIGN if is_heap else max(written.align, declared.align))
        promised = self.statement.range or written.range or declared.range
        if promised is not None and self.statement.index in self.cx.never_poison:
            narrow_to_range(self.cx.target, result, self.statement.type, promised)
