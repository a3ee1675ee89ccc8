"""WAV files, by SciPy."""

import io
import warnings
from functools import partial
from pathlib import Path
from typing import Any

from lagfit.errors import DataError
from lagfit.io.formats.child import library
from lagfit.io.formats.recording import Channel, Interval, Recording
from lagfit.io.table import Options


def read_wav(path: Path, options: Options) -> Recording:
    wavfile = library("scipy.io.wavfile", "A WAV file", extra=None)
    with warnings.catch_warnings(record=True) as caught:  # This runs in the child process, which has no other thread.
        warnings.simplefilter("always")
        # From a real file, SciPy would reserve all that the header states, and a streaming recorder states 4 GB.
        rate, samples = wavfile.read(io.BytesIO(path.read_bytes()))
    if rate <= 0:
        raise DataError("it states a sampling rate of 0.")
    interval = Interval(1 / rate, "s")
    columns = samples.T if samples.ndim == 2 else [samples]
    channels = [
        Channel(f"c{k + 1}", partial(_scaled, one), interval=interval, length=len(one), kind="f")
        for k, one in enumerate(columns)
    ]
    cut = any("EOF" in str(warning.message) for warning in caught)
    return Recording(channels, ["the file is shorter than its header says, so its end may be missing"] if cut else [])


def _scaled(samples: Any) -> Any:
    """Return samples with a full scale of 1. SciPy puts 24 bits at the top of 32, and 8 bits are unsigned."""
    if samples.dtype.kind == "f":
        return samples
    full_scale = 2.0 ** (8 * samples.dtype.itemsize - 1)
    return samples / full_scale - (1.0 if samples.dtype.kind == "u" else 0.0)
