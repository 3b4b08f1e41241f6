"""Lists of names: talents, contacts, specialties, qualities, and the items of a powers cell."""

import ast
import json
import re
import warnings
from contextlib import suppress

from ledger.exchange.limits import MAX_NESTING
from ledger.exchange.readers.contents import Trait
from ledger.exchange.readers.vocabulary import PHRASES, says_nothing

QUOTED = re.compile(r'(?<!\\)"(?:[^"\\\n]|\\.){1,2000}"')
_ASIDE = rf"{QUOTED.pattern}|\([^()]*\)|\[[^\[\]]*\]"
_LEVEL = re.compile(
    r"[ :]{0,3}(?:\(?\+([1-9])(?: bonus)?\)?|\((?:level )?([1-9])\)|(?<= )([1-3]))$", re.IGNORECASE
)
_RANK_NUMBER = re.compile(r" ?\((?:level )?([0-9]{1,5})\)$")
_GRADE = re.compile(r" \(?(specialist|expert|master)\)?$", re.IGNORECASE)
_GRADES = {"specialist": 1, "expert": 2, "master": 3}
_LETTERED = re.compile(r"(.{1,40} )[A-Z]")
_VERB = re.compile(r" (?:has|have|had|is|are|was|were|can|knows|gains|receives) |^(?i:select|choose|pick) \d")
_SENTENCE = 80


def split_list(text: str, *, at_commas: bool = True) -> list[str]:
    """The items of a list written with semicolons, commas or line breaks, or as Python or JSON writes one."""
    items = _literal(text)
    return _items(text, at_commas=at_commas) if items is None else items


def _items(text: str, *, at_commas: bool) -> list[str]:
    # Beside semicolons, a comma is part of an item.
    marks = ";\n" if not at_commas or len(_split(text, ";")) > 1 else ",\n"
    return [item for item in (item.strip(" |") for item in _split(text, marks)) if not says_nothing(item)]


def read_traits(text: str, kind: str) -> tuple[list[Trait], list[str]]:
    """The traits in one line or cell, and any items that are prose rather than names."""
    traits: list[Trait] = []
    prose: list[str] = []
    for item in split_list(text, at_commas=kind not in PHRASES):
        if (exact := _exact(item)) is not None:
            traits.append(exact)
        elif kind in PHRASES:
            traits.append(Trait(item))
        elif traits and (series := _LETTERED.fullmatch(traits[-1].name)) and (more := _letters_of(item)):
            traits += [Trait(series[1] + letter) for letter in more]  # Martial Arts A, B and E
        elif not _is_prose(name := _name_of(item)):
            traits.append(_with_level(name) if kind == "specialties" else _with_number(name))
        else:
            prose.append(item)
    return [trait for trait in traits if trait.name], prose


def unquote(text: str) -> tuple[str, str] | None:
    """A name in double quotes, which is taken exactly, and what follows it."""
    with suppress(ValueError):
        if name := QUOTED.match(text):
            return json.loads(name[0]).encode("utf-8", "replace").decode(), text[name.end() :]
    return None


def without_quotes(text: str) -> str:
    inside, rest = unquote(text) or (text, "")
    return text if rest else inside


def _exact(item: str) -> Trait | None:
    name, rest = unquote(item) or ("", "")
    number = _RANK_NUMBER.fullmatch(rest)
    return Trait(name, int(number[1]) if number else None) if name and (number or not rest) else None


def _split(text: str, marks: str) -> list[str]:
    """Cut at these marks, but not inside quotes or brackets."""
    return re.sub(f"({_ASIDE})|[{marks}]", lambda match: match[1] or "\0", text).split("\0")


def _literal(text: str) -> list[str] | None:
    if not re.match(r"[\[{]\s*['\"\]}]", text) or text.count("[") + text.count("{") > MAX_NESTING:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None
    if isinstance(value, dict):
        return [f"{json.dumps(str(name).strip('*- '))}: {rank}" for name, rank in value.items()]
    if not isinstance(value, list):
        return None
    items = [str(item) for item in value if not says_nothing(str(item))]
    # A scraper often leaves a whole line of names as the list's only item.
    return _items(items[0], at_commas=True) if len(items) == 1 else [json.dumps(item) for item in items]


def _is_prose(text: str) -> bool:
    return len(text) > _SENTENCE or _VERB.search(re.sub(_ASIDE, "", text)) is not None


def _letters_of(item: str) -> list[str]:
    return re.findall("[A-Z]", item) if re.fullmatch(r"(?:(?:and |& )?[A-Z]\b[ .]?)+", item) else []


def _name_of(item: str) -> str:
    """The name without its conjunction, and without an explanation after a colon."""
    name = item.removeprefix("and ").removeprefix("& ")
    head, _, explanation = name.partition(": ")
    if len(explanation.split()) > 3 and head.count("(") == head.count(")"):
        name = head
    return name.removesuffix(".") if name.count(".") == 1 else name


def _with_number(name: str) -> Trait:
    number = _RANK_NUMBER.search(name)
    return Trait(name[: number.start()], int(number[1])) if number else Trait(name)


def _with_level(name: str) -> Trait:
    """`Stealth`, `Stealth Expert (+2)` or `Stealth: +2`."""
    level = 1
    stated = _LEVEL.search(name)
    name = name[: stated.start()] if stated else name
    if grade := _GRADE.search(name):
        name, level = name[: grade.start()], _GRADES[grade[1].casefold()]
    return Trait(name, int(stated[1] or stated[2] or stated[3]) if stated else level)
