"""`identify` on periodic records, where it also fits the averaged frequency response."""

import lagfit as lf
import numpy as np
import pytest
from lagfit.families.frequency import candidates
from lagfit.identification.holdout import HoldOut
from lagfit.identification.survey import first_look
from scipy import signal


def structure(periods, period, seed=0):
    """Three lightly damped modes, driven in a narrow band far below the Nyquist frequency."""
    rng = np.random.default_rng(seed)
    lines = np.zeros(period // 2 + 1, dtype=complex)
    band = slice(period // 200, period // 25)
    lines[band] = np.exp(2j * np.pi * rng.random(len(lines[band])))
    u = np.tile(np.fft.irfft(lines), periods)
    y = np.zeros(len(u))
    for w, gain in zip(2 * np.pi * np.array([0.011, 0.018, 0.03]), (1.0, -0.7, 0.5), strict=True):
        top, bottom, _ = signal.cont2discrete(([gain * w**2], [1, 0.04 * w, w**2]), 1.0)
        y += signal.lfilter(top[0], bottom, u)
    return lf.Data(y + 0.02 * y.std() * rng.standard_normal(len(u)), u), y


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
def test_the_route_competes_and_its_code_runs():
    data, _ = structure(6, 2048)
    result = lf.identify(data)
    code = "lf.ssest(lf.periodic(data, period=2048))"
    assert code in str(result.ranking)
    other, truth = structure(3, 2048, seed=1)
    for model in (result.model, eval(code, {"lf": lf, "data": data})):
        assert np.std(model.simulate(other.u)[2048:] - truth[2048:]) < 0.02 * truth.std()


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
def test_held_out_rows_of_a_long_record_are_hidden_from_it(monkeypatch):
    data, _ = structure(20, 2048)
    seen = []
    monkeypatch.setattr(candidates, "periodic", lambda own, period: seen.append(own) or lf.periodic(own, period))
    survey = first_look(data, None, "simulation", None)
    holdout = HoldOut.of(survey.brief)
    for fold in holdout.folds:
        candidates._OfPeriods("ssest", {}, brief=survey.brief).fit(fold.train)
        hidden = survey.brief.data.y[fold.scored]
        assert len(seen[-1]) == len(data)
        assert len(hidden) > 1000
        assert not np.isin(hidden, seen[-1].y).any()
