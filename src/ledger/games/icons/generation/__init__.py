"""Rolling up a hero, in the order of the game's first six phases. The seventh is the approval."""

from ledger.games.icons.generation import abilities, finishing, powers
from ledger.games.shared.creation.creator import Step

_WITH_ABILITIES_KNOWN = (
    Step("power slots", powers.count_slots, closes=("birthright",)),
    Step("powers", powers.roll_powers, closes=("reroll", "power", "replace")),
    Step("specialty count", finishing.count_specialties),
    Step("specialties", finishing.choose_specialties, closes=("specialty", "field")),
    Step("boost", abilities.place_other_boosts, closes=("boost",)),
)
STEPS = (
    Step("origin", abilities.settle_origin),
    Step("abilities", abilities.roll_abilities, closes=("origin", "double", "restart")),
    Step("swap", abilities.swap, closes=("swap",)),
    Step("ability boosts", abilities.place_known_boosts),
    *(step._replace(on_pause=finishing.figure_for_now) for step in _WITH_ABILITIES_KNOWN),
    Step("background", finishing.background_and_stamina, closes=("background", "description")),
    Step("determination", finishing.determination),
    Step("qualities", finishing.qualities, closes=("quality",)),
    Step("challenges", finishing.challenges, closes=("challenge",)),
)
