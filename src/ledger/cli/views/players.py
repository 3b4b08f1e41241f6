"""The table's players, and what awaits the Judge."""

from ledger.book import Book
from ledger.cli.output import say
from ledger.cli.views.receipts import hung, print_happenings
from ledger.names import counted, listed
from ledger.reports.proposals import Proposal, Proposals, new_heroes, open_proposals
from ledger.reports.seats import Players
from ledger.reports.viewer import JUDGE, known_to

_INDENT = 3


def print_players(report: Players) -> None:
    if not report["players"]:
        say("No players yet. Seat one with `hero player add PLAYER --heroes NAMES`.")
    for player in report["players"]:
        say((player["name"], "bold"), f" plays {listed(player['heroes'], most=None) or 'nobody yet'}.")


def print_proposals(report: Proposals, *, to_the_judge: bool) -> None:
    for each in report["declined"]:
        say((f"#{each['entry']} ", "bold cyan"), hung(each["text"]))
        say(("Declined", "red"), hung(f": {each['reason']}" if each["reason"] else "."), indent=_INDENT)
    for proposal in report["proposals"]:
        _print_proposal(proposal)
    for hero in report["heroes"]:
        say((hero["name"], "bold"), f", made by {hero['player']}, awaits approval.")
        if hero["changes"]:
            say(hung(f"Changes asked for: {hero['changes']}"), indent=_INDENT)
    if not (report["proposals"] or report["heroes"]):
        say("Nothing awaits the Judge.")
    elif to_the_judge:
        ways = ["`hero accept ENTRY`", "`hero decline ENTRY --why TEXT`"] * bool(report["proposals"])
        ways += ["`hero approve NAME`"] * bool(report["heroes"])
        say((f"Answer with {listed(ways, 'or')}.", "dim"))


def _print_proposal(proposal: Proposal) -> None:
    why = f" “{proposal['why']}”" if proposal["why"] else ""
    say((f"#{proposal['entry']} ", "bold cyan"), hung(proposal["text"]), (hung(why), "italic"))
    if proposal["refused"]:
        say(("It can't be done as things stand. ", "yellow"), hung(proposal["refused"]), indent=_INDENT)
    elif proposal["summary"] or proposal["events"]:
        say(("If accepted:", "dim"), hung(f" {proposal['summary'] or ''}".rstrip()), indent=_INDENT)
        print_happenings(proposal["events"], [])


def what_awaits(book: Book) -> str:
    """In a few words for the Judge, or in none."""
    known = known_to(book, JUDGE)
    heroes = sum(not hero["changes"] for hero in new_heroes(known))
    counts = (len(open_proposals(known)), "proposal", "proposals"), (heroes, "new hero", "new heroes")
    return listed(counted(*each) for each in counts if each[0])
