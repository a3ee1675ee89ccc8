import lagfit as lf
import numpy as np
import pytest
from lagfit.data.periods import find_period
from scipy import signal

B, A = [0.0, 0.1, 0.08], [1.0, -1.6, 0.9]


def truth(frf, b=B, a=A):
    return signal.freqz(b, a, worN=frf.w * frf.dt)[1]


def record(u, noise=0.01, cubic=0.0, square=0.0, seed=0, a=A):
    y = signal.lfilter(B, a, u + square * u**2 + cubic * u**3)
    return lf.Data(y=y + noise * np.random.default_rng(seed).normal(size=len(u)), u=u)


def multisine(periods, period=512, **options):
    return lf.signals.multisine(periods * period, period=period, band=(0, 1.5), **{"seed": 1} | options)


def mean_square(frf, expected):
    return np.mean(np.abs(frf.response - expected) ** 2 / frf.std**2)


def decibels_off(estimate, expected):
    """The error of the level in each quarter of the band."""
    return np.array([10 * np.log10(np.mean(part)) for part in np.array_split((estimate / expected) ** 2, 4)])


def test_exact_data_gives_the_exact_response():
    u = multisine(5)
    data = lf.Data(y=3 + record(u, 0.0).y, u=5 + u, dt=0.01, time_unit="s", y_names="speed")
    frf = lf.periodic(data[37:])
    assert (frf.period, len(frf), frf.dt, frf.time_unit, frf.y_names) == (512, 122, 0.01, "s", ("speed",))
    np.testing.assert_allclose(frf.response, truth(frf), rtol=1e-8)
    assert (frf.std > 0).all()
    assert frf.distortion_std is None
    assert "Distortion: unknown" in repr(frf)


@pytest.mark.parametrize(("detection", "realisations"), [(None, 8), (4, 1)])
def test_the_levels_of_a_cubic_plant_are_within_2_db(detection, realisations):
    period, cubic, noise = 4096, 0.3, 0.004
    design = {"period": period, "odd": bool(detection), "detection": detection}
    inputs = multisine(4, realisations=200, **design)
    inputs /= 3 * inputs.std()
    frf = lf.periodic([record(u, noise, cubic, seed=k) for k, u in enumerate(inputs[:realisations])])
    # The truth is the mean and the scatter of many realisations, without noise and in the steady state.
    lines, u = np.round(frf.w * period / (2 * np.pi)).astype(int), inputs[:, :period]
    spectra = np.fft.rfft(u)[:, lines]
    each = truth(frf) * np.fft.rfft(u + cubic * u**3)[:, lines] / spectra
    noise_std = noise * np.sqrt(period / frf.periods) / np.abs(spectra[0])
    assert frf.distortion_from == ("detection lines" if detection else "realisations")
    assert np.abs(decibels_off(frf.noise_std, noise_std)).max() < 2
    assert np.abs(decibels_off(frf.distortion_std, each.std(axis=0) / np.sqrt(realisations))).max() < 2
    np.testing.assert_allclose(frf.std, np.hypot(frf.noise_std, frf.distortion_std), rtol=1e-6)


def test_even_distortion_does_not_count_for_an_odd_multisine():
    frf = lf.periodic(record(multisine(5, 2048, odd=True, detection=4), square=0.5))
    assert np.median(frf.distortion_std / frf.noise_std) < 0.7
    assert 0.6 < mean_square(frf, truth(frf)) < 1.3


def test_the_weights_are_smooth_with_two_periods():
    frf = lf.periodic(record(multisine(3, 2048))[2048:])
    assert frf.periods == 2
    assert frf.std.max() < 2 * frf.std.min()
    assert 0.8 < mean_square(frf, truth(frf)) < 1.3


@pytest.mark.parametrize(("periods", "radius", "dropped"), [(8, 0.9, 1), (8, 0.98, 2), (2, 0.9, 1)])
def test_the_transient_is_dropped(periods, radius, dropped):
    a = [1.0, -1.6, radius]
    frf = lf.periodic(record(multisine(periods), 1e-3, a=a))
    assert frf.dropped == dropped
    assert 0.5 < mean_square(frf, truth(frf, a=a)) < 1.8


