import pytest


def points(table, name="prickle"):
    return table.sheet(name)["determination"]["current"]


def test_a_compel_earns_a_point_and_names_the_aspect(table):
    assert '"Always thirsty" is compelled' in table.text("award prickle compel=always")
    table("award prickle impose=Blinded advantage")
    assert table.sheet("prickle")["determination"] == {"current": 5, "starting": 2, "earned": 3}


def test_an_award_to_all_leaves_the_villain_out(table):
    table("award all 2 --split")
    assert [points(table, name) for name in ("prickle", "spark", "brute")] == [3, 5, 5]


def test_determination_stops_at_0(table):
    table("award prickle -5")
    assert points(table) == 0


def test_the_statement_and_progress_follow_every_change(table):
    table("award prickle compel", "spend prickle 1 --on retcon", "award prickle -1", "session start Two")
    lines = table("karma prickle")["lines"]
    assert [(line["amount"], line["balance"]) for line in lines] == [(2, 2), (1, 3), (-1, 2), (-1, 1), (1, 2)]
    progress = table("progress prickle")
    assert (progress["earned"], progress["lost"], progress["spent"]) == (1, 1, 1)


@pytest.mark.parametrize(("surplus", "left"), [("keep", 5), ("lose", 2)])
def test_a_surplus_at_a_new_session(table, surplus, left):
    table(f"rule set icons.surplus {surplus}", "award prickle 3", "session start Two")
    assert points(table) == left


def test_undoing_a_spend_from_before_a_refresh_does_not_overfill(table):
    spent = table("spend prickle 2")["entry"]
    table("session start Two", f"undo {spent}")
    assert points(table) == 2


def test_an_award_that_was_spent_cannot_be_quietly_undone(table):
    award = table("award prickle 1")["entry"]
    table("spend prickle 3")
    assert "it took at least 3" in table.refused(f"undo {award}")


def test_recovery_restores_the_higher_of_strength_and_willpower_once_a_conflict(table):
    table("hit spark 8 --direct", "spend spark 1 --on recover")
    assert table.sheet("spark")["stamina"]["current"] == 1 + 5
    assert "once in this conflict" in table.refused("spend spark 1 --on recover")
    table("rest 1m", "spend spark 1 --on recover")
    assert (table.sheet("spark")["stamina"]["current"], points(table, "spark")) == (9, 2)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("spend prickle 3", "has 2 Determination"),
        ("spend prickle 2 --on retcon", "costs 1"),
        ("spend prickle 1 --on focused", "tags a quality"),
        ("spend prickle 1 --from-pool", "in no team"),
        ("award prickle 50%", "not a number of points"),
        ("award prickle rescue=2", "compel=ASPECT"),
        ("award prickle compel=wealthy", "impose=TEXT"),
        ("award prickle,spark 3 --split", "split evenly"),
        ("award brute 1", "only heroes use Determination"),
    ],
)
def test_refusals(table, line, says):
    assert says in table.refused(line)
