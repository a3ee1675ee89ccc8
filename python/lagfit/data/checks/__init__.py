"""The checks behind `data.check()`."""
