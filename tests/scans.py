"""Records in files, for the tests of scans."""

from itertools import pairwise

import lagfit as lf
import numpy as np
import pandas as pd
import pytest


def write(frame, path):
    if path.suffix == ".npy":
        np.save(path, frame.to_records(index=False))
    elif path.suffix == ".parquet":
        frame.to_parquet(path, row_group_size=700)
    else:
        frame.to_csv(path, index=False)
    return path


def frame_of(data):
    return pd.DataFrame(np.hstack([data.y, data.u]), columns=data.y_names + data.u_names)


def scan_of(data, folder, cuts=(), suffix=".parquet", **options):
    """The data in files that end at these rows. They are joined unless told otherwise."""
    frame, edges = frame_of(data), sorted({0, *cuts, len(data)})
    paths = [write(frame[begin:end], folder / f"part-{k}{suffix}") for k, (begin, end) in enumerate(pairwise(edges))]
    return lf.scan(paths, list(data.y_names), list(data.u_names), **{"join": True, "dt": data.dt} | options)


def assert_same_least_squares(scanned, whole):
    assert dict(scanned.params) == {name: approx(value, 1e-9) for name, value in whole.params.items()}
    np.testing.assert_allclose(list(scanned.stderr.values()), list(whole.stderr.values()), rtol=1e-7)
    assert scanned.info.samples == whole.info.samples


def assert_same_search(scanned, whole):
    for name, value in whole.params.items():
        assert abs(scanned.params[name] - value) <= 0.01 * whole.stderr[name], name
    np.testing.assert_allclose(list(scanned.stderr.values()), list(whole.stderr.values()), rtol=0.1)
    assert (scanned.info.samples, scanned.info.loss) == (whole.info.samples, approx(whole.info.loss, 1e-5))


def approx(value, tolerance):
    return pytest.approx(value, rel=tolerance, abs=tolerance * 1e-3)
