"""Entries are stamped in UTC, and shown in the table's own time."""

from datetime import datetime


def local_time(at: str) -> datetime:
    return datetime.fromisoformat(at).astimezone()


def local_date(at: str) -> str:
    return local_time(at).date().isoformat()
