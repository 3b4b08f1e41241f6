"""What to type next. A refusal or a warning says what is wrong, and `hints.toml` has the advice for each."""

import shlex
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from ledger.errors import Conflicts, Refusal


class _Hint(Formatter):
    """A `{place:word}` is quoted for the user's shell."""

    def format_field(self, value: Any, format_spec: str) -> str:
        return shlex.quote(value) if format_spec == "word" else format(value, format_spec)


def explained(refusal: Refusal) -> str:
    if isinstance(refusal, Conflicts):
        return "\n".join([str(refusal), *_ways_to_settle(refusal)])
    if "option" in refusal.facts:
        return _with_flags(refusal)
    message = with_hint(str(refusal), refusal.code, refusal.facts)
    return with_hint(message, "overrulable", {}) if refusal.facts.get("overrulable") else message


def with_hint(message: str, code: str, facts: Mapping[str, Any]) -> str:
    hint = hints().get(code)
    return f"{message} {_Hint().vformat(hint, (), facts)}" if hint else message


@cache
def hints() -> dict[str, str]:
    import tomllib

    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def hinted_warnings(receipt: Mapping[str, Any]) -> list[str]:
    pairs = zip(receipt["warnings"], receipt["cautions"], strict=True)
    return [with_hint(warning, caution["code"], caution["facts"]) for warning, caution in pairs]


def _with_flags(refusal: Refusal) -> str:
    """A refusal of one `option` of a `command`. It may name those that serve `instead`."""
    from ledger.cli.spelling import flags_for
    from ledger.requests import find

    facts = refusal.facts
    parameters = kind.parameters() if (kind := find(facts["command"])) else {}
    names = (facts["option"], *facts.get("instead", ()))
    refused, *instead = (" or ".join(flags_for(name, parameters.get(name))) for name in names)
    advice = f"Use {' with '.join(instead)} instead." if instead else "Leave it out."
    return f"{refusal.template.format_map({**facts, 'option': refused})} {advice}"


def _ways_to_settle(refusal: Conflicts) -> Iterator[str]:
    from ledger.cli.spelling import line_for

    request = refusal.facts["request"]
    given = request.as_stored()
    if request.command == "undo":
        given["entry"] = refusal.facts["target"]
    if "dice" in given:
        given["dice"] = ",".join(map(str, given["dice"]))
    line = "hero " + line_for(type(request), given)
    if not request.rework and any(each.reworkable for each in refusal.conflicts):
        yield "To settle it:"
        yield f"  `{line} --rework` decides them again, with their own dice"
    else:
        yield "Deciding again with --rework can't help. To settle it:"
    yield f"  `{line} --cascade` undoes each of them too"
    yield f"  `hero undo {refusal.conflicts[-1].entry}` takes them away one at a time, latest first"
