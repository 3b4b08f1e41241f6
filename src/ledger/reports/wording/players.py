from ledger.aggregates.events import players
from ledger.reports.wording.phrases import Sentence, Voice, either


def _proposal(event: players.Proposed, say: Voice) -> str:
    """Its arguments as they were typed, and then its options by name."""
    from ledger import requests

    kind = requests.find(event.command)
    parameters = kind.parameters() if kind else {}
    arguments, options = [], []
    for name, value in event.request.items():
        typed = " ".join(map(str, value)) if isinstance(value, list) else str(value)
        if isinstance(parameters.get(name), requests.Argument):
            arguments.append(f"#{typed}" if name == "entry" else typed)
        else:
            options.append(name.replace("_", " ") + ("" if value is True else f" {typed}"))
    return say(
        "{player} proposes: {command} {arguments}[ ({options:commas})].",
        arguments=" ".join(arguments),
        options=options,
    )


def _revealed(event: players.Revealed, say: Voice) -> str:
    if event.called:
        return say("{who} is shown to the players as {called}.")
    return say(
        "{was_called} turns out to be {who}." if event.was_called else "{who} is shown to the players."
    )


SENTENCES = {
    players.PlayerSeated: "{player} joins the table.",
    players.PlayerLeft: "{player} leaves the table.",
    players.HeroesGiven: "{player} plays {heroes:names}.",
    players.Proposed: _proposal,
    players.Declined: "The Judge declines the proposal #{proposal:d}.",
    players.RollCalled: Sentence(
        "{who} is asked to roll {trait}[ against {against}].", detail="[shift {shift:+}]"
    ),
    players.Revealed: Sentence(
        _revealed,
        glimpse=lambda event, say: say(
            "{was_called} turns out to be {who}."
            if event.was_called and not event.called
            else "{who} appears."
        ),
    ),
    players.Hidden: Sentence("{who} is hidden from the players.", glimpse=""),
    players.EntryShown: either(
        "shown", "#{number:d} is shown to the players.", "#{number:d} is hidden from the players."
    ),
}

WARNINGS = {
    "cut-short": "With those dice, not all of that could be done. They stand, and the rest was left out.",
}
