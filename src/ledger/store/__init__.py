"""Where entries are kept. This package is the only importer of the eventsourcing library."""

from ledger.store.copying import copy_rows
from ledger.store.locations import Location, create_backend, file_at, open_backend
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
    "copy_rows",
    "create_backend",
    "file_at",
    "open_backend",
]
