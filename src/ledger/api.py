"""Everything that `import ledger` offers. Once released, none of it may be taken away or changed."""

from ledger.audit import Verdict
from ledger.book import Book
from ledger.commands.add import Add
from ledger.commands.adjust import Adjust
from ledger.commands.clock import Next, Rest
from ledger.commands.combat import Attack, Defend, Initiative
from ledger.commands.creation import Approve, Build, Generate
from ledger.commands.equipment import Equip, Suit
from ledger.commands.games.icons.teams import AwardTeam, SetTeamAspects
from ledger.commands.health import Aid, Condition, Heal, Hit, HoldOn, Reactivate
from ledger.commands.house_rules import LoadTable, SetRule, SwitchRule
from ledger.commands.karma import Advance, Award, Bank, Popularity, Spend
from ledger.commands.pools import DissolvePool, FormPool, GiveToPool, JoinPool, LeavePool
from ledger.commands.rolls import Check, Roll, Stunt
from ledger.commands.sheets import Describe, Rename, Retire
from ledger.commands.story import EndSession, Note, StartSession
from ledger.commands.traits import Grant, Remove
from ledger.corrections.conflicts import Conflicts
from ledger.corrections.requests import Amend, Redo, Undo
from ledger.errors import Refusal, StorageError
from ledger.exchange.archive import restore
from ledger.exchange.exporting import export
from ledger.exchange.importing import import_files, import_text
from ledger.exchange.tables import read_table
from ledger.receipts import Receipt
from ledger.reports.entries import entry, log
from ledger.reports.luck import luck
from ledger.reports.odds import odds
from ledger.reports.pools import pool
from ledger.reports.progression import progress
from ledger.reports.rulebook import deeds, house_rules, table, tables
from ledger.reports.sessions import sessions
from ledger.reports.sheets import roster, sheet
from ledger.reports.statements import statement
from ledger.reports.story import replay
from ledger.web.export import export_html

__all__ = [
    "Add",
    "Adjust",
    "Advance",
    "Aid",
    "Amend",
    "Approve",
    "Attack",
    "Award",
    "AwardTeam",
    "Bank",
    "Book",
    "Build",
    "Check",
    "Condition",
    "Conflicts",
    "Defend",
    "Describe",
    "DissolvePool",
    "EndSession",
    "Equip",
    "FormPool",
    "Generate",
    "GiveToPool",
    "Grant",
    "Heal",
    "Hit",
    "HoldOn",
    "Initiative",
    "JoinPool",
    "LeavePool",
    "LoadTable",
    "Next",
    "Note",
    "Popularity",
    "Reactivate",
    "Receipt",
    "Redo",
    "Refusal",
    "Remove",
    "Rename",
    "Rest",
    "Retire",
    "Roll",
    "SetRule",
    "SetTeamAspects",
    "Spend",
    "StartSession",
    "StorageError",
    "Stunt",
    "Suit",
    "SwitchRule",
    "Undo",
    "Verdict",
    "deeds",
    "entry",
    "export",
    "export_html",
    "house_rules",
    "import_files",
    "import_text",
    "log",
    "luck",
    "odds",
    "pool",
    "progress",
    "read_table",
    "replay",
    "restore",
    "roster",
    "sessions",
    "sheet",
    "statement",
    "table",
    "tables",
]
