"""What every game asks of a trait that is raised or gained."""

from typing import Any

from ledger.aggregates.fields import Family, Field
from ledger.engine import Character
from ledger.errors import Refusal
from ledger.names import same


def raised(hero: Character, field: Field[int], to: int | None, highest: int) -> tuple[int, int]:
    """Its number before and after. It rises by 1, unless `to` is given."""
    old = hero.get(field)
    new = old + 1 if to is None else to
    refuse_above(highest, field.label, new)
    if new <= old:
        raise Refusal(
            "no-rise", "{name} already has {trait} {old}.", name=hero.name, trait=field.label, old=old
        )
    return old, new


def refuse_above(highest: int, trait: str, number: int) -> None:
    if number > highest:
        raise Refusal("rise-too-high", "{trait} can't go above {most}.", trait=trait, most=highest)


def require_new(holder: Character, family: Family[Any], trait: str) -> None:
    if holder.has(family[trait := same(trait, holder.peek_all(family)) or trait]):
        facts = {"name": holder.name, "kind": family.prefix, "trait": trait}
        raise Refusal("not-new", '{name} already has the {kind} "{trait}".', **facts)
