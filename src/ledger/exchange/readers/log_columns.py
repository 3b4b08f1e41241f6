"""What each column of a Karma log means: by its heading, and by its figures where headings leave a doubt."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from ledger.errors import Refusal
from ledger.exchange.grid import Row
from ledger.exchange.readers.findings import Unreadable, quoted
from ledger.exchange.readers.numbers import whole_number
from ledger.exchange.readers.roster import HEADER_ROWS, unread_columns
from ledger.exchange.readers.vocabulary import letters

# A log may have several gains and losses. Of two other headings with one meaning, the earlier here wins.
_HEADINGS = {
    "amount": "amount change delta amt net netchange",
    "gain": "gain gains gained earned award awards awarded won credit received reward",
    "loss": "loss losses lost spent spend spending cost debit used expense expenses penalty penalties",
    "either": "points pts value karmapoints karma kp",  # The amount, or a running total.
    "why": """description desc descr reason why details detail event deed activity explanation purpose memo
        note notes comment comments remarks summary for what action source""",
    "kind": "eventtype type kind category",
    "real_date": "realdate date sessiondate played dateplayed when timestamp datetime",
    "game_date": "gamedate ingamedate campaigndate gametime",
    "character": "character charactername hero name who",
    "balance": "balance runningbalance runningtotal newbalance newtotal bal total current remaining left",
}
_MEANINGS = {label: meaning for meaning, labels in _HEADINGS.items() for label in labels.split()}
_PRIORITY = list(_MEANINGS)
_MOVEMENTS = ("amount", "gain", "loss", "either")
_UNITS = ("karma", "points", "pts", "kp", "of")
_MOST_WORDS = 4
_ONLY_IN_STATEMENTS = ("entry", "session", "by", "nominal", "status", "currency")


@dataclass
class LogColumns:
    """`places` has the columns of each meaning, the best first."""

    headings: list[str]
    places: dict[str, list[int]]
    warnings: list[str] = field(default_factory=list)

    @property
    def is_statement(self) -> bool:
        """Whether `hero export` wrote it."""
        return set(_ONLY_IN_STATEMENTS) <= set(map(letters, self.headings))

    def cells(self, meaning: str, row: list[str]) -> list[str]:
        return ["".join(row[place : place + 1]) for place in self.places.get(meaning, [])]

    def settled(self, table: list[list[str]]) -> "LogColumns":
        """These columns with one meaning each, and a warning for those that are left with none."""
        places = {meaning: list(each) for meaning, each in self.places.items()}
        settled = LogColumns(self.headings, places)
        settled._drop_columns_of_words(table)
        settled._settle_either(table)
        actions = [place for place in places.get("why", [])[1:] if _label(self.headings[place]) == "action"]
        places.setdefault("kind", actions)
        for meaning in places.keys() - {"gain", "loss"}:
            del places[meaning][1:]
        read = {place for each in places.values() for place in each}
        if not self.is_statement:
            settled.warnings += unread_columns(self.headings, read, table)
        return settled

    def _drop_columns_of_words(self, table: list[list[str]]) -> None:
        """`Award` may say what the award was for. If no column has figures, each row will say so."""
        figures = {
            meaning: [
                place
                for place in self.places.get(meaning, [])
                if any(re.search("[0-9]", text) and not _is_wordy(text) for text in _column(table, place))
            ]
            for meaning in _MOVEMENTS
        }
        if any(figures.values()):
            self.places |= figures

    def _settle_either(self, table: list[list[str]]) -> None:
        either = self.places.pop("either", [])
        if either and not any(self.places.get(meaning) for meaning in _MOVEMENTS):
            self.places["amount"] = [self._amount_among(either, table)]
            either.remove(self.places["amount"][0])
        for place in either:
            figures, amounts = _numbers(table, place), [self._net(row) for row in table]
            both = [pair for pair in zip(figures, amounts, strict=True) if None not in pair]
            heading = quoted(self.headings[place])
            if self._runs(figures, amounts, table):
                self.places.setdefault("balance", []).append(place)
            elif not both:  # Each row uses one column or the other.
                self.places.setdefault("gain", []).append(place)
            elif not (self.places.get("amount") or self.places.get("gain")):
                self.places["gain"] = [place]
                self.warnings.append(f"{heading} was read as what each row earned, not as a running balance")
            elif any(figure != amount for figure, amount in both) and not self.places.get("balance"):
                self.places["balance"] = [place]
                self.warnings.append(f"{heading} was read as a running balance, not as the amounts")

    def _amount_among(self, either: list[int], table: list[list[str]]) -> int:
        """Of `Points` and `Karma`, the amount is the one by which the other moves."""
        if len(either) == 1:
            return either[0]
        one, other = (_numbers(table, place) for place in either[:2])
        if one == other or self._runs(other, one, table):
            return either[0]
        if self._runs(one, other, table):
            return either[1]
        names = " and ".join(quoted(self.headings[place]) for place in either[:2])
        raise Refusal(
            f"The columns {names} could each hold the amounts, and neither is a running total of the other. "
            "Rename the right one Amount."
        )

    def _net(self, row: list[str]) -> int | None:
        amounts, gains, losses = (
            [number for number in map(number_in, self.cells(meaning, row)) if number is not None]
            for meaning in ("amount", "gain", "loss")
        )
        if amounts:
            return amounts[0]
        return sum(gains) - sum(map(abs, losses)) if gains or losses else None

    def _runs(self, totals: list[int | None], amounts: list[int | None], table: list[list[str]]) -> bool:
        """Whether the totals mostly move by the amounts, down the page or up it, with or without signs."""
        last: dict[str, tuple[int, int]] = {}
        steps = []
        for total, amount, row in zip(totals, amounts, table, strict=True):
            if total is not None:
                name, size = "".join(self.cells("character", row)), abs(amount or 0)
                if name in last:
                    moved = abs(total - last[name][0])
                    steps.append(moved in (size, last[name][1]) if moved else amount == 0)
                last[name] = total, size
        return sum(steps) * 2 > len(steps)


def find_log_header(rows: list[Row]) -> tuple[int, LogColumns] | None:
    """The place of a log's header among the rows, and its columns."""
    for place, (_, cells) in enumerate(rows[:HEADER_ROWS]):
        labels = {column: label for column, cell in enumerate(cells) if (label := _label(cell))}
        places: dict[str, list[int]] = {}
        for column in sorted(labels, key=lambda column: _PRIORITY.index(labels[column])):
            places.setdefault(_MEANINGS[labels[column]], []).append(column)
        if places.keys() & _MOVEMENTS and places.keys() & {"why", "kind"}:
            return place, LogColumns(cells, places)
    return None


