"""Records that stay in their files, and are read a piece at a time."""
