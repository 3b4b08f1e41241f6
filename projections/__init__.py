"""Read models, kept in a sidecar database that can always be made again from the events."""
