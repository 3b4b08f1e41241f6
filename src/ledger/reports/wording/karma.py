from collections.abc import Callable
from typing import Any, cast

from ledger.aggregates.character import CIVILIAN_POPULARITY, DETERMINATION, KARMA, POPULARITY
from ledger.aggregates.events import karma
from ledger.names import listed
from ledger.reports.wording.phrases import Phrase, Sentence, Voice, by

_CAUSES = {
    "natural-100": " for a natural 100",
    "rebuilding": " in the rebuilding",
    "immortality": " and their fund, as an immortal who will return",
}
_KARMA_USES = {
    "roll": "the roll",
    "holding-back": "holding back",
    "stunt": "a power stunt",
    "staying-alive": "staying alive",
}
_MOVES = {
    "banked": "{who} banks [{points} ]Karma toward {purpose} advancement.",
    "given": "{who} gives [{points} ]{currency} to {other:name}.",
    "received": "{who} has it from {other:name}.",
    "share-taken": "{who} leaves {other:name}[ with {points} {currency}].",
    "share-paid": "{who} pays {other:name}'s share.",
}
_DETERMINATION_DEEDS = {
    "compel": (" when {} is compelled", "an aspect"),
    "impose": (" when {} is imposed", "a temporary aspect"),
    "advantage": (" for {} that a villain has", "an advantage"),
    None: ("", ""),
}
_DETERMINATION_USES = {
    "retcon": "retcons the story",
    "recover": "digs deep to recover",
    "refuse-compel": "refuses a compel",
    "focused-effort": "makes a focused effort[ with {trait}]",
    "determined-effort": "makes a determined effort",
    "hold-on": "holds on for another page",
    "stunt": "performs a stunt",
    None: "spends Determination",
}
_IMPROVEMENTS = {
    "ability": "improves {trait:title}",
    "ability-move": "improves {trait:title} at a cost in {traded:title}",
    "ability-swap": "swaps {trait:title} and {traded:title}",
    "power": "improves {trait}",
    "new-power": "gains the power {trait}",
    "specialty": lambda event, say: say("improves {trait}" if event.old else "takes up {trait}"),
    "specialty-trade": "trades {traded} for {trait}",
    "aspect": 'gains the {kind} "{trait}"',
    "aspect-rewrite": 'rewrites "{traded}" as "{trait}"',
    "challenge-drop": 'overcomes the challenge "{trait}"',
    "determination": "grows more determined",
    **dict.fromkeys(
        ("stunt", "extra", "extra-trade"),
        'makes "{trait}" a permanent {kind} of {owner}[, in place of "{traded}"]',
    ),
}
_POOL_CHANGES = {
    "formed": "The pool {who} is formed.",
    "joined": "{who} joins {other:name}.",
    "led": "{other:name} leads {who}.",
    "stepped-down": "{other:name} no longer leads {who}.",
    "dissolved": "{who} is dissolved.",
    None: "",
}


def _counting(
    phrase: Callable[[Any, Voice, str], str], detail: Phrase = "", fact: str = "amount"
) -> Sentence:
    """For a phrase that takes the event's number as `points`. A glimpse is given none."""
    return Sentence(
        lambda event, say: phrase(event, say, f"{abs(getattr(event, fact) or 0):,}"),
        detail,
        glimpse=lambda event, say: phrase(event, say, ""),
    )


def _deed(deed: karma.Deed, labels: dict[str, str], say: Voice) -> str:
    label = {"negative-popularity": "trading on infamy", **labels}.get(deed.deed, deed.deed.replace("-", " "))
    if deed.robot:
        return "destroying a robot, which costs nothing"
    if deed.foes is not None:
        return f"{label} {listed(map(say.name_of, deed.foes)) or 'a foe'}"
    return label + f" (x{deed.count})" * (deed.count > 1)


def _awarded(event: karma.KarmaAwarded, say: Voice, points: str) -> str:
    if event.member and event.percent is None:
        return say(
            "{who} loses {member:name}'s share."
            if event.cause
            else "{who} bears the rest of {member:name}'s loss."
        )
    if event.percent:
        points = "all their" if event.percent == -100 else f"{abs(event.percent)}% of their"
    deeds = [_deed(each, event.labels, say) for each in event.deeds]
    return say(
        "{who} {verb} [{points} ]Karma{cause}"
        + (" through {member:name}." if event.member else "[ for {deeds:and}]."),
        verb="loses" if (event.amount or event.percent or 0) < 0 else "earns",
        points=points,
        cause=_CAUSES.get(event.cause or "", ""),
        deeds=deeds,
    )


