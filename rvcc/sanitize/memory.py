"""Slots, loads and stores.

A slot that is only ever loaded and stored whole is *private*: no access to it can be out of
bounds, and its shadow lives in two more slots. Any other is an object that the runtime watches.
"""

from typing import Final

from rvcc.llvm.model.syntax import VOLATILE, Body, Constant, Function, Integer, Statement, Value
from rvcc.llvm.model.types import POINTER, Type
from rvcc.sanitize.interface import PADDING, address_in
from rvcc.sanitize.shadows import Shadow, Shadows, fits_i64
from rvcc.sanitize.sites import phrase

LIFETIME_MARKS: Final = ("lifetime.start", "lifetime.end")

_NEVER_STORED: Final = 2
"""The tag in a private slot until a store. It is the address of no site."""


class Memory:
    def __init__(self, shadows: Shadows, body: Body) -> None:
        self._shadows = shadows
        self._code = code = shadows.code
        self._types = types = shadows.types
        self._never_stored = address_in(types, shadows.no_tag, _NEVER_STORED)
        self._buffers: dict[Type, Value] = {}
        slots = [it for block in body.order for it in block.statements if it.op == "alloca"]
        escaping = _escaping(body)
        self._private: dict[Value, Shadow] = {
            slot: Shadow(code.slot(shadows.mask_type(slot.subject)), code.slot(types.ptr))
            for slot in slots
            if fits_i64(slot.subject) and not slot.operands and slot not in escaping
        }
        self.has_objects = len(self._private) < len(slots)

    def allocate(self, slot: Statement, in_entry: bool) -> None:
        shadows, code = self._shadows, self._code
        count = slot.operands[0] if slot.operands else code.word(1)
        if slot in self._private:
            self._place(slot, in_entry)
            self.forget(slot)
            return
        if isinstance(count, Integer):
            size = code.word(count.value * slot.subject.size)
            code.note_unpadded(slot)
            slot.operands = [code.word(count.value * slot.subject.size + PADDING)]
        else:
            shadows.require(count, f"the size of {phrase(slot)}")
            count = code.resize(count, self._types.word)
            size = code.binary("mul", count, code.word(slot.subject.size))
            slot.operands = [code.binary("add", size, code.word(PADDING))]
        slot.subject = self._types.i8
        self._place(slot, in_entry and isinstance(size, Constant))
        self.watch(slot, size, phrase(slot), fresh=True)

    def _place(self, slot: Statement, in_frame: bool) -> None:
        if in_frame:
            self._code.hoist(slot)
        else:
            self._code.keep(slot)

    def watch(self, slot: Value, size: Value, name: str, fresh: bool) -> None:
        shadows = self._shadows
        tag = shadows.runtime("slot", slot, size, shadows.site(name), self._code.word(fresh))
        shadows[slot] = Shadow(self._code.word(0), tag)

    def forget(self, slot: Value) -> None:
        """From here on, nothing has been stored in the slot."""
        if cells := self._private.get(slot):
            assert isinstance(slot, Statement)
            undefined = self._code.constant(self._shadows.mask_type(slot.subject), -1)
            self._code.store(undefined, cells.mask)
            self._code.store(self._never_stored, cells.tag)
        else:
            self._shadows.runtime("forget", self._shadows[slot].tag)

    def load(self, load: Statement) -> Shadow:
        shadows, code, types = self._shadows, self._code, self._types
        address, mask_type = load.operands[0], shadows.mask_type(load.type)
        is_slot = isinstance(address, Statement) and address.op == "alloca"
        place = phrase(address) if isinstance(address, Statement) and is_slot else "memory"
        site = shadows.site(phrase(load), f"read {place} before anything was stored there")
        if cells := self._private.get(address):
            stored = code.load(types.ptr, cells.tag, load.flags & VOLATILE)
            tag = code.select(code.compare("eq", stored, self._never_stored), site, stored)
            return Shadow(code.load(mask_type, cells.mask, load.flags & VOLATILE), tag)
        access = self._access(load, address, load.type, site)
        if shadows.fits_word(load.type):
            pair = shadows.runtime("load", *access)
            mask = code.resize(code.extract(pair, types.word, [0]), mask_type)
            return Shadow(mask, code.extract(pair, types.ptr, [1]))
        buffer = self._buffer(mask_type)
        tag = shadows.runtime("load_many", *access, buffer)
        return Shadow(code.load(mask_type, buffer), tag)

    def store(self, store: Statement) -> None:
        shadows, code = self._shadows, self._code
        value, address = store.operands
        shadow = shadows[value]
        if cells := self._private.get(address):
            code.store(shadow.mask, cells.mask, store.flags & VOLATILE)
            code.store(shadow.tag, cells.tag, store.flags & VOLATILE)
            return
        access = self._access(store, address, value.type, shadows.site(phrase(store)))
        if value.type.kind == POINTER:
            shadows.runtime("store_pointer", *access, shadow.mask, shadow.tag, value)
        elif shadows.fits_word(value.type):
            mask = code.resize(shadow.mask, self._types.word)
            shadows.runtime("store", *access, mask, shadow.tag)
        elif shadow.is_clean:
            shadows.runtime("store_many", *access, shadows.no_tag, shadows.no_tag)
        else:
            buffer = self._buffer(shadow.mask.type)
            code.store(shadow.mask, buffer)
            shadows.runtime("store_many", *access, buffer, shadow.tag)

    def update(self, atomic: Statement) -> None:
        """What an atomic update reads and writes counts as defined."""
        shadows, (address, value, *_) = self._shadows, atomic.operands
        access = self._access(atomic, address, value.type, shadows.site(phrase(atomic)))
        shadows.runtime("store_many", *access, shadows.no_tag, shadows.no_tag)

    def check_copy(self, call: Statement, address: Value, type: Type) -> None:
        """A call reads the whole of a byval argument."""
        shadows = self._shadows
        access = self._access(call, address, type, shadows.site(phrase(call)))
        shadows.runtime("load_many", *access, shadows.no_tag)

    def _access(self, statement: Statement, address: Value, type: Type, site: Value) -> list[Value]:
        """The arguments that every check of an access starts with."""
        self._shadows.require(address, f"the address of {phrase(statement)}")
        return [address, self._shadows[address].tag, self._code.word(type.store_size), site]

    def _buffer(self, type: Type) -> Value:
        if type not in self._buffers:
            self._buffers[type] = self._code.slot(type)
        return self._buffers[type]


def _escaping(body: Body) -> set[Value]:
    """The slots that are used as anything but the address of a whole load or store."""
    escaping: set[Value] = set()
    for block in body.order:
        for statement in block.statements:
            operands = statement.operands
            if statement.op in ("load", "store"):
                type = statement.type if statement.op == "load" else operands[0].type
                if _is_slot_of(operands[-1], type):
                    operands = operands[:-1]
            elif statement.op == "call" and isinstance(operands[0], Function):
                operands = [] if operands[0].intrinsic in LIFETIME_MARKS else operands
            escaping.update(each for each in operands if each.type.kind == POINTER)
    return escaping


def _is_slot_of(address: Value, type: Type) -> bool:
    return (
        isinstance(address, Statement)
        and address.op == "alloca"
        and (address.subject.kind, address.subject.bits) == (type.kind, type.bits)
    )
