"""`attack`: how many rolls are made, at whom, on which column, and how each reads."""

from collections.abc import Sequence

from ledger.aggregates.character import DEFENSE, EDGE
from ledger.aggregates.dice import EDGES, Shift
from ledger.aggregates.encounter import FOUGHT
from ledger.aggregates.events.attacks import AttackRolled, Fumbled
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import acting, arms, feats, holds, purse
from ledger.games.faserip.damage import means_to_soak
from ledger.games.faserip.defend import take_guard
from ledger.games.faserip.guard import Guard, guard_of
from ledger.games.faserip.shifts import action_shifts
from ledger.games.faserip.strikes import Swing, strike
from ledger.games.shared import conditions
from ledger.games.shared.conditions import THROUGH_NEXT_TURN
from ledger.names import listed, match
from ledger.requests.attack import Attack
from rules.faserip.ranks import Rank
from rules.faserip.universal import Color
from rules.marvel import battle, settings
from rules.marvel.house import fumbles, switches
from rules.marvel.house.arithmetic import lowered
from rules.marvel.prices import PRICES, price_of
from rules.tables import rolled

_INTENSITY_FOR = {2: Rank.REMARKABLE, 3: Rank.AMAZING}
_BURST = 3


def attack(draft: Draft, hero: Character, targets: list[Character], request: Attack) -> None:
    swing = _swing(draft, hero, request)
    for target in targets:
        conditions.refuse_if_dead(target)
    for fighter in (hero, *targets):
        draft.encounter.set(FOUGHT[fighter.stream], draft.number)
    holds.before_wrestling(draft, swing, targets)
    if request.attacks == 1:
        _roll(draft, swing, targets, _spread(swing, len(targets)))
        return
    if len(targets) > request.attacks:
        raise Refusal(f"{request.attacks} attacks can't have {len(targets)} targets.")
    if not _multiplies(draft, swing):
        _roll(draft, swing, targets[:1], [Shift(battle.FAILED_MULTIPLE_SHIFT, "failed-multiple")])
        return
    several = [Shift(battle.MULTIPLE_SHIFT, "multiple", request.attacks)]
    if swing.arms.kind.name in battle.BLASTS:
        swing = swing._replace(
            damage=lowered(swing.damage, 2 * (request.attacks - 1)), is_multiple_blast=True
        )
    for index in range(request.attacks):
        target = targets[index % len(targets)]
        if index >= request.attacks - request.evasions:
            draft.rules.applies(switches.MULTI_EVADE)
            shifts = [
                *action_shifts(draft, hero, request.model_copy(update={"shift": 0}), ["evade"]),
                *several,
            ]
            take_guard(draft, hero, "evade", shifts, None, foe=target, key=f"evade-{index + 1}")
        elif not target.has_condition(conditions.DEAD):
            _roll(draft, swing, [target], several)


def _swing(draft: Draft, hero: Character, request: Attack) -> Swing:
    if request.vs:
        raise Refusal("A FASERIP attack has no intensity. For a harder shot, use --shift.")
    held = arms.arms_of(draft, hero, request)
    acting.require_free(draft, hero, attacking=True, escaping=held.kind.name == "escaping")
    if held.kind.reach == "charge" and hero.has(DEFENSE["dodge"]):
        conditions.overrule(draft, Refusal(f"{hero.name} is dodging, and can't charge."))
    if request.evasions:
        feats.require_switch(draft, switches.MULTI_EVADE, "Evading as one of several attacks")
        if request.evasions > request.attacks or request.attacks == 1:
            raise Refusal(
                "Evasions come out of --attacks 2 or 3. For just one, use `hero defend NAME evade`."
            )
    if request.pull is not None and not held.kind.may_pull:
        conditions.overrule(draft, Refusal(f"{held.kind.name.title()} damage can't be pulled."))
    situations = tuple(
        dict.fromkeys(match(typed, battle.SITUATIONS, "situation") for typed in request.situations)
    )
    soaks = means_to_soak(draft, asked=request.soak, points=request.soak_points)
    return Swing(hero, request, held, arms.damage_of(hero, held, request), situations, soaks)


def _spread(swing: Swing, targets: int) -> list[Shift]:
    """The price of striking several with one roll."""
    tags = swing.arms.tags
    if targets == 1 or "scatter" in tags or ("burst" in tags and targets <= _BURST):
        return []
    if swing.arms.kind.name not in battle.MAY_SWEEP:
        raise Refusal(
            f"One roll strikes several only with {listed(battle.MAY_SWEEP, 'or')}, "
            f"or up to {_BURST} with a burst. Try --attacks."
        )
    return [Shift(battle.SWEEP_SHIFT, "sweep")]


def _multiplies(draft: Draft, swing: Swing) -> bool:
    hero, kind = swing.hero, swing.arms.kind.name
    number = hero.peek_ability("fighting")
    if kind in battle.BLASTS:
        feats.require_switch(draft, switches.MULTIPLE_BLASTS, f"More than one {kind} attack")
        number = max(hero.peek_ability("agility"), swing.arms.power or 0)
    elif kind not in battle.MAY_MULTIPLY:
        conditions.overrule(draft, Refusal(f"Only {listed(battle.MAY_MULTIPLY)} attacks can be multiplied."))
    shifts = action_shifts(draft, hero, swing.request.model_copy(update={"shift": 0, "talents": ()}))
    count = swing.request.attacks
    feat = feats.Feat("multiple-attacks", number, shifts, of=str(count), intensity=_INTENSITY_FOR[count])
    return feats.attempt(draft, hero, feat).success


