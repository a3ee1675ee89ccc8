"""Plots and the HTML report."""

import base64
import io
import re
import warnings
from html.parser import HTMLParser
from xml.etree import ElementTree

import lagfit as lf
import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure
from plants import A, B, C, simulated, simulated_mimo

NAMES = ["<script>alert(1)</script>", "$\\nonsense{$", "_x --> ]]>", "=1+1\x1b"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text, self.links = set(), "", []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "srcset", "href")]

    def handle_data(self, data):
        self.text += data

    def images(self):
        return [
            ElementTree.fromstring(base64.b64decode(link.removeprefix("data:image/svg+xml;base64,")))
            for link in self.links
        ]


def test_names_stay_text_and_nothing_is_fetched(tmp_path):
    y, u, _ = simulated_mimo(600)
    data = lf.Data(y, u, y_names=NAMES[:2], u_names=NAMES[2:], time_unit="<b>$")
    result = lf.validate(lf.arx(data, na=1, nb=1), data)
    result.to_html(tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert not page.tags & {"script", "b", "link"}
    assert page.text.index(result.verdict) < page.text.index("Residual tests")
    assert NAMES[0] in page.text
    assert "\x1b" not in page.text
    drawn = "".join(text for image in page.images() for text in image.itertext())
    assert all(name[:15] in drawn for name in NAMES[:3])
    assert "<script>" not in result._repr_html_() + result.model._repr_html_() + data._repr_html_()


def test_a_long_record_makes_a_small_page_that_keeps_its_peaks(tmp_path):
    y, u = simulated(10**6)
    y[654_321], y[200_000:300_000] = 99.0, np.nan
    data = lf.Data(y, u)
    lf.validate(lf.Polynomial(A=A, B=B), data).to_html(tmp_path / "report.html")
    assert (tmp_path / "report.html").stat().st_size < 2e6
    assert re.search(r"outlier, in row 654321", Page(tmp_path / "report.html").text)
    times, values = data.plot().axes[0].lines[0].get_data()
    assert (len(values) < 2000, times[np.nanargmax(values)], np.nanmin(values)) == (True, 654_321, np.nanmin(y))
    assert np.isnan(values[(times > 205_000) & (times < 295_000)]).all()


def test_plots_show_the_models_own_numbers():
    model = lf.Polynomial(A=A, B=B, dt=2.0)
    np.testing.assert_allclose(
        model.plot_step(30).axes[0].lines[0].get_xydata(), np.c_[2.0 * np.arange(30), model.step(30)]
    )
    w, decibels = model.plot_bode().axes[0].lines[0].get_data()
    np.testing.assert_allclose(10 ** (decibels / 20), np.abs(model.frequency_response(w)))
    np.testing.assert_allclose(model.plot_poles().axes[0].lines[1].get_xydata() @ [1, 1j], np.roots(A))


@pytest.mark.parametrize(
    "fit",
    [
        lambda data: lf.ar(data, na=0),
        lambda data: lf.arma(data, na=2, nc=1),
        lambda data: lf.arx(data, na=1, nb=0),
        lambda data: lf.fir(data, nb=80),
        lambda data: lf.polyest(data, na=2, nb=2, nc=2, integrate_noise=True),
        lambda data: lf.Polynomial(A=[1, -3], B=B),
        lambda data: lf.Polynomial(A=[1, -1], B=B),
    ],
)
def test_every_kind_of_model_has_a_report(tmp_path, fit):
    data = lf.Data(*simulated(c=C))
    result = lf.validate(fit(data), data)
    result.to_html(tmp_path / "report.html")
    assert len(Page(tmp_path / "report.html").images()) >= 6
    assert result.plot()._repr_png_().startswith(b"\x89PNG")


def test_selections_and_comparisons_plot():
    data = lf.Data(*simulated())
    by_order, grid = lf.select_order(data, max_order=5), lf.select_order(data, na=range(4), nb=range(1, 4))
    assert [axes.get_title("left") for axes in by_order.plot().axes] == list(by_order.table)
    assert len(grid.plot().axes[0].lines[0].get_xdata()) == 12
    figure = lf.compare({"_a": by_order.model, "ar": lf.ar(data, na=2)}, data).plot()
    assert [text.get_text().split(":")[0] for text in figure.axes[0].get_legend().get_texts()] == [
        "measured",
        " _a, free run",
        "ar, one step",
    ]
    for one in (by_order.plot(), grid.plot(), figure):
        one.savefig(io.BytesIO(), format="png")


def test_many_paths_get_a_panel_each_until_they_settle():
    poles = np.array([0.5, 0.9, 1.0])
    model = lf.Polynomial(
        B=np.ones((3, 4, 1)) * [0, 1], F=np.stack([np.ones((3, 4)), -np.tile(poles, (4, 1)).T], axis=-1)
    )
    panels = model.plot_step().axes
    assert len(panels) == 12
    fast, slow, integrating = (panels[4 * row].get_xlim()[1] for row in range(3))
    assert 5 < fast < 15
    assert 35 < slow < 60
    assert 3 < integrating < 60
    assert [panels[place].texts[0].get_text() for place in (0, 4, 8)] == ["gain 2", "gain 10", "slope 1"]
    assert model.plot_step(500).axes[0].get_xlim()[1] == 499
    np.testing.assert_allclose(panels[5].lines[-1].get_ydata()[:3], [0.0, 1.0, 1.9])


def test_a_report_changes_no_setting_of_the_process_even_for_a_moment(tmp_path, monkeypatch):
    data = lf.Data(*simulated(300), y_names="温度")
    result = lf.validate(lf.arx(data, na=2, nb=2), data)
    result.to_html(tmp_path / "first.html")  # Late imports may add filters of their own.
    draw, seen = Figure.draw, []

    def settings():
        return list(warnings.filters), matplotlib.rcParams["svg.fonttype"], matplotlib.rcParams["svg.hashsalt"]

    monkeypatch.setattr(Figure, "draw", lambda *given: (seen.append(settings()), draw(*given))[1])
    result.to_html(tmp_path / "second.html")
    assert seen
    assert all(one == settings() for one in seen)
    assert (tmp_path / "first.html").read_bytes() == (tmp_path / "second.html").read_bytes()
    assert any("温度" in text for image in Page(tmp_path / "first.html").images() for text in image.itertext())
