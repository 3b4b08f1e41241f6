"""What was typed is neither a formula nor markup in an export, and bytes are read as written."""

import csv
import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ledger.errors import Refusal
from ledger.exchange.decoding import decoded
from ledger.exchange.grid import split_rows
from ledger.exchange.tables import table_as_csv
from ledger.exchange.writers.markdown import recap
from ledger.exchange.writers.rows import Table, write_csv

cells = st.text(",;|\t\n \"'=+-@a1", min_size=1, max_size=8).map(str.strip).filter(bool)


def exported(row):
    write_csv(Table("Karma", ["A", "B"], [row]), file := io.BytesIO())
    return file.getvalue().decode("utf-8-sig")


@settings(max_examples=300)
@given(row=st.lists(cells, min_size=2, max_size=2))
@example(row=["a", "ok;=1+1;"])
@example(row=["a", 'ok; "=1+1";'])
def test_no_separator_makes_a_formula_and_the_file_reads_back(row):
    text = exported(row)
    for separator in ",;\t|":
        for split in csv.reader(io.StringIO(text, newline=""), delimiter=separator):
            assert [cell for cell in split if cell.strip().startswith(tuple("=+-@"))] == []
    assert list(split_rows(text.replace("\r\n", "\n"), ","))[1][1] == row


def test_a_line_of_a_table_never_starts_a_formula():
    rows = [["-1", "1+SUM(A1)", "-2"]]
    assert table_as_csv(rows) == "'-1,1+SUM(A1),-2\n"
    assert list(split_rows(table_as_csv(rows), ",")) == [(1, rows[0])]


PIECES = [*"\\`*_[]()<>&#~$-+=.!:|@ \n", "2099", "1", "a", "---", "&amp;", "<b>", "http://a.b", "    "]
typed = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(str.strip)


@settings(max_examples=500)
@given(text=typed)
@example(text="2099. Spider")
@example(text="123456789) Spider")
def test_a_markdown_parser_finds_only_the_typed_text(text):
    unmarked = {"status": "standing", "late": False, "secret": False, "withheld": False, "to": []}
    entries = [{"text": text, "why": why, "events": [], **unmarked} for why in (None, text)]
    page = recap({"title": text, "session": None, "entries": entries})
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(page)
    assert [each.tag for each in tokens if each.nesting > 0] == ["h1", "ul", "li", "p", "li", "p"]
    words = " ".join(text.split())
    plain = [("text", words)]
    explained = [("text", f"{words} "), ("em_open", ""), ("text", f"({words})"), ("em_close", "")]
    found = [[(part.type, part.content) for part in each.children] for each in tokens if each.children]
    assert found == [plain, plain, explained]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["", "x Müller", "note ½\n", "Gd,Gd,Ex\t;;;; é é \n", "“Zoë” — café…"])
def test_short_text_is_read_as_it_was_written(text, encoding):
    assert decoded(text.encode(encoding)) == text


@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"])))
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decoded(f"note {text}".encode()) == f"note {text}"


def test_a_file_in_two_encodings_is_refused():
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        decoded("Zoë,Gd,Gd\n".encode() + "José,Gd,Gd\n".encode("cp1252"))
