"""A generated campaign: six heroes, hundreds of villains, and a mix of commands with corrections."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import ledger
from ledger.requests import Request
from ledger.requests.undo import Correction

HEROES = ("Kestrel", "Ember", "Tin Lizzie", "Marrow", "Quill", "Vesper")
VILLAINS_AT_FIRST = 200
_RANKS = ("Ty", "Gd", "Ex", "Rm", "In")
_DEEDS = ("stop-robbery", "arrest-theft", "rescue=2", "stop-violent-crime", "property=1", "-10", "25")
_BATCH = 500


def ledgers(folder: Path, sizes: tuple[int, ...]) -> dict[int, Path]:
    """One campaign, copied as it reaches each size. Copies already in the folder are used as they are."""
    paths = {size: folder / f"campaign-{size}.db" for size in sizes}
    if all(path.exists() for path in paths.values()):
        return paths
    playing = folder / "playing.db"
    for stale in (*folder.glob("playing.db*"), *folder.glob("campaign-*")):
        stale.unlink()
    with ledger.Book.create(playing, "Ten Years", by="Judge") as book:
        moves = _Judge(book).moves()
        for size, path in paths.items():
            while (written := book.store.head().number) < size:
                with book.batch():
                    while book.store.head().number < min(size, written + _BATCH):
                        seed, move = next(moves)
                        # A Judge, too, sometimes asks for what the rules refuse.
                        with suppress(ledger.Refusal):
                            book.execute(move, seed=seed, by="Judge")
            book.backup(path)
    return paths


class _Judge:
    def __init__(self, book: ledger.Book) -> None:
        self._book, self._chance = book, Random(1986)
        self._villains: list[str] = []

    def moves(self) -> Iterator[tuple[int, Request | Correction]]:
        return enumerate(self._campaign())

    def _campaign(self) -> Iterator[Request | Correction]:
        for name in HEROES:
            yield ledger.Add(
                name=name, abilities="Rm Rm Ex Am Ex Rm Ex", powers=("Body Armor=Gd", "Flight=Rm")
            )
        for _ in range(VILLAINS_AT_FIRST):
            yield self._villain()
        for evening in count(1):
            yield ledger.StartSession(title=f"Evening {evening}")
            if evening % 2:
                yield self._villain()
            for _ in range(3):
                yield from self._scene()
            yield ledger.Advance(name=self._chance.choice(HEROES), trait=self._chance.choice("fasrip"))
            yield ledger.Rest(span="1w")
            yield ledger.EndSession()

    def _villain(self) -> Request:
        self._villains.append(f"Villain {len(self._villains) + 1:04}")
        ranks = " ".join(self._chance.choice(_RANKS) for _ in range(7))
        return ledger.Add(name=self._villains[-1], abilities=ranks, npc=True, powers=("Body Armor=Ty",))

    def _scene(self) -> Iterator[Request | Correction]:
        choose, foes = self._chance.choice, self._chance.sample(self._villains, 4)
        yield ledger.Note(text=f"{foes[0]} strikes at the docks, with three others.")
        for _ in range(4):
            yield ledger.Roll(
                name=choose(HEROES), trait=choose("fasrip"), karma=choose([None, None, "green"])
            )
        for _ in range(4):
            for _ in range(3):
                yield ledger.Attack(name=choose(HEROES), target=choose(foes))
            yield ledger.Attack(name=choose(foes), target=choose(HEROES))
            yield choose(
                [ledger.Hit(name=choose(HEROES), amount=15), ledger.Defend(name=choose(HEROES), kind="dodge")]
            )
            if self._chance.random() < 0.15:
                yield ledger.Undo()
            yield ledger.Next()
        for foe in foes:
            if self._chance.random() < 0.5:
                yield ledger.Aid(name=foe)
        yield ledger.Heal(name=choose(HEROES), amount=30)
        yield ledger.Award(names="all", deeds=(choose(_DEEDS), choose(_DEEDS)), split=True)
        yield ledger.Award(names=choose(HEROES), deeds=("20",))
        if self._chance.random() < 0.3:
            yield ledger.Amend(entry=self._book.store.head().number, amount=10)
