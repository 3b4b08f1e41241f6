"""The campaign aggregate: its title, its sessions, its notes and the rules in force."""

from ledger.aggregates.event import Event
from ledger.aggregates.fields import Family, Field

STREAM = "campaign"

TITLE = Field("title", "", "title")
SESSION = Field("session", "", "open session")
SWITCH = Family("switch", False, "rule {}")
SETTING = Family("setting", "", "setting {}")
TABLE = Family("table", "", "table {}")
"""The digest of a table that the Judge loaded. Entries rely on this, and so stay small."""
TABLE_TEXT = Family("csv", "")


class CampaignStarted(Event):
    topic = "campaign.started.v1"


class SessionStarted(Event):
    topic = "session.started.v1"

    title: str
    game_date: str | None = None


class SessionEnded(Event):
    topic = "session.ended.v1"


class NoteTaken(Event):
    topic = "note.taken.v1"

    secret: bool = False


class RulesChanged(Event):
    topic = "rules.changed.v1"
