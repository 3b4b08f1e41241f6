"""What making a character has in common in the two games."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from ledger.aggregates import character as sheet
from ledger.aggregates.events.creation import Throw
from ledger.aggregates.events.generation import BlankFilled
from ledger.aggregates.fields import Field
from ledger.aggregates.generation import COUNT
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.rating import rating
from ledger.games.shared.creation.creator import Creator, Step, already_held, rerolls
from ledger.games.shared.vitality import set_ability
from ledger.names import listed, same
from rules.faserip import scores
from rules.faserip.ranks import Rank
from rules.faserip.scores import FASERIP, MENTAL
from rules.marvel.generation.traits import Category
from rules.marvel.lists import Listed
from rules.tables import Table, rolled

_BLANKS = {
    "real-name": "What is {}'s real name?",
    "appearance": "What does {} look like?",
    "background": "What is {}'s story?",
}


def _fill_blanks(creator: Creator) -> None:
    is_told = creator.fill_blanks({key: prompt.format(creator.hero.name) for key, prompt in _BLANKS.items()})
    creator.record(BlankFilled(blank="story" if is_told else "no-story"))


BACKGROUND = Step("background", _fill_blanks, closes=tuple(_BLANKS))


def ability_numbers(hero: Character) -> dict[str, int]:
    return {ability: hero.get(sheet.ABILITY[ability]) for ability in FASERIP}


def ability_ranks(hero: Character) -> dict[str, Rank]:
    return {ability: Rank.of(number) for ability, number in ability_numbers(hero).items()}


def bought_number(draft: Draft, score: str, typed: str) -> int:
    if (number := rating(draft, typed)) < 1:
        raise Refusal("under-feeble", "{score} is at least Feeble.", score=score.title())
    return number


def set_scores(hero: Character) -> dict[str, int]:
    numbers = list(ability_numbers(hero).values())
    health, karma = scores.health(numbers), scores.karma(numbers)
    hero.set(sheet.MAX_HEALTH, health)
    hero.set(sheet.HEALTH, health)
    hero.set(sheet.KARMA, karma)
    return {"health": health, "karma": karma}


def change_ability(draft: Draft, hero: Character, ability: str, number: int) -> None:
    """Scores that are already on the sheet move by as much, so whatever happened in play stands."""
    rise = number - hero.get(sheet.ABILITY[ability])
    set_ability(draft, hero, ability, number)
    if rise and ability in MENTAL and hero.has(sheet.MAX_HEALTH):
        hero.add(sheet.KARMA, rise, floor=0)


def set_popularity(hero: Character, popularity: int, identity: str | None) -> None:
    hero.set(sheet.POPULARITY, popularity)
    if identity:
        hero.set(sheet.IDENTITY, identity)
    if identity == "secret":
        hero.set(sheet.CIVILIAN_POPULARITY, max(0, popularity))


def unfilled(kind: str) -> Field[int]:
    return COUNT[f"{kind} slots"]


def objection_to(
    hero: Character, kind: str, name: str, slots: int, held: Collection[str], left: int
) -> Refusal | None:
    if same(name, held) is not None:
        return already_held(hero, kind, name)
    if slots <= left:
        return None
    facts = {"hero": hero.name, "name": name, "slots": slots, "left": left}
    return Refusal("too-few-slots", "{name} fills {slots} slots, and {hero} has {left} left.", **facts)


@dataclass(frozen=True)
class TraitDice:
    """Rolling a power or a talent: a d100 for its category, and then a d10."""

    creator: Creator
    kind: str
    categories: Table[Category]
    table: Table[Listed]
    objection: Callable[[Listed], Refusal | None]
    """Why this character can't take one now."""

    def roll(self) -> Listed:
        return next(filter(None, map(self.roll_in, self.roll_categories())))

    def roll_categories(self) -> Iterator[str]:
        for _ in rerolls(self.kind):
            yield self.creator.roll_on(self.categories, "category", f"{self.kind}s:category").category

    def roll_in(self, category: str) -> Listed | None:
        """None if it can't be taken."""
        creator, facts = self.creator, {"kind": self.kind, "category": category, "table": self.table.name}
        if not (rows := [row for row in creator.cite(self.table) if row.category == category]):
            raise Refusal("empty-category", "The table {table} has no {kind} in {category}.", **facts)
        try:
            face = creator.roll(10, f"{self.kind}s", category)
        except Refusal as refusal:
            if not (chosen := creator.choices.under(self.kind)):
                raise
            raise Refusal(
                "choice-passed-over",
                "{cause} It is rolled because {chosen} is not in that category.",
                cause=str(refusal),
                chosen=listed(chosen, "or"),
            ) from refusal
        objection = self.objection(row := rolled(rows, face, "d10_lo", "d10_hi"))
        creator.throws.append(Throw(face, "name", row.name, objection=objection.code if objection else None))
        return None if objection else row
