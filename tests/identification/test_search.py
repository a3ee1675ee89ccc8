"""How the search of `identify` takes its candidates, joins outputs and survives failures, and what its page says."""

import math
import re

import lagfit as lf
import numpy as np
import process_plants
import pytest
import records
from lagfit import registry
from lagfit.fit.candidates import Recipe, Round, Scope
from plants import simulated
from scans import scan_of
from scipy.signal import lfilter

DATA = lf.Data(*simulated(400))


def identify(data, *purpose, **options):
    return lf.identify(data, *purpose, budget=math.inf, **options)


def offering(monkeypatch, recipe):
    rounds = [*registry.candidate_rounds()[:1], Round(5, Scope.ALL_OUTPUTS, lambda search: search.enter(recipe))]
    monkeypatch.setattr("lagfit.identification.search.candidate_rounds", lambda: rounds)


def test_a_family_offers_its_candidates_through_the_registry(monkeypatch):
    monkeypatch.setattr(registry, "FAMILIES", {"polynomial": registry.FAMILIES["polynomial"]})
    assert not [row for row in identify(DATA).ranking if "narx" in row.code]


@pytest.mark.parametrize("error", [ValueError("bad"), np.linalg.LinAlgError("bad"), FloatingPointError("bad")])
def test_a_numerical_failure_marks_one_candidate(monkeypatch, error):
    def fail(*_, **__):
        raise error

    offering(monkeypatch, Recipe("oe", {"nb": 1, "nf": 1}, rough=fail))
    found = identify(DATA)
    assert found.passed
    assert (found.ranking[-1].outcome, found.ranking[-1].reason) == ("failed", "bad")


def test_a_read_error_ends_the_search(tmp_path):
    scan = scan_of(DATA, tmp_path, [200])
    (tmp_path / "part-1.parquet").write_bytes(b"damaged")
    with pytest.raises(lf.DataError, match="part-1"):
        identify(scan)


def test_a_rough_fit_that_its_code_does_not_repeat_cannot_win(monkeypatch):
    def flattering(data, _, **__):
        return lf.arx(data, na=2, nb=2)

    offering(monkeypatch, Recipe("fir", {"nb": 1}, rough=flattering, handicap=-3))
    assert identify(DATA).code.startswith("lf.arx(")


@pytest.fixture(scope="module")
def column():
    data, gains, *_ = process_plants.wood_berry()
    return data, gains, identify(data)


def test_outputs_are_searched_alone_and_joined(column):
    data, gains, found = column
    interval = found.model.confidence(0.999).dcgain()
    assert ((interval.low < gains) & (gains < interval.high)).all()
    assert found.model.orders["nk"] == [[2, 4], [8, 4]]
    assert found.code == f"lf.join({', '.join(own[0].code for own in found.by_output.values())})"
    assert eval(found.code, {"lf": lf, "data": data}).params == found.model.params


def test_joined_outputs_do_not_depend_on_threads(column):
    data, _, found = column
    assert identify(data, threads=1).to_dict() == found.to_dict()


def test_the_page_has_one_verdict_and_names_each_fit(column, tmp_path):
    found = column[2]
    found.to_html(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert len(re.findall(r'<p class="verdict', page)) == 1
    assert all(f"{claim.fit:.1f}%" in page for claim in found.claims.values())
    assert "Fit on the fitted rows" in page
    assert "found nothing" not in page


def test_the_banner_is_not_green_above_a_failed_validation(tmp_path):
    found = identify(DATA)
    other = lf.Data(lfilter([1.0], [1.0, -0.3], DATA.y[:, 0]), DATA.u)
    found.to_html(tmp_path / "report.html", other)
    assert '<p class="verdict doubts">' in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "least"),
    [("well_river", 82.0), ("buck_converter", 62.5), ("brushless_motor", 82.5), ("tclab_two_heaters", -100.0)],
)
@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
@pytest.mark.usefixtures("public_data")
def test_measured_records(name, least):
    """The last has too few moves for any good model. Its search must end, with a model that stays bounded."""
    record = records.record(name)
    train, test = (lf.Data(*part) for part in record.parts())
    assert record.fit_of(identify(train).model.simulate(test, record.warmup)) > least


@pytest.mark.filterwarnings("ignore::lagfit.LagfitWarning")
@pytest.mark.usefixtures("public_data")
def test_a_single_step_gets_a_model_near_the_best_of_its_ranking():
    ranking = identify(lf.Data(*records.record("heating_lamp").parts()[0])).ranking
    assert ranking[0].fit > np.nanmax([row.fit for row in ranking]) - 3.0
