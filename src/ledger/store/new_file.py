"""Making a ledger's file whole or not at all, and never in another file's place."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ledger.errors import StorageError
from ledger.in_use import COMPANIONS, JOURNALS, beside, refuse_if_in_use


@contextmanager
def new_ledger_file(path: Path) -> Iterator[Path]:
    """A scratch path beside `path`. The database written there then takes that name, if it is still free."""
    _check_name(path)
    scratch = path.with_name(f".hero-{os.urandom(6).hex()}.new")
    try:
        yield scratch
        _take_name(scratch, path)
    except FileExistsError:
        raise _taken(path) from None
    except OSError as error:
        raise StorageError(f"{path} can't be made: {error.strerror}.") from error
    finally:
        for suffix in ("", *JOURNALS):
            beside(scratch, suffix).unlink(missing_ok=True)


def _check_name(path: Path) -> None:
    if os.path.lexists(path):
        raise _taken(path)
    refuse_if_in_use(path)
    for suffix in COMPANIONS:
        # Its owner would delete it as a stale journal or cache.
        if path.name.endswith(suffix) and os.path.lexists(owner := str(path).removesuffix(suffix)):
            raise StorageError(f"{path} is a name that belongs to {owner}. Choose another.")
    for leftover in (beside(path, "-wal"), beside(path, "-journal")):
        if os.path.lexists(leftover):
            raise StorageError(
                f"{leftover} belongs to an earlier ledger. Move it away, or choose another name."
            )
    if not os.access(path.parent, os.W_OK):
        raise StorageError(f"{path} can't be made: its folder is missing or read-only.")


def _taken(path: Path) -> StorageError:
    return StorageError(f"{path} already exists, and is never overwritten. Choose another name.")


def _take_name(scratch: Path, path: Path) -> None:
    try:
        os.link(scratch, path)
    except FileExistsError:
        raise
    except OSError:
        # Memory sticks have no hard links. Claim the name, then fill it.
        path.touch(exist_ok=False)
        scratch.replace(path)
