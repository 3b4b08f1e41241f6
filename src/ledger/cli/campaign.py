"""Starting a campaign, and its sessions, notes and time."""

from typing import Annotated, Any

from typer import Argument, Option

from ledger.cli import completion
from ledger.cli.calls import Faces, Reading, Writing
from ledger.cli.output import draw, say, table


def init(call: Writing, name: Annotated[str, Argument(metavar="NAME", help="The campaign's title.")]) -> None:
    """Start a campaign in a new ledger.

    Example: hero init "Harbor City"
    """
    from ledger.book import begin
    from ledger.cli.views.receipts import print_receipt

    begun = begin(call.location, name, why=call.why, by=call.author, dry_run=call.dry_run)
    call.show(begun, print_receipt)


def start_session(
    call: Writing,
    title: Annotated[str, Argument(metavar="TITLE", help="What the evening is called.")],
    date: Annotated[
        str | None, Option(metavar="GAME-DATE", help="The date in the story, in any form.")
    ] = None,
) -> None:
    """Open a session.

    Example: hero session start "Bank Job" --date "3 May 1986"
    """
    from ledger.commands.story import StartSession

    call.write(StartSession(title=title, date=date))


def end_session(call: Writing) -> None:
    """Close the session, and print its summary and the ledger's seal.

    Example: hero session end
    """
    from ledger.cli.views.sessions import print_ending
    from ledger.commands.story import EndSession
    from ledger.reports.summary import session_summary

    receipt = call.execute(EndSession())
    call.show({**receipt, "session": session_summary(call.book, receipt["entry"])}, print_ending)


def list_sessions(call: Reading) -> None:
    """List the sessions, each with the seal at its end.

    Example: hero session list
    """
    from ledger.reports.sessions import sessions

    call.show(sessions(call.book), _print_sessions)


def _print_sessions(report: dict[str, Any]) -> None:
    if not report["sessions"]:
        say("No sessions yet. Start one with `hero session start TITLE`.")
        return
    grid = table("No.", "Title", "Played", "Game date", "Entries", "Seal", right=["No."], wide="Title")
    for each in report["sessions"]:
        span = f"{each['first']}-{each['last']}"
        cells = each["title"], each["date"], each["game_date"] or "", span, each["seal"] or "open"
        grid.add_row(str(each["number"]), *cells)
    draw(grid)


def note(
    call: Writing,
    text: Annotated[str, Argument(metavar="TEXT", help="A line of story.")],
    secret: Annotated[bool, Option("--secret", help="Keep it from the players.")] = False,
) -> None:
    """Add a line to the story.

    Example: hero note "The vault door is already open."
    """
    from ledger.commands.story import Note

    call.write(Note(text=text, secret=secret))


def next_turn(call: Writing, dice: Faces = None) -> None:
    """Let one turn pass, in or out of a fight.

    Example: hero next
    """
    from ledger.commands.clock import Next

    call.write(Next(), dice=dice)


def rest(
    call: Writing,
    span: Annotated[
        str, Argument(metavar="SPAN", help="Turns, minutes, hours, days or weeks: 10t 30m 2h 1d 1w.")
    ],
    care: Annotated[
        str | None,
        Option(metavar="NAMES", help="Those in bed under medical care.", autocompletion=completion.names),
    ] = None,
    let_die: Annotated[bool, Option("--let-die", help="Go ahead even if someone dies meanwhile.")] = False,
    dice: Faces = None,
) -> None:
    """End any fight, and let game time pass.

    Example: hero rest 2h
    """
    from ledger.commands.clock import Rest

    call.write(Rest(span=span, care=care, let_die=let_die), dice=dice)
