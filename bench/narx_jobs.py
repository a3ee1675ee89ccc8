"""The NARX jobs' data, contenders and scorers. A model is a list of (coefficient, [(signal, lag), ...])."""

import re

import numpy as np

LAGS, DEGREE, TERMS = 5, 3, 15
TRUE_TERMS = {"1": 0.5, "y[t-1]": 0.5, "u[t-2]": 0.8, "u[t-1]^2": 1.0, "y[t-2]^2": -0.05}


def nonlinear_data(samples, seed=0, colour=(1.0,)):
    rng = np.random.default_rng(seed)
    u = rng.uniform(-1.0, 1.0, samples)
    drive = np.convolve(rng.normal(0.0, 0.05, samples), colour)[:samples] + 0.5
    drive[2:] += 0.8 * u[:-2] + u[1:-1] ** 2
    y = drive.tolist()
    for t in range(2, samples):
        y[t] += 0.5 * y[t - 1] - 0.05 * y[t - 2] ** 2
    return np.array(y), u


def one_step_errors(y, u, model, first=100):
    signals = {"y": y, "u": u}
    return y[first:] - sum(
        coefficient * np.prod([signals[name][first - lag : len(y) - lag] for name, lag in factors], axis=0)
        for coefficient, factors in model
    )


def one_step_loss(y, u, model):
    return float(np.mean(one_step_errors(y, u, model, LAGS) ** 2))


def bic(y, u, model):
    """As a factor on the loss, since the models differ in size."""
    return one_step_loss(y, u, model) * len(y) ** (len(model) / len(y))


def free_run_error(y, u, result):
    """1 plus the largest error in the model's own equation, so that right runs tie."""
    model, output = result
    return 1.0 + float(np.abs(one_step_errors(np.ravel(output), u, model)).max())


def plain(model):
    found = {name: re.findall(r"([yu])\[t-(\d+)\](?:\^(\d+))?", name) for name in model.params}
    assert not any("(" in name for name in found), "the scorer knows raw terms only"
    return [
        (model.params[name], [(signal, int(lag)) for signal, lag, power in factors for _ in range(int(power or 1))])
        for name, factors in found.items()
    ]


def our_fit(y, u, threads=1, **how_many):
    import lagfit as lf

    return lf.narx(lf.Data(y, u), na=LAGS, nb=LAGS, degree=DEGREE, threads=threads, **how_many or {"terms": TERMS})


def our_count(y, u, threads=1):
    return lambda: plain(our_fit(y, u, threads))


def our_bic(y, u, threads=1):
    return lambda: plain(our_fit(y, u, threads, terms="bic", max_terms=TERMS))


def our_run(y, u, threads=1):
    model = our_fit(y[:10_000], u[:10_000])
    terms = plain(model)
    return lambda: (terms, model.simulate(u))


def fastcan_fit(y, u):
    """Its constant comes on top of the terms asked for."""
    from fastcan.narx import make_narx

    model = make_narx(u[:, None], y, TERMS - 1, LAGS, DEGREE, include_zero_delay=[False], verbose=0)
    model.fit(u[:, None], y)
    factors = [
        [("uy"[signal], lag) for signal, lag in zip(signals, lags, strict=True) if signal >= 0]
        for signals, lags in zip(model.feat_ids_, model.delay_ids_, strict=True)
    ]
    return model, [(model.intercept_[0], []), *zip(model.coef_, factors, strict=True)]


def fastcan_count(y, u):
    return lambda: fastcan_fit(y, u)[1]


def fastcan_run(y, u):
    model, terms = fastcan_fit(y[:10_000], u[:10_000])
    return lambda: (terms, model.predict(u[:, None], y_init=y[:LAGS]))


def sysidentpy_fit(y, u, **how_many):
    """A fresh object with plain least squares, since its default estimator is recursive and keeps state."""
    from sysidentpy.basis_function import Polynomial
    from sysidentpy.model_structure_selection import FROLS
    from sysidentpy.parameter_estimation import LeastSquares

    how_many = how_many or {"order_selection": False, "n_terms": TERMS}
    model = FROLS(ylag=LAGS, xlag=LAGS, estimator=LeastSquares(), basis_function=Polynomial(DEGREE), **how_many)
    model.fit(X=u[:, None], y=y[:, None])
    factors = [[("yu"[code // 1000 - 1], code % 1000) for code in codes if code] for codes in model.final_model]
    return model, list(zip(model.theta[:, 0], factors, strict=True))


def sysidentpy_count(y, u):
    return lambda: sysidentpy_fit(y, u)[1]


def sysidentpy_bic(y, u):
    return lambda: sysidentpy_fit(y, u, info_criteria="bic", n_info_values=TERMS)[1]


def sysidentpy_run(y, u):
    model, terms = sysidentpy_fit(y[:10_000], u[:10_000])
    return lambda: (terms, model.predict(X=u[:, None], y=y[: model.max_lag, None]))
