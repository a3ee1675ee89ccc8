"""Judging models against data."""
