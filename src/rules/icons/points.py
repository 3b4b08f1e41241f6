"""Buying a hero with points. Open Game Content, usable only under OGL.txt."""

from collections.abc import Iterator, Mapping

from rules.icons.scores import ABILITIES, MOST_ASPECTS

_USUAL_HIGHEST = 8


def broken_limits(abilities: Mapping[str, int], traits: Mapping[str, Mapping[str, int]]) -> Iterator[str]:
    """Every one but the budget. `traits` has the levels of each kind."""
    if missing := [ability for ability in ABILITIES if ability not in abilities]:
        yield f"Every ability takes at least 1 point: add {' '.join(f'{each}=1' for each in missing)}."
    levels = {**{ability.title(): level for ability, level in abilities.items()}, **traits["power"]}
    if len(high := [f"{name} {level}" for name, level in levels.items() if level > _USUAL_HIGHEST]) > 1:
        yield f"Only one ability or power may be above {_USUAL_HIGHEST}, not {' and '.join(high)}."
    for kind, plural in (("quality", "qualities"), ("challenge", "challenges")):
        if len(traits[kind]) > MOST_ASPECTS:
            yield f"A new hero has at most {MOST_ASPECTS} {plural}, and that is {len(traits[kind])}."
