from ledger.aggregates.events import generation
from ledger.aggregates.events.creation import GenerationStepTaken, Throw
from ledger.names import counted, listed
from ledger.reports.wording.creation import adjustments, scores
from ledger.reports.wording.phrases import Phrase, Sentence, Voice, by, either
from ledger.reports.wording.sheets import in_the_suit

_RESULTS = {"level": "level {}", "rank_shift": "{:+}", "column_shift": "{:+}"}
_OBJECTIONS = {
    "trait-held": " is on the sheet already, so again",
    "too-few-slots": " fills too many slots, so again",
    "student-alone": " allows no other talent, so again",
    "no-slot-for-profession": " leaves no slot for a science or a profession, so again",
}
_ORIGINS = {
    "altered-human": "{who} is an altered human.",
    "mutant": "{who} is a mutant.",
    "hi-tech": "{who} is a Hi-Tech wonder.",
    "robot": "{who} is a robot.",
    "alien": "{who} is an alien.",
    "normal": "{who} is a normal human.",
    "none": "{who} takes no origin.",
}
_SCORES = {
    "": "{who}'s scores are figured from what is known so far.",
    "karma": "{who}'s Health and Karma are added up.",
    "mental-health": "{who}'s four scores are added up.",
    "stamina": "{who}'s Stamina is settled.",
    "determination": "{who}'s starting Determination is settled.",
}
"""By the last of them."""
_FORMULAS = {
    "stamina": "Strength + Willpower: {number}",
    "determination": "6, less powers and abilities above 6, and at least 1: {number}",
}
_RISES = {
    "choice": "{who} raises {trait:title}.",
    "gamble": "{who} gambles on {trait:title}.",
    "origin": "{who}'s origin raises {trait:title}.",
    "repeat": "{who} rolls {trait} again, and it grows stronger.",
}
_REROLLS = {
    "second-of-type": "{who} rerolls a second {name} power.",
    "second": "{who} rerolls a second {name}.",
    "too-large": "{name} needs two slots, so {who} rolls again.",
}
_UNSPENT = {
    "quirk": "{who} leaves quirk points unspent.",
    "contact": "{who} keeps floating contacts.",
    "boost": "{who} has nothing that the origin can raise.",
}
_UNITS = {"quirk": "{count:#point}", "contact": "{count:#slot}", "boost": ""}
_BLANKS = {
    "code": "{who} lives by the {answer:words}'s code.",
    "ultimate-skill": "{who}'s ultimate skill is {answer}.",
    "story": "{who}'s story is written down.",
    "no-story": "{who}'s story is left to be told.",
}
_PLURALS = {"specialty": "specialties"}


def _throw(throw: Throw) -> str:
    roll = throw.roll if isinstance(throw.roll, int) else listed(map(str, throw.roll))
    column = f" on {'column ' * isinstance(throw.column, int)}{throw.column}" if throw.column else ""
    result = _RESULTS.get(throw.gives, "{}").format(throw.result)
    return f"{roll}{column} → {result}{_OBJECTIONS.get(throw.objection or '', '')}"


def _throws(event: GenerationStepTaken, say: Voice) -> str:
    return ", ".join(map(_throw, event.throws))


def _step(text: Phrase, first: Phrase = "", last: Phrase = "", *, throws: Phrase = _throws) -> Sentence:
    """Its detail gives the step's workings, between what comes `first` and `last`."""

    def detail(event: GenerationStepTaken, say: Voice) -> str:
        tables = listed(f"{source} table {name}" for name, source in event.lost_tables.items())
        thrown = ", ".join(filter(None, (say(throws), tables and f"from {tables}")))
        return "; ".join(filter(None, (say(first), thrown, *adjustments(event.adjustments, say), say(last))))

    return Sentence(text, detail)


def _origin(event: generation.OriginSettled, say: Voice) -> str:
    phrase = _ORIGINS.get(event.origin, "{who}'s origin is {origin:title}[: both {both:and}].")
    return say(phrase, both=[origin.title() for origin in event.doubled])


def _by_ability(event: GenerationStepTaken, say: Voice) -> str:
    """A column that all of them share is given once."""
    columns = {each.column for each in event.throws}
    shared = columns.pop() if len(columns) == 1 else None
    said = (f"{each.of} {_throw(each._replace(column=None) if shared else each)}" for each in event.throws)
    return say("[column {shared}: ]{said:commas}", shared=shared, said=list(said))


def _swap(event: generation.AbilitiesSwapped, say: Voice) -> str:
    phrase = "{who} swaps {pair:and}." if event.pair else "{who} keeps the abilities as they fell."
    return say(phrase, pair=[ability.title() for ability in event.pair])


def _rise(event: generation.ScoreRaised, say: Voice) -> str:
    has_levels = event.cause in ("origin", "repeat")
    return say("{before} → {after}" if has_levels else "{before:rank} → {after:rank}")


def _figured(event: generation.ScoresFigured, say: Voice) -> str:
    return say(_SCORES[next(reversed(event.scores), "")])


def _formula(event: generation.ScoresFigured, say: Voice) -> str:
    worked = (say(_FORMULAS[name], number=each) for name, each in event.scores.items() if name in _FORMULAS)
    return next(worked, scores(event.scores))


