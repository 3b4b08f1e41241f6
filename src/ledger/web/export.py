"""The whole campaign as one file that needs nothing else."""

from ledger.book import Book
from ledger.reports.audience import audience
from ledger.web.rendering import render
from ledger.web.site import Site


def export_html(book: Book, *, judge: bool = False) -> str:
    """Sheets, replays, charts and statements: for the players, or with `judge`, with nothing left out."""
    site = Site(audience(book, judge=judge))
    return render("export.html", site.title, live=False, site=site).html
