"""Rolling up a hero, in the order of the game's first six phases. The seventh is `hero approve`."""

from ledger.commands.creation.sitting import Procedure, Step
from ledger.commands.games.icons.generation import abilities, boosts, finishing, origin, powers

_STEPS = (
    Step("origin", origin.settle_origin),
    Step("abilities", abilities.roll_abilities, closes=("origin", "double", "restart")),
    Step("swap", abilities.swap, closes=("swap",)),
    Step("ability boosts", boosts.take_those_given),
    Step("power slots", powers.count_slots, closes=("birthright",)),
    Step("powers", powers.fill_slots, closes=("reroll", "power", "replace")),
    Step("specialty count", finishing.count_specialties),
    Step("specialties", finishing.choose_specialties, closes=("specialty",)),
    Step("boost", boosts.take_the_rest, closes=("boost",)),
    Step("background", finishing.background, closes=("background", "description")),
    Step("determination", finishing.determination),
    Step("qualities", finishing.qualities, closes=("quality",)),
    Step("challenges", finishing.challenges, closes=("challenge",)),
)
PROCEDURE = Procedure(_STEPS, keys=tuple(key for step in _STEPS for key in step.closes))
