"""What every estimator in the registry must do, with the same meaning for each option that it takes.

The simulated plant is y = 0.4/(1 - 0.8/q) u[t-1] + 3 + white noise.
"""

import threading

import lagfit as lf
import numpy as np
import pytest
from lagfit import registry
from plants import simulated
from saved_models import stepped
from scans import scan_of

NOISE = 0.05
ESTIMATORS = registry.estimators()
# For each keyword that sets a structure, the value that suits the plant.
STRUCTURE = {
    **dict.fromkeys(["na", "nb", "nc", "nd", "nf", "poles", "order", "degree", "states"], 1),
    "f": lambda x, u, p: [p.pole * x[0] + p.push * u[0]],
    "h": lambda x, u, p: [x[0] + p.level],
    "params": {"pole": 0.6, "push": 0.3, "level": 2.0},
    "discrete": True,
    "kind": "P1",
    "length": 25,
}
EXCEPTIONS = {"fir": {"nb": 25}, "bj": {"nc": 0}, "polyest": {"nd": 0, "nf": 0}, "narx": {"nc": 0}}
EXCEPTIONS |= {"nlss": {"starts": 1, "hidden": 2}, "wiener_hammerstein": {"nk": 1}}


def taking(*options):
    names = [name for name, fit in ESTIMATORS.items() if set(options) <= registry.keywords_of(fit).keys()]
    return pytest.mark.parametrize("name", names)


def fit(name, data, **options):
    taken = registry.keywords_of(ESTIMATORS[name])
    structure = {key: value for key, value in STRUCTURE.items() if key in taken} | EXCEPTIONS.get(name, {})
    return ESTIMATORS[name](data, **structure | options)


def refit(name, data, model, **options):
    """From the model, where an estimator takes a start. That gives names such as A[0,0] their meaning."""
    return fit(name, data, **options, **({"start": model} if "start" in registry.keywords_of(ESTIMATORS[name]) else {}))


def record(samples=3000):
    y, u = simulated(samples, a=[1.0], b=[0.0, 0.4], f=[1.0, -0.8], noise=NOISE)
    return lf.Data(y + 3.0, u)


DATA = record()


def distance(model, other):
    """Between their one-step predictions, as a share of the second one's errors."""
    ours, theirs = (one.predict(DATA)[50:] for one in (model, other))
    return np.linalg.norm(ours - theirs) / np.linalg.norm(DATA.y[50:, 0] - theirs)


def first_parameter(model):
    return next((name, value) for name, value in model.params.items() if name != "1")


@pytest.mark.parametrize("family", registry.FAMILIES.values(), ids=registry.FAMILIES)
def test_a_family_returns_its_own_models(family):
    kind = registry.model_class(family.name)
    assert kind.family == family.name
    assert getattr(lf, kind.__name__) is kind
    for name in registry.estimator_paths(family):
        assert getattr(lf, name) is ESTIMATORS[name]
        assert type(fit(name, DATA)) is kind


@taking()
def test_gaps_in_outputs_and_inputs(name):
    y, u = DATA.y.copy(), DATA.u.copy()
    y[np.random.default_rng(0).random(len(y)) < 0.03] = y[700:780] = u[1500] = np.nan
    assert distance(fit(name, lf.Data(y, u)), fit(name, DATA)) < 0.25


@taking()
def test_many_segments(name):
    pieces = [DATA[first : first + 100] for first in np.random.default_rng(0).permutation(30) * 100]
    assert distance(fit(name, lf.Data.concat(pieces)), fit(name, DATA)) < 0.25


@taking("fixed")
def test_a_fixed_value_is_kept_and_is_no_parameter(name):
    free = fit(name, DATA)
    key, value = first_parameter(free)
    held = refit(name, DATA, free, fixed={key: 0.9 * value})
    assert (held.params[key], held.stderr[key]) == (0.9 * value, 0.0)
    assert held.info.parameters == free.info.parameters - 1
    assert held.info.loss > free.info.loss
    assert distance(refit(name, DATA, free, fixed={key: value}), free) < 1e-3


@taking("fixed")
def test_the_constant_can_be_fixed_unless_it_depends_on_a_basis(name):
    free = fit(name, DATA)
    key = next(key for key in free.params if key.startswith(("offset", "level", "1")))
    try:
        held = refit(name, DATA, free, fixed={key: free.params[key] + 0.01})
    except lf.DataError as error:
        assert not free.shows_parameters, error  # noqa: PT017
    else:
        assert held.params[key] == free.params[key] + 0.01
        assert 0.0 < distance(held, free) < 0.5


