"""`lf.identify`: the whole search in one call."""
