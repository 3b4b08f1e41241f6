"""No text crashes a reader, and what is exported imports again as it was."""

import unicodedata
from contextlib import suppress

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from ledger.errors import Refusal
from ledger.exchange.exporting import export
from ledger.exchange.importing import import_files, import_text
from ledger.exchange.readers.reader import Reader
from ledger.exchange.readers.vocabulary import says_nothing
from ledger.exchange.ready_made import LISTS
from ledger.games import FOLDERS, game_for
from ledger.names import folded
from ledger.reports.sheets import roster
from ledger.requests.import_ import ImportCharacters, ReadyMade

TRICKY = [
    *(
        "F",
        "A",
        "S",
        "E",
        "R",
        "I",
        "P",
        "Fighting",
        "Psyche",
        "Prowess",
        "Health",
        "Karma",
        "Powers",
        "Name",
    ),
    *("Talents", "Notes", "Total", "None", "Gd", "Amazing", "In", "Sh-X", "CL1000", "Extra", "and", "Zoë"),
    *("0", "7", "30", "1,200", "3/4/2025", "²", "٣", "1e99", "<b>", "&amp;", "**", "```", "__", "''"),
    *" :;,|/()[]{}\"'\\#=+-@.*_~!",
]
SEEDS = [
    "Heron\nF) Rm30\nA) In40\nS) Gd10\nE) Ex16\nR) Ty6\nI) Am50\nP) Ex20\nHealth: 96\nPowers:\nFlight: Ex\n",
    "Heron\nF A S E R I P Health Karma\nRm In Gd Ex Ty Am Ex 96 76\nTalents: Law, Guns\n",
    "Heron\nRoll Initial Rank Current Rank\n" + "".join(f"{each} 29 Good 8 Good 8\n" for each in "FASERIP"),
    "Heron\n" + "Ex 20\nGd 10\n" * 4,
    "|F|A|S|E|R|I|P|\n|Rm|In|Gd|Ex|Ty|Am|Ex|\n|30|40|10|16|6|50|20|\n",
    "Owl\nProwess 4 Coordination 5 Strength 3 Intellect 6 Awareness 7 Willpower 2\nSpecialties: Law +1\n",
    "Name,F,A,S,E,R,I,P,H,Powers\nThug,Gd,Gd,Gd,Gd,Gd,Gd,Gd,40,\"{'Claws': 'Ex'}\"\n",
    "Hero,Date,Amount,Reason,Balance\nThug,3/18/2025,40,A cat,70\n",
    '{"name": "Petrel", "system": {"abilities": {"fighting": {"value": 10}}}}',
]


@st.composite
def mangled(draw):
    """A file that could be read, with pieces cut out and others put in."""
    text = "".join(draw(st.lists(st.sampled_from(SEEDS), min_size=1, max_size=2)))
    for _ in range(draw(st.integers(1, 5))):
        start, length = draw(st.integers(0, len(text))), draw(st.integers(0, 12))
        pieces = draw(st.lists(st.sampled_from([*TRICKY, "\n", "\t"]) | st.characters(), max_size=4))
        text = text[:start] + "".join(pieces) + text[start + length :]
    return text


@settings(max_examples=300)
@given(text=mangled() | st.text())
def test_any_text_is_imported_or_refused(hero, text):
    with suppress(Refusal):
        assert import_text(hero.book, text, skip_bad=True, dry_run=True)["characters"]


@given(st.sampled_from([b"", b"\xff\xfe", b"PK\x03\x04xl/workbook"]), st.binary())
def test_any_bytes_are_read_or_refused(start, rest):
    with suppress(Refusal):
        assert Reader().read_file(start + rest)


words = st.sampled_from(TRICKY) | st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=5)
names = (
    st.builds(str.join, st.sampled_from([" ", ""]), st.lists(words, min_size=1, max_size=4))
    .map(lambda text: " ".join(unicodedata.normalize("NFC", text).split()))
    .filter(bool)
)


def is_text(text):
    """A cell that says `None` or `-` is an empty one."""
    return not says_nothing(text)


def traits(numbers):
    return st.lists(st.tuples(names, numbers), max_size=2, unique_by=lambda each: folded(each[0])).map(dict)


@st.composite
def newcomers(draw):
    system = draw(st.sampled_from(list(FOLDERS)))
    is_icons = system == "icons"
    rating, count = (st.integers(1, 10), 6) if is_icons else (st.integers(0, 10_000), 7)
    figure, signed = st.none() | st.integers(0, 5000), st.none() | st.integers(-99, 5000)
    fields = {
        "name": names,
        "abilities": st.tuples(*[rating] * count),
        "npc": st.booleans(),
        "origin": st.none() | st.sampled_from(game_for(system).origins),
        "health": st.none() | st.integers(1, 5000),
        "current_health": figure,
        "karma": figure,
        "powers": traits(rating | st.just(0)),
        "details": st.dictionaries(st.sampled_from(["real name", "background"]), names.filter(is_text)),
    }
    if is_icons:
        fields["current_determination"] = figure
    else:
        identity = st.sampled_from([None, "public", "secret"])
        fields |= {"fund": figure, "resources": figure, "popularity": signed, "identity": identity}
    for key, kind in LISTS.items():
        if highest := game_for(system).highest_levels.get(kind):
            levels = traits(st.integers(1, highest))
            fields[key] = levels.map(tuple) if kind in ("quality", "challenge") else levels
    return ReadyMade(system=system, **draw(st.fixed_dictionaries(fields)))


@pytest.mark.parametrize(
    ("file", "what"), [("out.csv", "roster"), ("out.xlsx", "roster"), ("out.md", "sheets")]
)
@settings(max_examples=30, phases=[Phase.generate])  # Shrinking through files takes minutes.
@given(cast=st.lists(newcomers(), min_size=1, max_size=3))
def test_export_then_import_is_the_identity(hero, file, what, cast):
    book = hero.book
    with book.batch(dry_run=True):
        book.write(ImportCharacters(characters=cast))
        before = roster(book)["characters"]
        export(book, file, what, judge=True, overwrite=True)
    with book.batch(dry_run=True):
        assert import_files(book, file)["characters"] == before
