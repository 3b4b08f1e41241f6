"""Rolling up a hero, in the order of the game's first six phases. The seventh is `hero approve`."""

from ledger.commands.creation.sitting import Procedure, Step
from ledger.commands.games.icons.generation import abilities, boosts, finishing, origin, powers

PROCEDURE = Procedure(
    steps=(
        Step("origin", origin.settle_origin),
        Step("abilities", abilities.roll_abilities),
        Step("swap", abilities.swap),
        Step("ability boosts", boosts.take_those_given),
        Step("power slots", powers.count_slots),
        Step("powers", powers.fill_slots),
        Step("specialty count", finishing.count_specialties),
        Step("specialties", finishing.choose_specialties),
        Step("boost", boosts.take_the_rest),
        Step("background", finishing.background),
        Step("determination", finishing.determination),
        Step("qualities", finishing.qualities),
        Step("challenges", finishing.challenges),
    ),
    keys=(
        "origin",
        "double",
        "restart",
        "swap",
        "boost",
        "birthright",
        "reroll",
        "power",
        "replace",
        "specialty",
        "background",
        "description",
        "quality",
        "challenge",
    ),
)
