"""Finding the power or talent for one slot: a category, then a choice or a d10."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple

from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games.shared.creation.sitting import Sitting
from ledger.inputs import checked_name
from ledger.names import listed, same, starting
from rules.marvel.generation.categories import Category
from rules.marvel.generation.settings import CHOICE
from rules.marvel.lists import Listed
from rules.tables import rolled

_MOST_REROLLS = 200


class Pick(NamedTuple):
    row: Listed
    how: str


@dataclass(frozen=True)
class Picker:
    sitting: Sitting
    kind: str
    """`power` or `talent`, which is also the `--choose` key."""
    categories: Sequence[Category]
    rows: Sequence[Listed]
    objection: Callable[[Listed], str | None]
    """Why this character can't take one now, reading on from its name."""

    def for_slot(self, slots_left: int, only: Collection[str] = ()) -> Pick:
        """With `only`, a roll outside those categories gives way to a choice within them."""
        sitting = self.sitting
        is_free = sitting.draft.rules.word(CHOICE) == "free"
        if is_free and (chosen := self.offered(self.among(only), f"Choose any {self.kind}.", "roll one")):
            return chosen
        notes: list[str] = []
        for category in self._categories(notes):
            if only and category not in only:
                prompt = f"That is {category}, but one {self.kind} must be from {' or '.join(only)}. Which?"
                pick: Pick | None = self.required(self.among(only), prompt)
            else:
                pick = None if is_free else self._chosen_in(category, slots_left, is_reroll=len(notes) > 1)
            if pick := pick or self._d10(category, notes):
                return Pick(pick.row, ", ".join([*notes, pick.how]))
        raise self._exhausted()

    def by_dice(self) -> Pick:
        notes: list[str] = []
        for category in self._categories(notes):
            if pick := self._d10(category, notes):
                return Pick(pick.row, ", ".join([*notes, pick.how]))
        raise self._exhausted()

    def among(self, categories: Collection[str]) -> list[Listed]:
        """Those that the character may take, from these categories or, given none, from all."""
        rows = [row for row in self.rows if not categories or row.category in categories]
        return [row for row in rows if not self.objection(row)]

    def offered(self, rows: Sequence[Listed], prompt: str, otherwise: str, category: str = "") -> Pick | None:
        names, elsewhere = [row.name for row in rows], [row.name for row in self.rows]
        if doubles := [row.name for row in rows if row.slots > 1]:
            prompt += f" Two slots: {listed(doubles)}."
        name = self.sitting.offer(
            self.kind, prompt, names, otherwise=otherwise, free_text=True, elsewhere=elsewhere
        )
        return Pick(self._named(name, category), "chosen") if name else None

    def required(self, rows: Sequence[Listed], prompt: str, *, free_text: bool = True) -> Pick:
        names, elsewhere = [row.name for row in rows], [row.name for row in self.rows]
        name = self.sitting.choose(self.kind, prompt, names, free_text=free_text, elsewhere=elsewhere)
        return Pick(self._named(name, rows[0].category if rows else ""), "chosen")

    def _categories(self, notes: list[str]) -> Iterator[str]:
        for _ in range(_MOST_REROLLS):
            face = self.sitting.roll(100, f"a {self.kind}'s category")
            category = rolled(self.categories, face).category
            notes.append(f"{face} → {category}")
            yield category

    def _chosen_in(self, category: str, slots_left: int, *, is_reroll: bool) -> Pick | None:
        again = f"That {self.kind} can't be taken, so the new one" if is_reroll else f"The next {self.kind}"
        prompt = f"{again} is from {category}. Which one?"
        pick = self.offered(self.among([category]), prompt, "roll for it", category)
        is_unattended = self.sitting.auto and not self.sitting.is_dialogue
        if pick is None and is_unattended and slots_left <= self._slots_asked_for():
            # `--auto` decides only the rest, so it does not let the dice crowd out what was asked for.
            return self.offered(self.among(()), prompt, "roll for it")
        return pick

    def _slots_asked_for(self) -> int:
        slots = {row.name: row.slots for row in self.rows}
        wanted = (
            same(typed, slots) or next(iter(starting(typed, slots)), "")
            for typed in self.sitting.waiting(self.kind)
        )
        return sum(slots.get(name, 0) for name in wanted)

    def _d10(self, category: str, notes: list[str]) -> Pick | None:
        rows = [row for row in self.rows if row.category == category]
        if not rows:
            raise Refusal(
                f"No {self.kind} is in the category {category}. Load tables whose categories agree."
            )
        try:
            face = self.sitting.roll(10, f"a {self.kind} from {category}")
        except Refusal as refusal:
            if not (chosen := self.sitting.waiting(self.kind)):
                raise
            passed_over = f"It is rolled because {listed(chosen, 'or')} is not in that category."
            raise Refusal(f"{refusal} {passed_over}") from refusal
        row = rolled(rows, face, "d10_lo", "d10_hi")
        if objection := self.objection(row):
            notes.append(f"{face} → {row.name} {objection}, so again")
            return None
        return Pick(row, f"{face} on the d10")

    def _named(self, name: str, category: str) -> Listed:
        """The listed one, or else one of the player's own, which fills one slot."""
        known = {row.name: row for row in self.rows}
        row = known.get(name) or Listed.model_construct(category=category, name=checked_name(name), slots=1)
        if objection := self.objection(row):
            raise Refusal(f"{name} {objection}. Choose another {self.kind}.")
        query_near_miss(self.sitting.draft, name, known)
        return row

    def _exhausted(self) -> Refusal:
        return Refusal(
            f"The tables have no {self.kind} left to roll. Choose one with --choose {self.kind}=NAME."
        )


def objection_to(name: str, slots: int, held: Collection[str], slots_left: int) -> str | None:
    if same(name, held) is not None:
        return "is on the sheet already"
    return f"fills {slots} slots" if slots > slots_left else None


def query_near_miss(draft: Draft, name: str, known: Collection[str]) -> None:
    """Any name is allowed, but one that is nearly on the list is more likely a slip."""
    if name not in known and (
        near := starting(name, known) or get_close_matches(name.title(), known, 1, 0.8)
    ):
        draft.warn(f"{name} is not on the list, and is kept as typed. Was it {listed(near, 'or')}?")
