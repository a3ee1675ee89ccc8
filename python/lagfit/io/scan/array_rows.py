"""Reads rows of a .npy file by where its columns lie, which is found once from its header.

NumPy parses a header with `ast`, which on threads can raise SystemError in some releases of Python. A memory map would
need no parsing either, but ends the process if the file is shortened while it is read.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lagfit.errors import DataError

BLOCK_BYTES = 2**19  # A block stays in the processor's cache while its columns are taken out.


class StoredColumn(NamedTuple):
    """Where a column's values lie in a file."""

    offset: int  # The byte at which the first starts.
    stride: int  # The bytes from one to the next.
    dtype: Any

    @classmethod
    def of(cls, column: Any, array: Any) -> "StoredColumn":
        """Locate a column that is a view of a memory-mapped array."""
        return cls(array.offset + column.ctypes.data - array.ctypes.data, column.strides[0], column.dtype)


def array_frames(path: Path, columns: dict[int, StoredColumn], begin: int, end: int) -> Iterator[Any]:
    """Yield the rows from `begin` to `end` as one frame."""
    frame = {place: np.empty(end - begin, column.dtype.newbyteorder("=")) for place, column in columns.items()}
    step = max(BLOCK_BYTES // max(column.stride for column in columns.values()), 1)
    block, block_start = b"", 0
    with path.open("rb") as stream:
        for row in range(begin, end, step):
            count = min(step, end - row)
            for place, (offset, stride, dtype) in columns.items():
                start, size = offset + row * stride, (count - 1) * stride + dtype.itemsize
                # In a file that is laid out by rows, the first column's block holds the others too.
                if start < block_start or start + size > block_start + len(block):
                    block_start, block = stream.seek(start), stream.read(count * stride)
                    if len(block) < size:
                        raise DataError("it is shorter than it was when it was scanned.")
                frame[place][row - begin :][:count] = np.ndarray(count, dtype, block, start - block_start, (stride,))
    yield frame
