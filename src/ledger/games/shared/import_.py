"""Bringing in characters and Karma logs. A request holds what was read, so deciding it needs no file."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count

from ledger.aggregates.character import EARNED, IMPORTED_LOG, KARMA
from ledger.aggregates.events.karma import KarmaImported
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import game_of, in_play
from ledger.games.shared.ready import enter
from ledger.inputs import LONGEST_NAME
from ledger.names import counted, folded, listed
from ledger.requests.import_ import ImportCharacters, ImportKarmaLog, LogLine, ReadyMade


def _fingerprint(line: LogLine) -> str:
    return _digest(json.dumps([line.amount, folded(line.reason), line.real_date, line.game_date]))


def import_karma(draft: Draft, request: ImportKarmaLog) -> None:
    names = dict.fromkeys(line.character or request.name for line in request.lines)
    heroes = {name: _keeper_of_karma(draft, name) for name in names}
    logs: dict[Character, list[LogLine]] = {}
    for line in request.lines:
        logs.setdefault(heroes[line.character or request.name], []).append(line)
    fresh = {hero: _to_book(request, draft, hero, lines) for hero, lines in logs.items()}
    if not any(fresh.values()):
        raise Refusal("Every line of that log was imported before, so there is nothing to add.")
    for hero, lines in fresh.items():
        _book(
            draft, hero, lines, floor=None if game_of(hero).sheet.may_be_negative(draft, hero, KARMA) else 0
        )


def _to_book(request: ImportKarmaLog, draft: Draft, hero: Character, lines: list[LogLine]) -> list[LogLine]:
    fresh = lines if request.repeats == "keep" else _not_yet_imported(hero, lines)
    repeated = f"{len(lines) - len(fresh):,} of the {counted(len(lines), 'line')} for {hero.name}"
    if len(fresh) < len(lines):
        if request.repeats == "refuse":
            raise Refusal(
                f"This log was already imported: {repeated} came in before. Add --repeats skip to take "
                "only what is new, or --repeats keep to take it all again."
            )
        draft.warn(f"Left out as already imported: {repeated}.")
    return fresh


def import_characters(draft: Draft, request: ImportCharacters) -> None:
    # Numbering a repeat must not take a name that a later row really has.
    given = {folded(each.name) for each in request.characters}
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
    numbered = []
    for newcomer in request.characters:
        name = newcomer.name
        if draft.is_taken(name):
            spares = (_with_number(newcomer.name, number) for number in numbers[folded(name)])
            name = next(each for each in spares if folded(each) not in given and not draft.is_taken(each))
            numbered.append(name)
        _admit(draft, newcomer.model_copy(update={"name": name}))
    if numbered:
        draft.warn(f"Where a name was taken, a number was added: {listed(numbered)}.")
    if request.log:
        import_karma(draft, request.log)


def _with_number(name: str, number: int) -> str:
    suffix = f" ({number})"
    return name[: LONGEST_NAME - len(suffix)].rstrip() + suffix


def _admit(draft: Draft, newcomer: ReadyMade) -> None:
    if not newcomer.history:
        enter(draft, newcomer)
        return
    hero = enter(draft, newcomer.model_copy(update={"karma": None}))
    _book(draft, hero, newcomer.history, floor=None)
    if newcomer.karma is not None and (gap := newcomer.karma - hero.get(KARMA)):
        draft.warn(
            f"{hero.name}: Karma is given as {newcomer.karma}, and the abilities and history make it "
            f"{hero.get(KARMA)}. {newcomer.karma} is kept."
        )
        reason = "To match the Karma on the imported sheet"
        _book_line(draft, hero, LogLine(amount=gap, kind="adjustment", reason=reason), "", floor=None)


def _keeper_of_karma(draft: Draft, name: str | None) -> Character:
    if name is None:
        raise Refusal("The Karma log does not say whose it is. Add --character NAME.")
    hero = in_play(draft.character(name))
    if (game := game_of(hero)).currency != KARMA:
        raise game.lacks("Karma", f"So {hero.name} can't take a Karma log.")
    return hero


def _not_yet_imported(hero: Character, lines: Sequence[LogLine]) -> list[LogLine]:
    """Only the earlier logs that share a line are relied on, so that the others can still be undone."""
    prints = [_fingerprint(line) for line in lines]
    wanted = set(prints)
    earlier: Counter[str] = Counter()
    hero.has(IMPORTED_LOG[_digest(" ".join(prints))])
    for key, log in hero.peek_all(IMPORTED_LOG).items():
        if not wanted.isdisjoint(log.split()):
            earlier.update(hero.get(IMPORTED_LOG[key]).split())
    fresh = []
    for line, fingerprint in zip(lines, prints, strict=True):
        earlier[fingerprint] -= 1
        if earlier[fingerprint] < 0:
            fresh.append(line)
    return fresh


def _book(draft: Draft, hero: Character, lines: Sequence[LogLine], *, floor: int | None) -> None:
    if prints := " ".join(_fingerprint(line) for line in lines):
        hero.set(IMPORTED_LOG[_digest(prints)], prints)
    for place, line in enumerate(lines):
        # The story tells of the log once; the statement has every line.
        text = "" if place else f"{hero.name}'s Karma log is brought in."
        _book_line(draft, hero, line, text, floor=floor)


def _book_line(draft: Draft, hero: Character, line: LogLine, text: str, *, floor: int | None) -> None:
    before = hero.peek(KARMA)
    if line.kind == "opening":
        hero.set(KARMA, line.amount)
    else:
        hero.add(KARMA, line.amount, floor=floor)
        if (applied := hero.peek(KARMA) - before) != line.amount:
            draft.warn(
                f"{hero.name}: '{line.reason}' is {line.amount:+,}, but only {applied:+,} was booked, "
                f"because Karma stops at {floor}."
            )
    if line.kind == "earned":
        hero.add(EARNED, line.amount)
    event = KarmaImported(
        text=text,
        detail=line.reason,
        amount=line.amount,
        kind="adjustment" if line.kind == "opening" else line.kind,
        reason=line.reason,
        real_date=line.real_date,
        game_date=line.game_date,
    )
    draft.record(hero, event)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]
