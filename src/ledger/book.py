"""A campaign's ledger, open for reading and writing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from ledger.in_use import hold
from ledger.store import Location, Store, copy_rows, create_backend, file_at, open_backend
from ledger.tracking import Tracker, untracked
from projections.sidecar import Sidecar

if TYPE_CHECKING:
    from ledger.audit import Verdict
    from ledger.commands.request import Request
    from ledger.corrections.requests import Correction
    from ledger.receipts import Receipt


class Book:
    """Get one from `Book.open` or `Book.create`, and close it, or use it in a `with` block.

    Any number of processes may have the same ledger open. One `Book` serves one thread at a time.
    """

    def __init__(self, store: Store, tracker: Tracker = untracked) -> None:
        self.store, self.tracker = store, tracker
        self._sidecar = Sidecar(store.backend.sidecar_path, store, tracker)
        local_file = store.backend.path or store.backend.sidecar_path
        self._let_go = hold(local_file, self) if local_file else lambda: None

    @classmethod
    def open(cls, location: Location, *, tracker: Tracker = untracked) -> Self:
        """Open the ledger at a path or a `postgresql://` URL. It is never created here."""
        return cls(Store(open_backend(location)), tracker)

    @classmethod
    def create(cls, location: Location, title: str, *, why: str | None = None, by: str | None = None) -> Self:
        """Start a campaign where there is no ledger yet."""
        begin(location, title, why=why, by=by)
        return cls.open(location)

    def execute(
        self,
        request: "Request | Correction",
        *,
        dice: str | Sequence[int] | None = None,
        why: str | None = None,
        by: str | None = None,
        seed: int | None = None,
        request_id: str | None = None,
        dry_run: bool = False,
    ) -> "Receipt":
        """Write one entry, or raise `Refusal` and write nothing.

        `dice` are faces thrown at the table; without them the ledger rolls, from `seed` if one is given.
        A second call with the same `request_id` returns the first one's entry.
        """
        from ledger.inputs import author, checked_name, checked_text, faces_in
        from ledger.writing import Order, fresh_seed, write

        order = Order(
            request,
            faces=None if dice is None else faces_in(dice),
            seed=fresh_seed() if seed is None else seed,
            why=checked_text(why or "") or None,
            by=author(by),
            request_id=None if request_id is None else checked_name(request_id),
            tracker=self.tracker,
        )
        return write(self.store, order, dry_run=dry_run)

    @contextmanager
    def batch(self, *, dry_run: bool = False) -> Iterator[None]:
        """Save the block's entries together when it ends, or none of them if it raises."""
        saved = self._sidecar
        with self.store.staging(keep=not dry_run):
            # Reports inside the block see its entries, which must not reach the real sidecar yet.
            self._sidecar = saved.scratch_copy()
            try:
                yield
            finally:
                self._sidecar.close()
                self._sidecar = saved

    def views(self) -> Sidecar:
        """The read models, caught up with every entry so far."""
        self._sidecar.catch_up()
        return self._sidecar

    def verify(self, against: str | None = None) -> "Verdict":
        """Audit the whole ledger. `against` is a seal that was printed earlier, or its start."""
        from ledger.audit import audit

        return audit(self.store, self._sidecar, against, self.tracker)

    def rebuild(self) -> int:
        """Make the read models and snapshots again from the events alone. Returns the entries read."""
        self.store.replace_snapshots(self._sidecar.rebuild())
        return self._sidecar.position

    def backup(self, path: str | Path) -> tuple[int, str]:
        """Copy the ledger to a new SQLite file, even while others write. Returns its entries and seal.

        A ledger that is not sound is copied all the same, and then `StorageError` is raised.
        """
        from ledger.audit import UnsoundCopy, audit_events

        with create_backend(file_at(path)) as backend:
            copy_rows(self.store, backend)
            verdict = audit_events(Store(backend), self.tracker)
        if not verdict["ok"]:
            raise UnsoundCopy(path, verdict)
        return verdict["entries"], verdict["head"]

    def close(self) -> None:
        self._sidecar.close()
        self.store.backend.close()
        self._let_go()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Rehearsed(Exception):
    """Leaves the block that makes a new ledger, so that it never takes its name."""


def begin(
    location: Location, title: str, *, why: str | None = None, by: str | None = None, dry_run: bool = False
) -> "Receipt":
    """Make a ledger and write its first entry."""
    from ledger.commands.story import StartCampaign

    with suppress(_Rehearsed), create_backend(location) as backend:
        receipt = Book(Store(backend)).execute(StartCampaign(title=title), why=why, by=by, dry_run=dry_run)
        if dry_run:
            raise _Rehearsed
    return receipt
