import pytest

TEAM = ("pool form Watch prickle,spark", "pool aspect watch quality:Loyal", "pool award watch 2")


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        (["award prickle compel=always"], 'Prickle earns Determination when "Always thirsty" is compelled.'),
        (["award prickle advantage"], "Prickle earns Determination for an advantage that a villain has."),
        (["award prickle -1"], "Prickle loses Determination."),
        (["spend spark 1 --on retcon --tag quick"], 'Spark retcons the story, tagging "Quick".'),
        (
            [*TEAM, "spend spark 1 --tag loyal"],
            'Spark spends Determination, tagging "Loyal", on the Determination of Watch.',
        ),
        ([*TEAM, "pool aspect watch quality:loy --remove"], 'Watch loses the quality "Loyal".'),
        (
            ["advance prickle prowess --instead-of strength"],
            "Prickle improves Prowess at a cost in Strength.",
        ),
        (["advance prickle strength --swap prowess"], "Prickle swaps Strength and Prowess."),
        (["advance prickle specialty:Stealth"], "Prickle takes up Stealth."),
        (["advance prickle specialty:Stealth --instead-of athl"], "Prickle trades Athletics for Stealth."),
        (["advance spark quality:Bold --instead-of quick"], 'Spark rewrites "Quick" as "Bold".'),
        (["advance spark extra:Burst=blast"], 'Spark makes "Burst" a permanent extra of Blast.'),
    ],
)
def test_determination_and_improvements_are_told_from_their_facts(table, lines, sentence):
    assert table(*lines)["events"][0]["text"] == sentence
