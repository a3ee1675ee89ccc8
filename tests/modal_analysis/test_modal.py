"""Modes of simulated structures, whose truth comes from SciPy's filters or from the formula of the response."""

import json

import lagfit as lf
import modal_f16
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from lagfit.cli.main import main
from modal_study import BAND, RATE, Structure, random_structure, score
from scipy import signal


def structure(outputs=3, inputs=1, hz=(12.0, 30.0, 30.6, 55.0)):
    rng, damping = np.random.default_rng(1), np.resize([0.01, 0.02, 0.015, 0.03], len(hz))
    return Structure(np.array(hz), damping, rng.normal(size=(outputs, len(hz))), rng.uniform(0.5, 1, (len(hz), inputs)))


def data(y, u=None, **options):
    return lf.Data(y, u, 1 / RATE, time_unit="s", **options)


def response_of(truth, hz):
    modes = 1 / (truth.hz**2 - hz[:, None] ** 2 + 2j * truth.damping * truth.hz * hz[:, None])
    return np.einsum("kr,or,ri->koi", modes, truth.shapes, truth.participation)


TRUTH = structure()
Y, U = TRUTH.record(np.random.default_rng(0), 4096)
T = np.arange(len(Y))[:, None]


def assert_finds(found, truth=TRUTH, hz=1e-3, damping=0.1):
    np.testing.assert_allclose(found.hz, truth.hz, rtol=hz)
    np.testing.assert_allclose(found.damping, truth.damping, rtol=damping)
    assert found.mac(truth.shapes).diagonal().min() > 0.9


@pytest.fixture(scope="module")
def modes():
    return lf.modal(data(Y, U, y_names=["$tip$", "=mid", "root"]))


def test_finds_each_mode_once_within_the_excited_band(modes):
    assert_finds(modes)
    assert 2.5 < modes.band_hz[0] < BAND[0] < BAND[1] < modes.band_hz[1] < 95
    np.testing.assert_allclose(np.abs(modes.poles), 2 * np.pi * modes.hz)
    np.testing.assert_array_equal(np.abs(modes.shapes).max(axis=0), 1.0)


def test_the_fitted_response_is_the_structures(modes):
    exact = np.fft.rfft(TRUTH.accelerations(1.0 * (T == 0)), axis=0)[np.rint(modes.response.hz * 16).astype(int)]
    assert np.linalg.norm(modes.response.values[:, :, 0] - exact) < 0.01 * np.linalg.norm(exact)
    assert modes.response.outputs.names == modes.y_names


@pytest.mark.parametrize("alone", [False, True])
def test_the_errors_match_the_scatter(alone):
    truth, rng, scaled = structure(2, hz=(20.0, 40.0)), np.random.default_rng(2), []
    for _ in range(12):
        y, u = truth.record(rng, 4096 if alone else 1024)
        found = lf.modal(data(y, None if alone else u), (10, 60))
        own = np.abs(found.hz - truth.hz[:, None]).argmin(axis=1)
        shapes = truth.shapes / truth.shapes[np.abs(found.shapes[:, own]).argmax(axis=0), [0, 1]]
        scaled.append(
            [
                (found.hz[own] - truth.hz) / found.hz_std[own],
                (found.damping[own] - truth.damping) / found.damping_std[own],
                np.abs(found.shapes[:, own] - shapes).sum(axis=0) / found.shapes_std[:, own].sum(axis=0),
            ]
        )
    sizes = np.sqrt(np.mean(np.square(scaled), axis=(0, 2)))
    assert ((sizes > 0.55) & (sizes < 1.6)).all()


def test_a_random_structure():
    truth = random_structure(rng := np.random.default_rng(4))
    scores = score(truth, lf.modal(data(*truth.record(rng))))
    assert (scores["right"], scores["false"]) == (len(truth.hz), 0)


def test_outputs_alone():
    truth = structure(hz=(12.0, 30.0, 55.0))
    found = lf.modal(data(truth.record(np.random.default_rng(0), 40_000)[0]), BAND)
    assert_finds(found, truth, 0.005, 0.3)
    assert found.response is None


RECORDS = {
    "offsets and drift": lambda: data(Y + 1e3 + 0.05 * T, U + 50 + 1e-3 * T),
    "hum": lambda: data(Y + np.sin(2 * np.pi * 50.01 * T / RATE + [0, 1, 2]), U),
    "no noise": lambda: data(TRUTH.accelerations(U), U),
    "a delay": lambda: data(Y[:-4], U[4:]),
    "a gap": lambda: data(np.where(T == 1500, np.nan, Y), U),
    "experiments": lambda: [data(Y[2000:], U[2000:]), data(Y[:1500] + 9, U[:1500])],
    "a hammer": lambda: data(TRUTH.accelerations(1.0 * (T == 50)), 1.0 * (T == 50)),
}