def _popularity(event: generation.PopularitySettled, say: Voice) -> str:
    (_, base), *others = event.items.items()
    modifiers = "".join(f", {item.replace('-', ' ')} {points:+}" for item, points in others)
    return f"Popularity {sum(event.items.values())}" + (modifiers and f": base {base}{modifiers}")


def _counted(event: generation.SlotsCounted, say: Voice) -> str:
    kinds = [_PLURALS.get(kind, f"{kind}s") for kind in event.counts]
    phrase = "{who}'s {kinds:and} are counted." if kinds[1:] else "{who}'s number of {kinds:and} is rolled."
    return say(phrase, kinds=kinds)


def _counts(event: generation.SlotsCounted, say: Voice) -> str:
    return ", ".join(
        f"{throw.roll} → {counted(count, kind, _PLURALS.get(kind, ''))}"
        + (f" of at most {event.most[kind]}" if event.most.get(kind, 0) > count else "")
        for throw, (kind, count) in zip(event.throws, event.counts.items(), strict=True)
    )


def _gained(event: generation.TraitGained, say: Voice) -> str:
    if event.kind == "power" and event.rank is None:
        bonus = "{who} takes {name} as a bonus power[, in place of {replaces}]."
        return say(bonus if event.bonus_from else "{who} has {name}.")
    phrases = {
        "specialty": "{who} improves {name}." if event.level > 1 else "{who} takes up {name}.",
        **dict.fromkeys(("quirk", "flaw"), "{who} has the {kind} {name}."),
        **dict.fromkeys(("quality", "challenge"), '{who} has the {kind} "{name}".'),
    }
    return say(phrases.get(event.kind, "{who} gains the {kind} {name}."))


def _strength(event: generation.TraitGained, say: Voice) -> str:
    if event.rank is not None:
        return say("{rank:rank}" if event.rank else "no rank")
    is_thrown = any(each.gives == "level" for each in event.throws)
    return say("level {level}") if (event.level > 1 or event.kind == "power") and not is_thrown else ""


def _trait_notes(event: generation.TraitGained, say: Voice) -> str:
    is_rolled = any(each.gives == "name" and not each.objection for each in event.throws)
    is_chosen = not is_rolled and event.kind not in ("specialty", "quality", "challenge")
    notes = [
        "a bonus from {bonus_from:title}" if event.bonus_from else "chosen" * is_chosen,
        "[includes {includes:and}]",
        "against one form of attack, yet to be named" * event.attack_unnamed,
        "{slots} slots" * (event.slots > 1),
    ]
    if event.left is not None:
        notes.append("{left:#quirk point} left" if event.kind in ("quirk", "flaw") else "{left:#slot} left")
    return "; ".join(filter(None, map(say, notes)))


def _contacts(event: generation.ContactsNamed, say: Voice) -> str:
    named = "{who} can call on {contacts:and}" if event.contacts else "{who} starts with no contact named"
    return say(named + ", and is an outcast" * event.outcast + ".")


def _sources(event: generation.SourcesDeclared, say: Voice) -> str:
    carried = [power for power, source in event.sources.items() if source == "equipment"]
    if len(carried) == len(event.sources):
        return say("{who}'s powers all come from equipment.")
    some = "{who} needs equipment for {carried:and}; the rest is inborn."
    return say(some if carried else "{who}'s powers are all inborn.", carried=carried)


SENTENCES = {
    generation.OriginSettled: _step(_origin),
    generation.AbilitiesRolled: _step(
        either("alter_ego", "{who}'s alter ego is rolled.", "{who}'s abilities are rolled."),
        throws=_by_ability,
    ),
    generation.AbilitiesSwapped: _swap,
    generation.CharacterDiscarded: _step("{who} is discarded, and begun again.", "abilities total {total}"),
    generation.ScoreRaised: _step(by("cause", _RISES), last=_rise),
    generation.ScoresFigured: _step(_figured, _formula),
    generation.ResourcesSettled: _step(
        "{who}'s Resources are settled.", either("throws", "{rank:rank}", "{rank:rank}, unrolled")
    ),
    generation.PopularitySettled: _step(
        either("identity", "{who} has a {identity} identity.", "{who}'s Popularity is settled."), _popularity
    ),
    generation.SlotsCounted: _step(_counted, last="[origin {from_origin:+}]", throws=_counts),
    generation.SlotBought: _step("{who} pays for one more {kind}.", "Resources {before:rank} → {after:rank}"),
    generation.TraitGained: _step(_gained, _strength, _trait_notes),
    generation.PowerRerolled: _step(by("cause", _REROLLS)),
    generation.LeftUnspent: Sentence(by("kind", _UNSPENT), by("kind", _UNITS)),
    generation.ContactsNamed: _step(_contacts, "[{left_open:#slot} left open]"),
    generation.LimitationAccepted: _step("{who} accepts a limitation on {powers:and}.", "{limitation}"),
    generation.SourcesDeclared: _sources,
    generation.SuitBuilt: Sentence("{who}'s powers are built into a battlesuit.", in_the_suit),
    generation.BlankFilled: by("blank", _BLANKS),
    generation.GenerationCompleted: "{who} is ready to play.",
}
