import shutil
from contextlib import ExitStack

import pytest

from ledger.web.server import serving
from tests.conftest import needs

HOSTILE = "</script><img src=x onerror=alert(1)>\"'{{7*7}}"


@pytest.fixture
def table(hero):
    """Kestrel has 140 Health and 60 Karma. Rustjaw has appeared, in #8, and Doctor Gloom has not."""
    hero(
        'add Kestrel "Rm Am Ex In Gd Rm Ex" --power Flight=Rm',
        'add Rustjaw "Gd Gd Rm Rm Ty Ty Ty" --npc --health 7351 --power "Acid Spit=Ex"',
        'add "Doctor Gloom" "Ty Ty Ty Gd Am In Rm" --npc',
        "session start 'Bank Job'",
        "note --secret 'The mayor is in on it.'",
        "hit kestrel 12 --why 'falling sign'",
        "attack kestrel rustjaw --dice 50",
        "award kestrel 40 --why 'foiled Doctor Gloom'",
    )
    return hero


@pytest.fixture
def secrets():
    return ("Gloom", "mayor", "Acid Spit", "7351", "7,351", "7331", "7,331")


@pytest.fixture
def hostile(table):
    """A hero, a power, a session, a note and a reason all try to be markup. Gives their text."""
    table(
        ["add", HOSTILE, "Ty Ty Ty Ty Ty Ty Ty", "--power", f"{HOSTILE}=Gd"],
        "session end",
        ["session", "start", HOSTILE, "--date", HOSTILE],
        ["note", HOSTILE],
        ["award", HOSTILE, "5", "--why", HOSTILE],
    )
    return HOSTILE


@pytest.fixture
def serve(table):
    """Starts a server on a free port, and gives its link."""
    with ExitStack() as running:

        def start(host="127.0.0.1", *, judge=False):
            return running.enter_context(serving(table.location, host, 0, judge=judge)).links[0]

        yield start


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    needs(found, "Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def page(browser):
    """A phone's screen. A dialog, a script error or anything that the policy blocks fails the test."""
    troubles = []
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
        page.on("pageerror", troubles.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and troubles.append(said.text))
        yield page
    assert troubles == []