def test_a_transient_that_outlasts_the_record_warns():
    with pytest.warns(lf.DataWarning, match="transient lasts"):
        lf.periodic(record(multisine(3), 1e-4, a=[1.0, -1.6, 0.994]))


@pytest.mark.parametrize("realisations", [2, 6])
def test_several_inputs(realisations):
    inputs, random = multisine(3, channels=2, realisations=realisations), np.random.default_rng(0)
    outputs = signal.lfilter(B, A, inputs[:, :, 0]) + signal.lfilter([2.0], [1, -0.5], inputs[:, :, 1])
    parts = [lf.Data(y + 0.01 * random.normal(size=len(y)), u * [1, 1e4]) for y, u in zip(outputs, inputs, strict=True)]
    frf = lf.periodic(lf.Data.concat(parts))
    expected = np.column_stack([truth(frf), truth(frf, [2e-4], [1, -0.5])])[:, None]
    assert 0.7 < mean_square(frf, expected) < 1.3
    assert frf.select(u="u2")[:5].noise_std.shape == (5,)
    with pytest.raises(lf.IdentifiabilityError, match="2 inputs need at least 2 experiments"):
        lf.periodic(parts[0])


def test_noise_on_the_input_counts():
    clean = record(multisine(6, 2048), 0.0)
    frf = lf.periodic(lf.Data(clean.y, clean.u + 0.03 * np.random.default_rng(0).normal(size=clean.u.shape)))
    assert len(frf) == 488
    assert 0.8 < mean_square(frf, truth(frf)) < 1.3


def test_a_repeated_experiment_is_no_new_realisation():
    u = multisine(4)
    frf = lf.periodic([record(u, seed=1), record(np.roll(u, 77), seed=2)])
    assert (frf.realisations, frf.periods, frf.distortion_std) == (1, 6, None)
    assert 0.7 < mean_square(frf, truth(frf)) < 1.4


@pytest.mark.parametrize("periods", [2, 6])
def test_a_drift_does_not_bias_the_low_lines(periods):
    data = record(multisine(periods))
    frf = lf.periodic(lf.Data(data.y[:, 0] + 1e-3 * np.arange(len(data)), data.u))
    assert 0.6 < mean_square(frf, truth(frf)) < 1.6


def test_a_short_rest_at_the_end_is_dropped():
    frf = lf.periodic(record(np.append(multisine(6), np.zeros(20))), 512)
    assert frf.periods == 4
    assert 0.7 < mean_square(frf, truth(frf)) < 1.4


def test_periods_with_gaps_are_left_out():
    data = record(multisine(6))
    y = data.y.copy()
    y[1700:1710] = np.nan
    assert lf.periodic(lf.Data(y, data.u)).periods == 4


@pytest.mark.parametrize(("rows", "error"), [(np.arange(100, 3072, 401), 2e-3), (np.arange(100, 3072, 512), 2e-2)])
def test_a_few_missing_outputs_cost_no_period(rows, error):
    data = record(multisine(6), 1e-4)
    y = data.y.copy()
    y[rows] = np.nan
    frf = lf.periodic(lf.Data(y, data.u))
    assert frf.periods >= 4
    assert np.abs(frf.response - truth(frf)).max() < error * np.abs(truth(frf)).max()


@pytest.mark.parametrize("u", [lf.signals.prbs(1020, order=8), np.sin(np.arange(1020) * 2 * np.pi / 255)])
def test_other_periodic_inputs(u):
    frf = lf.periodic(record(u, 1e-4))
    assert frf.period == 255
    np.testing.assert_allclose(frf.response, truth(frf), atol=1e-3)


def test_one_period_has_no_standard_deviation():
    data = record(multisine(2))[512:]
    with pytest.warns(lf.DataWarning, match="single period"):
        frf = lf.periodic(data, 512)
    assert (frf.std, frf.noise_std, frf.distortion_std) == (None, None, None)
    np.testing.assert_allclose(frf.response, truth(frf), atol=0.05)
    with pytest.raises(lf.DataError, match="Give period="):
        lf.periodic(data)


