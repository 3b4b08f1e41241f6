"""What a browser is told instead of a page. It says nothing of the campaign."""

from starlette.responses import HTMLResponse

from ledger.web.rendering import render


def notice(status: int, headline: str, advice: str) -> HTMLResponse:
    page = render("notice.html", headline, live=True, headline=headline, advice=advice, status=status)
    return HTMLResponse(page.html, status)
