"""Marvel Super Heroes Advanced Set."""
