"""A character sheet, and the roster."""

from collections.abc import Iterator

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ledger.cli.output import draw, say, table
from ledger.names import counted
from ledger.reports import Report

GAMES = {"msh": "Marvel Super Heroes", "uh": "Universal Heroes", "icons": "Icons"}
_BAR = 10


def print_sheet(sheet: Report) -> None:
    top = Table.grid(padding=(0, 4), expand=True)
    top.add_row(_abilities(sheet), _pairs(_scores(sheet)))
    parts = [top]
    if lists := [(label, Text(text)) for label, text in _lists(sheet) if text]:
        parts.append(_pairs([("", Text()), *lists]))
    facts = [
        GAMES.get(sheet["system"]),
        sheet["origin"],
        sheet.get("code"),
        sheet["identity"] and f"{sheet['identity']} identity",
    ]
    facts += ["NPC" * sheet["npc"], "retired" * sheet["retired"], "at" in sheet and f"at #{sheet['at']}"]
    title, subtitle = Text(sheet["name"], "bold"), Text(" · ".join(filter(None, facts)))
    draw(
        Panel(
            Group(*parts), box.HEAVY, title=title, title_align="left", subtitle=subtitle, width=80, padding=1
        )
    )


def _abilities(sheet: Report) -> Table:
    grid = Table.grid(padding=(0, 1))
    for justify in ("left", "left", "right", "left"):
        grid.add_column(justify=justify)  # type: ignore[arg-type]
    for name, ability in sheet["abilities"].items():
        number = ability.get("number", ability.get("level"))
        label = Text.assemble((name[0].upper(), "bold cyan"), name[1:])
        normal = Text("" if number == ability["normal"] else f"({ability['normal']})", "yellow")
        grid.add_row(label, ability.get("rank", ""), Text(str(number), "bold"), normal)
    return grid


def _pairs(rows: list[tuple[str, Text]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(style="cyan", max_width=18, overflow="fold")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid


def _gauge(track: Report) -> Text:
    full = max(0, min(_BAR, -(-_BAR * track["current"] // max(1, track["max"]))))
    style = "green" if full > _BAR // 2 else "yellow" if full > _BAR // 5 else "red"
    return Text.assemble(
        (f"{track['current']}/{track['max']} ", "bold"), ("█" * full, style), ("░" * (_BAR - full), "dim")
    )


def _scores(sheet: Report) -> list[tuple[str, Text]]:
    tracks = {
        "health": "Health",
        "stamina": "Stamina",
        "mental_health": "Mental",
        "negative_health": "Negative",
    }
    rows = [(label, _gauge(sheet[key])) for key, label in tracks.items() if key in sheet]
    return rows + [(label, Text(text, "bold")) for label, text in _numbers(sheet) if text]


def _numbers(sheet: Report) -> Iterator[tuple[str, str]]:
    if determination := sheet.get("determination"):
        yield "Determination", f"{determination['current']} (starts at {determination['starting']})"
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
    return power["name"] + f": {rating}" * bool(rating) + f" ({notes})" * bool(notes)


def _levelled(traits: list[Report]) -> str:
    return ", ".join(each["name"] + f" {each['level']}" * (each["level"] > 1) for each in traits)


def _item(item: Report) -> str:
    notes = "; ".join(filter(None, [item["damage"] and f"{item['damage']} damage", item["note"]]))
    return str(item["name"]) + f" ({notes})" * bool(notes)


def _state(sheet: Report) -> str:
    left = sheet["turns_left"]
    words = [
        each + (f" ({counted(left[each], 'turn')})" if each in left else "") for each in sheet["conditions"]
    ]
    return ", ".join(
        [*words, *sheet.get("defenses", ()), *(f"{kind} check pending" for kind in sheet["pending"])]
    )


def _lists(sheet: Report) -> Iterator[tuple[str, str]]:
    yield "Now", _state(sheet)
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
    for key in ("qualities", "challenges"):
        yield key.title(), "\n".join(sheet.get(key, ()))
    yield "Equipment", ", ".join(map(_item, sheet["equipment"]))
    yield "Battlesuit", ", ".join(f"{name.title()} {by:+}" for name, by in sheet.get("suit", {}).items())
    yield "Loans", ", ".join(f"{x['name']} ({counted(x['months'], 'month')})" for x in sheet.get("loans", ()))
    for heading, text in sheet["details"].items():
        yield heading[:1].upper() + heading[1:], text


def _cells(sheet: Report) -> tuple[str, str, str]:
    """The abilities, the Health and the Karma, each in brief."""
    track = sheet.get("health") or sheet["stamina"]
    purse = sheet.get("karma") or sheet["determination"]
    abilities = " ".join(str(each.get("code") or each["level"]) for each in sheet["abilities"].values())
    return abilities, f"{track['current']}/{track['max']}", f"{purse['current']:,}"


def one_line(sheet: Report) -> str:
    abilities, track, purse = _cells(sheet)
    labels = ("Health", "Karma") if "health" in sheet else ("Stamina", "Determination")
    parts = [abilities, f"{labels[0]} {track}", f"{labels[1]} {purse}", _state(sheet)]
    return f"{sheet['name']}: {', '.join(filter(None, parts))}"


def print_roster(report: Report) -> None:
    if not report["characters"]:
        say("Nobody yet. Bring someone in with `hero add`, `hero generate` or `hero import`.")
        return
    for labels, is_icons in ((("Health", "Karma"), False), (("Stamina", "Determination"), True)):
        sheets = [each for each in report["characters"] if (each["system"] == "icons") == is_icons]
        grid = table(
            "Name", "P C S I A W" if is_icons else "F  A  S  E  R  I  P", *labels, "Now", right=labels
        )
        grid.columns[1].no_wrap = True
        for sheet in sheets:
            name = Text(sheet["name"], "" if sheet["npc"] else "bold")
            name.append(" (NPC)" * sheet["npc"] + " (retired)" * sheet["retired"], "dim")
            unfinished = "" if sheet["generation"] == "complete" else "unfinished"
            grid.add_row(name, *_cells(sheet), _state(sheet) or unfinished)
        if sheets:
            draw(grid)
