from ledger.aggregates.events import powers
from ledger.reports.wording.phrases import Sentence, Voice, by

_OUTCOMES = {
    None: "",
    "narrated": " The Judge narrates what comes of it.",
    "unknown": " The ledger only records it, so the Judge narrates.",
}
_SPEEDS = {"leap": "{speed} feet", "vertical": "{speed:#floor} a turn", "teleport": "up to {speed:#area}"}
_ALTERED = {
    "taken": "{who} gains {trait:title} for a time.",
    "lost": "{who} is drained of {trait:title}.",
    "returned": "{who} has {trait:title} back.",
    "given-up": "{who} gives up the borrowed {trait:title}.",
}


def _used(event: powers.PowerUsed, say: Voice) -> str:
    return say("{who} uses {power}[ on {targets:names}]." + _OUTCOMES[event.outcome])


def _figures(event: powers.PowerUsed, say: Voice) -> str:
    return say("[" + _SPEEDS.get(event.way or "", "{speed:#area} a turn") + "]")


def _switching(event: powers.PowerSwitched, say: Voice) -> str:
    level = "" if event.level is None else "at {level:rank}"
    return ", ".join(filter(None, map(say, [level, "[over {areas:#area}]", "[for {turns:duration}]"])))


SENTENCES = {
    powers.PowerUsed: Sentence(_used, _figures),
    powers.PowerSwitched: Sentence(
        by("on", {True: "{who}'s {power} is on[ for {covers:names}].", False: "{who}'s {power} is off."}),
        _switching,
    ),
    powers.PowerTookHold: lambda event, say: say(
        {"emotion": "{who} is seized by the emotion.", "cannot-move": "{who} can't move."}.get(
            event.condition,
            "{who}'s {armor} is shredded." if event.armor else "{who} is now {condition:words}.",
        )
    ),
    powers.PowerWithstood: Sentence("{who} is unaffected.", "[stopped by {defense}]"),
    powers.ConditionTimed: Sentence(
        "For {who}, that lasts {turns:duration}.", glimpse="For {who}, that lasts a while."
    ),
    powers.TraitAltered: Sentence(by("how", _ALTERED), "[now {number:rank}]"),
    powers.ChargeHeld: Sentence(
        lambda event, say: say(
            "{who} may throw {amount} of it with {power}, {when}.",
            when="this turn" if event.turns == 1 else "this turn or next",
        ),
        glimpse="",
    ),
}

WARNINGS = {
    "element-unchosen": "{power} stops nothing until you say what it is against.",
    "form-has-no-abilities": "No abilities are noted for {power}, so they stay as they are.",
    "material-assumed": "No material was given, so {power} uses its own rank.",
    "nothing-to-heal": "{hero:name} has nothing that this can heal.",
    "power-unknown": "The ledger does not know what {power} does, so it is only recorded.",
}
