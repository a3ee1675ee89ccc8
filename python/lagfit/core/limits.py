"""The limits on size that all model families share. docs/limits.md lists them."""

MOST_PARAMETERS = 5000
MOST_STATES = 2000
LONGEST_DELAY = 100_000
MOST_STEPS = 10**8
MOST_RESAMPLED_VALUES = 200_000_000

MAX_ITERATIONS = 200  # Of a search, by default.
