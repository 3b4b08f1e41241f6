from ledger.engine import Character, Draft
from ledger.games.faserip import acting, feats, mastery, switching
from ledger.games.faserip.use import use_form
from ledger.games.shared import conditions
from ledger.games.shared.use import targets_of
from ledger.names import same
from ledger.requests.stunt import Stunt
from ledger.requests.use import Use
from rules.marvel.effects import STRIKING


def stunt(draft: Draft, hero: Character, request: Stunt) -> None:
    """One that the table of powers knows has its effect, if it has any target that it needs."""
    feats.refuse_intensity(request.command, request.vs)
    conditions.require_able(draft, hero)
    power = acting.power_named(draft, hero, request.power)
    acting.require_power(draft, hero, power)
    known = {each.row.title: each for each in power.effects if each.row.use == "stunt"}
    title = same(request.title, known)
    if request.targets or (title and known[title].row.kind not in (*STRIKING, "heal")):
        using = Use(**request.model_dump(exclude={"title", "vs"}), form=request.title)
        use_form(draft, hero, targets_of(draft, hero, request.targets), power, using)
    else:
        switching.stir(draft, hero)
        mastery.try_stunt(draft, hero, power, request.title, request)
