"""One command's worth of generation: where a game's steps get their dice and choices.

A step is a plain function that rolls and asks, then writes, then calls `record`. If a die or a required
choice is missing, it is stopped there. The next sitting runs it again from its start, and hands it the
dice and choices that it had used since its last `record`. So a step must not write before its last
question, and one that records several times must read from the sheet how far it has got.
"""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ledger.aggregates.events.creation import GenerationStepTaken
from ledger.aggregates.generation import HELD, Answer
from ledger.engine import Character, Draft, OutOfDice, Question
from ledger.errors import Refusal
from ledger.games.shared.creation.answers import DECLINED, meaning, not_on_offer
from ledger.games.shared.creation.choices import Choices, recalled, remember
from ledger.names import listed

DICE = "dice"
"""The key of a question that asks for a die."""


class Step(NamedTuple):
    name: str
    """What a paused sheet says that it awaits. It is stored, so it never changes."""
    take: Callable[["Sitting"], None]
    closes: tuple[str, ...] = ()
    """The keys that no later step takes, so that a choice which comes too late is reported at once."""
    late: tuple[tuple[str, Callable[["Sitting"], None]], ...] = ()
    """Choices that an earlier step declined by default, each with the function that still takes it.

    A player who types dice a few at a time sees their results only once the command has paused here.
    They may choose then, as long as this step has used no die.
    """


class Procedure(NamedTuple):
    """How a game rolls up a character."""

    steps: tuple[Step, ...]
    keys: tuple[str, ...]
    """What `--choose` takes. `--origin` and `--code` arrive under the keys `origin` and `code`."""


class Paused(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Sitting:
    def __init__(
        self, draft: Draft, hero: Character, choices: Choices, replies: list[Answer] | None, auto: bool
    ) -> None:
        """`replies` were typed at a terminal, where optional choices are asked too. Elsewhere it is None."""
        self.draft, self.hero, self.auto = draft, hero, auto
        self.step = ""
        self._replies = replies
        self._held, self._choices = recalled(hero, HELD), choices
        self._used: list[Answer] = []
        self._firm = 0
        """How much of `_used` a pause must hold. Choices after that were only declined by default."""

    def roll(self, sides: int, purpose: str) -> int:
        """One face. `purpose` reads on from "for"; an amended entry finds its dice again by it."""
        key = f"d{sides} for {purpose}"
        if (face := self._recall(key)) is None:
            try:
                face = str(self.draft.dice.roll(sides, f"creation:{self.step}", self.hero.stream, purpose))
            except OutOfDice:
                raise Paused(Question(DICE, f"Roll a {key}.")) from None
        return int(self._use(key, face))

    def choose(
        self,
        key: str,
        prompt: str,
        options: Sequence[str],
        *,
        free_text: bool = False,
        auto: Sequence[str] = (),
        elsewhere: Collection[str] = (),
    ) -> str:
        """A required choice. `--auto` picks from `auto`, or else from the options.

        A given choice that names one of `elsewhere` is left for a later question with the same key.
        """
        question = Question(key, prompt, tuple(options), free_text=free_text)
        return self._ask(question, auto or options, elsewhere)

    def offer(
        self,
        key: str,
        prompt: str,
        options: Sequence[str] = (),
        *,
        otherwise: str = "skip",
        free_text: bool = False,
        auto: Sequence[str] = (),
        elsewhere: Collection[str] = (),
    ) -> str | None:
        """An optional choice, or None. `otherwise` says what declining does; `--auto` declines by default."""
        question = Question(key, prompt, tuple(options), True, free_text, otherwise)
        return self._ask(question, auto, elsewhere) or None

    def confirm(self, key: str, prompt: str, *, auto: bool = False) -> bool:
        """An optional yes."""
        return bool(self.offer(key, prompt, ("yes",), otherwise="say no", auto=("yes",) if auto else ()))

    def given(self, key: str) -> bool:
        """Whether a choice is waiting under this key. It lets a step take one that is never asked for."""
        return bool(self.waiting(key)) or any(answer.key == key for answer in self._held[:1])

    def waiting(self, key: str) -> list[str]:
        """The choices under this key that no question has taken yet, as they were typed."""
        return self._choices.under(key)

    def forgo(self, keys: Collection[str], reason: str) -> None:
        """Drop the choices under these keys, with a warning."""
        if dropped := [f"{key}={value}" for key, value in self._choices.drop(keys)]:
            self.draft.warn(f"Unused: {listed(dropped)}. {reason}")

    @property
    def is_dialogue(self) -> bool:
        return self._replies is not None

    def record(self, text: str, detail: str | None = None) -> None:
        """Make an event of what the step has written. The dice and choices so far are then spent."""
        self.draft.record(self.hero, GenerationStepTaken(step=self.step, text=text, detail=detail))
        self._settle()

    def take(self, step: Step) -> None:
        self.step = step.name
        for key, catch_up in step.late:
            if self._held[0].key == key if self._held else self.waiting(key):
                catch_up(self)
                self._settle()
        step.take(self)
        self._settle()

    def remember(self, awaited: Question) -> None:
        """Put on the sheet what the next sitting will need."""
        remember(self.hero, HELD, self._used[: self._firm])
        self._choices.remember(awaited)

    def _settle(self) -> None:
        self._used, self._firm = [], 0

    def _ask(self, question: Question, auto: Sequence[str], elsewhere: Collection[str]) -> str:
        answer = self._recall(question.key)
        if answer and answer not in question.options and not question.free_text:
            # The sheet or a table changed during the pause.
            answer, self._held = None, []
        if answer is None:
            answer = self._choices.take(question, elsewhere)
        if answer is None:
            answer = self._replied(question, elsewhere)
        if answer is not None:
            return self._use(question.key, answer)
        if self.auto and (auto or question.optional):
            return self._use(question.key, self.draft.dice.pick(auto) if auto else DECLINED)
        if self.is_dialogue or not question.optional:
            raise Paused(question)
        self._used.append(Answer(question.key, DECLINED))
        return DECLINED

    def _recall(self, key: str) -> str | None:
        assert not self.hero.changed, "a step wrote to the sheet before its last question"
        if self._held and self._held[0].key != key:
            self._held = []
        return self._held.pop(0).value if self._held else None

    def _replied(self, question: Question, elsewhere: Collection[str]) -> str | None:
        reply = next((each for each in self._replies or () if each.key == question.key), None)
        if self._replies is None or reply is None:
            return None
        self._replies.remove(reply)
        if (answer := meaning(reply.value, question, elsewhere)) is None:
            raise not_on_offer(reply.value, question)
        return answer

    def _use(self, key: str, value: str) -> str:
        self._used.append(Answer(key, value))
        self._firm = len(self._used)
        return value


def stuck(name: str, question: Question) -> Refusal:
    """For a sitting that could do nothing at all."""
    return Refusal(f"{name} is waiting. {question.prompt} Add {flag_for(question.key)}, or --auto.")


def flag_for(key: str) -> str:
    return "--dice FACES" if key == DICE else f"--choose {key}=VALUE"
