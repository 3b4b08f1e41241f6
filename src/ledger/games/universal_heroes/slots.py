"""Spending a rolled Normal's quirk points, and filling their talent and contact slots."""

from ledger.aggregates import character as sheet
from ledger.aggregates.events.creation import Throw
from ledger.aggregates.events.generation import LeftUnspent, SlotsCounted, TraitGained
from ledger.aggregates.generation import COUNT, OPEN_CONTACTS
from ledger.errors import Refusal
from ledger.games.faserip.creation import TraitDice, objection_to, unfilled
from ledger.games.shared.creation.creator import Creator, rerolls
from ledger.games.shared.vocabulary import TRAITS
from ledger.games.universal_heroes.traits import Priced, base_costs, priced
from ledger.names import counted, same
from rules.marvel.lists import Listed
from rules.tables import rolled
from rules.universal_heroes import traits
from rules.universal_heroes.settings import QUIRK_POINTS

_BALANCE = COUNT["quirk points won less spent"]
_LEVELS = "Add =2 or =3 for a level."


def roll_counts(creator: Creator) -> None:
    counts = {
        kind: getattr(creator.roll_on(traits.COUNTS, plural, "counts", plural), plural) + traits.EXTRA_SLOTS
        for kind, plural in (("talent", "talents"), ("contact", "contacts"))
    }
    for kind, count in counts.items():
        creator.hero.set(unfilled(kind), count)
    creator.record(SlotsCounted(counts=counts))


def spend_quirk_points(creator: Creator) -> None:
    """Flaws come first, as they pay for quirks. A pause among the quirks lets more flaws be added."""
    hero, points = creator.hero, creator.rules.number(QUIRK_POINTS) + creator.hero.get(_BALANCE)
    for kind, sign in (("flaw", 1), ("quirk", -1)):
        while answer := _next_quirk(creator, kind, points):
            quirk = _priced(creator, kind, answer)
            if (left := points + sign * quirk.cost) < 0:
                raise Refusal(
                    "too-few-quirk-points",
                    "{name} costs {cost}, and {hero} has {left} left. A flaw grants more.",
                    name=quirk.name,
                    cost=counted(quirk.cost, "quirk point"),
                    hero=hero.name,
                    left=points,
                )
            quirk.take(hero)
            hero.add(_BALANCE, left - points)
            creator.record(TraitGained(kind=kind, name=quirk.name, level=quirk.level, left=(points := left)))
    if points:
        creator.record(LeftUnspent(kind="quirk", count=points))


def _next_quirk(creator: Creator, kind: str, points: int) -> str | None:
    if kind == "quirk" and points == 0 and not creator.given(kind):
        return None
    costs = _untaken(creator, kind)
    if kind == "flaw":
        prompt, within_reach = "Take a flaw, for more quirk points?", list(costs)
    else:
        prompt = f"Take a quirk? {counted(points, 'point')} to spend."
        within_reach = [name for name, cost in costs.items() if cost <= points]
    auto = within_reach if kind == "quirk" else ()
    answer = creator.offer(kind, f"{prompt} {_LEVELS}", [*costs, "roll"], free_text=True, auto=auto)
    if answer in costs:
        creator.cite(traits.QUIRKS)
    rolls = (_rolled_quirk(creator, kind, within_reach) for _ in rerolls(kind))
    return next(filter(None, rolls)) if answer == "roll" else answer


def _rolled_quirk(creator: Creator, kind: str, within_reach: list[str]) -> str | None:
    """None if it can't be taken."""
    category = creator.roll_on(traits.QUIRK_TYPES, "category", "quirks:type", kind).category
    rows = [row for row in creator.cite(traits.QUIRKS) if (row.kind, row.category) == (kind, category)]
    options = [row.name for row in rows if row.name in within_reach]
    if not any(row.roll_lo for row in rows):
        prompt = f"The {kind} is {category} (stand-in). That type's own table is lost, so name one."
        return creator.choose(kind, prompt, options, free_text=True)
    name = rolled(rows, face := creator.roll(100, f"quirks:{kind}", category)).name
    creator.throws.append(Throw(face, "name", name))
    return name if name in options else None


def fill_talents(creator: Creator) -> None:
    while left := creator.hero.get(unfilled("talent")):
        prompt = f"Which talent? {counted(left, 'slot')} left. {_LEVELS}"
        answer = creator.offer("talent", prompt, _untaken(creator, "talent"), "roll one", free_text=True)
        _fill(creator, _priced(creator, "talent", answer) if answer else _rolled_talent(creator, left), left)
    _refuse_more(creator, "talent")


def _rolled_talent(creator: Creator, left: int) -> Priced:
    draft, hero, held = creator.draft, creator.hero, creator.hero.all(sheet.TALENT)

    def objection(row: Listed) -> Refusal | None:
        return objection_to(hero, "talent", row.name, priced(draft, "talent", row.name).cost, held, left)

    dice = TraitDice(creator, "talent", traits.TALENT_CATEGORIES, traits.TALENTS, objection)
    return priced(draft, "talent", dice.roll().name)


def fill_contacts(creator: Creator) -> None:
    while left := creator.hero.get(unfilled("contact")):
        prompt = f"Which contact? {counted(left, 'slot')} left. {_LEVELS}"
        roll = ["roll"] if (names := _untaken(creator, "contact")) else []
        options = [*names, *roll]
        answer = creator.offer("contact", prompt, options, "let the rest float", free_text=True, auto=roll)
        if answer is None:
            creator.hero.set(OPEN_CONTACTS, left)
            creator.record(LeftUnspent(kind="contact", count=left))
            return
        is_rolled = answer == "roll"
        while is_rolled and answer not in names:
            answer = creator.roll_on(traits.CONTACTS, "name", "contacts").name
        _fill(creator, _priced(creator, "contact", answer), left)
    _refuse_more(creator, "contact")


def _untaken(creator: Creator, kind: str) -> dict[str, int]:
    held = creator.hero.all(TRAITS[kind])
    return {name: cost for name, cost in base_costs(creator.draft, kind).items() if same(name, held) is None}


def _priced(creator: Creator, kind: str, answer: str) -> Priced:
    """`Guns`, or with a level, `Guns=2`."""
    name, equals, level = answer.rpartition("=")
    return priced(creator.draft, kind, name, level or " ") if equals else priced(creator.draft, kind, answer)


def _fill(creator: Creator, trait: Priced, left: int) -> None:
    if objection := objection_to(creator.hero, trait.kind, trait.name, trait.cost, (), left):
        raise objection
    trait.take(creator.hero)
    creator.hero.add(unfilled(trait.kind), -trait.cost)
    creator.record(TraitGained(kind=trait.kind, name=trait.name, level=trait.level, left=left - trait.cost))


def _refuse_more(creator: Creator, kind: str) -> None:
    if extra := creator.choices.under(kind):
        facts = {"hero": creator.hero.name, "kind": kind, "typed": extra[0]}
        raise Refusal("no-slot-left", "{hero} has no {kind} slot left for '{typed}'. Choose fewer.", **facts)
