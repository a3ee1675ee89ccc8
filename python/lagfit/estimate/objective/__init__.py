"""What a search minimises: losses, weights, limits and penalties, for every model family."""
