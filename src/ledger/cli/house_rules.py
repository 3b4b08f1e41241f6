"""House rules, settings and tables."""

from typing import Annotated, Any

from typer import Argument, Option

from ledger.cli.calls import Reading, Writing
from ledger.cli.output import draw, say, table

Switch = Annotated[str, Argument(metavar="SWITCH", help="See `hero rule list`.")]
TableName = Annotated[str, Argument(metavar="TABLE", help="See `hero table list`.")]


def list_rules(call: Reading) -> None:
    """List every switch and setting, with its state.

    Example: hero rule list
    """
    from ledger.reports import rulebook

    call.show(rulebook.house_rules(call.book), _print_rules)


def _print_rules(report: dict[str, Any]) -> None:
    from rich.text import Text

    switches = table("Switch", "State", "What it does", wide="What it does")
    for each in report["switches"]:
        switches.add_row(each["name"], Text("on", "bold green") if each["on"] else "off", each["about"])
    settings = table("Setting", "Value", "What it settles")
    settings.columns[0].no_wrap = settings.columns[1].no_wrap = True
    for each in report["settings"]:
        value = Text(each["value"], "" if each["value"] == each["default"] else "bold green")
        settings.add_row(each["name"], value, Text.assemble(each["about"], (f" ({each['choices']})", "dim")))
    draw(switches)
    say()
    draw(settings)


def on(call: Writing, switch: Switch) -> None:
    """Switch a house rule on, from here on.

    Example: hero rule on rule-of-100
    """
    from ledger.requests.rule import SwitchRule

    call.write(SwitchRule(switch=switch, on=True))


def off(call: Writing, switch: Switch) -> None:
    """Switch a house rule off, from here on.

    Example: hero rule off rule-of-100
    """
    from ledger.requests.rule import SwitchRule

    call.write(SwitchRule(switch=switch, on=False))


def list_tables(call: Reading) -> None:
    """List the tables, and say which are stand-ins or your own.

    Example: hero table list
    """
    from ledger.reports import rulebook

    call.show(rulebook.tables(call.book), _print_tables)


def _print_tables(report: dict[str, Any]) -> None:
    grid = table("Table", "Version", "What it holds")
    grid.columns[0].no_wrap = grid.columns[1].no_wrap = True
    for each in report["tables"]:
        grid.add_row(each["name"], each["version"], each["about"])
    draw(grid)


def show_table(
    call: Reading,
    name: TableName,
    file: Annotated[str | None, Argument(metavar="[FILE]", help="A new file to write it to.")] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write a table as CSV, ready to edit and load again.

    Example: hero table show awards awards.csv
    """
    from ledger.exchange.tables import table_as_csv, write_table
    from ledger.reports import rulebook

    report = rulebook.table(call.book, name)
    if file is None:
        call.show(report, lambda shown: print(table_as_csv(shown["rows"]), end=""))
    else:
        write_table(report["rows"], file, overwrite=force)
        call.show(report, lambda shown: say(f"Wrote the table {shown['name']} to {file}."))


def load_table(
    call: Writing,
    name: TableName,
    file: Annotated[
        str | None, Argument(metavar="[FILE]", help="CSV, TSV or xlsx; - for standard input.")
    ] = None,
    shipped: Annotated[bool, Option("--shipped", help="Go back to the table that came with hero.")] = False,
) -> None:
    """Replace a table, from here on. The ledger keeps its own copy.

    Example: hero table load awards awards.csv
    """
    from ledger.errors import Refusal
    from ledger.exchange.tables import read_table
    from ledger.requests.table import LoadTable

    if shipped == (file is not None):
        raise Refusal("Give either a file to load, or --shipped.")
    call.write(LoadTable(table=name) if file is None else read_table(name, file))


def deeds(call: Reading) -> None:
    """List the deeds that `award` and `popularity` know, and what each is worth.

    Example: hero deeds
    """
    from ledger.reports import rulebook

    call.show(rulebook.deeds(call.book), _print_deeds)


def _print_deeds(report: dict[str, Any]) -> None:
    for heading, key in (("Karma", "deeds"), ("Popularity", "popularity")):
        grid = table("Deed", heading)
        for deed in report[key]:
            grid.add_row(deed["name"], deed["worth"])
        draw(grid)
        say()
    say("In Icons, `award` takes points, compel=ASPECT, impose=TEXT or advantage=TEXT.")
