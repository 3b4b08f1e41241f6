"""A refusal has a code and facts, and only the command line speaks of commands and flags."""

import ast
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from ledger.aggregates.registry import SUBJECTS
from ledger.cli.hints import hints
from ledger.exchange.remarks import REMARKS
from ledger.games.shared.objections import OBJECTIONS

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for folder in ("src", "projections")
    for path in (ROOT / folder).rglob("*.py")
}
NODES = [(file, node) for file, tree in SOURCES.items() for node in ast.walk(tree)]
WARNINGS = {
    code: template
    for subject in SUBJECTS
    for code, template in getattr(import_module(f"ledger.reports.wording.{subject}"), "WARNINGS", {}).items()
}


def places(template):
    return {re.match(r"\w+", place)[0] for _, place, _, _ in Formatter().parse(template) if place}


def text_of(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def coded_calls():
    """Each call that gives a code, with its template and its facts."""
    for file, node in NODES:
        if not isinstance(node, ast.Call):
            continue
        callee, args, facts = ast.unparse(node.func), node.args, {each.arg for each in node.keywords}
        if callee == "overrule":
            args, facts = args[1:], facts | ({"name"} if args[2:] else set())
        if args and re.fullmatch(r"[a-z-]+", code := text_of(args[0]) or ""):
            yield f"{file}:{node.lineno}", code, template_for(callee, code, args), facts


def template_for(callee, code, args):
    if callee.endswith("draft.warn") or callee == "overrule":
        return (WARNINGS if callee != "overrule" else OBJECTIONS)[code]
    if callee in ("Remark", "Unreadable") or callee.endswith("raw.warn"):
        return REMARKS[code]
    return text_of(args[1]) if args[1:] and callee[0].isupper() else None


CALLS = list(coded_calls())


def test_no_template_is_made_from_what_a_user_typed():
    kinds = ("Refusal", "StorageError", "RuleError", "Misused", "UnknownName", "OutOfDice")
    made = [
        f"{file}:{node.lineno}"
        for file, node in NODES
        if isinstance(node, ast.Call) and ast.unparse(node.func) in kinds
        if any(isinstance(each, ast.JoinedStr | ast.BinOp | ast.Call) for each in node.args)
    ]
    assert made == []


def test_each_template_and_hint_has_its_facts():
    given = defaultdict(list)
    for place, code, template, facts in CALLS:
        if isinstance(template, str) and None not in facts:
            assert places(template) <= facts, place
            # An import adds to each remark where it arose.
            given[code].append((place, facts | {"where"} if template is REMARKS.get(code) else facts))
    assert len(given) > 200
    for code, hint in hints().items():
        for place, facts in given[code]:
            assert places(hint) <= facts, f"the hint for {place}"


@pytest.mark.parametrize("codes", [hints(), WARNINGS, OBJECTIONS], ids=["hints", "warnings", "objections"])
def test_each_is_for_a_code_in_use(codes):
    in_use = [text_of(node) for file, node in NODES if "/wording/" not in file]
    for code in OBJECTIONS:
        in_use.remove(code)  # Its own row is no use of it.
    assert sorted(set(codes) - set(in_use)) == []


def test_nothing_below_the_command_line_spells_out_a_command_or_a_flag():
    spelled = re.compile(r"`hero\b|(?<![\w-])--[a-z]")
    found = [
        f"{file}:{node.lineno}"
        for file, node in NODES
        if "/cli/" not in file and spelled.search(text_of(node) or "")
    ]
    pages = [
        path.name for path in (ROOT / "src").rglob("*.html") if re.search(r"`hero |>hero ", path.read_text())
    ]
    assert found + pages == []
