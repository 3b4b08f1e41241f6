"""Read models, kept in a sidecar database that can always be made again from the events.

Events are told apart here by their `family`. Importing every type would slow the first read after a write.
"""
