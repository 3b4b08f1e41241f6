"""The points of generation on which sources, or tables, disagree."""

from rules.options import Setting

IDENTITY_MODIFIERS = Setting(
    "popularity.identity",
    "Whose starting Popularity follows identity and reputation",
    "no-mutants-or-robots",
    ("no-mutants-or-robots", "everyone"),
)
HI_TECH_RESOURCES = Setting(
    "resources.hi-tech",
    "The rank that a Hi-Tech hero's Resources roll shifts",
    "typical",
    ("typical", "good"),
)
MUTANT_POWER_CAP = Setting(
    "powers.mutant-cap", "What stops a mutant's extra power: the rolled maximum, or 5", "row", ("row", "five")
)
LAW_ENFORCEMENT_SLOTS = Setting(
    "talents.law-enforcement", "The talent slots that Law-Enforcement fills", "1", numbers=range(1, 3)
)
STARTING_NUMBERS = Setting(
    "generation.numbers", "Which number of its rank a rolled trait takes", "lowest", ("lowest", "standard")
)
CHOICE = Setting(
    "generation.choice",
    "Whether a chosen power or talent must be in the rolled category",
    "category",
    ("category", "free"),
)
POINTS = Setting(
    "point-buy.points", "The points that buy a Marvel character", "300", numbers=range(1, 100_001)
)
