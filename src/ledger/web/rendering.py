"""Filling the templates. Every value is escaped, and a page may run no script or style but its own."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ledger.reports.local_time import local_time
from ledger.reports.marks import remarks_on
from ledger.reports.totals import columns_for


class Page(NamedTuple):
    html: str
    version: str
    """A digest of what it shows, so an entry that players may not see changes nothing that they are sent."""


def render(template: str, title: str, *, live: bool, **context: object) -> Page:
    body = _environment().get_template(template).render(live=live, **context)
    version = sha256(body.encode()).hexdigest()[:24]
    html = (
        _environment()
        .get_template("document.html")
        .render(
            title=title,
            body=Markup(body),
            version=version,
            live=live,
            policy=policy(live=live),
            style=Markup(_static("page.css")),
            script=Markup(_script(live=live)),
        )
    )
    return Page(html, version)


@cache
def policy(*, live: bool) -> str:
    """The Content Security Policy. A saved page may fetch nothing at all."""
    rules = [
        "default-src 'none'",
        f"style-src {_digest(_static('page.css'))}",
        f"script-src {_digest(_script(live=live))}",
        "img-src data:",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join([*rules, "connect-src 'self'"] if live else rules)


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _script(*, live: bool) -> str:
    return _static("page.js") + (_static("live.js") if live else "")


@cache
def _static(name: str) -> str:
    return (files("ledger.web") / "static" / name).read_text(encoding="utf-8")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("ledger.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        figure="{:,}".format, signed="{:+,}".format, day=_day, columns=columns_for, remarks=remarks_on
    )
    return environment


def _day(moment: str) -> str:
    day = local_time(moment)
    return f"{day.day} {day:%B %Y}"
