"""Recursive least squares for ARX(4,4). Each side builds its regressors, and takes the samples in one call."""

import numpy as np

ORDER, FORGETTING, REGULARIZATION = 4, 0.999, 0.01


def table(y, u):
    past = range(1, ORDER + 1)
    return np.column_stack([-y[ORDER - k : -k] for k in past] + [u[ORDER - k : -k] for k in past]), y[ORDER:]


def polynomials(theta):
    return {"A": np.r_[1.0, theta[:ORDER]], "B": np.r_[0.0, theta[ORDER:]]}


def ours(y, u, threads=1):
    import lagfit as lf

    def call():
        online = lf.Recursive(
            "arx", na=ORDER, nb=ORDER, offset=False, forgetting=FORGETTING, regularization=REGULARIZATION
        )
        online.update(u=u, y=y)
        model = online.model
        return {"A": model.A, "B": model.B}

    return call


def padasip_rls(y, u):
    from padasip.filters import FilterRLS

    def call():
        regressors, target = table(y, u)
        online = FilterRLS(2 * ORDER, mu=FORGETTING, eps=REGULARIZATION, w="zeros")
        online.run(target, regressors)
        return polynomials(online.w)

    return call


def sysidentpy_rls(y, u):
    from sysidentpy.parameter_estimation import RecursiveLeastSquares

    def call():
        regressors, target = table(y, u)
        online = RecursiveLeastSquares(lam=FORGETTING, delta=REGULARIZATION)
        return polynomials(online.optimize(regressors, target[:, None]).ravel())

    return call
