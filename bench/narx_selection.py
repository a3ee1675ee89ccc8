"""How often NARX selection finds a simulated plant's true terms, and what a large selection costs."""

import time

import lagfit as lf
import numpy as np
from narx_jobs import TRUE_TERMS, nonlinear_data
from worker import peak_megabytes

RUNS = 200


def rates():
    print(
        "| Samples | Noise | Options | All five true terms | Extra terms | Bias of y[t-1] |\n|--:|---|---|--:|--:|--:|"
    )
    for samples, colour, options in [
        (500, (1.0,), {}),
        (500, (1.0,), {"swap": False}),
        (10_000, (1.0,), {}),
        (10_000, (1.0,), {"swap": False}),
        (2000, (3.0, 2.4), {"terms": list(TRUE_TERMS)}),
        (2000, (3.0, 2.4), {"terms": list(TRUE_TERMS), "nc": 1}),
        (2000, (3.0, 2.4), {}),
        (2000, (3.0, 2.4), {"nc": 1}),
    ]:
        records = (lf.Data(*nonlinear_data(samples, seed, colour)) for seed in range(RUNS))
        models = [lf.narx(data, na=5, nb=5, degree=3, **options) for data in records]
        found = np.mean([set(model.terms) >= set(TRUE_TERMS) for model in models])
        extra = np.mean([len(set(model.terms) - {*TRUE_TERMS, "e[t-1]"}) for model in models])
        bias = np.mean([model.params.get("y[t-1]", 0.0) for model in models]) - TRUE_TERMS["y[t-1]"]
        shown = ", ".join("the true terms" if key == "terms" else f"`{key}={value}`" for key, value in options.items())
        noise = "white" if len(colour) == 1 else "coloured"
        print(f"| {samples:,} | {noise} | {shown} | {found:.1%} | {extra:.2f} | {bias:.4f} |", flush=True)


def large():
    data = lf.Data(*nonlinear_data(10**6))
    began = time.perf_counter()
    megabytes = peak_megabytes(lambda: lf.narx(data, na=15, nb=15, degree=3, terms=30))
    print(f"\n30 of 5,456 candidates on 1e6 samples: {time.perf_counter() - began:.1f} s, {megabytes:.0f} MB.")


if __name__ == "__main__":
    rates()
    large()
