"""What an Icons team has beyond any pool: aspects of its own, and points that the Game Master gives it."""

from typing import Annotated, Any

from pydantic import Field

from ledger.aggregates.character import CHALLENGE, QUALITY, SPECIALTY, SYSTEM
from ledger.aggregates.pool import PoolChanged
from ledger.commands.draft import Draft
from ledger.commands.games import game_of
from ledger.commands.games.icons.awards import change_determination, gain_for
from ledger.commands.pools import pool_named
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.commands.typed_traits import trait_in
from ledger.errors import Refusal
from ledger.inputs import Name, Text
from ledger.names import match, same

_ASPECTS = {family.prefix: family for family in (QUALITY, CHALLENGE)}
_LEADERSHIP = "Leadership"


class AwardTeam(Request):
    """Give or take a team's Determination. `deed` is a number of points, or a deed as `award` takes it."""

    command = "pool award"
    amount_field = "deed"

    pool: Name
    deed: Name

    def decide(self, draft: Draft) -> None:
        team = _team(draft, self.pool, "awards to a pool", "Its members fill it with `hero pool give`.")
        change_determination(draft, team, gain_for(draft, team, self.deed))

    def _amount_as_field(self, amount: Any) -> Any:
        return str(amount)


class SetTeamAspects(Request):
    """Give a team aspects, or with `remove`, take them away. Each is `quality:TEXT` or `challenge:TEXT`."""

    command = "pool aspect"

    pool: Name
    aspects: Annotated[tuple[Text, ...], Field(min_length=1)]
    remove: bool = False

    def decide(self, draft: Draft) -> None:
        team = _team(draft, self.pool, "team aspects", "`hero note` records a line of story.")
        for typed in self.aspects:
            kind, text, _ = trait_in(typed, _ASPECTS)
            family = _ASPECTS[kind]
            held = team.peek_all(family)
            aspect = match(text, held, f"{kind} of {team.name}") if self.remove else same(text, held) or text
            if team.has(family[aspect]) and not self.remove:
                raise Refusal(f'{team.name} already has the {kind} "{aspect}".')
            if self.remove:
                team.clear(family[aspect])
            else:
                team.set(family[aspect], 1)
            verb = "loses" if self.remove else "gains"
            draft.record(team, PoolChanged(text=f'{team.name} {verb} the {kind} "{aspect}".'))


def leaders_bonus(hero: Character) -> int:
    return hero.get(SPECIALTY[same(_LEADERSHIP, hero.peek_all(SPECIALTY)) or _LEADERSHIP])


def _team(draft: Draft, typed: str, what: str, instead: str) -> Character:
    team = pool_named(draft, typed)
    if team.get(SYSTEM) != "icons":
        raise game_of(team).lacks(what, instead)
    return team
