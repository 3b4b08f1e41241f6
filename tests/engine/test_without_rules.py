import json
import subprocess
import sys
from pathlib import Path

SCRIPT = """
import json, sys
sys.modules["rules"] = None
from ledger.book import Book
from ledger.requests.undo import Undo

with Book.open("campaign.db") as book:
    book.rebuild()
    assert book.verify()["ok"]
    before = book.views().states()
    book.write(Undo(entry=3))
    print(json.dumps([before, book.views().values("character-2-1")["karma"]]))
"""


def test_a_ledger_replays_verifies_and_undoes_with_rules_unimportable(hero):
    hero(
        'add Ace "Gd Gd Gd Gd Gd Gd Gd"',
        "award ace rescue",
        "generate Two --auto --seed 1",
        "attack two ace --dice 1",
    )
    hero("hit ace 50 --dice 10,3", "next", "award ace -50%")
    expected = hero.book.views().states()
    hero.host.__exit__()
    Path("campaign.db.sheets").unlink()
    replayed, karma = json.loads(
        subprocess.run([sys.executable, "-c", SCRIPT], check=True, capture_output=True).stdout
    )
    assert (replayed, karma) == (expected, 15)
