"""The errors that a user is meant to read."""


class Refusal(Exception):
    """The ledger would not do it, and wrote nothing. The message says why, and what to do instead."""


class StorageError(Refusal):
    """The ledger could not be opened, read or written."""
