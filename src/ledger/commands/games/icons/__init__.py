"""Play in Icons."""
