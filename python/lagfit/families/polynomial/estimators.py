"""The estimators of polynomial models. Each is the general one with some orders at zero."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Unpack

import numpy as np

from lagfit.core.arguments import Order, flag
from lagfit.core.supervision import supervised
from lagfit.data.dataset import Data, require_data, require_in_memory
from lagfit.errors import DataError
from lagfit.families.polynomial.lagged_data import LaggedData
from lagfit.families.polynomial.model import Polynomial
from lagfit.families.polynomial.parameterization import PolynomialParameterization
from lagfit.families.polynomial.structure import ORDER_NAMES, Structure
from lagfit.families.polynomial.trend import fit_with_trend
from lagfit.fit.objective import FitOptions, Objective
from lagfit.fit.pipeline import fit
from lagfit.fit.sources import data_to_fit

_UNDONE = "its noise model would undo the filter. Use oe, bj or arx, which keep the weights."


def _fit(
    method: str,
    data: Data,
    orders: dict[str, Order],
    options: Mapping[str, Any],
    offset: bool,
    start: Polynomial | None = None,
    integrate_noise: bool = False,
    trend: bool = False,
) -> Polynomial:
    """Check the data and the orders, and fit them with or without a trend."""
    data = data_for(data, orders)
    structure = structure_for(method, data, orders, offset, integrate_noise)
    if not flag(trend, "trend"):
        return _fit_structure(method, options, data, structure, start)
    if not structure.used_inputs:
        raise DataError("trend needs a model with an input. For a time series, use data.detrend() or integrate_noise.")
    if given := [name for name in ("fixed", "bounds", "regularization") if options.get(name) is not None]:
        raise DataError(f"trend does not go with {given[0]}. Give the time as an input in its place.")
    return fit_with_trend(partial(_fit_structure, method, options), require_in_memory(data, "trend"), structure, start)


def _fit_structure(
    method: str, options: Mapping[str, Any], data: Data, structure: Structure, start: Polynomial | None
) -> Polynomial:
    """Check the options that all these estimators share, and send the structure through the fit pipeline."""
    kernel = options.get("regularization") if structure.is_regression else None
    kernel = kernel if isinstance(kernel, str) else None
    if kernel is not None:
        options = {**options, "regularization": None}
    keeps_weights = structure.used_inputs and (method == "arx" or not structure.na.any())
    objective = Objective.of(method, data, options, start, **({} if keeps_weights else {"weighting": _UNDONE}))
    if kernel is not None and objective.used:
        raise DataError("A kernel is tuned for the squared loss, and goes with no other option of the objective.")
    # The offset of centred data is not the model's, so a fit that limits it must work on raw values.
    centred = not objective.limits_any("offset")
    if structure.integrate_noise and not centred:
        raise DataError("With integrate_noise the offset is not estimated, so it can be neither fixed nor bounded.")
    robust = objective.loss.is_robust and start is None and not structure.is_regression
    lagged = LaggedData(method, data, structure, options.get("threads"), centred=centred, robust=robust)
    return fit(PolynomialParameterization(lagged, objective, start, kernel))


def data_for(data: Data, orders: Collection[str]) -> Data:
    """Return the data with the channels that these orders use. A time series needs no inputs, nor their gaps."""
    data = require_data(data)
    return data_to_fit(data.with_channels(range(len(data.outputs)), []) if "nb" not in orders and data.inputs else data)


def structure_for(
    method: str, data: Data, orders: Mapping[str, Order], offset: bool, integrate_noise: bool = False
) -> Structure:
    nb = orders.get("nb", 0)
    if not data.inputs and not (isinstance(nb, int | np.integer) and nb == 0):
        raise DataError(f"{method} with nb above 0 needs an input, but the data has none. Give u, or use ar or arma.")
    return Structure.of(len(data.outputs), len(data.inputs), offset=offset, integrate_noise=integrate_noise, **orders)


@supervised
def fir(data: Data, *, nb: Order, nk: Order = 1, offset: bool = True, **options: Unpack[FitOptions]) -> Polynomial:
    """Fit the finite impulse response y = B(q) u + offset + v, by least squares.

    The standard errors allow for coloured v.

    Parameters
    ----------
    data : Data
        The measured outputs and inputs.
    nb : int or list
        The number of coefficients in B: one for all inputs, one for each, or a table of outputs by inputs.
    nk : int or list, default 1
        The lag of B's first coefficient, in samples, given like `nb`. 0 includes a direct term.
    offset : bool, default True
        Estimate one constant per output with the model, so that the data needs no centring.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`. There is no start, so `fixed` must map names to values.
    regularization : float, mapping from name to float, or {"tc", "dc", "ss"}, optional
        A ridge penalty as in `polyest`, or a kernel as in `impulseest`. A kernel goes with none of `loss`, `fixed`,
        `bounds`, `weighting` and `noise_cov`.
    weighting, noise_cov
        As in `polyest`.

    Returns
    -------
    Polynomial
        The fitted model, with the covariance of its coefficients.

    Raises
    ------
    DataError
        If there are too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.
    """
    return _fit("fir", data, {"nb": nb, "nk": nk}, options, offset)


@supervised
def ar(data: Data, *, na: Order, offset: bool = True, **options: Unpack[FitOptions]) -> Polynomial:
    """Fit the autoregressive time series A(q) y = offset + e, by least squares.

    Parameters
    ----------
    data : Data
        The measured outputs. Any inputs are ignored.
    na : int or list
        The degree of A, which is the number of past outputs: one for all outputs, one for each, or a table of outputs
        by outputs.
    offset : bool, default True
        Estimate one constant per output with the model, so that the data needs no centring.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`. There is no start, so `fixed` must map names to values.
    regularization : float, mapping from name to float, or {"tc", "dc", "ss"}, optional
        A ridge penalty as in `polyest`, or a kernel as in `impulseest`. A kernel goes with none of `loss`, `fixed`,
        `bounds`, `weighting` and `noise_cov`.
    weighting
        Refused, because the noise model would undo the filter.
    noise_cov
        As in `polyest`.

    Returns
    -------
    Polynomial
        The fitted model, with the covariance of its coefficients.

    Raises
    ------
    DataError
        If there are too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant output.

    References
    ----------
    Box, G. E. P., Jenkins, G. M., Reinsel, G. C. and Ljung, G. M. (2015). *Time Series Analysis: Forecasting and
    Control*, 5th edition. Wiley.
    """
    return _fit("ar", data, {"na": na}, options, offset)


@supervised
def arx(
    data: Data, *, na: Order, nb: Order, nk: Order = 1, offset: bool = True, **options: Unpack[FitOptions]
) -> Polynomial:
    """Fit A(q) y = B(q) u + offset + e, by least squares.

    Rows whose lags are unknown are dropped. Noise on the measurements biases this fit, and then `armax`, `oe` or `bj`
    is better.

    Parameters
    ----------
    data : Data
        The measured outputs and inputs.
    na : int or list
        The degree of A, which is the number of past outputs: one for all outputs, one for each, or a table of outputs
        by outputs.
    nb : int or list
        The number of coefficients in B: one for all inputs, one for each, or a table of outputs by inputs.
    nk : int or list, default 1
        The lag of B's first coefficient, in samples, given like `nb`. 0 includes a direct term.
    offset : bool, default True
        Estimate one constant per output with the model, so that the data needs no centring.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`. There is no start, so `fixed` must map names to values.
    regularization : float, mapping from name to float, or {"tc", "dc", "ss"}, optional
        A ridge penalty as in `polyest`, or a kernel as in `impulseest`. A kernel goes with none of `loss`, `fixed`,
        `bounds`, `weighting` and `noise_cov`.
    weighting
        As in `polyest`. The filter acts as part of the noise model, so it biases A where the noise is large.
    noise_cov
        As in `polyest`.

    Returns
    -------
    Polynomial
        The fitted model, with the covariance of its coefficients.

    Raises
    ------
    DataError
        If there are too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.

    Examples
    --------
    >>> u = np.random.default_rng(0).normal(size=200)
    >>> y = lf.Polynomial(A=[1, -0.8], B=[0, 2]).simulate(u)
    >>> lf.arx(lf.Data(y, u), na=1, nb=1).A.round(6).tolist()
    [1.0, -0.8]
    """
    return _fit("arx", data, {"na": na, "nb": nb, "nk": nk}, options, offset)


@supervised
def arma(
    data: Data,
    *,
    na: Order,
    nc: Order,
    offset: bool = True,
    start: Polynomial | None = None,
    **options: Unpack[FitOptions],
) -> Polynomial:
    """Fit the time series A(q) y = offset + C(q) e.

    The method is the prediction-error search of `polyest`.

    Parameters
    ----------
    data : Data
        The measured outputs. Any inputs are ignored.
    na : int or list
        The degree of A, which is the number of past outputs: one for all outputs, one for each, or a table of outputs
        by outputs.
    nc : int or list
        The degree of C, the numerator of the noise model: one for all outputs, or one for each.
    offset : bool, default True
        Estimate one constant per output with the model, so that the data needs no centring.
    start : Polynomial, optional
        Search from this model. By default, the best of several guesses is taken.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`.
    regularization : float, or mapping from name to float, optional
        A ridge penalty, as in `polyest`.
    weighting
        Refused, because the noise model would undo the filter.
    noise_cov
        As in `polyest`.

    Returns
    -------
    Polynomial
        The fitted model, with the covariance of its coefficients.

    Raises
    ------
    DataError
        If there are too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant output.

    References
    ----------
    Box, G. E. P., Jenkins, G. M., Reinsel, G. C. and Ljung, G. M. (2015). *Time Series Analysis: Forecasting and
    Control*, 5th edition. Wiley.
    """
    return _fit("arma", data, {"na": na, "nc": nc}, options, offset, start)


@supervised
def armax(
    data: Data,
    *,
    na: Order,
    nb: Order,
    nc: Order,
    nk: Order = 1,
    offset: bool = True,
    start: Polynomial | None = None,
    **options: Unpack[FitOptions],
) -> Polynomial:
    """Fit A(q) y = B(q) u + offset + C(q) e.

    The method is the prediction-error search of `polyest`. The plant may be unstable or under feedback.

    Parameters
    ----------
    data : Data
        The measured outputs and inputs.
    na : int or list
        The degree of A, which is the number of past outputs: one for all outputs, one for each, or a table of outputs
        by outputs.
    nb : int or list
        The number of coefficients in B: one for all inputs, one for each, or a table of outputs by inputs.
    nc : int or list
        The degree of C, the numerator of the noise model: one for all outputs, or one for each.
    nk : int or list, default 1
        The lag of B's first coefficient, in samples, given like `nb`. 0 includes a direct term.
    offset : bool, default True
        Estimate one constant per output with the model, so that the data needs no centring.
    start : Polynomial, optional
        Search from this model. By default, the best of several guesses is taken.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`.
    regularization : float, or mapping from name to float, optional
        A ridge penalty, as in `polyest`.
    weighting
        Refused unless `na` is 0, because the noise model would undo the filter. Use `oe`, `bj` or `arx`.
    noise_cov
        As in `polyest`.

    Returns
    -------
    Polynomial
        The fitted model, with the covariance of its coefficients.

    Raises
    ------
    DataError
        If there are too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.
    """
    return _fit("armax", data, {"na": na, "nb": nb, "nc": nc, "nk": nk}, options, offset, start)


@supervised
def oe(
    data: Data,
    *,
    nb: Order,
    nf: Order,
    nk: Order = 1,
    offset: bool = True,
    start: Polynomial | None = None,
    **options: Unpack[FitOptions],
) -> Polynomial:
    """Fit the output-error model y = B(q)/F(q) u + offset + v, which has the best free run.

    The method is the prediction-error search of `polyest`. The standard errors allow for coloured v. Feedback biases
    this fit.

    Parameters
    ----------
    data : Data
        The measured outputs and inputs.
    nb : int or list
        The number of coefficients in B: one for all inputs, one for each, or a table of outputs by inputs.
    nf : int or list
        The degree of F, which is the number of poles from an input to an output, given like `nb`.
    nk : int or list, default 1
        The lag of B's first coefficient, in samples, given like `nb`. 0 includes a direct term.
    offset : bool, default True
        Estimate one constant per output with the model, so that the data needs no centring.
    start : Polynomial, optional
        Search from this model. By default, the best of several guesses is taken.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`.
    regularization : float, or mapping from name to float, optional
        A ridge penalty, as in `polyest`.
    weighting, noise_cov
        As in `polyest`.

    Returns
    -------
    Polynomial
        The fitted model, with the covariance of its coefficients.

    Raises
    ------
    DataError
        If there are too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.
    """
    return _fit("oe", data, {"nb": nb, "nf": nf, "nk": nk}, options, offset, start)


@supervised
def bj(
    data: Data,
    *,
    nb: Order,
    nc: Order,
    nd: Order,
    nf: Order,
    nk: Order = 1,
    offset: bool = True,
    start: Polynomial | None = None,
    **options: Unpack[FitOptions],
) -> Polynomial:
    """Fit the Box-Jenkins model y = B(q)/F(q) u + offset + C(q)/D(q) e.

    The method is the prediction-error search of `polyest`. The plant and the noise model share no parameters.

    Parameters
    ----------
    data : Data
        The measured outputs and inputs.
    nb : int or list
        The number of coefficients in B: one for all inputs, one for each, or a table of outputs by inputs.
    nc : int or list
        The degree of C, the numerator of the noise model: one for all outputs, or one for each.
    nd : int or list
        The degree of D, the denominator of the noise model, given like `nc`.
    nf : int or list
        The degree of F, which is the number of poles from an input to an output, given like `nb`.
    nk : int or list, default 1
        The lag of B's first coefficient, in samples, given like `nb`. 0 includes a direct term.
    offset : bool, default True
        Estimate one constant per output with the model, so that the data needs no centring.
    start : Polynomial, optional
        Search from this model. By default, the best of several guesses is taken.
    timeout, cancel, progress, threads, client, max_iterations, loss, fixed, bounds
        As in `polyest`.
    regularization : float, or mapping from name to float, optional
        A ridge penalty, as in `polyest`.
    weighting
        As in `polyest`. C and D come from a fit without it.
    noise_cov
        As in `polyest`.

    Returns
    -------
    Polynomial
        The fitted model, with the covariance of its coefficients.

    Raises
    ------
    DataError
        If there are too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    References
    ----------
    Box, G. E. P., Jenkins, G. M., Reinsel, G. C. and Ljung, G. M. (2015). *Time Series Analysis: Forecasting and
    Control*, 5th edition. Wiley.

    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.
    """
    orders = {"nb": nb, "nc": nc, "nd": nd, "nf": nf, "nk": nk}
    return _fit("bj", data, orders, options, offset, start)


@supervised
def polyest(
    data: Data,
    *,
    na: Order = 0,
    nb: Order = 0,
    nc: Order = 0,
    nd: Order = 0,
    nf: Order = 0,
    nk: Order = 1,
    integrate_noise: bool = False,
    trend: bool = False,
    offset: bool = True,
    start: Polynomial | None = None,
    **options: Unpack[FitOptions],
) -> Polynomial:
    """Fit the general polynomial model A(q) y = sum B(q)/F(q) u + offset + C(q)/D(q) e.

    A damped Gauss-Newton search maximises the Gaussian likelihood, which for several outputs minimises the determinant
    of the errors' covariance. It estimates the initial state of each segment, carries the state through missing
    outputs, and keeps C, D and F stable. Without C, D and F, the fit is direct least squares, unless one of the options
    from `loss` to `noise_cov` calls for the search.

    Parameters
    ----------
    data : Data
        The measured outputs and inputs.
    na : int or list, default 0
        The degree of A, which is the number of past outputs: one for all outputs, one for each, or a table of outputs
        by outputs.
    nb : int or list, default 0
        The number of coefficients in B: one for all inputs, one for each, or a table of outputs by inputs.
    nc : int or list, default 0
        The degree of C, the numerator of the noise model: one for all outputs, or one for each.
    nd : int or list, default 0
        The degree of D, the denominator of the noise model, given like `nc`.
    nf : int or list, default 0
        The degree of F, which is the number of poles from an input to an output, given like `nb`.
    nk : int or list, default 1
        The lag of B's first coefficient, in samples, given like `nb`. 0 includes a direct term.
    integrate_noise : bool, default False
        Pass the noise through 1/(1 - q^-1) too, for disturbances that drift. The offset then follows from the means,
        and can be neither fixed nor bounded.
    trend : bool, default False
        Fit a straight line in time beside the model, so that no slow pole has to mimic a ramp. The line is left out of
        the model, which has the level of the record's middle. It needs an input and data in memory, and goes with none
        of `fixed`, `bounds` and `regularization`.
    offset : bool, default True
        Estimate one constant per output with the model, so that the data needs no centring.
    start : Polynomial, optional
        Search from this model. By default, the best of several guesses is taken.
    timeout : float, optional
        The seconds after which to give up, with `FitTimeout`.
    cancel : threading.Event, optional
        Setting it, from any thread, ends the fit with `FitCancelled`.
    progress : bool or callable, default False
        Show a bar on standard error, or call ``progress(done, total)`` after each step. `total` is None if unknown.
    threads : int, optional
        The most threads to use. It does not change the result.
    client : distributed.Client, optional
        The Dask cluster whose workers read a scan. Data in memory is fitted where it is.
    max_iterations : int, default 200
        The most steps of each search.
    loss : {"squared", "huber", "student", "absolute"} or tuple, default "squared"
        How an error counts. The last three resist outliers, and estimate their own scale. ``("huber", 2.0)`` sets the
        threshold in standard deviations, and ``("student", 4)`` the degrees of freedom.
    fixed : mapping from name to value, or list of names, optional
        Parameters that are not estimated, named as in ``model.params``. Those in a list keep the start's values.
    bounds : mapping from name to (low, high), optional
        Limits on parameters. Either end may be None. Standard errors ignore bounds, so a `ConvergenceWarning` names
        any parameter that stops at one.
    regularization : float, mapping from name to float, or {"tc", "dc", "ss"}, optional
        A ridge penalty on the coefficients of standardised signals, which spares the offset. Without C, D and F, as in
        `fir`, `ar` and `arx`, a name chooses a kernel, as in `impulseest`. A kernel goes with none of `loss`, `fixed`,
        `bounds`, `weighting` and `noise_cov`.
    weighting : (low, high) or Polynomial, optional
        Attend to this band, in rad per time unit, or to the frequencies that this filter passes. Either end may be
        None. It needs a model with B and without A, since A would undo the filter. For a model with A, use `arx`.
    noise_cov : float or array_like, optional
        The covariance of e, if it is known. It weights the outputs, and the model keeps it. It does not go with a
        robust loss.

    Returns
    -------
    Polynomial
        The fitted model, with the covariance of its coefficients.

    Raises
    ------
    DataError
        If there are too few samples, or an argument is wrong.
    IdentifiabilityError
        If the data cannot determine the model, as with a constant input.

    Warns
    -----
    ConvergenceWarning
        If the search does not converge, or a parameter stops at a bound.

    References
    ----------
    Ljung, L. (1999). *System Identification: Theory for the User*, 2nd edition. Prentice Hall.
    """
    orders = {"na": na, "nb": nb, "nc": nc, "nd": nd, "nf": nf, "nk": nk}
    return _fit("polyest", data, orders, options, offset, start, integrate_noise, trend)


_ALL: list[Callable[..., Polynomial]] = [fir, ar, arx, arma, armax, oe, bj, polyest]
ESTIMATORS = {estimator.__name__: estimator for estimator in _ALL}


def order_names(method: str) -> list[str]:
    """The orders that an estimator takes."""
    return [name for name in ESTIMATORS[method].__annotations__ if name in ORDER_NAMES]
