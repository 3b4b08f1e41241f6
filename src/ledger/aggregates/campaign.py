"""The campaign aggregate: its title, its sessions, its notes and the rules in force."""

from ledger.aggregates.fields import Family, Field

STREAM = "campaign"

TITLE = Field("title", "", "title")
SESSION = Field("session", "", "open session")
SWITCH = Family("switch", False, "rule {}")
SETTING = Family("setting", "", "setting {}")
TABLE = Family("table", "", "table {}")
"""The digest of a table that the Judge loaded. Entries rely on this, and so stay small."""
TABLE_TEXT = Family("csv", "")
