"""Rational models that are fitted to frequency responses."""
