"""Model classes: how they run, print and save."""
