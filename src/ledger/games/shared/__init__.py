"""Handlers and mechanics that every game shares."""
