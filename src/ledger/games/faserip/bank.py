from ledger.aggregates.character import FUND, FUND_PURPOSE, KARMA, STUDY_FUND
from ledger.aggregates.events.karma import KarmaMoved
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import clocks, purse
from ledger.games.faserip.shifts import talents_giving
from ledger.names import match
from ledger.requests.bank import Bank
from rules.marvel import prices


def bank(draft: Draft, hero: Character, request: Bank) -> None:
    purpose = match(request.purpose, prices.PURPOSES, "purpose for a fund")
    if not hero.at_least(KARMA, request.amount):
        raise purse.too_little(hero, request.amount, {})
    fund, current = FUND, hero.get(FUND_PURPOSE)
    if current not in ("", purpose) and hero.has(clocks.FUND_OPEN) and hero.at_least(FUND, 1):
        if "talent" not in (purpose, current) or not talents_giving(draft, hero, "study"):
            raise Refusal(
                "fund-has-a-purpose",
                "{name}'s fund is for {purpose}, and keeps that purpose until it buys something.",
                name=hero.name,
                purpose=current,
            )
        if purpose == "talent":
            fund = STUDY_FUND
        else:
            hero.add(STUDY_FUND, hero.get(FUND))
            hero.set(FUND, 0)
    if fund == FUND:
        hero.set(FUND_PURPOSE, purpose)
        hero.set(clocks.FUND_OPEN, 1)
    hero.add(KARMA, -request.amount)
    hero.add(fund, request.amount)
    draft.record(hero, KarmaMoved(amount=-request.amount, move="banked", purpose=purpose))
