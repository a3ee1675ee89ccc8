"""New inputs that are like a record's own."""

import numpy as np

from lagfit.core.arrays import Floats

_LONGEST_PIECE = 500


def shuffled(u: Floats, rows: int) -> Floats:
    """Return about so many rows of the input's own pieces in a random order. They overlap, to avoid jumps."""
    step = int(np.clip(len(u) // 12, 1, _LONGEST_PIECE))
    overlap = step // 10
    firsts = np.random.default_rng(0).integers(0, len(u) - step - overlap + 1, max(rows // step, 1))
    pieces = u[firsts[:, None] + np.arange(step + overlap)]
    rising = np.linspace(0.0, 1.0, overlap)[:, None]
    pieces[1:, :overlap] = rising * pieces[1:, :overlap] + (1.0 - rising) * pieces[:-1, step:]
    return np.concatenate(pieces[:, :step])
