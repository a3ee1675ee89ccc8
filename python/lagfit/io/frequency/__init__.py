"""Files that hold a frequency response."""
