"""Block-oriented models: static curves before, after or between linear filters."""
