"""The one limitation that a character may take, and the powers that it raises."""

from ledger.aggregates import character as sheet
from ledger.errors import Refusal
from ledger.games.marvel.scores import starting_number
from ledger.games.shared.creation.sitting import Sitting
from ledger.names import listed
from rules.faserip.ranks import Rank, parse_rating
from rules.marvel.generation import powers
from rules.marvel.generation.powers import LIMITATION_CAPS, MOST_LIMITED_POWERS, POWER_RULES

_USUAL_CAP = Rank.MONSTROUS


def settle_limitation(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    ranks = {name: Rank.of(number) for name, number in hero.all(sheet.POWER).items()}
    rules = draft.rules.table(POWER_RULES)
    bound = [name for name in ranks if powers.rule_for(rules, name).needs_limitation]
    if not ranks or not (limitation := _limitation(sitting, bound)):
        return
    raised = _raised(sitting, ranks, _cap(sitting), must_raise=not bound)
    for name, rank in raised.items():
        hero.set(sheet.POWER[name], starting_number(draft, rank))
    limited = list(dict.fromkeys([*bound, *raised]))
    for name in limited:
        hero.set(sheet.LIMITATION[name], limitation)
    rises = [f"{name} {ranks[name].word} → {rank.word}" for name, rank in raised.items()]
    sitting.record(f"{hero.name} accepts a limitation on {listed(limited)}.", "; ".join([limitation, *rises]))


def _limitation(sitting: Sitting, bound: list[str]) -> str | None:
    if bound:
        prompt = f"{listed(bound)} must have a limitation. What is it?"
        return sitting.choose("limitation", prompt, (), free_text=True, auto=("The Judge's to set",))
    prompt = f"Accept a limitation that the Judge approves? It raises up to {MOST_LIMITED_POWERS} powers."
    return sitting.offer("limitation", prompt, free_text=True)


def _cap(sitting: Sitting) -> Rank:
    prompt, words = "How high does the Judge let it raise a power?", [rank.word for rank in LIMITATION_CAPS]
    typed = sitting.offer("cap", prompt, words, otherwise=f"say {_USUAL_CAP.word}", free_text=True)
    cap = parse_rating(typed).rank if typed else _USUAL_CAP
    if cap not in LIMITATION_CAPS:
        raise Refusal(f"A limitation's cap is {listed(words, 'or')}.")
    return cap


def _raised(sitting: Sitting, ranks: dict[str, Rank], cap: Rank, *, must_raise: bool) -> dict[str, Rank]:
    higher = {name: powers.limited_rank(name, rank, cap) for name, rank in ranks.items() if rank}
    options = [name for name, rank in higher.items() if rank > ranks[name]]
    if must_raise and not options:
        raise Refusal(
            f"No power is under {cap.word}, so the limitation would raise none. Choose a higher cap."
        )
    raised: dict[str, Rank] = {}
    while options and len(raised) < MOST_LIMITED_POWERS:
        if must_raise and not raised:
            name = sitting.choose("limited", "Which power does it limit and raise?", options)
        elif not (name := sitting.offer("limited", "Does it raise another power?", options) or ""):
            break
        raised[name] = higher[name]
        options.remove(name)
    return raised
