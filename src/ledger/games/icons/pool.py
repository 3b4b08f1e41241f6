"""What an Icons team has beyond any pool: aspects of its own, and points that the Game Master gives it."""

from ledger.aggregates.character import CHALLENGE, QUALITY
from ledger.aggregates.events.karma import PoolChanged
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.icons.award import change_determination, gain_for
from ledger.games.shared.typed_traits import trait_in
from ledger.names import match, same
from ledger.requests.pool import AwardTeam, SetTeamAspects

_ASPECTS = {family.prefix: family for family in (QUALITY, CHALLENGE)}


def pool_award(draft: Draft, team: Character, request: AwardTeam) -> None:
    change_determination(draft, team, gain_for(draft, team, request.deed))


def pool_aspect(draft: Draft, team: Character, request: SetTeamAspects) -> None:
    for typed in request.aspects:
        kind, text, _ = trait_in(typed, _ASPECTS)
        family = _ASPECTS[kind]
        held = team.peek_all(family)
        aspect = match(text, held, f"{kind} of {team.name}") if request.remove else same(text, held) or text
        if team.has(family[aspect]) and not request.remove:
            raise Refusal(f'{team.name} already has the {kind} "{aspect}".')
        if request.remove:
            team.clear(family[aspect])
        else:
            team.set(family[aspect], 1)
        verb = "loses" if request.remove else "gains"
        draft.record(team, PoolChanged(text=f'{team.name} {verb} the {kind} "{aspect}".'))
