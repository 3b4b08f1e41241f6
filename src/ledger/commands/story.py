"""The campaign's own entries: its beginning, its sessions and its notes."""

from ledger.aggregates import roster
from ledger.aggregates.campaign import (
    SESSION,
    TITLE,
    CampaignStarted,
    NoteTaken,
    SessionEnded,
    SessionStarted,
)
from ledger.commands.draft import Draft
from ledger.commands.games import game_for
from ledger.commands.request import Request
from ledger.errors import Refusal
from ledger.inputs import Name, Text

REFRESHED = ("icons",)
"""The games in which a new session does something to each hero."""


class StartCampaign(Request):
    """Every ledger's first entry."""

    command = "init"

    title: Name

    def decide(self, draft: Draft) -> None:
        draft.campaign.set(TITLE, self.title)
        draft.record(draft.campaign, CampaignStarted(text=f"The campaign {self.title} begins."))


class Note(Request):
    """A line of story. Players never see a secret one."""

    command = "note"

    text: Text
    secret: bool = False

    def decide(self, draft: Draft) -> None:
        if not self.text:
            raise Refusal("A note can't be blank.")
        draft.record(draft.campaign, NoteTaken(text=self.text, secret=self.secret))


class StartSession(Request):
    """Open a session. `date` is the date in the game, in any form."""

    command = "session start"
    reworked_unasked = True

    title: Name
    date: Name | None = None

    def decide(self, draft: Draft) -> None:
        if draft.campaign.has(SESSION):
            raise Refusal(f"{draft.campaign.peek(SESSION)} is still open. Run `hero session end` first.")
        draft.campaign.set(SESSION, self.title)
        text = f"The session {self.title} begins" + (f", on {self.date}." if self.date else ".")
        draft.record(draft.campaign, SessionStarted(text=text, title=self.title, game_date=self.date))
        for stream, system in draft.roster.all(roster.PLAYERS).items():
            if system in REFRESHED:
                game_for(system).begin_session(draft, draft.subject(stream))


class EndSession(Request):
    """Close the open session."""

    command = "session end"

    def decide(self, draft: Draft) -> None:
        if not draft.campaign.has(SESSION):
            raise Refusal("No session is open. Start one with `hero session start TITLE`.")
        draft.campaign.clear(SESSION)
        draft.record(draft.campaign, SessionEnded(text="The session ends."))
