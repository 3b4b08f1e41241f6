"""One request model a command, each with the `decide` that turns it into events on a draft."""