def test_records_that_cannot_serve():
    data = record(multisine(4))
    for given, period, message in [
        (data[:300], 512, "no whole period of 512"),
        (data, 500, "does not repeat every 500"),
        (record(lf.signals.noise(2000, seed=0)), None, "Found no period"),
        (lf.Data(data.y), None, "needs an input"),
        (data, 2.5, "whole number"),
    ]:
        with pytest.raises(lf.DataError, match=message):
            lf.periodic(given, period)
    with pytest.raises(lf.IdentifiabilityError, match="constant"):
        lf.periodic(lf.Data(data.y, np.ones(len(data))))


def test_find_period_takes_only_rich_inputs_that_repeat():
    rows, random = np.arange(4000), np.random.default_rng(0)
    rich = multisine(3)
    assert find_period(record(rich[:1100])) == 512
    assert find_period(record(rich + 0.03 * random.normal(size=len(rich)))) == 512
    assert find_period(record(lf.signals.prbs(4000, order=7, hold=5))) == 635
    assert find_period(lf.Data.concat([record(rich), record(random.normal(size=1536))])) is None
    assert find_period(lf.Data(rich)) is None
    poor = [rows // 100 % 2, rows % 200 < 3, np.sin(rows * np.pi / 25), rows > 50, rows, 0 * rows, rich[:900], rich[:3]]
    others = [random.normal(size=4000).cumsum(), lf.signals.gbn(4000, switch=0.01, seed=0), lf.signals.chirp(4000)]
    assert [find_period(record(1.0 * u)) for u in poor + others] == [None] * 11


def test_multisines_are_orthogonal_over_realisations():
    u = lf.signals.multisine(256, channels=3, realisations=6, odd=True, detection=4, seed=0)
    spectra = np.fft.rfft(u, axis=1).swapaxes(0, 1)
    lines = np.flatnonzero(np.abs(spectra).max(axis=(1, 2)) > 1e-9)
    assert (u.shape, np.abs(u).max()) == ((6, 256, 3), 1.0)
    assert (lines % 2 == 1).all()
    assert (np.bincount(lines // 8) == 3).all()
    for block in np.split(spectra[lines], 2, axis=1):
        products = block.conj().swapaxes(1, 2) @ block
        np.testing.assert_allclose(products - np.diag(np.diag(products[0])), 0, atol=1e-9)
    sparse = np.abs(np.fft.rfft(lf.signals.multisine(256, odd=True, lines=12))) > 1e-9
    assert (sparse[1::2].sum(), sparse[::2].sum()) == (12, 0)
    with pytest.raises(lf.DataError, match="multiple of the 3 channels"):
        lf.signals.multisine(256, channels=3, realisations=4)


def test_the_aircraft(public_data):
    data = lf.read(public_data / "f16_level1.csv.gz", y=["Acceleration1", "Acceleration2"], u="Force", dt=1 / 400)
    frf = lf.periodic(data)
    assert (find_period(data), frf.period, len(frf)) == (8192, 8192, 267)
    assert 1 <= frf.dropped <= 2
    np.testing.assert_allclose(frf.hz[[0, -1]], [2, 15], atol=0.05)


def test_the_mirror(public_data):
    with np.load(public_data / "mirror_300mV.npz") as file:
        y, u = (file[name].transpose(2, 3, 0, 1).reshape(6, -1, 3) for name in ("y_train", "u_train"))
    data = lf.Data.concat(lf.Data(*pair, dt=1 / 6400) for pair in zip(y, u, strict=True))
    frf = lf.periodic(data)
    assert (find_period(data), frf.realisations, frf.values.shape[1:]) == (8192, 6, (3, 3))
    assert frf.hz[-1] == pytest.approx(3000, abs=1)
    assert np.median(frf.distortion_std / frf.noise_std) > 2
