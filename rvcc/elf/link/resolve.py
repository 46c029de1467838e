"""Symbol resolution: which archive members a link needs, and which definition each name gets.

The order of the inputs does not decide whether a name is found. It only breaks ties: objects
come before archives, and an earlier archive before a later one.
"""

from typing import Final

from rvcc.elf.archive import Archive
from rvcc.elf.format import link_error
from rvcc.elf.model import LOCAL, WEAK, ObjectFile, Section, Symbol

ENTRY: Final = "_start"
GLOBAL_POINTER: Final = "__global_pointer$"
THREAD_POINTER: Final = "__tls_start"

_BOUNDARIES: Final = {
    "__init_array_start": (".init_array", False),
    "__init_array_end": (".init_array", True),
    "__fini_array_start": (".fini_array", False),
    "__fini_array_end": (".fini_array", True),
    "__bss_start": (".bss", False),
    "_etext": (".text", True),
    "_edata": (".data", True),
    "_end": (".bss", True),
}


def boundary_of(name: str) -> tuple[str, bool] | None:
    """If this name marks the boundary of a section: which section, and whether it is the end."""
    for prefix, is_end in (("__start_", False), ("__stop_", True)):
        if name.startswith(prefix) and name.removeprefix(prefix).isidentifier():
            return name.removeprefix(prefix), is_end
    return _BOUNDARIES.get(name)


def is_linker_name(name: str) -> bool:
    """Whether the linker may define it, if nothing else does."""
    return name in (GLOBAL_POINTER, THREAD_POINTER) or boundary_of(name) is not None


class Selection:
    """The objects and members that it takes to provide `wanted`, beside the names `defined`."""

    def __init__(
        self,
        wanted: list[str],
        defined: list[str],
        objects: list[ObjectFile],
        archives: list[Archive],
    ) -> None:
        self.used: dict[str, None] = dict.fromkeys(wanted)
        self.missing: list[str] = []
        self._pending = list(self.used)
        self._ranks = dict.fromkeys(defined, 0)  # Of the best definition so far.
        self._ranked: dict[ObjectFile, int] = {}
        for each in objects:
            self._take(each, 0)
        for name in self._pending:  # It grows meanwhile.
            for rank in range(1, self._ranks.get(name, len(archives) + 1)):
                member = archives[rank - 1].member_defining(name)
                if member is not None:
                    self._take(member, rank)
                    break
        for name in self.used:
            if name not in self._ranks and not is_linker_name(name):
                self.missing.append(name)

    def _take(self, source: ObjectFile, rank: int) -> None:
        if source in self._ranked:
            return
        self._ranked[source] = rank
        for name in source.defined_names():
            self._ranks[name] = min(rank, self._ranks.get(name, rank))
        for name in source.undefined_names():
            if name not in self.used:
                self.used[name] = None
                self._pending.append(name)

    def objects(self) -> list[ObjectFile]:
        return sorted(self._ranked, key=lambda source: self._ranked[source])


def missing_names(
    wanted: list[str], defined: list[str], objects: list[ObjectFile], archives: list[Archive]
) -> list[str]:
    """What a link of these would lack, if a further object had the names `defined`."""
    return Selection([*wanted, ENTRY], defined, objects, archives).missing


def names_used(wanted: list[str], objects: list[ObjectFile], archives: list[Archive]) -> list[str]:
    """Every global name that the objects, or the members needed for `wanted`, mention.

    That includes what they define, since a definition elsewhere may replace or clash with it.
    """
    selection = Selection(wanted, [], objects, archives)
    names: list[str] = []
    for source in selection.objects():
        names += source.undefined_names()
        names += [key for key, symbol in source.symbols.items() if symbol.binding != LOCAL]
    return names


def discarded_sections(objects: list[ObjectFile]) -> set[Section]:
    """The sections of every comdat group that an earlier object has too."""
    owners: dict[str, ObjectFile] = {}
    return {
        section
        for source in objects
        for section in source.sections
        if section.group and owners.setdefault(section.group, source) is not source
    }


def choose_definitions(objects: list[ObjectFile], discarded: set[Section]) -> dict[str, Symbol]:
    """A strong definition beats a common one, which beats a weak one."""
    chosen: dict[str, Symbol] = {}
    owners: dict[str, ObjectFile] = {}
    for source in objects:
        for name, symbol in source.symbols.items():
            if symbol.binding == LOCAL or not symbol.is_defined() or symbol.section in discarded:
                continue
            other = chosen.get(name)
            if other is None or _strength(symbol) > _strength(other):
                chosen[name], owners[name] = symbol, source
            elif symbol.common and other.common:
                other.size, other.value = (
                    max(other.size, symbol.size),
                    max(other.value, symbol.value),
                )
            elif symbol.binding != WEAK and not symbol.common:
                message = f"`{name}` is defined twice: in {owners[name].name} and in {source.name}"
                raise link_error(message, "remove one definition, or make one of them internal")
    return chosen


def _strength(symbol: Symbol) -> int:
    return 1 if symbol.common else 0 if symbol.binding == WEAK else 2
