"""Measured records: their channels, segments and gaps."""