@pytest.mark.parametrize("loss", ["squared", "huber"])
@taking("bounds", "fixed")
def test_a_bound_that_stops_the_search_is_reported(name, loss):
    free = fit(name, DATA, loss=loss)
    key, value = first_parameter(free)
    bounds = {key: sorted([0.1 * value, 0.9 * value])}
    with pytest.warns(lf.ConvergenceWarning, match="stopped at a bound") as caught:
        held = refit(name, DATA, free, loss=loss, bounds=bounds)
    assert key in str(caught[0].message)
    assert "at a bound" in held.info.reason
    assert held.params[key] == pytest.approx(0.9 * value, rel=1e-12)
    assert distance(held, refit(name, DATA, free, loss=loss, fixed={key: 0.9 * value})) < 0.01

    idle = refit(name, DATA, free, loss=loss, bounds={key: sorted([0.5 * value, 2.0 * value])})
    assert distance(idle, free) < 0.01


@pytest.mark.parametrize("loss", ["huber", "student", "absolute"])
@taking("loss")
def test_a_robust_loss_agrees_in_gaussian_noise(name, loss):
    robust = fit(name, DATA, loss=loss)
    assert loss.replace("student", "student-t") in robust.info.reason.lower()
    assert distance(robust, fit(name, DATA)) < 0.15


@taking("regularization")
def test_a_ridge_penalty_trades_loss_for_parameters(name):
    free, other = fit(name, DATA), fit(name, lf.Data(1.2 * DATA.y, DATA.u))
    slight, strong = (refit(name, DATA, other, regularization=size) for size in (1e-6, 300.0))
    assert distance(slight, free) < 0.01 < distance(strong, free)
    assert strong.info.loss > free.info.loss


@taking("weighting")
def test_a_weighting_is_used_or_refused_for_its_noise_model(name):
    try:
        weighted = fit(name, DATA, weighting=lf.Polynomial(B=[1.0], F=[1.0, -0.3]))
    except lf.DataError as error:
        assert "undo the filter" in str(error)  # noqa: PT017
    else:
        assert "frequency weighting" in weighted.info.reason
        assert distance(weighted, fit(name, DATA)) < 0.3


@taking("noise_cov")
def test_a_known_noise_variance_is_kept(name):
    free = fit(name, DATA)
    known = fit(name, DATA, noise_cov=1.2 * free.noise_cov)
    np.testing.assert_allclose(known.noise_cov, 1.2 * free.noise_cov)
    assert distance(known, free) < 0.01


@taking()
def test_a_saved_model_runs_and_streams_as_before(name, tmp_path):
    model = fit(name, DATA)
    model.save(tmp_path / "model.json")
    loaded, rows = lf.load(tmp_path / "model.json"), DATA[:100]
    assert (str(loaded), loaded.params, loaded.info) == (str(model), model.params, model.info)
    np.testing.assert_array_equal(loaded.simulate(rows), model.simulate(rows))
    rows = rows.select(u=list(model.u_names))
    np.testing.assert_allclose(stepped(loaded.stream(), rows), model.predict(rows), atol=1e-10)


@pytest.mark.filterwarnings("ignore:.*became gaps")
@pytest.mark.usefixtures("small_pieces")
@taking()
def test_a_scan_gives_the_same_model_or_a_refusal(name, tmp_path):
    y = DATA.y.copy()
    y[[5, 999, 1000, 1400, 2222]] = np.nan
    data = lf.Data(y, DATA.u)
    try:
        scanned = fit(name, scan_of(data, tmp_path, [1000, 1700]))
    except lf.DataError as error:
        assert name in ("greybox", "iv", "nlhw", "nlss", "wiener_hammerstein"), error  # noqa: PT017
        assert "needs all samples in memory" in str(error)  # noqa: PT017
    else:
        assert distance(scanned, fit(name, data)) < 1e-3


@taking()
def test_the_thread_count_changes_no_bit(name):
    data = lf.Data.concat([record(25_000)] * 2)
    assert fit(name, data, threads=1).to_document() == fit(name, data, threads=3).to_document()


@taking()
def test_a_timeout_and_a_cancel_end_the_fit(name):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(lf.FitCancelled):
        fit(name, DATA, cancel=cancel)
    with pytest.raises(lf.FitTimeout):
        fit(name, DATA, timeout=1e-6)


@taking()
def test_a_misspelt_option_is_a_type_error(name):
    with pytest.raises(TypeError, match=rf"{name}\(\) got an unexpected keyword argument 'time_out'"):
        fit(name, DATA, time_out=1.0)


@taking()
def test_cross_validation_by_name(name):
    taken = registry.keywords_of(ESTIMATORS[name])
    structure = {key: value for key, value in STRUCTURE.items() if key in taken} | EXCEPTIONS.get(name, {})
    assert lf.cross_validate(DATA, name, folds=3, **structure).loss == pytest.approx(fit(name, DATA).info.loss, rel=0.1)
