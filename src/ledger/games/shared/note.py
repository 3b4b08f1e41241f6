from ledger.aggregates.events.story import NoteTaken
from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.requests.note import Note


def note(draft: Draft, request: Note) -> None:
    if not request.text:
        raise Refusal("blank-note", "A note can't be blank.")
    draft.secret |= request.secret
    draft.record(draft.campaign, NoteTaken(note=request.text))