def _roll(draft: Draft, swing: Swing, targets: list[Character], extra: Sequence[Shift]) -> None:
    """One roll, and what it does to each of its targets."""
    hero, request, kind = swing.hero, swing.request, swing.arms.kind
    guards = [guard_of(draft, target, hero, swing.arms, surprised=swing.surprises) for target in targets]
    number = hero.peek_ability(kind.ability)
    if kind.name == "mental":
        number = swing.arms.power or swing.damage
    elif kind.name == "escaping":
        number = swing.arms.power or number
    # The roll is made on the easiest target's column, and the others read its die on their own.
    own = [_shifts_against(hero, target, guard) for target, guard in zip(targets, guards, strict=True)]
    columns = [sum(shift.columns for shift in each) for each in own]
    shifts = [*_shifts(draft, swing), *own[columns.index(max(columns))], *extra]
    feat = feats.Feat("attack", number, shifts, of=kind.name, stake=feats.stake_of(draft, request))
    thrown = feats.throw(draft, hero, feat)
    fumble = _fumble(draft, thrown)
    colors = [
        Color.WHITE
        if fumble
        else guard.reads(thrown.color_on(draft, thrown.rank.shifted(each - max(columns))))
        for guard, each in zip(guards, columns, strict=True)
    ]
    ceiling, price = _pulled_to(draft, swing, max(colors))
    colors = [min(color, ceiling) for color in colors]
    results = [_result(draft, swing, color) for color in colors]
    best = colors.index(max(colors))
    event = AttackRolled(
        roll=thrown._replace(color=colors[best]).as_roll(results[best], success=results[best] != "miss"),
        targets=tuple(target.stream for target in targets),
        weapon=swing.arms.name,
        harder=tuple(
            (target.stream, each - max(columns), result)
            for target, each, result in zip(targets, columns, results, strict=True)
            if each < max(columns)
        ),
        answers=tuple(dict.fromkeys(guard.answer for guard in guards if guard.answer)),
        die_color=None if colors[best] == thrown.color else thrown.color.word,
        overruled=bool(request.result),
    )
    feats.record(draft, hero, thrown, event)
    purse.pay(draft, hero, price, "holding-back", from_pool=request.from_pool)
    if fumble:
        _suffer(draft, hero, fumble)
    for target, guard, color, result in zip(targets, guards, colors, results, strict=True):
        if result != "miss":
            strike(draft, swing, target, guard, color, result)


def _shifts(draft: Draft, swing: Swing) -> list[Shift]:
    hero, request = swing.hero, swing.request
    asked = request.model_copy(
        update={"talents": (*request.talents, *arms.specialties_with(hero, swing.arms))}
    )
    return [
        *action_shifts(draft, hero, asked, swing.arms.occasion),
        *arms.arms_shifts(draft, hero, swing.arms, request.range),
        *(
            Shift(battle.SITUATIONS[word], "situation", word)
            for word in swing.situations
            if battle.SITUATIONS[word]
        ),
    ]


def _shifts_against(hero: Character, target: Character, guard: Guard) -> list[Shift]:
    """Those that count against one target alone. An edge on them is used up."""
    shifts = [guard.shift] if guard.shift else []
    if (edge := hero.get(EDGE[target.stream])).columns:
        hero.clear(EDGE[target.stream])
        shifts += [Shift(edge.columns, *cause) for cause, why in EDGES.items() if why == edge.why]
    return shifts


def _pulled_to(draft: Draft, swing: Swing, color: Color) -> tuple[Color, int]:
    """The best color that the attacker will take, and the price of coming down to it."""
    if not swing.request.pull_to:
        return Color.RED, 0
    ceiling, kind = feats.color_named(swing.request.pull_to), swing.arms.kind
    is_free = kind.name in battle.BLASTS and draft.rules.word(settings.LOWER_BLASTS) == "yes"
    if is_free or kind.lowering == "free":
        return ceiling, 0
    if kind.lowering == "barred":
        conditions.overrule(draft, Refusal(f"The color of a {kind.name} attack can't be lowered."))
        return ceiling, 0
    return ceiling, max(0, color - ceiling) * price_of(draft.rules.table(PRICES), "lower-a-color").at()


def _result(draft: Draft, swing: Swing, color: Color) -> str:
    column = kind = swing.arms.kind.name
    if kind == "grappling" and draft.rules.applies(switches.WRESTLING):
        column = "house-grappling"
    elif swing.arms.kind.reach in ("ranged", "thrown") and draft.rules.applies(switches.RANGED_TABLES):
        column = f"house-{swing.arms.weapon_class if kind in ('shooting', 'energy') else kind}"
    if swing.is_multiple_blast:
        draft.rules.applies(switches.MULTIPLE_BLASTS)
    if swing.request.result:
        return match(swing.request.result, battle.RESULTS[column], f"result of a {kind} attack")
    if kind == "escaping" and color == Color.GREEN and holds.slips_free_easily(draft, swing.hero):
        return "escape"
    return battle.effect(draft.rules.table(battle.BATTLE_EFFECTS), column, color)


def _fumble(draft: Draft, thrown: feats.RolledFeat) -> str | None:
    if thrown.die is None or not draft.rules.is_on(switches.FUMBLES):
        return None
    effect = rolled(draft.rules.table(fumbles.FUMBLES), thrown.die).effect
    return effect if effect != fumbles.NO_FUMBLE and draft.rules.applies(switches.FUMBLES) else None


def _suffer(draft: Draft, hero: Character, fumble: str) -> None:
    conditions.begin(draft, hero, fumble, THROUGH_NEXT_TURN)
    if fumble == conditions.DISORIENTATED:
        conditions.begin(draft, hero, conditions.STUNNED, 1)
    draft.record(hero, Fumbled(fumble=fumble, from_stand_in=draft.rules.is_stand_in(fumbles.FUMBLES)))
