"""The twenty worked examples of the rules for powers."""


def test_a_blast_past_its_range_meets_armor_and_then_resistance(hero, cast):
    cast.add("Ember", "Fire Generation=In", agility="Ex")
    cast.add("Rustjaw", "Body Armor=Rm", "Resistance to Fire=Ex")
    told = hero.text("attack ember rustjaw --with fire --range 12 --dice 55")
    assert "-2CS at 12 areas: Typical" in told
    assert "40 less 10 Body Armor, 20 Resistance to Fire" in told
    assert cast.health("rustjaw") == 30


def test_invulnerability_leaves_no_damage_and_no_kill_check(cast):
    cast.add("Ember", "Fire Generation=In", agility="Ex")
    cast.add("Cinder", "Invulnerability to Fire=0")
    assert cast.rolls("attack ember cinder --with fire --dice 97", "color") == ["red"]
    assert (cast.health("cinder"), cast.hero.sheet("cinder")["pending"]) == (40, [])


def test_absorption_heals_and_then_fills_a_pool_that_is_lost_first(hero, cast):
    cast.add("Volt", "Absorption (electricity)=48", flags="--health 100")
    hero("hit volt 10", "hit volt 40 --type energy --element lightning")
    assert hero.sheet("volt")["health"] == {"current": 100, "max": 100, "extra": 30}
    hero("hit volt 35")
    assert hero.sheet("volt")["health"] == {"current": 95, "max": 100, "extra": 0}


def test_what_is_not_absorbed_passes_the_pool_and_can_be_thrown_next_turn(hero, cast):
    cast.add("Sink", "Energy Absorption=Rm", flags="--health 60")
    cast.add("Foe")
    hero("hit sink 50 --type energy", "next", "use sink energy foe --dice 50")
    assert hero.sheet("sink")["health"] == {"current": 40, "max": 60, "extra": 30}
    assert cast.health("foe") == 20
    assert "nothing to throw" in hero.refused("use sink energy foe --dice 50")
    hero("rest 8t")
    assert hero.sheet("sink")["health"]["extra"] == 30
    hero("next")
    # The tenth turn also brings the day's Recovery, of the Endurance number.
    assert hero.sheet("sink")["health"] == {"current": 40 + 10, "max": 60, "extra": 0}


def test_reflection_cancels_100_and_sends_it_back(hero, cast):
    cast.add("Mirror", "Energy Reflection (light)=Gd", "Body Armor=Rm", agility="Rm")
    cast.add("Lance", flags="--health 150")
    hero("hit mirror 150 --type energy --element laser")
    assert cast.health("mirror") == 60 - 40
    assert cast.rolls("use mirror energy lance --range 3 --dice 40", "color", "result") == [("green", "hit")]
    assert cast.health("lance") == 50


def test_a_field_over_three_areas_falls_and_takes_its_projector_with_it(hero, cast):
    cast.add("Aegis", "Force Field=Am")
    cast.add("Ward")
    hero("use aegis force ward --amount 3", "hit aegis 20 --type energy")
    assert cast.rolls("hit ward 20 --type energy --dice 80,4", "needed", "color") == [("red", "yellow")]
    assert (cast.health("aegis"), cast.health("ward")) == (40, 40)
    assert cast.conditions("aegis")["unconscious"] == 4


def test_a_corrosive_burns_for_three_turns(hero, cast):
    cast.add("Etch", "Corrosive Missile=In")
    cast.add("Guard", "Resistance to Corrosives=Gd", flags="--health 100")
    left = []
    for line in ("attack etch guard --with corrosive --dice 50", "next", "next"):
        hero(line)
        left.append(cast.health("guard"))
    assert (left, cast.conditions("guard")) == ([70, 60, 60], {})


def test_claws_shred_artificial_armor(hero, cast):
    cast.add("Talon", "Claws=In")
    cast.add("Tin", flags="--health 100")
    hero("grant tin 'power:Body Armor=Rm' --source equipment")
    assert cast.rolls("use talon claws tin --form shred --dice 35", "needed", "success") == [("green", True)]
    hero("attack talon tin --with claws --dice 50")
    assert cast.health("tin") == 60
    hero("condition tin body --end", "attack talon tin --with claws --dice 50")
    assert cast.health("tin") == 50


def test_a_touch_paralyzes_and_does_no_damage(cast):
    cast.add("Numb", "Paralyzing Touch=Rm")
    cast.add("Kestrel", endurance="Ex")
    rolls = cast.rolls("attack numb kestrel --with para --dice 60,94,6", "needed", "color")
    assert rolls == [("green", "green"), ("red", "yellow")]
    assert (cast.conditions("kestrel"), cast.health("kestrel")) == ({"unconscious": 6}, 50)


def test_a_psionic_attack_needs_no_roll_and_a_screen_resists_it(cast):
    cast.add("Spike", "Psionic Attack=In")
    cast.add("Guard")
    cast.add("Ward", "Psi-Screen=In")
    assert cast.rolls("attack spike guard --with psi --dice 3", "needed") == ["impossible"]
    assert cast.rolls("attack spike ward --with psi --dice 61", "needed", "success") == [("yellow", True)]
    assert (cast.conditions("guard"), cast.conditions("ward")) == ({"unconscious": 3}, {})


