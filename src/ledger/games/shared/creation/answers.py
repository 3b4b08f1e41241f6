"""The player's choices, and which question each of them answers."""

from collections.abc import Collection, Iterable

from ledger.aggregates.generation import Answer
from ledger.engine import Question
from ledger.errors import Refusal
from ledger.inputs import checked_text
from ledger.names import folded, listed, match, same, starting

DECLINED = ""
_DECLINING = ("", "no", "none", "roll")


def answers_in(typed: Iterable[str], keys: Collection[str]) -> list[Answer]:
    """Read `KEY=VALUE` pairs."""
    answers = []
    for choice in typed:
        key, equals, value = choice.partition("=")
        if not equals:
            raise Refusal(f"'{choice}' needs a key and a value, like --choose identity=secret.")
        answers.append(Answer(match(key, keys, "choice"), " ".join(checked_text(value).split())))
    return answers


def meaning(typed: str, question: Question, elsewhere: Collection[str] = ()) -> str | None:
    """The option that was typed, or `DECLINED`, or None for one of the names that belong `elsewhere`."""
    if (exact := same(typed, question.options)) is not None:
        return exact
    if folded(typed) in _DECLINING:
        if not question.optional:
            raise Refusal(f"That choice must be made. {question.prompt}")
        return DECLINED
    if same(typed, elsewhere) is not None:
        return None
    if starting(typed, question.options):
        return match(typed, question.options, question.key)
    if starting(typed, elsewhere):
        return None
    if question.free_text:
        return typed
    raise not_on_offer(typed, question)


def not_on_offer(typed: str, question: Question) -> Refusal:
    options = f" Choose from {listed(question.options, 'or')}." if question.options else ""
    return Refusal(f"'{typed}' is not on offer for `{question.key}`.{options}")
