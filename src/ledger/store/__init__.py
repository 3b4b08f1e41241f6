"""Where entries are kept. This package is the only importer of the eventsourcing library."""

from ledger.store.backend import Location, create_backend, open_backend
from ledger.store.mapper import Damaged
from ledger.store.records import Head, Record, Row
from ledger.store.store import Overtaken, Store

__all__ = [
    "Damaged",
    "Head",
    "Location",
    "Overtaken",
    "Record",
    "Row",
    "Store",
    "create_backend",
    "open_backend",
]
