"""The lines of a statement: one for each number that an event changed."""

from collections.abc import Iterator
from functools import cache

from ledger.aggregates.character import CONDITION
from ledger.aggregates.event import Event
from ledger.aggregates.events import health, karma, sheets
from ledger.aggregates.events.creation import GenerationStepTaken
from ledger.aggregates.events.karma import PoolChanged
from ledger.aggregates.events.story import Corrected
from ledger.aggregates.labels import field_for
from ledger.aggregates.steps import Add
from projections.tables import LineRow

_KIND_OF = {
    sheets.CharacterAdded.family: "opening",
    GenerationStepTaken.family: "opening",
    karma.KarmaSpent.family: "spent",
    karma.TraitAdvanced.family: "advancement",
    karma.KarmaMoved.family: "transfer",
    PoolChanged.family: "transfer",
    sheets.ValueAdjusted.family: "adjustment",
    sheets.SheetEdited.family: "adjustment",
    health.DamageTaken.family: "damage",
    health.DamageHealed.family: "healing",
    Corrected.family: "correction",
}
KINDS = ("earned", "lost", *dict.fromkeys(_KIND_OF.values()), "refreshed", "other")


@cache
def _is_stated(key: str) -> bool:
    field = field_for(key)
    return bool(field.label) and type(field.default) is int and not key.startswith(CONDITION.prefix + ":")


def _kind(event: Event) -> str:
    if kind := _KIND_OF.get(event.family):
        return kind
    if isinstance(event, karma.KarmaAwarded):
        return "lost" if (event.amount or event.percent or 0) < 0 else "earned"
    if isinstance(event, karma.KarmaImported | karma.DeterminationChanged):
        return event.kind
    return "other"


def lines_of(event: Event) -> Iterator[LineRow]:
    logged = (
        (event.reason, event.real_date, event.game_date) if isinstance(event, karma.KarmaImported) else ()
    )
    for key, (before, after) in event.changes.items():
        if _is_stated(key):
            before, after = before or 0, after or 0
            sums = [step.amount for step in event.steps if type(step) is Add and step.field == key]
            nominal = sum(sums) if sums else after - before
            yield LineRow(
                event.entry, event.stream, event.version, key, _kind(event), nominal, before, after, *logged
            )
