"""Stat blocks as people type and paste them. `blocks` is the way in."""
