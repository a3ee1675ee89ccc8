"""How well `procest(data, "auto")` finds simulated plants, against a fit of the true paths from the truth.

python bench/model_matrices.py [draws [first seed]]
"""

import sys
import time
import warnings

import lagfit as lf
import numpy as np
from process_plants import Campaign, eight_by_six, shell_fractionator, wood_berry


def informed_fit(plant: Campaign) -> lf.LinearModel:
    """Fit the true paths. A first fit with every value fixed gives the model to start from."""
    data, paths, truth = plant.data, {}, {}
    for (i, k), gain in np.ndenumerate(plant.gains):
        integrates = plant.integrates and i == len(plant.gains) - 1
        paths[i, k] = None if gain == 0.0 else "P0ID" if integrates else "P1D"
        own = {"gain": gain, "delay": plant.delays[i, k]} | ({} if integrates else {"tau": plant.taus[i, k]})
        truth |= {f"{name}[{data.y_names[i]},{data.u_names[k]}]": value for name, value in own.items() if gain}
    start = lf.procest(data, paths=paths, fixed=truth, disturbance="white")
    return lf.procest(data, paths=paths, start=start)


def errors_of(model: lf.LinearModel, plant: Campaign) -> dict[str, np.ndarray]:
    """A path that was wrongly left out has a gain of 0, no interval, and an endless error of dead time."""
    table, gains = model.paths(), plant.gains.ravel()
    present, kept = gains != 0.0, table["kind"].notna().to_numpy()
    misses = np.abs(table["gain"].to_numpy() - gains)
    return {
        "right": present == kept,
        "kind": table["kind"].isin(["P1D", "P0ID"]).to_numpy()[present & kept],
        "covered": (kept & (misses <= 1.96 * table["gain_stderr"].to_numpy()))[present],
        "gain": misses[present] / np.abs(gains[present]),
        "delay": np.nan_to_num(np.abs(table["delay"].to_numpy() - plant.delays.ravel()), nan=np.inf)[present],
    }


def timed(data: lf.Data) -> tuple[lf.LinearModel, float]:
    began = time.perf_counter()
    return lf.procest(data, "auto"), time.perf_counter() - began


def main(draws: int = 20, first: int = 0) -> None:
    seeds = range(first, first + draws)
    for simulate in (wood_berry, shell_fractionator, eight_by_six):
        plants = [simulate(seed) for seed in seeds]
        models, seconds = zip(*(timed(plant.data) for plant in plants), strict=True)
        ours, informed = (
            {name: np.concatenate([one[name] for one in found]) for name in found[0]}
            for found in (list(map(errors_of, own, plants)) for own in (models, map(informed_fit, plants)))
        )
        print(f"{simulate.__name__}: {np.median(seconds):.2f} s, at most {max(seconds):.2f} s")
        print(f"  rightly kept or left out {ours['right'].mean():.1%}, of the true kind {ours['kind'].mean():.1%}")
        print(f"  gains within their intervals {ours['covered'].mean():.1%}, informed {informed['covered'].mean():.1%}")
        for name in ("gain", "delay"):
            own, best = np.median(ours[name]), np.median(informed[name])
            print(f"  median error of {name} {own:.4f}, informed {best:.4f}, ratio {own / best:.2f}")
    small, large = (
        np.median([timed(eight_by_six(seed, shape).data)[1] for seed in seeds[:5]]) for shape in ((6, 8), (12, 16))
    )
    print(f"16 inputs and 12 outputs: {large:.1f} s, which is {large / small:.1f} times as long as 8 and 6")


if __name__ == "__main__":
    warnings.simplefilter("ignore", lf.LagfitWarning)
    main(*map(int, sys.argv[1:]))
