"""Parquet files, by pyarrow."""

import re
from pathlib import Path
from typing import Any

from lagfit.data.source import Source
from lagfit.errors import DataError
from lagfit.io.finder import SAMPLE_ROWS
from lagfit.io.table import Options, Table


def open_parquet(path: Path, options: Options) -> Table:
    try:
        import pyarrow.parquet as pq
    except ImportError:
        raise DataError("Parquet needs pyarrow. Install it, or lagfit's extra 'parquet'.") from None

    with path.open("rb") as stream:
        schema = pq.read_schema(stream)
    names = schema.names
    numeric = [k for k, kind in enumerate(schema.types) if re.match("u?int|float|double|half|bool|decimal", str(kind))]

    def load(places: list[int]) -> Any:
        with path.open("rb") as stream:
            columns = pq.ParquetFile(stream).read([names[k] for k in places])
        return columns.to_pandas(ignore_metadata=True).set_axis(places, axis=1)

    def head(place: int) -> Any:
        with path.open("rb") as stream:
            batch = next(pq.ParquetFile(stream).iter_batches(SAMPLE_ROWS, columns=[names[place]]), None)
        return [] if batch is None else batch.column(0).to_pandas()

    # pandas stores an index that has no name like this.
    labels = tuple("index" if name == "__index_level_0__" else name for name in names)
    return Table(Source(str(path), "Parquet", labels), load, head, numeric)
