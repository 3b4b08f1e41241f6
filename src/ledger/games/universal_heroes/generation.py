"""The random method's steps. Equipment comes afterwards, with `equip`."""

from ledger.games.shared.creation.background import BACKGROUND
from ledger.games.shared.creation.sitting import Procedure, Step
from ledger.games.universal_heroes import abilities, quirks, slots

_STEPS = (
    Step("origin", abilities.settle_origin, closes=("origin",)),
    Step("abilities", abilities.roll_abilities, closes=("mental",)),
    Step("gambles", abilities.offer_gambles),
    Step("scores", abilities.derive_scores),
    Step(
        "resources", abilities.roll_resources, late=(("gamble", abilities.offer_gambles),), closes=("gamble",)
    ),
    Step("counts", slots.roll_counts),
    Step("quirks", quirks.spend_points),
    Step(
        "talents",
        slots.fill_talents,
        late=(("flaw", quirks.spend_points), ("quirk", quirks.spend_points)),
        closes=("quirk", "flaw", "talent"),
    ),
    Step("contacts", slots.fill_contacts, closes=("contact",)),
    BACKGROUND,
)
PROCEDURE = Procedure(_STEPS, tuple(key for step in _STEPS for key in step.closes))
