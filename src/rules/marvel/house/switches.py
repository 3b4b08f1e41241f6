"""The 25 house rules that a Judge can switch on."""

from rules.options import Switch

MENTAL_HEALTH = Switch(
    "mental-health", "Mental damage comes off its own track of Reason + Intuition + Psyche"
)
REACTION = Switch("reaction", "Initiative adds (3 x Intuition + 2 x Agility + Psyche) / 10")
POINT_BUY = Switch("point-buy", "Marvel characters can be bought with `build`")
RANDOM_DAMAGE = Switch("random-damage", "Damage and armor are thrown, with dice by rank, up to Unearthly")
RANDOM_DAMAGE_HIGH = Switch("random-damage-high", "Shift X, Y and Z are thrown too", needs=RANDOM_DAMAGE)
BULLSEYE_MAX = Switch("bullseye-max", "A Bullseye deals the most that its throw could", needs=RANDOM_DAMAGE)
WRESTLING = Switch("wrestling", "Grappling reads miss, partial hold, lock, hold")
MENTAL_ATTACKS = Switch("mental-attacks", "Mental attacks read miss, hit, stun, kill, checked on Psyche")
RANGED_TABLES = Switch("ranged-tables", "Ranged attacks have new columns, with Daze and Wound checks")
FUMBLES = Switch("fumbles", "The lowest natural rolls of an attack are fumbles")
FIAT_ROLLS = Switch("fiat-rolls", "A natural 1 or multiple of 10 is flagged, for the Judge to add luck")
DODGE_DAMAGE = Switch("dodge-damage", "A dodge's column shifts lower the damage too")
MEGA_DODGE = Switch("mega-dodge", "A whole turn of dodging lowers every attack by 1 to 3 colors")
MULTI_EVADE = Switch("multi-evade", "Any of several attacks may be declared as evasions")
GLANCING_BLOW = Switch("glancing-blow", "Evading a far stronger foe may only lower the damage")
EVADE_AS_DODGE = Switch(
    "evade-as-dodge", "Evading reads the dodge column, rolled on Fighting", contradicts=(GLANCING_BLOW,)
)
EDGED_VS_ARMOR = Switch("edged-vs-armor", "An edged weapon's material may cut through armor, or break on it")
MULTIPLE_BLASTS = Switch("multiple-blasts", "Energy and force attacks can be multiplied, for less damage")
NEGATIVE_HEALTH = Switch("negative-health", "Health goes under 0, and a tough character fights on")
SOAK = Switch("soak", "An Endurance FEAT may absorb damage, at a price in Endurance")
KARMA_CODES = Switch("karma-codes", "Vigilantes and special agents have Karma tables of their own")
RULE_OF_100 = Switch("rule-of-100", "A natural 100 on a FEAT or check earns 25 Karma")
A_LITTLE_KARMA = Switch("a-little-karma", "A little Karma, 5 to 30, can be committed to a roll")
EASY_STUNTS = Switch("easy-stunts", "A power stunt is mastered in three successes: red, yellow, green")
REGENERATION = Switch("regeneration", "Regeneration restores its number every ten turns, even in a fight")

SWITCHES = {switch.name: switch for switch in list(vars().values()) if isinstance(switch, Switch)}
