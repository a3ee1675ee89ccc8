"""PID settings for one path of a linear model."""
