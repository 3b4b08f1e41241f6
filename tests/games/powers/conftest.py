import pytest

from rules.faserip.scores import FASERIP


class Cast:
    """Short ways to make characters, and to read their sheets."""

    def __init__(self, hero):
        self.hero = hero

    def add(self, name, *powers, flags="", **abilities):
        """Good at whatever is not given."""
        line = " ".join(str(abilities.get(ability, "Gd")) for ability in FASERIP)
        given = [word for power in powers for word in ("--power", power)]
        return self.hero(["add", name, line, *given, *flags.split()])

    def health(self, name):
        return self.hero.sheet(name)["health"]["current"]

    def karma(self, name):
        return self.hero.sheet(name)["karma"]["current"]

    def conditions(self, name):
        """Each with its turns left, or 0."""
        sheet = self.hero.sheet(name)
        return {each: sheet["turns_left"].get(each, 0) for each in sheet["conditions"]}

    def power(self, name, place=0):
        return self.hero.sheet(name)["powers"][place]

    def rolls(self, line, *keys):
        """Of each roll, the one key or else a tuple of them."""
        found = [tuple(roll[key] for key in keys) for roll in self.hero(line)["rolls"]]
        return [each if keys[1:] else each[0] for each in found]


@pytest.fixture
def cast(hero):
    return Cast(hero)
