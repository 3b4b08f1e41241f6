"""The book's five steps, each split wherever a sheet may have to wait."""

from ledger.games.faserip.creation import BACKGROUND
from ledger.games.marvel import abilities, powers, slots, talents
from ledger.games.shared.creation.creator import Step

_SECONDARY = {"resources": abilities.settle_resources}
_SECONDARY |= dict.fromkeys(("code", "identity", "reputation"), abilities.settle_popularity)

STEPS = (
    # 1. The origin.
    Step("origin", abilities.settle_origin, closes=("origin",)),
    Step("code", abilities.offer_code),
    # 2. The primary abilities.
    Step("abilities", abilities.roll_abilities),
    Step("raise", abilities.offer_raise),
    # 3. The secondary abilities.
    Step("scores", abilities.figure_scores),
    Step(
        "resources",
        abilities.settle_resources,
        late={"code": abilities.offer_code, "raise": abilities.offer_raise},
        closes=("raise",),
    ),
    Step("popularity", abilities.settle_popularity),
    # 4. The special abilities.
    Step("counts", slots.roll_counts, late=_SECONDARY, closes=tuple(_SECONDARY)),
    Step("extras", slots.offer_extras),
    Step(
        "powers",
        powers.fill_slots,
        late={"buy": slots.offer_extras},
        closes=("buy", "power", "against", "lowest", "trade"),
    ),
    Step("talents", talents.fill_slots, closes=("talent",)),
    Step("ultimate-skill", talents.name_ultimate_skill, closes=("skill",)),
    Step("battlesuit", powers.offer_suit, closes=("suit",)),
    Step("alter-ego", abilities.roll_alter_ego),
    Step("contacts", talents.name_contacts, closes=("contact", "home-race")),
    Step("limitation", powers.settle_limitation, closes=("limitation", "cap", "limited")),
    Step("sources", powers.declare_sources, closes=("source",)),
    # 5. The blanks.
    BACKGROUND,
)
