"""The points of Icons that are disputed or unconfirmed. Open Game Content, usable only under OGL.txt."""

from rules.options import Setting

POINTS = Setting("icons.points", "Icons: the points that `build` may spend", "45", numbers=range(6, 1000))
DOUBLE_COST = Setting(
    "icons.double-cost", "Icons: the points for each level of a double power", "1", numbers=range(1, 3)
)
REPEATED_POWER = Setting(
    "icons.repeated-power",
    "Icons: how often a power that was rolled twice counts against Determination",
    "once",
    ("once", "each"),
)
BONUS_CHOICE = Setting(
    "icons.bonus-powers", "Icons: which powers may be taken as a bonus power", "listed", ("listed", "any")
)
BONUS_LEVEL = Setting(
    "icons.bonus-level",
    "Icons: whether a bonus power has the level of the power that offers it",
    "same",
    ("same", "rolled"),
)
ORIGIN_BONUS = Setting(
    "icons.origin-bonus",
    "Icons: whether an Artificial hero's Life Support fills a slot",
    "slot",
    ("slot", "free"),
)
TRAINED_POWERS = Setting(
    "icons.trained-powers", "Icons: where a Trained hero's powers come from", "any", ("any", "devices")
)

SPECIALTY_STACKING = Setting(
    "icons.specialties", "Icons: how several relevant specialties count", "best", ("best", "sum")
)
ARMOR_STACKING = Setting("icons.armor", "Icons: how several kinds of armor count", "best", ("best", "sum"))
THREAT_DIFFICULTY = Setting(
    "icons.threat-difficulty",
    "Icons: the damage against which a slam, stun or kill is resisted",
    "before-armor",
    ("before-armor", "after-armor"),
)
ZERO_STAMINA = Setting(
    "icons.zero-stamina",
    "Icons: what slashing or shooting down to 0 Stamina leaves a target",
    "unconscious",
    ("unconscious", "dead"),
)
RECOVERY = Setting(
    "icons.recovery",
    "Icons: whether rests and new sessions restore Stamina, or the Game Master enters it",
    "entered",
    ("entered", "automatic"),
)
STRENGTH_DAYS = Setting(
    "icons.strength-days", "Icons: days to regain a level of lost Strength", "7", numbers=range(1, 366)
)
EFFORT_BONUS = Setting(
    "icons.effort-bonus", "Icons: what each point adds to a determined effort", "2", numbers=range(1, 11)
)
COMPEL_AWARD = Setting(
    "icons.compel-award", "Icons: the Determination earned by a compel", "1", numbers=range(1, 11)
)
RECOVER_LIMIT = Setting(
    "icons.recover-limit",
    "Icons: whether Determination buys Stamina only once in a conflict",
    "conflict",
    ("conflict", "none"),
)
SURPLUS = Setting(
    "icons.surplus",
    "Icons: what a new session does with Determination above the starting figure",
    "keep",
    ("keep", "lose"),
)
POOL_TAG = Setting(
    "icons.pool-tag", "Icons: whose quality a hero tags to draw on the team's pool", "team", ("team", "any")
)
IMPROVED_DETERMINATION = Setting(
    "icons.improved-determination",
    "Icons: whether a new power, or an ability that passes 6, changes starting Determination",
    "keep",
    ("keep", "formula"),
)
