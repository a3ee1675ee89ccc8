"""Parquet files and partitioned folders of them, by pyarrow."""

import glob
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lagfit.data.source import Source
from lagfit.errors import DataError
from lagfit.io.finder import SAMPLE_ROWS
from lagfit.io.formats.child import library
from lagfit.io.formats.recording import is_time_name
from lagfit.io.paths import files_of
from lagfit.io.table import Options, Table

SUFFIXES = (".parquet", ".pq", ".parq")


def open_parquet(path: Path, options: Options) -> Table:
    pq = library("pyarrow.parquet", "Parquet", "parquet")
    with path.open("rb") as stream:
        file = pq.ParquetFile(stream)
        schema, index = file.schema_arrow, range_index(file.schema_arrow, file.metadata.num_rows)

    def read(names: list[str]) -> Any:
        with path.open("rb") as stream:
            return pq.ParquetFile(stream).read(names)

    def first_rows(name: str) -> Any:
        with path.open("rb") as stream:
            return next(pq.ParquetFile(stream).iter_batches(SAMPLE_ROWS, columns=[name]), None)

    return _table(path, schema, read, first_rows, [index])


def open_parquet_folder(path: Path, options: Options) -> Table:
    """Open the Parquet files in a folder as one table. Subfolders such as 'year=2024' give columns too."""
    parts = _parts(path)
    pa, ds = (library(name, "Parquet", "parquet") for name in ("pyarrow", "pyarrow.dataset"))

    def dataset_of(files: list[Path], schema: Any = None) -> Any:
        names = [file.absolute().as_posix() for file in files]
        return ds.dataset(names, schema, "parquet", partitioning="hive", partition_base_dir=path.absolute().as_posix())

    dataset = dataset_of(parts)
    # Without this, the first part alone would decide the columns and their types.
    schemas = [part.physical_schema for part in dataset.get_fragments()]
    schema = pa.unify_schemas([dataset.schema, *schemas], promote_options="permissive")
    fragments = list(dataset_of(parts, schema).get_fragments())
    indexes = [range_index(part.physical_schema, part.metadata.num_rows) for part in fragments]
    order = _in_order_of_time(fragments, schema, indexes)
    dataset = dataset_of([parts[k] for k in order], schema)
    return _table(
        path,
        schema,
        lambda names: dataset.to_table(columns=names),
        lambda name: dataset.head(SAMPLE_ROWS, columns=[name]),
        [indexes[k] for k in order],
    )


def _parts(folder: Path) -> list[Path]:
    """Return a folder's Parquet files, with numbers in their paths sorted by value."""
    if (folder / "_delta_log").exists():
        raise DataError("it is a Delta table, whose folder also holds deleted rows. Export it as plain Parquet.")
    files = files_of(f"{glob.escape(str(folder))}/**/*") if any(one.is_file() for one in folder.rglob("[!.]*")) else []
    parts = [
        file
        for file in files
        if file.suffix.lower() in SUFFIXES and not any(name[0] == "_" for name in file.relative_to(folder).parts)
    ]
    if not parts:
        raise DataError("it is not a regular file, nor a folder of Parquet files.")
    return parts


def _in_order_of_time(parts: list[Any], schema: Any, indexes: list[tuple[str, range] | None]) -> list[int]:
    """Return the parts' positions in order of time, since writers may name them at random.

    Parts whose times overlap, or that have none, keep their order. Empty ones are left out.
    """
    import pyarrow as pa
    import pyarrow.compute as pc

    filled = [k for k, part in enumerate(parts) if part.metadata.num_rows]
    clocks = [one.name for one in schema if pa.types.is_timestamp(one.type) or is_time_name(one.name)]
    spans = {}
    for k in filled:
        if len(clocks) == 1 and not pa.types.is_dictionary(schema.field(clocks[0]).type):
            times = parts[k].to_table(schema=schema, columns=clocks)[0]
            spans[k] = tuple(pc.min_max(times).as_py().values())
        elif (index := indexes[k]) and is_time_name(index[0]):
            spans[k] = index[1][0], index[1][-1]
    if len(spans) < len(filled) or any(span[0] is None or isinstance(span[0], str) for span in spans.values()):
        return filled
    order = sorted(filled, key=spans.__getitem__)
    return order if all(spans[one][1] <= spans[later][0] for one, later in itertools.pairwise(order)) else filled


def range_index(schema: Any, rows: int) -> tuple[str, range] | None:
    """Return the name and values of a pandas RangeIndex with a name, which is stored in the metadata alone."""
    for index in (schema.pandas_metadata or {}).get("index_columns", ()):
        if isinstance(index, dict) and index.get("kind") == "range" and index.get("name") not in (None, *schema.names):
            values = range(index["start"], index["stop"], index["step"])
            if len(values) == rows:  # A part of a frame may carry the metadata of the whole.
                return str(index["name"]), values
    return None


def to_series(column: Any) -> Any:
    """Convert an Arrow column for pandas, with decimals as floats and dates as datetime64."""
    import pyarrow as pa

    if pa.types.is_decimal(column.type):
        column = column.cast(pa.string()).cast(pa.float64())  # The direct cast can miss the nearest float.
    return column.to_pandas(date_as_object=False)


def _table(
    path: Path,
    schema: Any,
    read: Callable[[list[str]], Any],
    first_rows: Callable[[str], Any],
    indexes: list[tuple[str, range] | None],
) -> Table:
    """Return the table of the stored columns, followed by the index if every part has one of the same name."""
    import numpy as np
    import pandas as pd
    import pyarrow as pa

    names = schema.names
    tests = (pa.types.is_integer, pa.types.is_floating, pa.types.is_boolean, pa.types.is_decimal)
    numeric = [k for k, kind in enumerate(schema.types) if any(test(kind) for test in tests)]
    # pandas stores an index that has no name like this.
    labels = ["index" if name == "__index_level_0__" else name for name in names]
    ranges = [index[1] for index in indexes if index]
    if len(index_names := {index and index[0] for index in indexes}) == 1 and ranges:
        numeric.append(len(labels))
        labels.append(str(index_names.pop()))

    def load(places: list[int]) -> Any:
        stored = read([names[k] for k in places if k < len(names)])
        return pd.DataFrame(
            {
                k: to_series(stored[names[k]])
                if k < len(names)
                else np.concatenate([np.arange(one.start, one.stop, one.step) for one in ranges])
                for k in places
            },
            copy=False,
        )

    def head(place: int) -> Any:
        if place == len(names):
            return list(ranges[0][:SAMPLE_ROWS])
        rows = first_rows(names[place])
        return [] if rows is None else to_series(rows.column(0))

    return Table(Source(str(path), "Parquet", tuple(labels)), load, head, numeric)
