"""Export a campaign, or a part of it. The file's extension chooses the format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Literal, TypedDict

from ledger.aggregates.fields import Values
from ledger.book import Book
from ledger.errors import Refusal
from ledger.exchange.archive import write_archive
from ledger.exchange.readers.findings import Profile
from ledger.exchange.saving import saved
from ledger.exchange.writers import markdown, rows, spreadsheets
from ledger.exchange.writers.profiles import has_abilities, profile_of
from ledger.names import counted, listed, match
from ledger.reports import lookup
from ledger.reports.audience import Audience, audience
from ledger.reports.sessions import Calendar

What = Literal["ledger", "karma", "roster", "rolls", "sheets", "recap"]

_TABLES: tuple[What, ...] = ("karma", "roster", "rolls")
CONTENTS: dict[str, tuple[What, ...]] = {
    ".jsonl": ("ledger",),
    ".csv": _TABLES,
    ".xlsx": _TABLES,
    ".md": ("sheets", "recap"),
}
"""What each format can hold. The first is its default."""

_NARROWED_BY: dict[What, tuple[str, ...]] = {
    "ledger": (),
    "karma": ("character", "session", "corrected"),
    "rolls": ("character", "session", "corrected"),
    "roster": ("character",),
    "sheets": ("character",),
    "recap": ("session", "corrected"),
}


class Exported(TypedDict):
    file: str
    what: str
    count: int
    """How many entries, lines, characters or rolls it holds."""
    warnings: list[str]


def export(
    book: Book,
    file: str | Path,
    what: str | None = None,
    *,
    character: str | None = None,
    session: str | None = None,
    corrected: bool = False,
    judge: bool = False,
    overwrite: bool = False,
) -> Exported:
    """Write a `.jsonl`, `.csv`, `.xlsx` or `.md` file, whole or not at all.

    `character` is a comma list. Markdown is for the players, unless `judge`; other formats hold it all.
    """
    path = Path(file)
    suffix = path.suffix.casefold()
    content = _content(suffix, what)
    for flag, given in {"character": character, "session": session, "corrected": corrected}.items():
        if given and flag not in _NARROWED_BY[content]:
            raise Refusal(f"--{flag} does not apply to an export of the {content}. Leave it out.")
    job = _Export(book, character, session, corrected, judge or suffix != ".md")
    with saved(path, overwrite=overwrite) as stream:
        if content == "ledger":
            count = write_archive(book, stream).entries
        elif suffix == ".md":
            count = job.write_markdown(content, stream)
        else:
            write = spreadsheets.write_csv if suffix == ".csv" else spreadsheets.write_xlsx
            count = job.write_table(content, write, stream)
    return Exported(file=str(path), what=content, count=count, warnings=job.warnings)


def _content(suffix: str, what: str | None) -> What:
    if suffix == ".html":
        raise Refusal("A web page is made by `hero export`, or by `ledger.web.export.export_html`.")
    if suffix not in CONTENTS:
        raise Refusal(f"The file's name must end in {', '.join(CONTENTS)} or .html.")
    if what is None:
        return CONTENTS[suffix][0]
    named = match(what, _NARROWED_BY, "export")
    for content in CONTENTS[suffix]:
        if content == named:
            return content
    suffixes = [each for each, contents in CONTENTS.items() if named in contents]
    raise Refusal(f"A {suffix} file can't hold the {named}. Name a {listed(suffixes, 'or')} file.")


@dataclass
class _Export:
    book: Book
    character: str | None
    session: str | None
    corrected: bool
    judge: bool
    warnings: list[str] = field(default_factory=list)

    def write_table(
        self, content: What, write: Callable[[rows.Table, BinaryIO], None], file: BinaryIO
    ) -> int:
        readers = audience(self.book, judge=self.judge)
        if content == "roster":
            table = rows.roster(self._profiles(readers))
        else:
            session = None if self.session is None else Calendar(readers.views).named(self.session)
            tabulate = rows.statements if content == "karma" else rows.rolls
            table = tabulate(self.book, self._cast(readers), session, corrected=self.corrected)
        write(table, file)
        return len(table.rows)

    def write_markdown(self, content: What, file: BinaryIO) -> int:
        readers = audience(self.book, judge=self.judge)
        if content == "recap":
            story = readers.replay(self.session)
            file.write(markdown.recap(story).encode())
            return len(story["entries"])
        profiles = self._profiles(readers)
        file.write(markdown.sheets(self.book.tracker(profiles, len(profiles), "Exporting")).encode())
        return len(profiles)

    def _cast(self, readers: Audience) -> dict[str, Values]:
        if self.character is None:
            if hidden := len(lookup.everyone(readers.views)) - len(readers.cast):
                self.warnings.append(
                    f"{counted(hidden, 'non-player character')} left out. --judge puts them in."
                )
            return readers.cast
        streams = lookup.characters(readers.views, self.character)
        if unseen := [readers.views.name_of(each) for each in streams if each not in readers.cast]:
            raise Refusal(
                f"Players may not see the sheet of {listed(unseen, 'or')}. Add --judge to export it."
            )
        return {stream: readers.cast[stream] for stream in streams}

    def _profiles(self, readers: Audience) -> list[Profile]:
        sheets = [readers.sheet(stream) for stream in self._cast(readers)]
        retired = [each["name"] for each in sheets if each["retired"] and self.character is None]
        unfinished = [each["name"] for each in sheets if not has_abilities(each)]
        for names, reason in ((retired, "retired"), (unfinished, "yet to be given abilities")):
            if names:
                self.warnings.append(f"Left out as {reason}: {listed(names)}.")
        left_out = {*retired, *unfinished}
        if profiles := [profile_of(each) for each in sheets if each["name"] not in left_out]:
            return profiles
        raise Refusal(" ".join(["There is nobody to export.", *self.warnings]))
