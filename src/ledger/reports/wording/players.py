from ledger.aggregates.events import players
from ledger.reports.wording.phrases import Sentence, Voice, either


def _proposal(event: players.Proposed, say: Voice) -> str:
    def shown(name: str, value: object) -> str:
        words = name.replace("_", " ")
        return (
            words
            if value is True
            else f"{words} {' '.join(map(str, value)) if isinstance(value, list) else value}"
        )

    return say(
        "{player} proposes `{command}`: {asked:commas}.",
        asked=[shown(*each) for each in event.request.items()],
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
