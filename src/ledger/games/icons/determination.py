"""Tagging a quality, and paying Determination from a hero's own points or the team's pool."""

from typing import NamedTuple, TypeAlias

from ledger.aggregates import pool
from ledger.aggregates.character import CHALLENGE, DETERMINATION, NPC, POOL, QUALITY
from ledger.aggregates.events.karma import DeterminationSpent
from ledger.aggregates.roster import kind_of
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.shared.conditions import overrule
from ledger.names import listed, match, same, starting
from rules.icons import settings
from rules.icons.determination import USES, Use, use_named

Payment: TypeAlias = list[tuple[Character, int]]


class Purse(NamedTuple):
    """The Determination that a hero can reach for one use."""

    hero: Character
    team: Character | None
    """The pool, if it is being drawn on. It pays first."""
    quality: str | None
    """The one that was tagged."""

    def afford(self, points: int) -> Payment:
        """Who would pay what toward that many points. It comes to less if they have too few."""
        payment = []
        for payer in filter(None, (self.team, self.hero)):
            if points:
                share = points if payer.at_least(DETERMINATION, points) else payer.get(DETERMINATION)
                payment.append((payer, share))
                points -= share
        return [(payer, share) for payer, share in payment if share]

    def require(self, points: int) -> Payment:
        payment = self.afford(points)
        if total(payment) < points:
            who = f"{self.hero.name} and {self.team.name} have" if self.team else f"{self.hero.name} has"
            raise Refusal(
                f"{who} {total(payment)} Determination, and that takes {points}. "
                "A compel earns more: `hero award NAME compel`."
            )
        return payment

    def pay(
        self,
        draft: Draft,
        payment: Payment,
        use: str | None,
        trait: str | None = None,
        stunt: str | None = None,
    ) -> None:
        for payer, share in payment:
            payer.add(DETERMINATION, -share)
            member = self.hero.stream if payer is self.team else None
            event = DeterminationSpent(
                amount=-share,
                kind="spent",
                use=use,
                trait=trait,
                stunt=stunt,
                aspect=self.quality,
                member=member,
            )
            draft.record(payer, event)


def total(payment: Payment) -> int:
    return sum(share for _, share in payment)


def use_of(draft: Draft, name: str) -> Use:
    return use_named(draft.rules.table(USES), name)


def buy(
    draft: Draft,
    hero: Character,
    use: str,
    tag: str | None = None,
    *,
    from_pool: bool = False,
    trait: str | None = None,
    stunt: str | None = None,
) -> None:
    """Pay for a use that has a fixed price."""
    row = use_of(draft, use)
    purse = purse_for(draft, hero, row, tag, from_pool=from_pool)
    purse.pay(draft, purse.require(row.cost), use, trait, stunt)


def require_a_hero(draft: Draft, character: Character) -> None:
    if character.has(NPC):
        overrule(
            draft,
            Refusal(f"{character.name} is the Game Master's character, and only heroes use Determination."),
        )


def purse_for(draft: Draft, hero: Character, use: Use | None, tag: str | None, *, from_pool: bool) -> Purse:
    """Tagging a quality of the team draws on its pool, as `from_pool` does."""
    require_a_hero(draft, hero)
    team = draft.subject(stream) if (stream := hero.peek(POOL)) else None
    if from_pool and team is None:
        raise Refusal(f"{hero.name} is in no team. `hero pool form` makes one.")
    owners = [owner for owner in ((team, hero) if from_pool else (hero, team)) if owner]
    owner, quality = _tagged(hero, owners, tag) if tag else (hero, None)
    if use and not tag and use.tag != "optional":
        missing = f"A {use.use.replace('-', ' ')} tags a quality. {_how_to_tag(hero, owners)}"
        if use.tag == "required":
            raise Refusal(missing)
        draft.warn(missing)
    if team is None or not (from_pool or owner is team):
        return Purse(hero, None, quality)
    if owner is not team and draft.rules.word(settings.POOL_TAG) == "team":
        raise Refusal(f"Drawing on {team.name} tags one of the team's qualities. {_how_to_tag(team, [team])}")
    return Purse(hero, draft.subject(hero.get(POOL)), quality)


def _tagged(hero: Character, owners: list[Character], typed: str) -> tuple[Character, str]:
    held = {quality: owner for owner in reversed(owners) for quality in owner.peek_all(QUALITY)}
    challenges = hero.peek_all(CHALLENGE)
    if not starting(typed, held) and (same(typed, challenges) or starting(typed, challenges)):
        raise Refusal(
            f"'{typed}' is a challenge, which earns Determination when it is compelled. "
            f"{_how_to_tag(hero, owners)}"
        )
    quality = match(typed, held, f"quality of {hero.name}", _how_to_tag(hero, owners))
    held[quality].has(QUALITY[quality])
    return held[quality], quality


def _how_to_tag(tagger: Character, owners: list[Character]) -> str:
    if qualities := [f'"{quality}"' for owner in owners for quality in owner.peek_all(QUALITY)]:
        return f"Give --tag with {listed(qualities, 'or')}."
    command = "pool aspect POOL" if kind_of(tagger.stream) == pool.KIND else "grant NAME"
    return f"{tagger.name} has no quality yet: `hero {command} quality:TEXT` adds one."
