"""Who is at the table, and what they have put to the Judge."""

from ledger.cli.calls import Reading


def list_players(call: Reading) -> None:
    """List the players, each with their heroes.

    Example: hero player list
    """
    from ledger.cli.views.players import print_players
    from ledger.reports.seats import players

    call.show(players(call.book, viewer=call.actor), print_players)


def proposals(call: Reading) -> None:
    """List what awaits the Judge: proposals, at today's price, and new heroes.

    Example: hero proposals
    """
    from ledger.cli.views.players import print_proposals
    from ledger.reports import proposals as report

    found = report.proposals(call.book, viewer=call.actor)
    call.show(found, lambda shown: print_proposals(shown, to_the_judge=not call.actor))
