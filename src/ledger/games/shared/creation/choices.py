"""The player's choices, from this command and earlier ones, and which question each of them answers."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from ledger.aggregates.fields import Family
from ledger.aggregates.generation import AHEAD, MEMO, REPEATED, Answer
from ledger.engine import Character, Question
from ledger.errors import Refusal
from ledger.inputs import checked_text
from ledger.names import folded, listed, match, same, starting

DECLINED = ""
_DECLINING = ("", "no", "none", "roll")
_AWAITED = MEMO["awaited"]


def answer_in(typed: str, keys: Collection[str]) -> Answer:
    key, equals, value = typed.partition("=")
    if not equals:
        raise Refusal("missing-key", "'{typed}' needs a key and a value, like identity=secret.", typed=typed)
    return Answer(match(key, keys, "choice"), " ".join(checked_text(value).split()))


def meaning(typed: str, question: Question, elsewhere: Collection[str]) -> str | None:
    """The option that was typed, or `DECLINED`, or None for one of the names that belong `elsewhere`."""
    if (exact := same(typed, question.options)) is not None:
        return exact
    if folded(typed) in _DECLINING:
        if not question.optional:
            raise Refusal("choice-required", "That choice must be made. {prompt}", prompt=question.prompt)
        return DECLINED
    if same(typed, elsewhere) is None and starting(typed, question.options):
        return match(typed, question.options, question.key)
    if starting(typed, elsewhere):
        return None
    if question.free_text:
        return typed
    raise not_on_offer(typed, question)


def not_on_offer(typed: str, question: Question) -> Refusal:
    advice = f" Choose from {listed(question.options, 'or')}." if question.options else ""
    facts = {"typed": typed, "key": question.key, "advice": advice}
    return Refusal("not-on-offer", "'{typed}' is not on offer for `{key}`.{advice}", **facts)


class Choices:
    """Those that are waiting for their questions."""

    def __init__(self, hero: Character, given: list[Answer], flags: list[Answer]) -> None:
        """New choices replace kept ones of the same key, unless they are the last command's, repeated."""
        self._hero, self._given = hero, given
        earlier = recalled(hero, REPEATED)
        # The same answer to a question that is asked again, such as a second level, is a new choice.
        answers_again = given == earlier and any(key == hero.get(_AWAITED) for key, _ in given)
        is_repeat = bool(earlier) and not Counter(earlier) - Counter(given) and not answers_again
        fresh = list(given)
        for choice in earlier if is_repeat else ():
            fresh.remove(choice)
        replaced = {key for key, _ in (flags if is_repeat else flags + fresh)}
        self._waiting = [kept for kept in recalled(hero, AHEAD) if kept.key not in replaced] + flags + fresh

    def under(self, key: str) -> list[str]:
        """As they were typed."""
        return [choice.value for choice in self._waiting if choice.key == key]

    def take(self, question: Question, elsewhere: Collection[str]) -> str | None:
        """The first that answers this question."""
        for typed in self.under(question.key):
            if (answer := meaning(typed, question, elsewhere)) is not None:
                self._waiting.remove(Answer(question.key, typed))
                return answer
        return None

    def drop(self, keys: Collection[str]) -> Sequence[Answer]:
        dropped = [choice for choice in self._waiting if choice.key in keys]
        self._waiting = [choice for choice in self._waiting if choice.key not in keys]
        return dropped

    def remember(self, awaited: Question) -> None:
        remember(self._hero, AHEAD, self._waiting)
        if self._given:
            remember(self._hero, REPEATED, self._given)
        self._hero.set(_AWAITED, awaited.key)


def remember(hero: Character, family: Family[Answer], answers: Iterable[Answer]) -> None:
    for position in hero.peek_all(family):
        hero.clear(family[position])
    for number, answer in enumerate(answers):
        hero.set(family[str(number)], answer)


def recalled(hero: Character, family: Family[Answer]) -> list[Answer]:
    return [answer for _, answer in sorted(hero.all(family).items(), key=lambda item: int(item[0]))]
