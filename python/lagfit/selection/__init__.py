"""Choosing orders and delays."""
