"""The random method's steps. Equipment comes afterwards, with `equip`."""

from ledger.games.faserip.creation import BACKGROUND
from ledger.games.shared.creation.creator import Step
from ledger.games.universal_heroes import abilities, slots

STEPS = (
    Step("origin", abilities.settle_origin, closes=("origin",)),
    Step("abilities", abilities.roll_abilities, closes=("mental",)),
    Step("gambles", abilities.offer_gambles),
    Step("scores", abilities.figure_scores),
    Step("resources", abilities.roll_resources, late={"gamble": abilities.offer_gambles}, closes=("gamble",)),
    Step("counts", slots.roll_counts),
    Step("quirks", slots.spend_quirk_points),
    Step(
        "talents",
        slots.fill_talents,
        late=dict.fromkeys(("flaw", "quirk"), slots.spend_quirk_points),
        closes=("quirk", "flaw", "talent"),
    ),
    Step("contacts", slots.fill_contacts, closes=("contact",)),
    BACKGROUND,
)
