"""The manual's table of powers. `python -m tests.table_of_powers` writes it from the data."""

from rules.marvel import lists
from rules.marvel.effect_lines import Figures, line_for
from rules.marvel.power_book import Ranked, power_book
from tests.manual import PAGES, text_of

MARK = "<!-- Written by `python -m tests.table_of_powers`. -->\n"


def _figure(cell):
    return cell.upper() if cell[:1] == "p" else _word(cell)


def _word(cell):
    if cell.startswith("min("):
        return "the lower of " + " and ".join(map(_figure, cell[4:-1].split(",")))
    words = {"material": "the material", "level": "the density", "size": "+1 to 3", "minus-size": "-1 to 3"}
    return words.get(cell) or (cell if cell == "all" else cell.title().replace("Cs", "CS"))


def _line(row):
    applies = row.applies_to.replace("chosen", "the chosen one").replace("one-sense", "sense")
    effect = Ranked(row.power, 0, row, frozenset(filter(None, applies.split("|"))))
    reach = "" if row.range in ("", "touch") else f"range {_figure(row.range)}"
    speed = reach or (f"at {_figure(row.amount)}" if row.amount else "")
    said = line_for(effect, Figures(_figure(row.amount), reach, speed))
    kind = {"stunt": "Stunt ", "choice": "Or "}.get(row.use, "")
    if row.use == "choice" and effect.name == effect.power:
        said = f"{row.title}: {said}"
    switch = ", switched" * (row.is_switched and row.use != "stunt" and "raised" not in row.flags)
    ruled = ", ".join(row.ruling.replace("applies_to", "scope").split())
    return f"{kind}{said}{switch}" + f" *(ruling: {ruled})*" * bool(ruled)


def table():
    lines, category = [], None
    for power in lists.POWERS.rows():
        if power.category != category:
            category = power.category
            lines += ["", f"### {category}", "", "| Power | What the ledger does |", "|---|---|"]
        lines.append(f"| {power.name} | {'<br>'.join(map(_line, power_book().rows[power.name]))} |")
    return "\n".join(lines) + "\n"


def with_table(page):
    return page.partition(MARK)[0] + MARK + table()


if __name__ == "__main__":
    PAGES["powers.md"].write_text(with_table(text_of("powers.md")), encoding="utf-8")
