"""What an import understood. The doubts come first, so that the outcome is the last thing on the screen."""

from typing import TYPE_CHECKING

from ledger.cli.hints import hinted_warnings
from ledger.cli.output import entry_label, say, warn
from ledger.cli.views.sheets import one_line, print_sheet
from ledger.names import counted, listed

if TYPE_CHECKING:
    from ledger.exchange.importing import Imported

_MOST_SHOWN = 20
_NO_ROLE = (
    "Hidden from the players, since no role was given: {names}. `hero reveal` or `hero player give` shows a "
    "hero. Next time, add --heroes or --npc."
)


def print_import(report: "Imported") -> None:
    for warning in hinted_warnings(report):
        warn(warning)
    for each in report["rejected"]:
        say(("Left out: ", "bold red"), f"{each['file']}, line {each['line']}: {each['why']}.", stderr=True)
    if hidden := report["hidden"]:
        warn(_NO_ROLE.format(names=listed(hidden)))
    is_dry_run, sheets = report["entry"] is None, report["characters"]
    say(entry_label(report["entry"]), _outcome(report))
    if is_dry_run:
        for event in report["events"]:
            if event["type"] == "karma.imported":
                changes = ", ".join(change["text"] for change in event["changes"][:1])
                say(f"{event['character']}: {event['detail']} ", (changes, "bold"), indent=3)
    if is_dry_run and report["command"] == "import characters" and len(sheets) <= _MOST_SHOWN:
        for sheet in sheets:
            print_sheet(sheet)
        return
    shown = sheets if is_dry_run else sheets[:_MOST_SHOWN]
    for sheet in shown:
        say(one_line(sheet), indent=3)
    if more := len(sheets) - len(shown):
        say((f"And {more:,} more: see `hero roster`.", "dim"), indent=3)


def _outcome(report: "Imported") -> str:
    types = [event["type"] for event in report["played"] or report["events"]]
    counts = {"character": types.count("character.added"), "Karma line": types.count("karma.imported")}
    taken = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    if report.get("repeated"):
        return f"That request was already booked, with {taken}. Nothing new was written."
    left_out = f"; {len(report['rejected']):,} left out" if report["rejected"] else ""
    return f"{'Imported' if report['entry'] else 'Would import'} {taken}{left_out}."
