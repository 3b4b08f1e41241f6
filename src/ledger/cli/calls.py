"""The flags that commands share. A parameter whose type is a `Flags` class stands for all of its fields."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Option

from ledger.cli import completion, output
from ledger.cli.host import Host

if TYPE_CHECKING:
    from ledger.book import Book
    from ledger.reports.receipts import Receipt
    from ledger.requests import Request

T = TypeVar("T")

_SHARED = "Every command"

Who = Annotated[
    str,
    Argument(
        metavar="NAME", help="A character, or the start of one's name.", autocompletion=completion.names
    ),
]
Faces = Annotated[
    str | None, Option("--dice", metavar="FACES", help="Faces thrown at the table, in order, like 57,80.")
]


@dataclass
class Flags:
    pass


@dataclass
class Reading(Flags):
    """One call of a command that writes no entry."""

    ledger: Annotated[
        str | None,
        Option(metavar="PATH|URL", help="Else HERO_LEDGER, else campaign.db.", rich_help_panel=_SHARED),
    ] = None
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.", rich_help_panel=_SHARED)] = False
    host: Host = field(init=False)

    @property
    def location(self) -> str:
        return self.host.where(self.ledger)

    @property
    def book(self) -> "Book":
        return self.host.book(self.ledger)

    def show(self, data: T, render: Callable[[T], None]) -> None:
        if self.as_json:
            output.print_json(data)
        else:
            render(output.scrubbed(data))


@dataclass
class Writing(Reading):
    """One call of a command that writes an entry."""

    dry_run: Annotated[
        bool, Option("--dry-run", help="Show what would happen, and write nothing.", rich_help_panel=_SHARED)
    ] = False
    why: Annotated[
        str | None, Option(metavar="TEXT", help="The reason, kept with the entry.", rich_help_panel=_SHARED)
    ] = None
    by: Annotated[
        str | None, Option(metavar="WHO", help="Else HERO_USER, else your login.", rich_help_panel=_SHARED)
    ] = None
    request_id: Annotated[
        str | None,
        Option(metavar="ID", help="Makes a retry safe: one id writes one entry.", rich_help_panel=_SHARED),
    ] = None

    @property
    def author(self) -> str | None:
        return self.host.by if self.by is None else self.by

    def execute(
        self,
        request: "Request",
        *,
        dice: str | Sequence[int] | None = None,
        seed: int | None = None,
    ) -> "Receipt":
        from ledger.reports.receipts import execute

        return execute(
            self.book,
            request,
            dice=dice,
            seed=self.host.seed if seed is None else seed,
            why=self.why,
            by=self.author,
            request_id=self.request_id,
            dry_run=self.dry_run,
        )

    def write(self, request: "Request", dice: str | None = None) -> None:
        """Execute the request, and print its receipt."""
        from ledger.cli.views.receipts import print_receipt

        self.show(self.execute(request, dice=dice), print_receipt)
