"""The contents of a file, held without its long runs of zeros."""

from typing import BinaryIO, Final

_BLOCK: Final = 1 << 16


class Image:
    """`size` bytes that are zero but for the `chunks`, whose offsets rise."""

    __slots__ = ("chunks", "size")

    def __init__(self, size: int, chunks: list[tuple[int, bytes]]) -> None:
        self.size = size
        self.chunks = chunks

    def to_bytes(self) -> bytes:
        parts: list[bytes] = []
        end = 0
        zeros = bytes(_BLOCK)
        for offset, data in [*self.chunks, (self.size, b"")]:
            blocks, rest = divmod(offset - end, _BLOCK)
            parts += [zeros] * blocks
            parts += [zeros[:rest], data]
            end = offset + len(data)
        return b"".join(parts)

    def write(self, file: BinaryIO, may_seek: bool) -> None:
        """With `may_seek`, which suits a new file, long runs of zeros become holes."""
        end = 0
        for offset, data in [*self.chunks, (self.size, b"")]:
            if may_seek and offset - end > _BLOCK:
                end = file.seek(offset - 1)
            for start in range(end, offset, _BLOCK):
                file.write(bytes(min(_BLOCK, offset - start)))
            file.write(data)
            end = offset + len(data)


def image_of(data: bytes) -> Image:
    return Image(len(data), [(0, data)])


def read_image(file: BinaryIO) -> Image:
    image = Image(0, [])
    while block := file.read(_BLOCK):
        if block.count(0) < len(block):
            image.chunks.append((image.size, block))
        image.size += len(block)
    return image
