"""Rolling up a hero, in the order of the game's first six phases. The seventh is `hero approve`."""

from ledger.games.icons.generation import abilities, boosts, origin, picks, powers, scores, slots
from ledger.games.shared.creation.sitting import Paused, Procedure, Sitting, Step


def _playable(step: Step) -> Step:
    """The same step, but a pause in it leaves a hero who can play."""

    def take(sitting: Sitting) -> None:
        try:
            step.take(sitting)
        except Paused:
            scores.figure_for_now(sitting)
            raise

    return step._replace(take=take)


_STEPS = (
    Step("origin", origin.settle_origin),
    Step("abilities", abilities.roll_abilities, closes=("origin", "double", "restart")),
    Step("swap", abilities.swap, closes=("swap",)),
    Step("ability boosts", boosts.take_those_given),
    _playable(Step("power slots", slots.count_slots, closes=("birthright",))),
    _playable(Step("powers", powers.roll_powers, closes=("reroll", "power", "replace"))),
    _playable(Step("specialty count", picks.count_specialties)),
    _playable(Step("specialties", picks.choose_specialties, closes=("specialty", "field"))),
    _playable(Step("boost", boosts.take_the_rest, closes=("boost",))),
    Step("background", scores.stamina_and_background, closes=("background", "description")),
    Step("determination", scores.determination),
    Step("qualities", picks.qualities, closes=("quality",)),
    Step("challenges", picks.challenges, closes=("challenge",)),
)
PROCEDURE = Procedure(_STEPS, keys=tuple(key for step in _STEPS for key in step.closes))
