"""The one place where an event's facts become sentences. None of them is stored, or read back.

Each module is named as in `ledger.aggregates.events`, and has a `SENTENCES` table for that module's types.
"""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module

from ledger.aggregates import format_1
from ledger.aggregates.event import Event
from ledger.aggregates.journal import Caution
from ledger.aggregates.registry import SUBJECTS
from ledger.aggregates.stored import Words
from ledger.reports.wording.phrases import Phrase, Sentence, Voice, fill

NameOf = Callable[[str], str]
"""Gives the name of a stream's character or pool."""


_SUBJECT = "\0"
"""Stands where the event's own character would. No name or typed text can hold it."""


def words(event: Event, name_of: NameOf, *, sees_sheet: bool = True) -> Words:
    """Someone who may not see the sheet of the event's character gets no detail, and none of its numbers."""
    if written := event.as_written:
        return written if sees_sheet else Words(format_1.glimpse(event.family, written.text))
    sentence, voice = sentence_for(type(event)), Voice(event, name_of)
    if not sees_sheet:
        return Words(voice(sentence.text if sentence.glimpse is None else sentence.glimpse))
    return Words(voice(sentence.text), voice(sentence.detail) or None)


def predicate(event: Event, name_of: NameOf, phrase: "Phrase | None" = None) -> str | None:
    """What is said of the event's character, where they are its sentence's subject: `earns 20 Karma.`"""
    if written := event.as_written:
        return format_1.predicate(written.text, name_of(event.stream))
    voice = Voice(event, lambda stream: _SUBJECT if stream == event.stream else name_of(stream))
    before, subject, rest = voice(phrase or sentence_for(type(event)).text).partition(f"{_SUBJECT} ")
    return rest.replace(_SUBJECT, name_of(event.stream)) if subject and not before else None


def brief(event: Event, name_of: NameOf) -> str:
    """For a statement, whose heading says whose it is and whose columns say how much."""
    if written := event.as_written:
        said = format_1.brief(predicate(event, name_of) or written.text)
    else:
        phrase = sentence_for(type(event)).brief or sentence_for(type(event)).text
        said = predicate(event, name_of, phrase) or Voice(event, name_of)(phrase)
    return (said[:1].upper() + said[1:]).rstrip(".")


def story_of(events: Iterable[Event], name_of: NameOf, most: int = 3) -> str:
    """An entry's first few sentences."""
    sentences = [text for event in events if (text := words(event, name_of).text)]
    return " ".join(sentences[:most]) + (" …" if len(sentences) > most else "")


def warning(caution: Caution, name_of: NameOf) -> str:
    tables = (getattr(import_module(f"{__name__}.{subject}"), "WARNINGS", {}) for subject in SUBJECTS)
    template = next((table[caution.code] for table in tables if caution.code in table), caution.code)
    if isinstance(template, str):
        return fill(template, caution.facts, name_of)
    worded: str = template(caution.facts, name_of)
    return worded


@cache
def sentence_for(kind: type[Event]) -> Sentence:
    """A type that has none only keeps the books."""
    subject = kind.__module__.rpartition(".")[2]
    found: Sentence | Phrase = import_module(f"{__name__}.{subject}").SENTENCES.get(kind, "")
    return found if isinstance(found, Sentence) else Sentence(found)
