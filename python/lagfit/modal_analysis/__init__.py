"""Natural frequencies, damping and mode shapes of structures."""