@pytest.mark.parametrize("name", RECORDS)
def test_awkward_records(name):
    assert_finds(lf.modal(RECORDS[name](), (8, 70)))


def test_many_short_gaps_are_bridged():
    with pytest.warns(lf.DataWarning, match="bridged 41 missing"):
        assert_finds(lf.modal(data(np.where((T % 100 == 50) & [True, False, False], np.nan, Y), U)))


def test_many_outputs_and_two_inputs():
    truth = structure(20, 2)
    found = lf.modal(data(*truth.record(np.random.default_rng(0), 1024)))
    assert_finds(found, truth)
    assert found.confidence().shapes_imag.contains(0.0).mean() > 0.85


def test_a_narrow_band_far_below_the_nyquist_frequency():
    truth = structure(hz=(0.5, 0.8))
    assert_finds(lf.modal(data(*truth.record(np.random.default_rng(0), 60_000, band=(0.2, 2)))), truth)


def test_modes_outside_the_band_are_not_listed_and_do_no_harm():
    np.testing.assert_allclose(lf.modal(data(Y, U), (25, 35)).damping, TRUTH.damping[1:3], rtol=0.05)


@pytest.mark.parametrize(("unit", "dt", "shown"), [("ms", 1e3, "Hz"), ("min", 1 / 60, "Hz"), ("rev", 1, "cycles/rev")])
def test_time_units(unit, dt, shown):
    found = lf.modal(lf.Data(Y, U, dt / RATE, time_unit=unit), (10, 14))
    assert (found.unit, found.hz) == (shown, pytest.approx([12.0], rel=1e-3))


@pytest.mark.parametrize(
    ("truth", "hz"),
    [(structure(3, 2), np.linspace(0, 80, 500)), (structure(2, hz=(1.0, 10.0, 100.0)), np.geomspace(0.3, 300, 900))],
)
def test_frequency_data(truth, hz):
    exact = response_of(truth, hz)
    noise = 0.01 * np.abs(exact) * (np.random.default_rng(0).normal(size=(*exact.shape, 2)) @ [1, 1j]) / np.sqrt(2)
    assert_finds(lf.modal(lf.FrequencyData(exact + noise, hz=hz, std=0.01 * np.abs(exact))), truth)
    assert_finds(lf.modal(lf.FrequencyData(exact, hz=hz)), truth, 1e-5, 1e-3)


HZ = np.linspace(1, 80, 300)
RESPONSE = response_of(TRUTH, HZ)


def test_lines_that_are_unsorted_repeated_or_missing():
    order = np.random.default_rng(0).permutation(400) % 300
    with pytest.warns(lf.DataWarning, match="NaN"):
        response = lf.FrequencyData(np.where(order[:, None, None] % 9, RESPONSE[order], np.nan), hz=HZ[order])
    assert_finds(lf.modal(response))


def test_a_roving_hammer_gives_shapes_at_the_inputs():
    truth = structure(20)
    response = lf.FrequencyData(response_of(truth, HZ).transpose(0, 2, 1), hz=HZ, std=1e-6)
    assert_finds(found := lf.modal(response, roving=True), truth)
    assert found.y_names == response.u_names
    with pytest.raises(lf.DataError, match="set roving"):
        lf.modal(response)


def test_the_related_lines_of_a_windowed_estimate_give_no_false_mode():
    estimate = lf.spa(data(*TRUTH.record(np.random.default_rng(0))), window=1000)
    assert_finds(lf.modal(lf.FrequencyData(estimate), (8, 70)), hz=3e-3, damping=0.3)


def test_a_phase_of_the_wrong_sign_warns():
    with pytest.warns(lf.ConvergenceWarning, match="unexplained"):
        lf.modal(lf.FrequencyData(RESPONSE[:, 0, 0].conj(), hz=HZ))


@pytest.mark.parametrize("alone", [False, True])
def test_a_lag_has_no_mode(alone):
    u, noise = np.random.default_rng(0).normal(size=(2, 2000))
    found = lf.modal(data(signal.lfilter([1], [1, -0.9], u) + 0.1 * noise, None if alone else u))
    assert repr(found).startswith("No mode")
    assert (found.shapes.shape, found.mac().shape, len(found.to_frame())) == ((1, 0), (0, 0), 0)
    found.plot()
    with pytest.raises(lf.DataError, match="no modes"):
        found.plot_shapes()


