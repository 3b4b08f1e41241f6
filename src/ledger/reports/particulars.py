"""A sheet's parts in words, the same in a terminal and on a page."""

from collections.abc import Iterator

from ledger.names import counted
from ledger.reports import Report

GAMES = {"msh": "Marvel Super Heroes", "uh": "Universal Heroes", "icons": "Icons"}
_TRACKS = {"health": "Health", "stamina": "Stamina", "mental_health": "Mental", "negative_health": "Negative"}


def facts_of(sheet: Report) -> list[str]:
    """What goes under the name."""
    identity = sheet["identity"] and f"{sheet['identity']} identity"
    facts = [GAMES.get(sheet["system"]), sheet["origin"], sheet.get("code"), identity]
    return list(filter(None, [*facts, "NPC" * sheet["npc"], "retired" * sheet["retired"]]))


def tracks_of(sheet: Report) -> list[tuple[str, Report]]:
    """Each score that has a maximum, under its label."""
    return [(label, sheet[key]) for key, label in _TRACKS.items() if key in sheet]


def scores_of(sheet: Report) -> list[tuple[str, str]]:
    """The other scores, Karma or Determination first."""
    return [(label, text) for label, text in _scores(sheet) if text]


def lists_of(sheet: Report) -> list[tuple[str, str]]:
    """Powers, talents and the rest, under their labels. Long items have a line each."""
    return [(label, text) for label, text in _lists(sheet) if text]


def _scores(sheet: Report) -> Iterator[tuple[str, str]]:
    if determination := sheet.get("determination"):
        is_figured = determination["starting"] or sheet["generation"] == "complete"
        points = f"{determination['current']} (starts at {determination['starting']})"
        yield "Determination", points if is_figured else "not figured yet"
    else:
        karma, resources, civilian = sheet["karma"], sheet["resources"], sheet["civilian_popularity"]
        yield "Karma", f"{karma['current']:,}"
        yield (
            "Fund",
            f"{karma['fund']:,} for {karma['fund_purpose'] or 'advancement'}" if karma["fund"] else "",
        )
        yield "Study fund", f"{karma['study_fund']:,}" if karma["study_fund"] else ""
        yield "Resources", _rank(resources) if resources["rank"] else ""
        yield "Popularity", f"{sheet['popularity']}" + ("" if civilian is None else f" (civilian {civilian})")
        yield "Reaction", str(sheet.get("reaction", ""))
    yield "Pool", sheet["pool"] or ""
    yield "Points left", str(sheet["points"]["left"]) if "points" in sheet else ""


def _rank(rated: Report) -> str:
    return (
        f"{rated['rank']} {rated['number']}"
        if rated["rank"].isalpha() or rated["rank"][-1] in "XYZ"
        else rated["rank"]
    )


def _power(power: Report) -> str:
    rating = (_rank(power) if power["number"] else "") if "rank" in power else str(power["level"] or "")
    notes = "; ".join(filter(None, ["equipment" * (power["source"] == "equipment"), power["limitation"]]))
    return str(power["name"]) + f": {rating}" * bool(rating) + f" ({notes})" * bool(notes)


def _levelled(traits: list[Report]) -> str:
    return ", ".join(each["name"] + f" {each['level']}" * (each["level"] > 1) for each in traits)


def _item(item: Report) -> str:
    notes = "; ".join(filter(None, [item["damage"] and f"{item['damage']} damage", item["note"]]))
    return str(item["name"]) + f" ({notes})" * bool(notes)


def state_of(sheet: Report) -> str:
    left = sheet["turns_left"]
    words = [
        each + (f" ({counted(left[each], 'turn')})" if each in left else "") for each in sheet["conditions"]
    ]
    return ", ".join(
        [*words, *sheet.get("defenses", ()), *(f"{kind} check pending" for kind in sheet["pending"])]
    )


def _lists(sheet: Report) -> Iterator[tuple[str, str]]:
    yield (
        "Unfinished",
        "" if sheet["generation"] == "complete" else f"`hero generate` awaits {sheet['generation']}",
    )
    yield "Approval", sheet["approval"] or ""
    yield "Aliases", ", ".join(sheet["aliases"])
    yield "Powers", "\n".join(map(_power, sheet["powers"]))
    yield (
        "Stunts",
        ", ".join(f"{x['name']} ({x['successes']} of {x['attempts']})" for x in sheet.get("stunts", ())),
    )
    yield "Extras", ", ".join(f"{extra['name']} ({extra['of']})" for extra in sheet.get("extras", ()))
    for key in ("talents", "specialties", "quirks", "flaws"):
        yield key.title(), _levelled(sheet.get(key, []))
    yield "Contacts", _levelled([{"name": k, "level": v} for k, v in sheet.get("contact_levels", {}).items()])
    yield "Unnamed", counted(slots, "contact slot") if (slots := sheet.get("open_contacts")) else ""
    for key in ("qualities", "challenges"):
        yield key.title(), "\n".join(sheet.get(key, ()))
    yield "Equipment", ", ".join(map(_item, sheet["equipment"]))
    yield "Battlesuit", ", ".join(f"{name.title()} {by:+}" for name, by in sheet.get("suit", {}).items())
    yield "Loans", ", ".join(f"{x['name']} ({counted(x['months'], 'month')})" for x in sheet.get("loans", ()))
    for heading, text in sheet["details"].items():
        yield heading[:1].upper() + heading[1:], text
