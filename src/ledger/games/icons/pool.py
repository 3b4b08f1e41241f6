"""What an Icons team has beyond any pool: aspects of its own, and points that the Game Master gives it."""

from ledger.aggregates.character import CHALLENGE, QUALITY
from ledger.aggregates.events.karma import TeamAspectChanged
from ledger.engine import Character, Draft
from ledger.games.icons.award import give
from ledger.games.shared.advancing import require_new
from ledger.games.shared.vocabulary import held_trait, trait_in
from ledger.requests.pool import AwardTeam, SetTeamAspects

_ASPECTS = {family.prefix: family for family in (QUALITY, CHALLENGE)}


def pool_award(draft: Draft, team: Character, request: AwardTeam) -> None:
    give(draft, team, request.deed)


def pool_aspect(draft: Draft, team: Character, request: SetTeamAspects) -> None:
    for typed in request.aspects:
        kind, aspect, _ = trait_in(typed, _ASPECTS)
        family = _ASPECTS[kind]
        if request.remove:
            team.clear(family[aspect := held_trait(team, family, aspect)])
        else:
            require_new(team, family, aspect)
            team.set(family[aspect], 1)
        draft.record(team, TeamAspectChanged(kind=kind, aspect=aspect, removed=request.remove))