def _reckoning(event: karma.KarmaAwarded, say: Voice) -> str:
    sharing = say("[{shared} shared by {ways}][, remainder {left} dropped]", left=event.shared % event.ways)
    rate = f"at {event.rate}%" * (event.rate != 100)
    return "; ".join(filter(None, (" + ".join(map(str, event.parts)), rate, sharing)))


def _spent(event: karma.KarmaSpent, say: Voice, points: str) -> str:
    spends = "{member:name} spends [{points} of ]{who}'s" if event.member else "{who} spends[ {points}]"
    return say(spends + " Karma[ on {on}].", points=points, on=_KARMA_USES.get(event.use or "", event.on))


def _moved(event: karma.KarmaMoved, say: Voice, points: str) -> str:
    currency = DETERMINATION if DETERMINATION.key in event.changes else KARMA
    return say(_MOVES[event.move or "banked"], points=points, currency=currency.label)


def _determination_changed(event: karma.DeterminationChanged, say: Voice) -> str:
    if event.kind == "refreshed":
        return say("{who}'s Determination is refreshed.")
    cause, unnamed = _DETERMINATION_DEEDS[event.deed]
    cause = cause.format(f'"{event.aspect}"' if event.aspect else unnamed)
    return say(
        "{who} {verb} Determination{cause}.", verb="earns" if event.amount > 0 else "loses", cause=cause
    )


def _determination_spent(event: karma.DeterminationSpent, say: Voice) -> str:
    deed = 'uses {trait} for the stunt "{stunt}"' if event.stunt else _DETERMINATION_USES[event.use]
    deed += '[, tagging "{aspect}"]'
    return say(
        f"{{member:name}} {deed}, on the Determination of {{who}}." if event.member else f"{{who}} {deed}."
    )


def _popularity(event: karma.PopularityChanged) -> tuple[str, int]:
    """The score that changed, and by how much."""
    score = CIVILIAN_POPULARITY if CIVILIAN_POPULARITY.key in event.changes else POPULARITY
    before, after = (cast(int, each or 0) for each in event.changes[score.key])
    return score.label, after - before


def _popularity_changed(event: karma.PopularityChanged, say: Voice) -> str:
    score, change = _popularity(event)
    way = "rises" if change > 0 else "falls" if change else "is unmoved"
    return say(
        "{who}'s {score} {way}[ after {label}].", score=score, way=way, label=event.label or event.deed
    )


def _bought(event: karma.TraitAdvanced, say: Voice, points: str) -> str:
    if event.kind == "talent":
        verb = "improves at {trait}" if event.old else "learns {trait}"
    elif event.old is None:
        verb = "gains the {kind} {trait}"
    else:
        verb = "raises {trait}" if event.kind == "power" else "raises {trait:title}"
    return say("{who} " + verb + "[ for {points} Karma].", points=points)


_LIMITS = {
    "code": "only beating criminals in public earns Popularity, 1 at a time",
    "mutant": lambda event, say: f"{event.usual:+} is {_popularity(event)[1]:+} for a mutant",
    None: "",
}

SENTENCES = {
    karma.KarmaAwarded: _counting(_awarded, _reckoning),
    karma.KarmaSpent: _counting(_spent),
    karma.KarmaMoved: _counting(_moved),
    # The story tells of a log once; the statement has every line.
    karma.KarmaImported: Sentence(
        by("is_first", {True: "{who}'s Karma log is brought in.", False: ""}), detail="{reason}"
    ),
    karma.DeterminationChanged: _determination_changed,
    karma.DeterminationSpent: Sentence(
        _determination_spent, detail=lambda event, say: "" if event.amount else "permanent, so free"
    ),
    karma.PopularityChanged: Sentence(_popularity_changed, detail=by("limit", _LIMITS)),
    karma.TraitAdvanced: _counting(
        _bought,
        lambda event, say: say("[{rest} + {cresting} for cresting]", rest=event.price - event.cresting),
        fact="price",
    ),
    karma.TraitImproved: Sentence(
        lambda event, say: say("{who} {deed}.", deed=say(by("improvement", _IMPROVEMENTS))),
        detail="[{milestone} milestone]",
    ),
    karma.PoolChanged: Sentence(by("change", _POOL_CHANGES), detail="[remainder {dropped} dropped]"),
    karma.TeamAspectChanged: by(
        "removed", {True: '{who} loses the {kind} "{aspect}".', False: '{who} gains the {kind} "{aspect}".'}
    ),
}

WARNINGS = {
    "amount-after-a-deed": "{amount} is taken as that much Karma. For a count, type {deed}={amount}.",
    "losses-not-shared": "Losses are not shared: each takes them in full.",
}
