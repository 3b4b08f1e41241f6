"""Stat blocks as people type and paste them. `reader` is the way in."""
