"""Estimators: functions from data to a model."""
