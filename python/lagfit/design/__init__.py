"""Planning the next experiment from a model."""
