"""What gaps in the outputs mean for a fit."""

import math

import numpy as np

from lagfit.core.arrays import Integers
from lagfit.data import spans
from lagfit.data.dataset import Data

_FAIR_LAGS = 8


def cut_at_gaps(data: Data, segments: Integers, longest: float, lead: int = 0) -> Integers:
    """The segments, cut at longer gaps unless that would waste most of the measurements on each one's `lead`."""
    gaps = data.output_gaps
    if len(gaps) == 0:
        return segments
    cut = spans.without(segments, gaps[spans.lengths(gaps) > longest])
    kept, whole = (spans.total(spans.without(spans.skipping(own, lead), gaps)) for own in (cut, segments))
    return cut if 2 * kept > whole else segments


def longest_gap(radius: float) -> float:
    """The rows through which a plant whose largest pole has this size can carry its state, with no measurement."""
    return math.log(1e3) / math.log(radius) if radius > 1.0 else math.inf


def has_many_gaps(data: Data) -> bool:
    """Whether a regression on a fair number of past outputs would lose three rows in four to the gaps."""
    rows = spans.skipping(data.spans, _FAIR_LAGS)
    return 4 * spans.total(spans.without(rows, data.output_gaps + np.array([0, _FAIR_LAGS]))) < spans.total(rows)


def keeps_too_little(data: Data, rows: Integers) -> bool:
    """Whether these rows hold under a quarter of the measurements, or of an input's moves.

    A logger that speeds up at each move of an input leaves a gap just before it.
    """
    if 4 * spans.total(rows) < data.summaries()[0].count.min():
        return True
    if not data.in_memory:
        return False
    moves = np.nan_to_num(np.diff(data.u, axis=0, prepend=np.nan) / (data.summaries()[1].std + 1e-300)) ** 2
    return bool((4.0 * moves[spans.as_flags(rows, len(data))].sum(axis=0) < moves.sum(axis=0)).any())
