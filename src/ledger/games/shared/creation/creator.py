"""One command's worth of generation: where a game's steps get their dice and choices.

A step is a plain function that rolls and asks, then writes, then calls `record`. If a die or a required
choice is missing, it is stopped there. The next command runs it again from its start, and hands it the
dice and choices that it had used since its last `record`. So a step must not write before its last
question, and one that records several times must read from the sheet how far it has got.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias, TypedDict, Unpack

from ledger.aggregates.character import DETAIL
from ledger.aggregates.events.creation import Adjustment, Cause, GenerationStepTaken, Throw
from ledger.aggregates.format_1 import held_key
from ledger.aggregates.generation import DICE, HELD, Answer, die_key
from ledger.aggregates.slots import purpose
from ledger.engine import Character, Draft, OutOfDice, Question
from ledger.errors import Refusal
from ledger.games.shared.creation.choices import DECLINED, Choices, meaning, not_on_offer, recalled, remember
from rules.tables import R, Table, rolled

_MOST_REROLLS = 200

Options: TypeAlias = Collection[str]
Action: TypeAlias = Callable[["Creator"], None]


class Step(NamedTuple):
    name: str
    """What a paused sheet says that it awaits. It is stored, so it never changes."""
    take: Action
    closes: tuple[str, ...] = ()
    """The keys of the choices that no later step takes, so that one which comes too late is reported."""
    late: Mapping[str, Action] = {}
    """Choices that an earlier step declined by default, each with the function that still takes it.

    A player who types dice a few at a time sees their results only once the command has paused here.
    They may choose then, as long as this step has used no die.
    """
    on_pause: Action | None = None


class Manner(TypedDict, total=False):
    """How a question may be answered."""

    free_text: bool
    auto: Sequence[str]
    """What the ledger picks from, when it is asked to choose."""
    elsewhere: Collection[str]
    """A given choice that names one of these is left for a later question with the same key."""


class Paused(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Creator:
    def __init__(
        self, draft: Draft, hero: Character, choices: Choices, replies: list[Answer] | None, auto: bool
    ) -> None:
        """`replies` were typed in a dialogue, where optional choices are asked too. Elsewhere it is None."""
        self.draft, self.rules, self.hero, self.choices = draft, draft.rules, hero, choices
        self.auto, self.is_dialogue, self.step = auto, replies is not None, ""
        self.pause_after: int | None = None
        self._replies = replies or []
        self._held = [Answer(held_key(key), value) for key, value in recalled(hero, HELD)]
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.throws: list[Throw] = []
        self.adjustments: list[Adjustment] = []
        self.lost_tables: dict[str, str] = {}
        self._used: list[Answer] = []
        self._firm = 0
        """How much of `_used` a pause must hold. Choices after that were only declined by default."""

    # Dice. A slot is named without its `creation:`.

    def roll(self, sides: int, slot: str, of: str | None = None) -> int:
        slot = f"creation:{slot}"
        if (face := self._recall(die_key(slot, of))) is None:
            try:
                face = str(self.draft.dice.roll(sides, slot, self.hero.stream, of))
            except OutOfDice:
                raise Paused(Question(DICE, f"Roll a d{sides} for {purpose(slot, of)}.")) from None
        return int(self._use(die_key(slot, of), face))

    def roll_pair(self, slot: str, of: str | None = None) -> tuple[int, int]:
        return self.roll(6, f"{slot}#1", of), self.roll(6, f"{slot}#2", of)

    def roll_on(
        self, table: Table[R], gives: str, slot: str, of: str | None = None, column: int | str | None = None
    ) -> R:
        """Roll the die that the table spans, or 2d6. The next event shows what the row `gives`."""
        every_row: Sequence[Any] = self.cite(table)
        rows = [row for row in every_row if not column or row.column == column]
        highest = max(row.roll_hi or 0 for row in rows)
        total = sum(self.roll_pair(slot, of)) if highest == 2 * 6 else self.roll(highest, slot, of)
        row: R = rolled(rows, total)
        result = getattr(row, gives)
        self.throws.append(Throw(total, gives, getattr(result, "word", result), of, column))
        return row

    def cite(self, table: Table[R]) -> tuple[R, ...]:
        """A table's rows. If the game's own is lost, the next event says what served instead."""
        if table.stand_in:
            self.lost_tables[table.name] = "stand-in" if self.rules.is_stand_in(table) else "loaded"
        return self.rules.table(table)

    def adjust(self, cause: Cause, trait: str, rank: str) -> None:
        self.adjustments.append(Adjustment(cause, trait, rank))

    # Choices.

    def choose(self, key: str, prompt: str, options: Options = (), **manner: Unpack[Manner]) -> str:
        """A required choice. By default the ledger would pick any of the options."""
        question = Question(key, prompt, tuple(options), free_text=manner.get("free_text", False))
        return self._ask(question, manner.get("auto") or question.options, manner.get("elsewhere", ()))

    def offer(
        self, key: str, prompt: str, options: Options = (), otherwise: str = "skip", **manner: Unpack[Manner]
    ) -> str | None:
        """An optional choice. `otherwise` says what declining does. By default the ledger would decline."""
        question = Question(key, prompt, tuple(options), True, manner.get("free_text", False), otherwise)
        return self._ask(question, manner.get("auto", ()), manner.get("elsewhere", ())) or None

    def confirm(self, key: str, prompt: str, *, auto: bool = False) -> bool:
        return bool(self.offer(key, prompt, ["yes"], "say no", auto=["yes"] * auto))

    def fill_blanks(self, prompts: Mapping[str, str]) -> bool:
        """Ask for the free text under each of these headings of the sheet, and say whether any was given."""
        told = {key: self.offer(key, prompt, free_text=True) for key, prompt in prompts.items()}
        for key, text in told.items():
            if text:
                self.hero.set(DETAIL[key.replace("-", " ")], text)
        return any(told.values())

    def given(self, key: str) -> bool:
        """Whether a choice is waiting under this key. It lets a step take one that is never asked for."""
        return bool(self.choices.under(key)) or any(answer.key == key for answer in self._held[:1])

    def forgo(self, keys: Collection[str], warning: str, **facts: str) -> None:
        if dropped := [f"{key}={value}" for key, value in self.choices.drop(keys)]:
            self.draft.warn(warning, choices=dropped, **facts)

    # Going on.

    def record(self, event: GenerationStepTaken) -> None:
        """The event takes the workings so far. Their dice and choices are then spent."""
        workings = (tuple(self.throws), tuple(self.adjustments), self.lost_tables)
        facts = dict(zip(GenerationStepTaken.workings, workings, strict=True), step=self.step)
        self.draft.record(self.hero, event.model_copy(update=facts))
        self._start_afresh()

    def take(self, step: Step) -> None:
        self.step = step.name
        for key, catch_up in step.late.items():
            if self._held[0].key == key if self._held else self.choices.under(key):
                catch_up(self)
                self._start_afresh()
        try:
            step.take(self)
        except Paused:
            if step.on_pause:
                step.on_pause(self)
            raise
        self._start_afresh()

    def remember(self, awaited: Question) -> None:
        """Put on the sheet what the next command will need."""
        remember(self.hero, HELD, self._used[: self._firm])
        self.choices.remember(awaited)

    def _ask(self, question: Question, auto: Sequence[str], elsewhere: Collection[str]) -> str:
        answer = self._recall(question.key)
        if answer and answer not in question.options and not question.free_text:
            # The sheet or a table changed during the pause.
            answer, self._held = None, []
        if answer is None:
            if len(self.draft.dice.thrown) == self.pause_after:
                raise Paused(question)
            answer = self.choices.take(question, elsewhere)
        if answer is None and (
            reply := next((each for each in self._replies if each.key == question.key), None)
        ):
            self._replies.remove(reply)
            if (answer := meaning(reply.value, question, elsewhere)) is None:
                raise not_on_offer(reply.value, question)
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

    def _use(self, key: str, value: str) -> str:
        self._used.append(Answer(key, value))
        self._firm = len(self._used)
        return value


def rerolls(kind: str) -> Iterator[int]:
    """Bounds a loop of rerolls, which a loaded table could make endless."""
    yield from range(_MOST_REROLLS)
    raise Refusal("nothing-to-roll", "The tables have no {kind} left to roll.", kind=kind)


def already_held(hero: Character, kind: str, name: str) -> Refusal:
    facts = {"hero": hero.name, "kind": kind, "name": name}
    return Refusal("trait-held", "{hero} already has the {kind} {name}.", **facts)
