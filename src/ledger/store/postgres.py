"""A ledger on a PostgreSQL server. Each campaign is a schema, named by the URL's `campaign` parameter."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, NamedTuple
from urllib.parse import unquote

from platformdirs import user_cache_path

from ledger.errors import StorageError
from ledger.store.backend import EVENTS, SNAPSHOTS, Backend

try:
    import psycopg
    from eventsourcing.persistence import IntegrityError, PersistenceError
    from eventsourcing.postgres import PostgresAggregateRecorder, PostgresDatastore
    from psycopg.conninfo import conninfo_to_dict
except ImportError as missing:
    raise StorageError(
        "A postgresql:// ledger needs the `postgres` extra: install '.[postgres]'."
    ) from missing

CONNECT_SECONDS = 4
_CAMPAIGN = re.compile(r"(?<=[?&])campaign=([^&]*)&?")


class _Address(NamedTuple):
    options: dict[str, Any]
    campaign: str

    @property
    def schema(self) -> str:
        return "hero_" + self.campaign

    @property
    def name(self) -> str:
        host, port, database = (self.options.get(key, "") for key in ("host", "port", "dbname"))
        return f"postgresql://{host}{port and ':'}{port}/{database}?campaign={self.campaign}"

    def explain(self, error: Exception) -> StorageError:
        said = str(error).strip().partition("\n")[0].rstrip(".")
        if password := self.options.get("password"):
            said = said.replace(password, "***")
        return StorageError(f"{self.name} could not be used: {said}.")


def _address(url: str) -> _Address:
    named = _CAMPAIGN.search(url)
    campaign = unquote(named[1]).lower() if named else "main"
    if not re.fullmatch(r"[a-z0-9_-]{1,50}", campaign):
        raise StorageError("The URL's campaign must be up to 50 letters, digits, hyphens or underscores.")
    # The driver's complaint would quote the URL, and a stray @ or / would put the password in the host.
    unreadable = StorageError("The ledger's URL can't be read. Percent-encode any @, / or % in its password.")
    authority, _, rest = url.partition("://")[2].partition("/")
    if authority.count("@") > 1 or "@" in rest.partition("?")[0]:
        raise unreadable
    try:
        options = conninfo_to_dict(_CAMPAIGN.sub("", url).rstrip("?&"))
    except psycopg.Error:
        raise unreadable from None
    return _Address({"connect_timeout": CONNECT_SECONDS, **options}, campaign)


class PostgresBackend(Backend):
    events: PostgresAggregateRecorder
    snapshots: PostgresAggregateRecorder

    def __init__(self, address: _Address, schema: str) -> None:
        self.name, self.sidecar_path = address.name, None
        self._address, self._schema = address, schema
        with self.explaining_errors():
            # The library's pool would retry for a minute and then hide the server's reason.
            psycopg.connect(**address.options).close()
        self._datastore = PostgresDatastore(
            "", "", "", "", "", connect_timeout=1, pre_ping=True, schema=schema, originator_id_type="text"
        )
        self._datastore.pool.kwargs = {**address.options, "row_factory": psycopg.rows.dict_row}

    def sql(self, statement: str) -> list[tuple[Any, ...]]:
        with self.explaining_errors(), self._datastore.cursor() as cursor:
            cursor.execute(statement.format(schema=f'"{self._schema}".'))
            return [tuple(row.values()) for row in cursor.fetchall()] if cursor.description else []

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except (psycopg.Error, PersistenceError) as error:
            raise self._address.explain(error) from None

    def close(self) -> None:
        self._datastore.close()

    def has_schema(self, schema: str) -> bool:
        return bool(self.sql(f"SELECT 1 FROM pg_namespace WHERE nspname = '{schema}'"))

    def attach(self) -> None:
        with self.explaining_errors():
            self.events = PostgresAggregateRecorder(self._datastore, events_table_name=EVENTS)
            self.snapshots = PostgresAggregateRecorder(self._datastore, events_table_name=SNAPSHOTS)

    def check(self) -> None:
        if not self.has_schema(self._schema):
            raise StorageError(f"There is no ledger at {self.name}. Start one with `hero init NAME`.")
        self._check_format()

    def set_up(self) -> None:
        self.sql(f'CREATE SCHEMA "{self._schema}"')
        self.attach()
        with self.explaining_errors():
            self.events.create_table()
            self.snapshots.create_table()
        self.sql(
            "CREATE FUNCTION {schema}refuse() RETURNS trigger LANGUAGE plpgsql "
            "AS $$ BEGIN RAISE EXCEPTION 'the ledger is append-only'; END $$"
        )
        self.sql(
            f"CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {{schema}}{EVENTS} "
            "EXECUTE FUNCTION {schema}refuse()"
        )
        self._mark_format()


def open_campaign(url: str) -> Backend:
    address = _address(url)
    backend = PostgresBackend(address, address.schema)
    try:
        backend.check()
        backend.attach()
    except StorageError:
        backend.close()
        raise
    backend.sidecar_path = (
        user_cache_path("hero-ledger") / f"{sha256(address.name.encode()).hexdigest()[:24]}.sheets"
    )
    return backend


@contextmanager
def create_campaign(url: str) -> Iterator[Backend]:
    address = _address(url)
    taken = StorageError(f"{address.name} already exists, and is never overwritten. Choose another campaign.")
    scratch = f"new_hero_{os.urandom(6).hex()}"
    backend = PostgresBackend(address, scratch)
    try:
        if backend.has_schema(address.schema):
            raise taken
        backend.set_up()
        yield backend
        try:
            backend.sql(f'ALTER SCHEMA "{scratch}" RENAME TO "{address.schema}"')
        except (StorageError, IntegrityError):
            if backend.has_schema(address.schema):
                raise taken from None
            raise
    finally:
        try:
            backend.sql(f'DROP SCHEMA IF EXISTS "{scratch}" CASCADE')
        finally:
            backend.close()
