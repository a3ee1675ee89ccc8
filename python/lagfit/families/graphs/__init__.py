"""What the families that are written as expression graphs share: their runs, warm-ups and fits."""
