import pickle

import lagfit as lf
import numpy as np
import pytest
from hypothesis import given, strategies as st
from lagfit.data import spans
from plants import simulated

RAMP = np.arange(10.0)


def test_defaults():
    data = lf.Data(RAMP)
    assert (data.y.shape, data.u.shape, data.dt, len(data), data.y_names) == ((10, 1), (10, 0), 1.0, 10, ("y",))


def test_names_and_units_come_from_the_columns():
    data = lf.Data({"Temp (degC)": RAMP}, {"valve [%]": RAMP, "x[1]": RAMP})
    assert (data.y_names, data.y_units) == (("Temp",), ("degC",))
    assert (data.u_names, data.u_units) == (("valve", "x[1]"), ("%", ""))


def test_segments_end_at_joins_and_missing_inputs_only():
    y, u = RAMP.copy(), RAMP.copy()
    y[2] = u[5] = u[6] = np.nan
    data = lf.Data.concat([lf.Data(y, u), lf.Data(RAMP, RAMP)])
    assert data.segments == [slice(0, 5), slice(7, 10), slice(10, 20)]
    assert data[3:12].segments == [slice(0, 2), slice(4, 7), slice(7, 9)]


def test_split():
    for at in (0.7, 7):
        first, second = lf.Data(RAMP, dt=2.0).split(at)
        assert (first.y[-1, 0], second.y[0, 0], second.dt) == (6.0, 7.0, 2.0)


def test_concat_matches_channels_by_name():
    first = lf.Data(RAMP, {"a": RAMP, "b": -RAMP})
    second = lf.Data(RAMP, {"B": -RAMP, "A": RAMP})
    np.testing.assert_array_equal(lf.Data.concat([first, second]).u[10:], first.u)


def test_data_is_immutable_and_keeps_its_own_copy():
    source = RAMP.copy()
    data = lf.Data(source)
    source[0] = 99.0
    for held in (data, pickle.loads(pickle.dumps(data))):
        assert held.y[0, 0] == 0.0
        with pytest.raises(ValueError, match="read-only"):
            held.y[0] = 1.0
        with pytest.raises(AttributeError, match="immutable"):
            held.dt = 2.0


def test_a_change_to_borrowed_arrays_is_noticed():
    source = np.sin(np.arange(50.0) ** 2)
    data = lf.Data(source, copy=False)
    assert np.shares_memory(data.y, source)
    source[3] = 99.0
    with pytest.raises(lf.DataError, match="changed"):
        lf.ar(data, na=1)


@pytest.mark.parametrize("rows", [1, 7, 1024, 5001])
def test_summaries_match_numpy_far_from_zero(rows):
    y = 1e9 + np.random.default_rng(0).normal(size=(rows, 1))
    y[1::5] = np.nan
    expected = [f(y) for f in (np.nanmean, np.nanstd, np.nanmin, np.nanmax)]
    np.testing.assert_allclose(lf.Data(y).summaries()[0].table[0], [np.isfinite(y).sum(), *expected], rtol=1e-7)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: lf.Data([]), "empty"),
        (lambda: lf.Data(np.zeros((4, 2, 2))), "shape"),
        (lambda: lf.Data([[1, 2], [3]]), "differ in length"),
        (lambda: lf.Data(RAMP, dt=0), "dt must be a positive"),
        (lambda: lf.Data(RAMP, dt=np.nan), "dt must be a positive"),
        (lambda: lf.Data(RAMP, y_names=["a", "b"]), "2 values for 1 output"),
        (lambda: lf.Data(np.ones((5, 2)), y_names=["a", "a"]), "twice"),
        (lambda: lf.Data({"a": RAMP}, {"a": RAMP}), "both an output and an input"),
        (lambda: lf.Data(RAMP)[::2], "plain slice"),
        (lambda: lf.Data(RAMP)[20:], "none of"),
        (lambda: lf.Data(RAMP).split(1.0), "empty"),
        (lambda: lf.Data.concat([]), "one or more"),
        (lambda: lf.Data.concat([lf.Data(RAMP), lf.Data(RAMP, dt=2)]), "dt = 2"),
        (lambda: lf.Data.concat([lf.Data(RAMP), lf.Data(RAMP, RAMP)]), "Experiment 1"),
        (lambda: lf.Data.concat([lf.Data({"T [K]": RAMP}), lf.Data({"T [degC]": RAMP})]), "'K'"),
    ],
)
def test_bad_input(make, cause):
    with pytest.raises(lf.DataError, match=cause):
        make()


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=30))
def test_span_algebra_equals_that_of_flags(pairs):
    first, second = np.array(pairs).T
    for combine, expected in [(spans.without, first & ~second), (spans.common, first & second)]:
        found = combine(spans.runs(first), spans.runs(second))
        np.testing.assert_array_equal(spans.as_flags(found, len(pairs)), expected)


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
def test_a_list_of_experiments_serves_as_their_join():
    parts = [lf.Data(*simulated(200, seed)) for seed in (0, 1)]
    joined = lf.Data.concat(parts)
    model = lf.arx(joined, na=2, nb=2)
    for call in (
        lambda data: lf.arx(data, na=2, nb=2),
        lambda data: lf.ssest(data, order=2),
        lambda data: lf.procest(data, "P2U"),
        lambda data: lf.narx(data, na=2, nb=2),
        lambda data: lf.select_order(data).model,
        lambda data: lf.validate(model, data),
        lambda data: lf.compare(model, data),
        lambda data: lf.cross_validate(data, "arx", na=2, nb=2),
        lambda data: model.forecast(data, [1.0]),
        lf.spa,
        lf.etfe,
        lf.impulseest,
        model.residuals,
        lambda data: lf.identify(data, budget=1).model.y_names,
        lf.estimate_delay,
        model.simulate,
        model.predict,
    ):
        assert str(call(parts)) == str(call(joined))
    with pytest.raises(lf.DataError, match=r"Data\.concat"):
        lf.Data(parts)
