"""Phases 4 to 6: specialties, Stamina with the background, and Determination with the aspects."""

from ledger.aggregates import character as sheet
from ledger.aggregates.events.creation import GenerationStepTaken
from ledger.aggregates.events.generation import ScoresFigured, SlotsCounted, TraitGained
from ledger.aggregates.generation import COUNT
from ledger.errors import Refusal
from ledger.games.icons import sheet as icons
from ledger.games.icons.approve import warn_of_gaps
from ledger.games.icons.generation.abilities import origins_of
from ledger.games.icons.generation.powers import REPEATED_SLOTS, SLOTS_LEFT
from ledger.games.shared.advancing import refuse_above
from ledger.games.shared.creation.creator import Creator, already_held
from ledger.games.shared.vocabulary import TRAITS
from ledger.inputs import checked_name
from ledger.names import counted, same
from rules.icons import settings
from rules.icons.scores import HIGHEST_SPECIALTY, MOST_ASPECTS
from rules.icons.specialties import SPECIALTIES, SPECIALTY_COUNT

_PICKS_LEFT = COUNT["specialties"]
_BLANKS = {"background": "Where does the hero come from?", "description": "What does the hero look like?"}
_STOCK_QUALITIES = (
    "Never gives up",
    "Protects the neighborhood",
    "Always has a plan",
    "Keeps every promise",
    "First through the door",
    "Sees the best in people",
)
"""For when the ledger chooses, since a hero must have one."""


def count_specialties(creator: Creator) -> None:
    count = creator.roll_on(SPECIALTY_COUNT, "count", "counts", "specialties").count
    extra = sum(origin.specialties for origin in origins_of(creator))
    creator.hero.set(_PICKS_LEFT, count + extra)
    creator.record(SlotsCounted(counts={"specialty": count + extra}, from_origin=extra))


def choose_specialties(creator: Creator) -> None:
    """Each pick is a new specialty, or one more level of one."""
    hero, rows = creator.hero, creator.rules.table(SPECIALTIES)
    needs_field = {row.specialty: row.needs_field for row in rows}
    while (left := hero.get(_PICKS_LEFT)) > 0:
        held = hero.all(sheet.SPECIALTY)
        options = list(dict.fromkeys([*needs_field, *map(icons.plain_name, held)]))
        whole = [
            name for name, needs in needs_field.items() if not needs and held.get(name, 0) < HIGHEST_SPECIALTY
        ]
        prompt = f"Choose a specialty, or one again to raise it ({counted(left, 'pick')} left)."
        if "=" in (
            typed := checked_name(creator.choose("specialty", prompt, options, free_text=True, auto=whole))
        ):
            raise Refusal("pick-with-level", "Each pick is one level. Choose it again to raise it.")
        name = same(typed, held) or icons.listed_specialty(creator.draft, typed)
        if name not in held and needs_field.get(name):
            field = creator.offer("field", f"{name} in which field?", otherwise="say later", free_text=True)
            name = checked_name(f"{name} ({field})") if field else name
            name = same(name, held) or name
        refuse_above(HIGHEST_SPECIALTY, name, held.get(name, 0) + 1)
        hero.add(sheet.SPECIALTY[name], 1)
        hero.add(_PICKS_LEFT, -1)
        creator.record(TraitGained(kind="specialty", name=name, level=held.get(name, 0) + 1))


def background_and_stamina(creator: Creator) -> None:
    creator.fill_blanks(_BLANKS)
    creator.record(ScoresFigured(scores={"stamina": icons.figure_stamina(creator.hero)}))


def determination(creator: Creator) -> None:
    creator.record(ScoresFigured(scores={"determination": _figure_determination(creator)}))


def figure_for_now(creator: Creator) -> None:
    """Give a paused hero the scores that are known so far, so that play need not wait."""
    icons.figure_stamina(creator.hero)
    _figure_determination(creator)
    if creator.hero.changed:
        # Not `creator.record`, which would spend the dice that the paused step is holding.
        # A dialogue pauses at every question, and does not say so each time.
        figured = GenerationStepTaken if creator.is_dialogue else ScoresFigured
        creator.draft.record(creator.hero, figured(step=creator.step))


def _figure_determination(creator: Creator) -> int:
    """A slot that is still to be filled counts as the power that it will hold."""
    hero, repeats = creator.hero, creator.hero.get(REPEATED_SLOTS)
    counted_again = repeats if repeats and creator.rules.word(settings.REPEATED_POWER) == "each" else 0
    more_slots = counted_again + max(0, hero.get(SLOTS_LEFT))
    starting = icons.determination_by_formula(creator.draft, hero, more_slots)
    if change := starting - hero.get(sheet.STARTING_DETERMINATION):
        hero.set(sheet.STARTING_DETERMINATION, starting)
        hero.add(sheet.DETERMINATION, change, floor=0)
    return starting


def qualities(creator: Creator) -> None:
    if not creator.hero.all(sheet.QUALITY):
        prompt = "Name a quality: a motto, a bond or a drive that the hero can call on."
        _take(creator, "quality", creator.choose("quality", prompt, free_text=True, auto=_STOCK_QUALITIES))
    _take_more(creator, "quality", "Name another quality.")


def challenges(creator: Creator) -> None:
    _take_more(creator, "challenge", "Name a challenge: an enemy, a weakness or a burden.")
    warn_of_gaps(creator.draft, creator.hero)


def _take_more(creator: Creator, kind: str, prompt: str) -> None:
    while len(creator.hero.all(TRAITS[kind])) < MOST_ASPECTS:
        if not (typed := creator.offer(kind, prompt, otherwise="go on", free_text=True)):
            return
        _take(creator, kind, typed)
    if creator.given(kind):
        facts = {"kind": kind, "most": MOST_ASPECTS}
        raise Refusal("too-many-aspects", "A new hero takes `{kind}` at most {most} times.", **facts)


def _take(creator: Creator, kind: str, typed: str) -> None:
    if same(aspect := checked_name(typed), creator.hero.all(TRAITS[kind])) is not None:
        raise already_held(creator.hero, kind, aspect)
    creator.hero.set(TRAITS[kind][aspect], 1)
    creator.record(TraitGained(kind=kind, name=aspect))
