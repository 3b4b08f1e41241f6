"""The slots for powers, talents and contacts: counting them, buying more, and finding what fills one."""

from collections.abc import Collection, Sequence

from ledger.aggregates import character as sheet
from ledger.aggregates.events.generation import SlotBought, SlotsCounted
from ledger.aggregates.generation import MEMO
from ledger.engine import Character
from ledger.games.faserip.creation import TraitDice, unfilled
from ledger.games.faserip.sheet import query_name, starting_number
from ledger.games.shared.creation.creator import Creator
from ledger.inputs import checked_name
from ledger.names import counted, listed, same, starting
from rules.faserip.ranks import Rank
from rules.marvel.generation.origins import MUTANT, NORMAL
from rules.marvel.generation.settings import CHOICE, MUTANT_POWER_CAP
from rules.marvel.generation.traits import PRICES, SPECIAL_COUNTS, Slots, after_buying, can_buy
from rules.marvel.house.switches import KARMA_CODES
from rules.marvel.lists import Listed

PREVIOUS_POWER = MEMO["previous power"]
"""The power just taken, which may decide the next one. Blank after a bonus power, so that none chain."""


def _slots(hero: Character, kind: str) -> Slots:
    return Slots(hero.get(unfilled(kind)), hero.get(unfilled(f"most {kind}")))


def roll_counts(creator: Creator) -> None:
    rules, hero = creator.rules, creator.hero
    if (origin := hero.get(sheet.ORIGIN)) == NORMAL:
        return
    rows = {
        kind: creator.roll_on(SPECIAL_COUNTS, f"{kind}s_initial", "counts", f"{kind}s") for kind in PRICES
    }
    if has_code := hero.has(sheet.CODE):
        rules.applies(KARMA_CODES)
    at_five = origin == MUTANT and rules.word(MUTANT_POWER_CAP) == "five"
    counts, most = {}, {}
    for kind, row in rows.items():
        counts[kind], most[kind] = row.slots(kind, origin, has_code=has_code, cap_at_five=at_five)
        hero.set(unfilled(kind), counts[kind])
        hero.set(unfilled(f"most {kind}"), most[kind])
    creator.record(SlotsCounted(counts=counts, most=most))


def offer_extras(creator: Creator) -> None:
    hero = creator.hero
    if hero.has(PREVIOUS_POWER):
        creator.forgo(["buy"], "too-late-to-buy")
        return
    while kind := _wanted(creator, Rank.of(before := hero.get(sheet.RESOURCES))):
        after = starting_number(creator.draft, after_buying(kind, _slots(hero, kind), Rank.of(before)))
        hero.set(sheet.RESOURCES, after)
        hero.add(unfilled(kind), 1)
        creator.record(SlotBought(kind=kind, before=before, after=after))


def _wanted(creator: Creator, resources: Rank) -> str | None:
    within_reach = [kind for kind in PRICES if can_buy(kind, _slots(creator.hero, kind), resources)]
    if creator.given("buy"):
        # One that is out of reach is then refused by the rule that it breaks.
        return creator.offer("buy", "Buy what?", list(PRICES))
    prices = listed(f"a {kind} costs {counted(PRICES[kind], 'rank')}" for kind in within_reach)
    prompt = f"Buy an extra slot? Resources are {resources.word}; {prices}."
    return creator.offer("buy", prompt, within_reach) if within_reach else None


class Picker(TraitDice):
    """Finds the power or talent for one slot: a category, and then a choice or a d10."""

    @property
    def rows(self) -> dict[str, Listed]:
        return {row.name: row for row in self.creator.rules.table(self.table)}

    def for_slot(self, slots_left: int, only: Collection[str] = ()) -> Listed:
        """With `only`, a roll outside those categories gives way to a choice within them."""
        is_free = self.creator.rules.word(CHOICE) == "free"
        pick = self.offered(self.among(only), f"Choose any {self.kind}.", "roll one") if is_free else None
        categories = self.roll_categories()
        while not pick:
            category = next(categories)
            if only and category not in only:
                prompt = f"That is {category}, but one {self.kind} must be from {' or '.join(only)}. Which?"
                return self.required(self.among(only), prompt)
            pick = (None if is_free else self._chosen_in(category, slots_left)) or self.roll_in(category)
        return pick

    def among(self, categories: Collection[str] = ()) -> list[Listed]:
        """Those that the character may take, from these categories or, given none, from all."""
        rows = [row for row in self.rows.values() if not categories or row.category in categories]
        return [row for row in rows if not self.objection(row)]

    def offered(
        self, rows: Sequence[Listed], prompt: str, otherwise: str, category: str = ""
    ) -> Listed | None:
        if doubles := [row.name for row in rows if row.slots > 1]:
            prompt += f" Two slots: {listed(doubles)}."
        names = [row.name for row in rows]
        name = self.creator.offer(self.kind, prompt, names, otherwise, free_text=True, elsewhere=self.rows)
        return self._named(name, category) if name else None

    def required(self, rows: Sequence[Listed], prompt: str, *, free_text: bool = True) -> Listed:
        names = [row.name for row in rows]
        name = self.creator.choose(self.kind, prompt, names, free_text=free_text, elsewhere=self.rows)
        return self._named(name, rows[0].category if rows else "")

    def _chosen_in(self, category: str, slots_left: int) -> Listed | None:
        creator, kind = self.creator, self.kind
        again = f"That {kind} can't be taken, so the new one" if creator.throws[1:] else f"The next {kind}"
        prompt = f"{again} is from {category}. Which one?"
        pick = self.offered(self.among([category]), prompt, "roll for it", category)
        if (
            pick is None
            and creator.auto
            and not creator.is_dialogue
            and slots_left <= self._slots_asked_for()
        ):
            # The ledger decides only the rest, so it does not let the dice crowd out what was asked for.
            return self.offered(self.among(), prompt, "roll for it")
        return pick

    def _slots_asked_for(self) -> int:
        rows, typed = self.rows, self.creator.choices.under(self.kind)
        wanted = (same(each, rows) or next(iter(starting(each, rows)), None) for each in typed)
        return sum(rows[name].slots for name in wanted if name)

    def _named(self, name: str, category: str) -> Listed:
        """The listed one, or else one of the player's own, which fills one slot."""
        if not (row := self.rows.get(name)):
            row = Listed.model_construct(category=category, name=checked_name(name), slots=1)
        if objection := self.objection(row):
            raise objection
        query_name(self.creator.draft, name, self.rows)
        return row
