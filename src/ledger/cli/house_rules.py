"""House rules, settings and tables."""

from typing import Annotated

from typer import Argument, Option

from ledger.cli.calls import Reading, Writing
from ledger.cli.output import say

Switch = Annotated[str, Argument(metavar="SWITCH", help="See `hero rule list`.")]
TableName = Annotated[str, Argument(metavar="TABLE", help="See `hero table list`.")]


def list_rules(call: Reading) -> None:
    """List every switch and setting, with its state.

    Example: hero rule list
    """
    from ledger.cli.views.rulebook import print_rules
    from ledger.reports import rulebook

    call.show(rulebook.house_rules(call.book, viewer=call.actor), print_rules)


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
    from ledger.cli.views.rulebook import print_tables
    from ledger.reports import rulebook

    call.show(rulebook.tables(call.book, viewer=call.actor), print_tables)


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

    call.keep_from_players("table show", force=force)
    report = rulebook.table(call.book, name, viewer=call.actor)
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
        raise Refusal("file-or-shipped", "Give either a file to load, or --shipped.")
    call.write(LoadTable(table=name) if file is None else read_table(name, file))


def deeds(call: Reading) -> None:
    """List the deeds that `award` and `popularity` know, and what each is worth.

    Example: hero deeds
    """
    from ledger.cli.views.rulebook import print_deeds
    from ledger.reports import rulebook

    call.show(rulebook.deeds(call.book, viewer=call.actor), print_deeds)
