"""An entry's events as one passage."""

from collections.abc import Sequence
from itertools import groupby

from ledger.aggregates.event import Event
from ledger.names import listed
from ledger.reports.happenings import Happening
from ledger.reports.wording import NameOf, predicate

_SEVERAL = 3


def passage(told: Sequence[tuple[Event, Happening]], name_of: NameOf) -> str:
    """Where the same befalls several in a row, it is said once: `Each of A, B and C earns …`."""
    said = [(event, each) for event, each in told if each["text"]]

    def deed(pair: tuple[Event, Happening]) -> str | None:
        event, each = pair
        found = predicate(event, name_of) if each["stream"] and len(said) >= _SEVERAL else None
        return found and f" {found}"

    sentences = []
    for shared, run in groupby(said, deed):
        alike = [each for _, each in run]
        if shared and len({each["stream"] for each in alike}) == len(alike) >= _SEVERAL:
            sentences.append(f"Each of {listed(each['character'] or '' for each in alike)}{shared}")
        else:
            sentences += [each["text"] for each in alike]
    return " ".join(sentences)