def number_in(text: str) -> int | None:
    with suppress(Unreadable):
        return whole_number(text)
    return None


def _label(heading: str) -> str:
    """The known heading that this amounts to, as `Points earned` does to `earned`."""
    text = heading[:100].casefold().replace("+/-", " change ")
    outside = re.sub(r"\([^()]*\)", " ", text)
    for each in (text, outside):
        words: list[str] = re.findall(r"[^\W_]+", each)
        for label in ("".join(words), "".join(word for word in words if word not in _UNITS)):
            if label in _MEANINGS:
                return label
    if not words or len(words) > _MOST_WORDS or re.search(r"[0-9]|:\s*\w", outside):
        return ""
    if words[0] == "amount" and len(words) == 2 and _MEANINGS.get(words[1]) in ("gain", "loss"):
        return words[1]
    if words[-1] in ("type", "category"):
        return "category"
    if {"date", "id", "no", "number"} & set(words) or "#" in outside:
        return ""
    return next((word for word in (words[0], words[-1]) if _MEANINGS.get(word) == "why"), "")


def _is_wordy(text: str) -> bool:
    return len(re.findall(r"[^\W\d]{2,}", text)) > 1


def _column(table: list[list[str]], place: int) -> list[str]:
    return ["".join(row[place : place + 1]) for row in table]


def _numbers(table: list[list[str]], place: int) -> list[int | None]:
    return [number_in(text) for text in _column(table, place)]
