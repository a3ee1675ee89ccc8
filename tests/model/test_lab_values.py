"""A simulated soft sensor, whose output the lab measures in one row of 48."""

import lagfit as lf
import numpy as np
import pytest
from saved_models import stepped
from scipy.signal import lfilter

ROWS, EVERY, TRAINED = 48 * 300, 48, 48 * 100
RNG = np.random.default_rng(0)
U = np.repeat(RNG.normal(size=ROWS // 160), 160)
TRUTH = 50 + lfilter([0] * 61 + [0.4], [1, -0.9], U)
LAB = np.where(np.arange(ROWS) % EVERY == 0, TRUTH + RNG.normal(0, 0.2, ROWS), np.nan)


@pytest.fixture(scope="module")
def model():
    return lf.procest(lf.Data(LAB[:TRAINED], U[:TRAINED]))


def served(model, lab):
    stream = model.stream(lf.Data(LAB[:TRAINED], U[:TRAINED]))
    return stream, stepped(stream, lf.Data(lab[TRAINED:], U[TRAINED:]))


@pytest.mark.parametrize(("shift", "labs"), [(5.0, 3), (-0.4, 15)])
def test_the_stream_follows_a_shift(model, shift, labs):
    stream, predicted = served(model, LAB + shift)
    errors = TRUTH[TRAINED:] + shift - predicted
    assert np.abs(errors[EVERY * labs :]).mean() < 0.1
    assert abs(errors[EVERY * labs]) < 0.4
    assert stream.shift == pytest.approx(shift, abs=0.1)
    assert stream.forecast(U[-1:]).mean[0] == pytest.approx(predicted[-1], abs=0.05)


def test_a_shift_raises_the_alarm_until_it_is_accepted_and_is_saved(model, tmp_path):
    stream, _ = served(model, LAB + 5.0)
    assert stream.drift
    stream.clear_drift()
    stream.restart()
    stream.save(tmp_path / "sensor.json")
    resumed, later = lf.Stream.load(tmp_path / "sensor.json"), lf.Data(LAB + 5.0, U)
    np.testing.assert_array_equal(stepped(resumed, later), stepped(stream, later))
    assert not resumed.drift


def test_without_a_shift_it_predicts_as_the_model_does(model):
    wrong = LAB.copy()
    wrong[EVERY * 150] += 30.0
    stream, data = model.stream(), lf.Data(wrong, U)
    np.testing.assert_allclose(stepped(stream, data), model.predict(data), atol=1e-9)
    assert stream.shift == 0.0


def test_a_long_dead_time_does_not_use_up_the_lab_values(model):
    short = lf.Data(LAB[: EVERY * 40], U[: EVERY * 40])
    assert model.max_lag > 40
    assert lf.validate(model, short).comparison.rows[0].samples >= 28
    assert model.forecast(short, U[:5]).mean.shape == (5,)
    assert np.count_nonzero(model.predict(short, warmup=30) == short.y[:, 0]) == 30
