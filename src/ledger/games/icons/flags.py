"""Refusing the flags that belong to other games, so that none is silently ignored."""

from ledger.errors import Refusal
from ledger.requests import Request

ON_A_TEST = ("name", "shift", "talents", "determined", "tag", "from_pool")
"""What any test may be given."""

_FLAGS = {"using": "with", "talents": "specialty", "situations": "situation", "favors": "favor"}
_DETERMINATION = "It has no Karma. To spend Determination, type --determined OUTCOME --tag QUALITY."
_ARMOR = "Only armor stops damage."
_DIFFICULTY = "Put it in --shift or --vs."
_INSTEAD = {
    "karma": _DETERMINATION,
    "little": _DETERMINATION,
    "soak": _ARMOR,
    "soak_points": _ARMOR,
    "element": _ARMOR,
    "shielded_by": _ARMOR,
    "attacks": "Enter each attack by itself.",
    "evasions": "A defense is rolled as part of the attack that it answers.",
    "pull": "Give the damage with --damage.",
    "pull_to": "Give the outcome with --result and --why.",
    "range": _DIFFICULTY,
    "helper": _DIFFICULTY,
    "anyway": "Every test is rolled.",
    "feat": "Holding on costs Determination, and takes no roll.",
    "teacher": "Improvements need only the Game Master's approval.",
}


def refuse_all_but(request: Request, *allowed: str) -> None:
    for field in request.model_dump(exclude_defaults=True):
        if field not in allowed:
            flag = _FLAGS.get(field, field.replace("_", "-"))
            instead = _INSTEAD.get(field, "Leave it out.")
            raise Refusal(f"--{flag} means nothing to `{request.command}` in Icons. {instead}")
