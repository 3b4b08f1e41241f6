from hashlib import sha256

from ledger.aggregates import campaign
from ledger.aggregates.events.story import TableLoaded
from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games.shared import catalog
from ledger.requests.table import LoadTable


def table_load(draft: Draft, request: LoadTable) -> None:
    table = catalog.table_named(request.table)
    if request.csv is None:
        if not draft.campaign.has(campaign.TABLE[table.name]):
            raise Refusal(
                "already-shipped", "The table {table} is already the shipped one.", table=table.name
            )
        draft.campaign.clear(campaign.TABLE[table.name])
        draft.record(draft.campaign, TableLoaded(table=table.name))
        return
    rows, digest = table.rows(request.csv), sha256(request.csv.encode()).hexdigest()[:16]
    draft.campaign.set(campaign.TABLE[table.name], digest)
    draft.campaign.set(campaign.TABLE_TEXT[digest], request.csv)
    draft.record(draft.campaign, TableLoaded(table=table.name, rows=len(rows)))
