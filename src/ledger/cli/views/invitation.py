"""The live page's link, and its QR code."""

from itertools import zip_longest

from typing_extensions import TypedDict

from ledger.cli.output import say

_HALF_BLOCKS = {(True, True): " ", (True, False): "▄", (False, True): "▀", (False, False): "█"}
"""By whether the upper and lower squares are dark. It is the light ones that are drawn."""


class Invitation(TypedDict):
    url: str
    urls: list[str]
    key: str | None
    judge: bool


def print_invitation(report: Invitation) -> None:
    whose = "The Judge's page, secrets and all," if report["judge"] else "The players' page"
    if report["key"]:
        for row in _qr_code(report["url"]):
            say((row, "bright_white on black"))
    say(f"{whose} is at:")
    for link in report["urls"]:
        print(f"  {link}")  # Never wrapped, so that it can be clicked.
    if report["key"]:
        say("Anyone on your network who has the link can read it.")
    elif not report["judge"]:
        say("Only this machine can reach it. For phones, add --host 0.0.0.0.")


def _qr_code(link: str) -> list[str]:
    import segno

    rows = [[bool(square) for square in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[False] * len(rows))
    return ["".join(_HALF_BLOCKS[squares] for squares in zip(*pair, strict=True)) for pair in pairs]
