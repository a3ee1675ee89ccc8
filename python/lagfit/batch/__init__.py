"""Fleets: one model for each of many sources."""
