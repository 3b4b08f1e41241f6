from ledger.aggregates.character import IMPOSED, SWITCH, Switch
from ledger.aggregates.events.powers import PowerSwitched, PowerUsed
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.icons.attack import attack
from ledger.games.icons.effects import powers_in
from ledger.games.icons.flags import ON_A_TEST, refuse_all_but
from ledger.games.icons.roll import roll
from ledger.games.shared import conditions
from ledger.names import match
from ledger.requests.attack import Attack
from ledger.requests.roll import Roll
from ledger.requests.use import Use


def use(draft: Draft, hero: Character, targets: list[Character], request: Use) -> None:
    refuse_all_but(request, *ON_A_TEST, "power", "targets", "off", "vs")
    powers = powers_in(hero.values, draft.rules.table)
    power = powers[match(request.power, powers, f"power of {hero.name}", code="not-on-the-sheet")]
    given = request.model_dump(include={*ON_A_TEST, "vs"})
    held = [each for each in targets if each.peek(IMPOSED[conditions.HELD])[:2] == (hero.stream, power.name)]
    if request.off and held:
        for victim in held:
            conditions.let_go(draft, victim)
    elif request.off and not (power.is_switched and power.is_on):
        facts = {"name": hero.name, "power": power.name}
        raise Refusal("nothing-is-on", "{name}'s {power} has nothing to switch off or release.", **facts)
    elif power.is_switched and not targets:
        conditions.require_able(draft, hero)
        hero.set(SWITCH[power.name], Switch(on=not request.off))
        draft.record(hero, PowerSwitched(power=power.name, on=not request.off))
    elif power.attack and targets:
        if hero in targets:
            raise Refusal("own-target", "{name} can't be their own target.", name=hero.name)
        attack(draft, hero, targets, Attack(**given, target=request.targets or "", using=power.name))
    else:
        streams = tuple(each.stream for each in targets)
        draft.record(hero, PowerUsed(power=power.name, targets=streams, outcome="narrated"))
        roll(draft, hero, Roll(**given, trait=power.name))