def test_reaching_max_modes_warns():
    with pytest.warns(lf.ConvergenceWarning, match="max_modes=2"):
        assert len(lf.modal(data(Y, U), max_modes=2)) <= 2


@pytest.mark.parametrize(
    ("given", "options", "message"),
    [
        (data(Y[:40], U[:40]), {}, "at least 64 rows"),
        (data(Y, U), {"band_hz": (30, 20)}, "low below high"),
        (data(Y, U), {"band_hz": (2, 200)}, "Nyquist frequency of 128 Hz"),
        (data(Y, U), {"band_hz": (12, 12.5)}, "holds 9 frequency lines"),
        (data(Y, U), {"band_hz": 15}, "a pair"),
        (data(Y, U), {"band_hz": (np.nan, 15)}, "finite"),
        (data(Y, U), {"max_damping": 5}, "ratio below 1"),
        (data(Y, 0 * U), {}, "Input 'u.*' is constant"),
        (data(Y, np.hstack([U, 2 * U])), {}, "move together"),
        (data(Y, np.sin(2 * np.pi * T / 16)), {}, "inputs excite"),
        (data(Y, U), {"roving": True}, "for a frequency response"),
        (lf.FrequencyData(RESPONSE[:10], hz=HZ[:10]), {}, "response has 10 frequency lines"),
        (lf.FrequencyData(RESPONSE, hz=HZ), {"band_hz": (100, 200)}, "above all"),
        (Y, {}, "Expected an lf.Data"),
    ],
)
def test_refusals(given, options, message):
    with pytest.raises(lf.LagfitError, match=message):
        lf.modal(given, **options)


def test_the_mac_matches_outputs_by_name(modes):
    turned = lf.modal(data(Y[:, ::-1], U, y_names=modes.y_names[::-1]), (10, 14))
    assert modes.mac(turned)[0, 0] > 0.999
    with pytest.raises(lf.DataError, match="a row for each of the 3 outputs"):
        modes.mac(np.ones((2, 2)))


def test_plots(modes, tmp_path):
    for figure in (modes.plot(), modes.plot_mac(TRUTH.shapes), modes.plot_shapes()):
        figure.savefig(tmp_path / "plot.png", dpi=30)
    assert figure.axes[-1].get_xticklabels()[0].get_text() == r"\$tip\$"


def test_the_command(tmp_path):
    file, table, plot = (str(tmp_path / name) for name in ("test.csv", "modes.csv", "diagram.svg"))
    pd.DataFrame({"time (s)": T[:, 0] / RATE, "force": U[:, 0], "=tip": Y[:, 0]}).to_csv(file, index=False)
    command = ["modal", file, "--y", "=tip", "--u", "force", "--band-hz", "10", "14"]
    result = json.loads(CliRunner().invoke(main, [*command, "--json", "--table", table, "--plot", plot]).stdout)
    assert (result["unit"], [mode["hz"] for mode in result["modes"]]) == ("Hz", pytest.approx([12.0], rel=1e-3))
    written = pd.read_csv(table)
    assert written["damping"].tolist() == pytest.approx([0.01], rel=0.05)
    assert not any(name.startswith("=") for name in written.columns)
    assert CliRunner().invoke(main, [*command, "--table", file]).exit_code == 2
    assert "with --y, or add --frequency" in CliRunner().invoke(main, ["modal", file]).stderr


@pytest.mark.parametrize(
    ("name", "header", "options"),
    [
        ("test.s1p", "# Hz S RI R 50", []),
        ("test.txt", "Hz real imag", ["--frequency"]),
        ("test.txt", "", ["--unit", "Hz", "--form", "real-imag", "--separator", "space"]),
    ],
)
def test_the_command_on_a_frequency_response(tmp_path, name, header, options):
    path = RESPONSE[:, 0, 0]
    np.savetxt(tmp_path / name, np.column_stack([HZ, path.real, path.imag]), header=header, comments="")
    command = ["modal", str(tmp_path / name), *options, "--json"]
    result = json.loads(CliRunner().invoke(main, command).stdout)
    assert [mode["hz"] for mode in result["modes"]] == pytest.approx(TRUTH.hz, rel=1e-4)
    assert "--time does not apply" in CliRunner().invoke(main, [*command, "--time", "t"]).stderr


@pytest.mark.usefixtures("public_data")
def test_the_f16_gives_the_same_table_twice():
    first, last = modal_f16.modes_from(1), modal_f16.modes_from(5)
    assert len(first) >= 6
    np.testing.assert_allclose(first.hz, last.hz, rtol=0.01)
    assert first.confidence().damping.contains(last.damping).all()
