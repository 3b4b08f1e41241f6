"""The live page's routes. They only read."""

from collections.abc import Callable
from threading import Lock

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from ledger.book import Book
from ledger.errors import Refusal
from ledger.reports.audience import audience
from ledger.web.gate import Admission, Gate
from ledger.web.notices import notice
from ledger.web.rendering import Page, render
from ledger.web.site import Site

View = Callable[..., Page]


def _now(site: Site) -> Page:
    return render("now.html", site.title, live=True, site=site)


def _story(site: Site, entry: int | None = None) -> Page:
    found = [each for each in site.chapters if entry in (None, each.first)]
    if not found:
        raise HTTPException(404)
    [replay] = site.replays(found[-1:])
    return render("story.html", f"Story · {site.title}", live=True, site=site, replay=replay)


def _sheets(site: Site) -> Page:
    return render("sheets.html", f"Sheets · {site.title}", live=True, site=site)


def _progress(site: Site, key: str | None = None) -> Page:
    member = next((each for each in site.cast if each.key == key), None)
    if key and not member:
        raise HTTPException(404)
    return render("progress.html", f"Progress · {site.title}", live=True, site=site, member=member)


_VIEWS: dict[str, View] = {
    "/": _now,
    "/story": _story,
    "/story/{entry:int}": _story,
    "/sheets": _sheets,
    "/progress": _progress,
    "/progress/{key}": _progress,
}


class _Press:
    """Renders each page once for each state of the ledger, however many phones ask for it."""

    def __init__(self, book: Book, *, judge: bool) -> None:
        self._book, self._judge = book, judge
        self._one_at_a_time = Lock()  # A `Book` serves one thread.
        self._edition: tuple[object, Site] | None = None
        self._pages: dict[tuple[object, ...], Page] = {}

    def page(self, view: View, parameters: dict[str, object]) -> Page:
        with self._one_at_a_time:
            head = self._book.store.head()
            if not self._edition or self._edition[0] != head:
                self._edition, self._pages = (head, Site(audience(self._book, judge=self._judge))), {}
            key = (view, *parameters.values())
            if key not in self._pages:
                self._pages[key] = view(self._edition[1], **parameters)
            return self._pages[key]


def create_app(book: Book, admission: Admission, *, judge: bool = False) -> Starlette:
    """`book` is the app's own for as long as it runs."""
    press = _Press(book, judge=judge)

    def route(path: str, view: View) -> Route:
        def respond(request: Request) -> Response:
            page = press.page(view, request.path_params)
            tag = {"ETag": f'"{page.version}"'}
            if request.headers.get("If-None-Match") == tag["ETag"]:
                return Response(status_code=304, headers=tag)
            return HTMLResponse(page.html, headers=tag)

        return Route(path, respond)

    return Starlette(
        routes=[route(path, view) for path, view in _VIEWS.items()],
        middleware=[Middleware(Gate, admission)],
        exception_handlers={404: _not_found, Refusal: _unreadable},
    )


def _not_found(request: Request, error: Exception) -> Response:
    return notice(404, "There is no such page.", "What was here may have been undone.")


def _unreadable(request: Request, error: Exception) -> Response:
    # The cause names a path or a server, which is the Judge's business.
    return notice(503, "The ledger can't be read just now.", "The Judge's next command will say why.")