def test_only_what_exceeds_a_field_reaches_the_mind(cast):
    cast.add("Spike", "Psionic Attack=Am")
    cast.add("Aegis", "Force Field=Rm", psyche="Rm")
    told = cast.hero.text("attack spike aegis --with psi --dice 36")
    assert "against Excellent" in told
    assert ("green on 36, a success" in told, cast.conditions("aegis")) == (True, {})


def test_mind_control_costs_karma_and_an_order_gives_another_save(hero, cast):
    cast.add("Sway", "Mind Control=Am", flags="--karma 45")
    cast.add("Kestrel", psyche="In")
    assert cast.rolls("use sway mind kestrel --dice 70", "needed", "color") == [("red", "yellow")]
    assert (cast.karma("sway"), cast.conditions("kestrel")) == (35, {"controlled": 0})
    hero("use sway mind kestrel --dice 91")
    assert (cast.karma("sway"), cast.conditions("kestrel")) == (35, {})


def test_a_snare_holds_until_a_strength_feat_breaks_it(hero, cast):
    cast.add("Snare", "Ensnaring Missile=Rm", agility="In")
    cast.add("Rustjaw", strength="Rm")
    hero("attack snare rustjaw --with ensnaring --dice 31")
    assert cast.rolls("resist rustjaw --dice 60", "needed", "success") == [("yellow", False)]
    assert cast.conditions("rustjaw") == {"held": 0}
    hero("attack rustjaw snare --type escaping --dice 72")
    assert cast.conditions("rustjaw") == {}


def test_a_drain_fills_its_user_and_can_kill(hero, cast):
    cast.add("Leech", "Health-Drain Touch=Rm", fighting="Ex", flags="--health 70")
    cast.add("Guard", "Body Armor=Am", endurance="Ty", flags="--health 24")
    hero("hit leech 20", "attack leech guard --with health --dice 45,50")
    assert (cast.health("guard"), cast.health("leech")) == (0, 70)
    assert "dying" in cast.conditions("guard")


def test_a_failed_healing_costs_karma_and_counts_toward_the_day(hero, cast):
    cast.add("Balm", "Healing=Ex", flags="--karma 35")
    cast.add("Patient", flags="--health 60")
    hero("hit patient 50", "use balm healing patient --amount 15 --dice 30")
    assert (cast.health("patient"), cast.karma("balm")) == (25, 20)
    assert "5 at most" in hero.refused("use balm healing patient --amount 6")
    hero("use balm healing patient --dice 90")
    assert (cast.health("patient"), cast.karma("balm")) == (30, 20)
    assert "for a day" in hero.refused("use balm healing patient")
    hero("rest 1d", "hit patient 20", "use balm healing patient --amount 20 --dice 90")


def test_regeneration_counts_unbroken_rest(hero, cast):
    cast.add("Stitch", endurance="Rm", flags="--health 100")
    hero("hit stitch 1", "rest 10t", "grant stitch power:Regeneration=Gd")  # That uses up the Recovery.
    hero("hit stitch 80")
    seen = []
    for line in ("rest 10t", "rest 15t", "hit stitch 10", "rest 9t", "rest 1t"):
        hero(line)
        seen.append(cast.health("stitch"))
    assert seen == [50, 80, 70, 70, 100]


def test_growth_makes_an_easier_target_and_a_stronger_wrestler(hero, cast):
    cast.add("Tower", "Growth=Am")
    cast.add("Thug")
    hero("use tower growth")
    assert cast.rolls("attack thug tower --dice 75", "rank", "result") == [("Remarkable", "slam")]
    grapple = "attack tower thug --type grappling --dice 56"
    assert cast.rolls(grapple, "rank", "result") == [("Amazing", "partial-hold")]


def test_shrinking_makes_a_harder_target_and_an_easier_aim(hero, cast):
    cast.add("Mite", "Shrinking=Mn", fighting="Ty")
    cast.add("Gun", agility="Rm")
    hero("use mite shrinking")
    shot = "attack gun mite --with handgun --range 1 --dice 50"
    assert cast.rolls(shot, "rank", "result") == [("Typical", "miss")]
    assert cast.rolls("attack mite gun --dice 40", "rank", "result") == [("Remarkable", "hit")]


def test_luck_reads_the_digits_its_own_way(cast):
    cast.add("Jinx", "Probability Manipulation=Gd", agility="Ex")
    cast.add("Foe", fighting="In")
    assert cast.rolls("roll jinx agility --dice 19", "total", "color") == [(91, "yellow")]
    assert cast.rolls("attack foe jinx --dice 91", "total", "color") == [(19, "white")]


def test_extra_attacks_roll_for_several_and_fail_at_no_cost(cast):
    cast.add("Blur", "Extra Attacks=In", fighting="Rm")
    cast.add("Foe")
    assert cast.rolls("attack blur foe --attacks 2 --dice 20,1", "rank") == ["Incredible", "Remarkable"]
    assert cast.rolls("attack blur foe --attacks 2 --dice 31,1,1", "rank")[1:] == ["Excellent"] * 2
