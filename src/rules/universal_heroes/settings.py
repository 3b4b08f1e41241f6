"""The figures of Universal Heroes creation that a Judge may change."""

from rules.options import Setting

POINTS = Setting("uh.points", "The points that buy a Normal", "50", numbers=range(1, 1001))
QUIRK_POINTS = Setting("uh.quirk-points", "A rolled Normal's free quirk points", "4", numbers=range(21))
EQUIPMENT_STRETCH = Setting(
    "uh.equipment-stretch",
    "The ranks above Resources at which gear needs only an explanation",
    "2",
    numbers=range(18),
)
