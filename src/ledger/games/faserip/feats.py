"""A roll on the Universal Table. Every FEAT, attack, defense and check goes through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ledger.aggregates.dice import Roll, Shift
from ledger.aggregates.events.rolls import RollMade
from ledger.aggregates.slots import purpose
from ledger.engine import Character, Draft
from ledger.engine.rulebook import Rulebook
from ledger.errors import Refusal
from ledger.games.faserip import purse
from ledger.names import match
from ledger.requests.roll import Rolling
from rules.faserip.ranks import Rank
from rules.faserip.universal import (
    UNIVERSAL,
    Bands,
    Color,
    Demand,
    bands_of,
    color_of,
    demand,
    karma_to_reach,
)
from rules.marvel import settings
from rules.marvel.house import arithmetic
from rules.marvel.house.fumbles import invites_fiat
from rules.marvel.house.switches import A_LITTLE_KARMA, FIAT_ROLLS, RULE_OF_100
from rules.options import Switch


class Stake(NamedTuple):
    """Karma declared before a roll."""

    color: Color
    little: bool
    from_pool: bool


@dataclass(frozen=True)
class Feat:
    slot: str
    number: int
    shifts: Sequence[Shift] = ()
    needs: Demand = Demand.GREEN
    intensity: Rank | None = None
    """If there is one, it decides what is needed."""
    stake: Stake | None = None
    anyway: bool = False
    """Roll even if it is automatic or impossible."""
    of: str | None = None

    @property
    def purpose(self) -> str:  # IN_TRANSITION
        return purpose(self.slot, self.of)


class Thrown(NamedTuple):
    """A FEAT whose die has fallen. An automatic or impossible one has no die, and counts as white."""

    feat: Feat
    rank: Rank
    bands: Bands
    needed: Demand
    die: int | None = None
    typed: bool | None = None
    paid: int = 0
    total: int | None = None
    color: Color = Color.WHITE

    @property
    def success(self) -> bool:
        return self.color >= self.needed

    @property
    def said(self) -> str:
        return self.needed.word if self.die is None else f"{self.color.word} on {self.total}"


def color_named(typed: str) -> Color:
    return Color[match(typed, [color.word for color in Color], "color").upper()]


def require_switch(draft: Draft, switch: Switch, what: str) -> None:
    if not draft.rules.applies(switch):
        raise Refusal(f"{what} takes a house rule. Run `hero rule on {switch.name}` first.")


def stake_of(draft: Draft, request: Rolling) -> Stake | None:
    if request.determined or request.tag:
        raise Refusal("Only Icons has Determination. To spend Karma on the roll, use --karma COLOR.")
    if request.karma is None:
        if request.little:
            raise Refusal("--little needs the color to reach, like --karma yellow.")
        return None
    if (color := color_named(request.karma)) == Color.WHITE:
        raise Refusal("White costs no Karma. Name green, yellow or red.")
    if request.little:
        require_switch(draft, A_LITTLE_KARMA, "--little")
    return Stake(color, request.little, request.from_pool)


def throw(draft: Draft, hero: Character, feat: Feat) -> Thrown:
    """Roll, and work out what Karma would be paid. Nothing changes until `record`."""
    rank = Rank.of(feat.number).shifted(sum(shift.columns for shift in feat.shifts))
    thrown = Thrown(feat, rank, bands_of(draft.rules.table(UNIVERSAL), rank), _needed(draft, feat, rank))
    if thrown.needed in (Demand.AUTOMATIC, Demand.IMPOSSIBLE):
        return thrown
    die = draft.dice.roll(100, feat.slot, hero.stream, feat.of)
    paid, added = _bought(draft, hero, feat.stake, thrown.bands, die) if feat.stake else (0, 0)
    total, typed = min(100, die + added), draft.dice.thrown[-1].typed
    return thrown._replace(die=die, typed=typed, paid=paid, total=total, color=color_of(thrown.bands, total))


def _needed(draft: Draft, feat: Feat, rank: Rank) -> Demand:
    needed = feat.needs
    if feat.intensity is not None:
        automatic_at, impossible = (
            draft.rules.number(settings.AUTOMATIC),
            draft.rules.word(settings.IMPOSSIBLE),
        )
        needed = demand(rank, feat.intensity, automatic_at=automatic_at, impossible=impossible == "yes")
    return max(Demand.GREEN, min(Demand.RED, needed)) if feat.anyway else needed


def spending_limits(rules: Rulebook, *, little: bool = False) -> tuple[int, int]:
    """The least and the most Karma for one roll."""
    cap = rules.word(settings.MAXIMUM_SPEND)
    if little:
        least, most = arithmetic.A_LITTLE_LEAST, arithmetic.A_LITTLE_MOST
    else:
        least, most = rules.number(settings.MINIMUM_SPEND), 100
    most = most if cap == "none" else min(most, int(cap))
    return min(least, most), most


def _bought(draft: Draft, hero: Character, stake: Stake, bands: Bands, die: int) -> tuple[int, int]:
    """The Karma paid, and the points that it adds."""
    least, most = spending_limits(draft.rules, little=stake.little)
    price = karma_to_reach(bands, stake.color, die, least)
    if price <= most and purse.shares(draft, hero, price, "roll", from_pool=stake.from_pool):
        return price, price
    purse.require(draft, hero, least, "roll", from_pool=stake.from_pool)
    draft.warn(
        f"{stake.color.word.title()} would take {price} Karma, which is out of reach, so {least} is paid."
    )
    return least, 0 if stake.little else least


def record(
    draft: Draft,
    hero: Character,
    thrown: Thrown,
    *,
    text: str | None = None,
    result: str | None = None,
    success: bool | None = None,
    notes: Sequence[str] = (),
) -> None:
    """Write the roll down, pay for it, and apply whatever follows from its natural die."""
    feat, rolled = thrown.feat, thrown.die is not None
    success = thrown.success if success is None else success
    roll = Roll(
        slot=feat.slot,
        of=feat.of,
        die=thrown.die,
        typed=thrown.typed,
        total=thrown.total,
        rank=thrown.rank.word,
        bands=thrown.bands,
        shifts=tuple(feat.shifts),
        needed=thrown.needed.word,
        color=thrown.color.word if rolled else None,
        success=success,
        karma=thrown.paid,
        result=result or ("success" if success else "failure"),
    )
    if thrown.die and invites_fiat(thrown.die) and draft.rules.applies(FIAT_ROLLS):
        draft.warn(f"A natural {thrown.die} invites the Judge's fiat: add good or bad luck with `hero note`.")
    outcome = worded(result) if result else f"a {roll.result}"
    text = text or f"{hero.name} rolls {feat.purpose}: {thrown.said}, {outcome}."
    draft.record(hero, RollMade(text=text, detail="; ".join([*_workings(thrown), *notes]), roll=roll))
    if feat.stake and thrown.paid:
        purse.pay(draft, hero, thrown.paid, "roll", from_pool=feat.stake.from_pool)
    if thrown.die == 100 and draft.rules.applies(RULE_OF_100):
        purse.earn(draft, hero, arithmetic.NATURAL_100_KARMA, "natural-100")


def attempt(draft: Draft, hero: Character, feat: Feat) -> Thrown:
    """A FEAT that simply succeeds or fails."""
    thrown = throw(draft, hero, feat)
    record(draft, hero, thrown)
    return thrown


def worded(result: str) -> str:
    way, _, number = result.rpartition("-")
    if number.isdigit():
        return {"down": "-", "up": "+"}.get(way, f"{way} +") + f"{number}CS"
    return "no effect" if result == "none" else result if result == "auto-hit" else result.replace("-", " ")


def _workings(thrown: Thrown) -> list[str]:
    feat = thrown.feat
    shifts = ", ".join(f"{shift.columns:+}CS {shift.why}" for shift in feat.shifts)
    workings = [f"{Rank.of(feat.number).word}, {shifts}: {thrown.rank.word}" if shifts else thrown.rank.word]
    if feat.intensity is not None:
        workings.append(f"against {feat.intensity.word}")
    if thrown.die is not None and (feat.intensity is not None or thrown.needed != Demand.GREEN):
        workings.append(f"needs {thrown.needed.word}")
    if thrown.paid:
        workings.append(f"rolled {thrown.die}")
    return workings
