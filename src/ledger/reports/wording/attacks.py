from ledger.aggregates.events import attacks
from ledger.reports.wording.phrases import Sentence, Voice, by, either
from ledger.reports.wording.rolls import feat, result_of, sum_of_a_test
from rules.marvel.battle import columns_in

_ANSWERS: dict[attacks.Answer, str] = {
    "mega-dodge": "against a mega-dodge",
    "evaded": "evaded",
    "failed-evasion": "a failed evasion makes it at least green",
    "glancing-blow": "a glancing blow",
    "caught": "caught",
    "caught-damaged": "caught, and damaged",
    "failed-catch": "a failed catch makes it at least green",
}
_DEFENSES = {
    "evading": "{who} turns to evade {attacker:name}.",
    "opening": "{who} sees an opening.",
    "catching": "{who} reaches for the catch.",
}
_GRABS = {
    "kept": "{who} is the stronger, and keeps hold of it.",
    "taken": "{who} wrests it from {target:name}.",
    "at-risk": "{who} wrests it from {target:name}, and may break it.",
    "intact": "{who} wrests it from {target:name}, and may use it.",
    "broken": "{who} wrests it from {target:name}, and breaks it or sets it off.",
}


def _harder(event: attacks.AttackRolled, say: Voice) -> str:
    return "; ".join(
        f"{columns}CS against {say.name_of(target)}: {result_of(result)}"
        for target, columns, result in event.harder
    )


def _exchange(event: attacks.AttackTested, say: Voice) -> str:
    missed = "a miss" if event.stream == event.attacker else "{target:name} avoids it"
    ending = missed if event.outcome == "failure" else "a {outcome} hit"
    return say("{attacker:name} attacks {target:name} ({attack}[, with {weapon}]): " + ending + ".")


def _defense(event: attacks.DefenseRolled, say: Voice) -> str:
    if event.up_close:
        return f"shots drop {-columns_in(event.roll.result)} in color and blows {-columns_in(event.up_close)}"
    return result_of(event.roll.result)


def _held(event: attacks.Held, say: Voice) -> str:
    if event.holder:
        hold = "complete" if event.condition == "held" else "partial"
        return say("{holder:name} has {who} in a {hold} hold.", hold=hold)
    return say("{who} is {condition:words}.")


SENTENCES = {
    attacks.AttackRolled: feat(
        lambda event, say: "; ".join(_ANSWERS[answer] for answer in event.answers),
        "[the die gave {die_color}]",
        either("overruled", "the Judge's result"),
        _harder,
        opening="{who} attacks {targets:names} ([{weapon}, ]{roll.of})",
    ),
    attacks.AttackTested: Sentence(
        _exchange,
        lambda event, say: say(sum_of_a_test) + say("; the Game Master rules {outcome}") * event.overruled,
    ),
    attacks.DefenseRolled: feat(
        lambda event, say: f"{event.armor} armor" * (event.roll.slot == "block"), ending=_defense
    ),
    attacks.DefenseUsed: by("how", _DEFENSES),
    attacks.Fumbled: Sentence(
        "{who} fumbles: {fumble:words}.",
        either("from_stand_in", "from a stand-in table, this project's own"),
    ),
    attacks.GripTaken: "{who} gets a grip on {target:name}.",
    attacks.Held: Sentence(_held, either("pinned", "can't move")),
    attacks.BrokeFree: Sentence(
        "{who} breaks free.",
        either("reversal", "may grapple back, or act at -2CS", "half a move, and nothing else"),
    ),
    attacks.GrabSettled: Sentence(
        by("outcome", _GRABS),
        lambda event, say: "that is rolled when its material is given" * (event.outcome == "at-risk"),
    ),
    attacks.WeaponBroke: lambda event, say: say("{who}'s {weapon} breaks.", weapon=event.weapon or "blade"),
}

WARNINGS = {
    "attack-assumed": "{power} has no usual kind of attack, so this one is {attack}.",
    "defense-replaced": "This replaces {hero:name}'s {defense}.",
    "not-held": "{hero:name} is not in a hold.",
    "unknown-edge": "The edge's material is not known, so it can't cut through armor.",
}
