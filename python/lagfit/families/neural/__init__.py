"""Nonlinear state-space models: a linear model plus a small network."""
