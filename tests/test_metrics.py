import lagfit as lf
import numpy as np
import pytest

Y, YHAT = np.array([3, -0.5, 2, 7]), np.array([2.5, 0, 2, 8])
EXPECTED = {
    "forecast_error": [0.5, -0.5, 0, -1],
    "mean_forecast_error": -0.25,
    "mean_squared_error": 0.375,
    "root_mean_squared_error": 0.6123724357,
    "normalized_root_mean_squared_error": 0.0816496581,
    "root_relative_squared_error": 0.2266977348,
    "mean_absolute_error": 0.5,
    "median_absolute_error": 0.5,
    "mean_squared_log_error": 0.1280391226,
    "explained_variance_score": 0.9571734475,
    "r2_score": 0.9486081370,
    "symmetric_mean_absolute_percentage_error": 57.8787878788,
    "fit_percent": 77.33022652,
}


@pytest.mark.parametrize("name", lf.metrics.__all__)
def test_known_values_in_every_shape(name):
    metric = getattr(lf.metrics, name)
    for y, yhat in [(Y, YHAT), (Y[:, None], YHAT), (Y, YHAT[:, None]), (list(Y), list(YHAT))]:
        assert metric(y, yhat) == pytest.approx(EXPECTED[name], rel=1e-9)


def test_gaps_are_left_out_per_output():
    y = np.column_stack([[*Y, np.nan], [*Y, 1.0]])
    yhat = np.column_stack([[*YHAT, 9.0], [*YHAT, 2.0]])
    assert lf.metrics.mean_squared_error(y, yhat) == pytest.approx([0.375, 0.5])


@pytest.mark.parametrize(
    ("metric", "y", "yhat", "cause"),
    [
        ("r2_score", Y, YHAT[:3], "shapes"),
        ("r2_score", [], [], "shapes"),
        ("r2_score", Y[None], YHAT[None], "transpose"),
        ("r2_score", Y, [1, np.inf, 2, 3], "row 1"),
        ("fit_percent", [2, 2], [1, 2], "constant"),
        ("mean_squared_error", [np.nan, 1], [1, np.nan], "no sample"),
        ("mean_squared_log_error", [-2, 1], [1, 1], "above -1"),
    ],
)
def test_bad_input(metric, y, yhat, cause):
    with pytest.raises(lf.DataError, match=cause):
        getattr(lf.metrics, metric)(y, yhat)
