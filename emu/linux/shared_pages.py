"""Pages of files that are mapped with MAP_SHARED.

Each is a copy, since mapping the host's file would let the program send this process a SIGBUS. The
copies and the file are synchronised whenever a syscall could tell them apart, and at the end.
"""

from typing import NamedTuple

from emu.core.address_space import Memory
from emu.core.paging import PAGE
from emu.host import read_at, write_at
from emu.linux.fs.streams import O_APPEND, HostFile, Stream


class _Page(NamedTuple):
    file: HostFile
    offset: int
    clean: bytearray
    """Its contents when it was last synchronised with the file."""


class SharedPages:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._by_file: dict[tuple[int, int], dict[int, _Page]] = {}

    def add(self, address: int, size: int, file: HostFile, offset: int) -> None:
        pages = self._by_file.setdefault(file.identity, {})
        for step in range(0, size, PAGE):
            file.hold()
            contents = bytearray(self._memory.view(address + step, PAGE, 0))
            pages[address + step] = _Page(file, offset + step, contents)

    def remove(self, start: int, end: int) -> None:
        self.synchronise_range(start, end)
        for identity, pages in list(self._by_file.items()):
            for address in [address for address in pages if start <= address < end]:
                pages.pop(address).file.release()
            if not pages:
                del self._by_file[identity]

    def files_in(self, start: int, end: int) -> list[HostFile]:
        """The open file behind each page of a range, once for each."""
        pages = (item for pages in self._by_file.values() for item in pages.items())
        return list({page.file: None for address, page in pages if start <= address < end})

    def synchronise_range(self, start: int, end: int) -> None:
        for file in self.files_in(start, end):
            self.synchronise(file)

    def synchronise(self, stream: Stream) -> None:
        """Write the pages of its file that the program has changed, and then read them all."""
        if not (isinstance(stream, HostFile) and stream.identity in self._by_file):
            return
        pages, size = self._by_file[stream.identity], stream.status().size
        for address, page in pages.items():
            contents = self._memory.view(address, PAGE, 0).tobytes()
            if contents != page.clean and page.offset < size:
                _write_back(page, contents[: size - page.offset])
        for address, page in pages.items():
            page.clean[:] = read_at(page.file.descriptor, PAGE, page.offset).ljust(PAGE, b"\0")
            self._memory.view(address, PAGE, 0)[:] = page.clean


def _write_back(page: _Page, contents: bytes) -> None:
    """Keep what another mapping of the same page has just written to other bytes."""
    file, flags = page.file, page.file.flags
    current = read_at(file.descriptor, len(contents), page.offset)
    if not page.clean.startswith(current):
        triples = zip(contents, page.clean, current, strict=False)
        contents = bytes(theirs if ours == old else ours for ours, old, theirs in triples)
    file.set_flags(flags & ~O_APPEND)
    write_at(file.descriptor, contents, page.offset)
    file.set_flags(flags)
