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
from ledger.reports.viewer import Viewer, known_to
from ledger.store import Head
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


_PATHS: dict[View, tuple[str, ...]] = {
    _now: ("/",),
    _story: ("/story", "/story/{entry:int}"),
    _sheets: ("/sheets",),
    _progress: ("/progress", "/progress/{key}"),
}


class _PageCache:
    """Renders a view once for each state of the ledger, however many phones ask for it.

    Each view has a cache and a `Book` of its own, so that ten years of charts never hold up the first page.
    """

    def __init__(self, view: View, book: Book, viewer: Viewer) -> None:
        self._view, self._book, self._viewer = view, book, viewer
        self._one_at_a_time = Lock()
        self._head: Head | None = None
        self._pages: dict[tuple[object, ...], Page] = {}

    def respond(self, request: Request) -> Response:
        page = self._page(*request.path_params.values())
        tag = {"ETag": f'"{page.version}"'}
        if request.headers.get("If-None-Match") == tag["ETag"]:
            return Response(status_code=304, headers=tag)
        return HTMLResponse(page.html, headers=tag)

    def _page(self, *wanted: object) -> Page:
        with self._one_at_a_time:
            if (head := self._book.store.head()) != self._head:
                self._head, self._pages = head, {}
            if wanted not in self._pages:
                self._pages[wanted] = self._view(Site(known_to(self._book, self._viewer)), *wanted)
            return self._pages[wanted]


def create_app(open_book: Callable[[], Book], admission: Admission, viewer: Viewer) -> Starlette:
    """The caller closes the books that `open_book` gives, once the app has stopped."""
    caches = {view: _PageCache(view, open_book(), viewer) for view in _PATHS}
    return Starlette(
        routes=[Route(path, caches[view].respond) for view, paths in _PATHS.items() for path in paths],
        middleware=[Middleware(Gate, admission)],
        exception_handlers={404: _not_found, Refusal: _unreadable},
    )


def _not_found(request: Request, error: Exception) -> Response:
    return notice(404, "There is no such page.", "What was here may have been undone.")


def _unreadable(request: Request, error: Exception) -> Response:
    # The cause names a path or a server, which is the Judge's business.
    return notice(503, "The ledger can't be read just now.", "The Judge's next command will say why.")
