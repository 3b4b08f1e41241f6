"""Entries as players know them. They are rebuilt from the facts that may be told, and only then worded."""
