"""Powers that restore Health or Endurance when they are used."""

from ledger.aggregates.character import HEALTH, KARMA, LASTS, LOST, NPC, TALLY
from ledger.aggregates.encounter import TURNS_PER_DAY
from ledger.aggregates.events.health import ConditionChanged, DamageHealed
from ledger.aggregates.events.karma import KarmaAwarded
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import dying, feats, purse, ranks
from ledger.games.faserip.healing import restore_health
from ledger.games.faserip.power_attacks import move_health
from ledger.games.faserip.shifts import action_shifts
from ledger.games.shared import conditions
from ledger.games.shared.objections import overrule
from ledger.games.shared.vitality import wounds
from ledger.requests.use import Use
from rules.faserip.ranks import Rank
from rules.faserip.scores import FASERIP
from rules.marvel.power_book import Ranked


def feat_for(draft: Draft, hero: Character, effect: Ranked, rolled: str, request: Use) -> feats.Feat:
    """`rolled` is an ability, or anything else for the power itself."""
    number, of = (
        (hero.peek_ability(rolled), rolled.title()) if rolled in FASERIP else (effect.number, effect.name)
    )
    shifts = action_shifts(draft, hero, request.shift, request.talents)
    return feats.Feat("feat", number, shifts, of=of, stake=feats.stake_of(draft, request))


def heal(draft: Draft, hero: Character, patient: Character, effect: Ranked, request: Use) -> None:
    """A failed FEAT heals all the same, at the healer's cost."""
    row, is_health = effect.row, "health" in effect.applies
    conditions.refuse_if_dead(patient)
    if patient is hero:
        raise Refusal("helps-themselves", "{name} needs someone else's help.", name=hero.name)
    if "from-self" in row.flags:
        move_health(draft, hero, patient, min(_asked(draft, effect, request, effect.amount), wounds(patient)))
        return
    if row.says("fail", "karma") and not hero.at_least(KARMA, 1):
        overrule(draft, "healer-has-no-karma", hero)
    key = f"healed {effect.name} {hero.stream}"
    if (left := effect.amount - patient.get(TALLY[key])) <= 0:
        overrule(draft, "once-a-day", hero, power=effect.name)
    asked = _asked(draft, effect, request, left if left > 0 else effect.amount)
    if not (given := min(asked, wounds(patient) if is_health else int(patient.has(LOST["endurance"])))):
        draft.warn("nothing-to-heal", hero=patient.stream)
        return
    works = (
        row.roll in ("", "none")
        or feats.attempt(draft, hero, feat_for(draft, hero, effect, row.roll, request)).success
    )
    patient.add(TALLY[key], given)
    if not patient.has(LASTS[key]):
        patient.set(LASTS[key], TURNS_PER_DAY)
    conditions.watch(draft, patient)
    if is_health:
        restore_health(patient, given)
        if patient.at_least(HEALTH, 1):
            conditions.wake_if_able(patient)
        draft.record(patient, DamageHealed(amount=given))
    else:
        draft.record(patient, ConditionChanged())
        ranks.regain_ranks(draft, patient, "endurance", given)
    if not works and row.says("fail", "karma"):
        purse.award(draft, hero, KarmaAwarded(amount=-given))
    elif not works and row.says("fail", "endurance-rank"):
        ranks.lose_ranks(draft, hero, "endurance", given)
        if Rank.of(hero.ability("endurance")) < Rank.FEEBLE:
            dying.die(draft, hero)


def _asked(draft: Draft, effect: Ranked, request: Use, most: int) -> int:
    if request.amount is not None and request.amount > most:
        overrule(draft, "beyond-the-power", power=effect.name, most=most)
    return most if request.amount is None else request.amount


def transfer(draft: Draft, hero: Character, targets: list[Character], effect: Ranked, request: Use) -> None:
    """Someone on the other side is unwilling, and must be touched."""
    if len(targets) != 2 or hero in targets:
        raise Refusal(
            "needs-two-others", "{power} takes two others: who gives, and who gains.", power=effect.name
        )
    for each in targets:
        conditions.refuse_if_dead(each)
    donor, gainer = targets
    most = min(_asked(draft, effect, request, effect.amount), wounds(gainer))
    is_willing = donor.peek(NPC) == hero.peek(NPC) or donor.has_condition(conditions.UNCONSCIOUS)
    if not most:
        draft.warn("nothing-to-heal", hero=gainer.stream)
    elif is_willing or feats.attempt(draft, hero, feat_for(draft, hero, effect, "fighting", request)).success:
        move_health(draft, donor, gainer, most)


def recover(draft: Draft, hero: Character, effect: Ranked, request: Use) -> None:
    if not hero.has(LOST["endurance"]):
        draft.warn("nothing-to-heal", hero=hero.stream)
    elif feats.attempt(draft, hero, feat_for(draft, hero, effect, "power", request)).success:
        ranks.regain_ranks(draft, hero, "endurance", effect.amount)
