"""Reading rows, and adding a few, without sqlite-utils.

Importing that library would add a fifth to the time of every command. So it is kept for the long jobs:
making the tables, filling them in bulk and auditing them. Both ways go by the rows' own column names.
"""

import json
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from projections.tables import TABLES, R


def exists(connection: Connection, kind: type[NamedTuple]) -> bool:
    return bool(connection.execute(f"PRAGMA table_info({TABLES[kind].name})").fetchall())


def select(connection: Connection, kind: type[R], /, **wanted: object) -> list[R]:
    # A list goes in as JSON, since a statement may have too few parameters for it.
    lists = {column: json.dumps(value) for column, value in wanted.items() if isinstance(value, list)}
    tests = [
        f"{column} IN (SELECT value FROM json_each(:{column}))"
        if column in lists
        else f"{column} = :{column}"
        for column in wanted
    ]
    where = " AND ".join(tests) or "true"
    statement = f"SELECT {_columns(kind)} FROM {TABLES[kind].name} WHERE {where} ORDER BY rowid"
    return [kind._make(row) for row in connection.execute(statement, wanted | lists)]


def insert(connection: Connection, kind: type[R], rows: Sequence[R]) -> None:
    marks = ", ".join("?" * len(kind._fields))
    connection.executemany(f"REPLACE INTO {TABLES[kind].name} ({_columns(kind)}) VALUES ({marks})", rows)


def _columns(kind: type[NamedTuple]) -> str:
    return ", ".join(f"[{column}]" for column in kind._fields)
