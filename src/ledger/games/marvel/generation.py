"""The book's five steps, each split wherever a sheet may have to wait."""

from ledger.games.marvel import (
    abilities,
    battlesuit,
    contacts,
    limitation,
    origin,
    powers,
    scores,
    secondary,
    slots,
    sources,
    talents,
)
from ledger.games.shared.creation.background import BACKGROUND
from ledger.games.shared.creation.sitting import Procedure, Step

_STEPS = (
    # 1. The origin.
    Step("origin", origin.settle_origin, closes=("origin",)),
    Step("code", origin.offer_code),
    # 2. The primary abilities.
    Step("abilities", abilities.roll_abilities),
    Step("raise", abilities.offer_raise),
    # 3. The secondary abilities.
    Step("scores", scores.derive_scores),
    Step(
        "resources",
        secondary.settle_resources,
        late=(("code", origin.offer_code), ("raise", abilities.offer_raise)),
        closes=("raise",),
    ),
    Step("popularity", secondary.settle_popularity),
    # 4. The special abilities.
    Step(
        "counts",
        slots.roll_counts,
        late=(
            ("resources", secondary.settle_resources),
            *((key, secondary.settle_popularity) for key in ("code", "identity", "reputation")),
        ),
        closes=("resources", "code", "identity", "reputation"),
    ),
    Step("extras", slots.offer_extras),
    Step(
        "powers",
        powers.fill_slots,
        late=(("buy", slots.offer_extras),),
        closes=("buy", "power", "against", "lowest", "trade"),
    ),
    Step("talents", talents.fill_slots, closes=("talent",)),
    Step("ultimate-skill", talents.name_ultimate_skill, closes=("skill",)),
    Step("battlesuit", battlesuit.offer_suit, closes=("suit",)),
    Step("alter-ego", abilities.roll_alter_ego),
    Step("contacts", contacts.fill_slots, closes=("contact", "home-race")),
    Step("limitation", limitation.settle_limitation, closes=("limitation", "cap", "limited")),
    Step("sources", sources.declare_sources, closes=("source",)),
    # 5. The blanks.
    BACKGROUND,
)
PROCEDURE = Procedure(_STEPS, tuple(key for step in _STEPS for key in step.closes))
