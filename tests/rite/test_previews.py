import pytest

from tests.rite.arena import arena, card, foe, hero

WILL = "This will defeat hero."
MAY = "This may defeat hero."


def preview(fight, words):
    return fight.option(f"card:{card(words).id}").preview


@pytest.mark.rule("RD-026")
def test_a_fatal_answer_to_a_card_is_seen_past_the_cards_question():
    duellist = foe(hand=["Snap", "Gore"], enchantments=["Riposte"])
    fight = arena(hero(hand=["Mind Spike"], stress=9), duellist)
    assert preview(fight, "Mind Spike")["warning"] == WILL
    assert fight.play("Mind Spike").choose("card:gore").hero.defeated


@pytest.mark.rule("RD-026")
def test_a_fatal_cost_is_seen_past_a_question():
    text = "Discard 1, pay 2 Stress, Strike 9."
    fight = arena(hero(hand=[text, "Bash", "Block"], stress=8))
    assert preview(fight, text)["warning"] == WILL
    assert "Warning" in fight.decision.options[0].label


def test_a_result_that_hangs_on_a_pick_is_a_range():
    text = "Discard 1, Strike 8."
    fight = arena(hero(hand=[text, "Bash", "Curse"]))
    assert preview(fight, text)["changes"] == {"foe": ["+4 to +8 Stress"]}


def test_either_fiend_may_be_the_sacrifice():
    fight = arena(hero(hand=["Call the Bone Hound", "Grim Offering"], fiend="Briar Wolf"))
    assert preview(fight.play("Call the Bone Hound"), "Grim Offering")["changes"] == {
        "hero": ["−1 Stress"],
        "fiend": ["may fall"],
        "fiend-1": ["may fall"],
        "foe": ["+6 Stress"],
    }


def test_a_card_is_warned_of_only_at_the_targets_that_make_it_fatal():
    fight = arena(hero(hand=["Bash"], stress=9), foe("x", enchantments=["Riposte"]), foe("y"))
    bash = preview(fight, "Bash")
    assert [each["warning"] for each in (bash, *bash["targets"].values())] == ["", WILL, ""]


def test_a_card_with_too_many_ways_to_go_promises_nothing():
    text = "Pay 1 Stress, each enemy Discards 3, Strike 1 at each enemy."
    foes = [foe(name, hand=["Snap", "Curse", "Wound", "Exposure"]) for name in "xyz"]
    told = preview(arena(hero(hand=[text], stress=9), *foes), text)
    assert (told["changes"], told["warning"]) == ({}, MAY)


@pytest.mark.rule("RD-026", "RD-036")
@pytest.mark.parametrize(
    ("traits", "options", "warning"),
    [
        ({"stress": 5, "pile": ["Poison", "Poison", "Bash"]}, {}, WILL),
        ({"stress": 1, "pile": ["Poison"] + ["Bash"] * 4}, {}, MAY),
        ({"stress": 0, "pile": ["Poison"] + ["Bash"] * 4}, {}, ""),
        ({"stress": 6, "pile": ["Poison"] + ["Bash"] * 4}, {"poison_redraws": False}, ""),
        ({"stress": 8, "pile": ["Bash"] * 4, "discard": ["Poison"]}, {}, ""),
        ({"stress": 8, "pile": ["Bash"] * 3, "discard": ["Poison"]}, {}, MAY),
    ],
)
def test_refresh_warns_of_just_the_poison_that_could_be_fatal(traits, options, warning):
    sick = hero(hand=["Bash"], **traits)
    assert arena(sick, **options).option("refresh").preview["warning"] == warning
    falls = {arena(sick, seed=seed, **options).refresh().hero.defeated for seed in range(20)}
    assert falls == {bool(warning)} or warning == MAY


@pytest.mark.rule("RD-026", "RD-036")
@pytest.mark.parametrize(
    ("words", "pile", "warning"),
    [
        ("Blood Price", ["Poison"], WILL),
        ("Blood Price", ["Bash", "Bash", "Poison"], MAY),
        ("Draw 2.", ["Bash", "Bash", "Poison"], MAY),
        ("Draw 1.", ["Poison", "Bash"], ""),
        ("Foresee 2.", ["Poison", "Poison"], ""),
        ("Foresee 2, Draw 2.", ["Poison"] + ["Bash"] * 4, MAY),
    ],
)
def test_a_card_that_draws_warns_of_fatal_poison(words, pile, warning):
    fight = arena(hero(hand=[words], stress=7, pile=pile))
    assert preview(fight, words)["warning"] == warning
    assert ("Warning" in fight.decision.options[0].label) == bool(warning)


def test_making_a_friend_draw_fatal_poison_is_warned_of():
    fight = arena(hero(hand=["Tailwind"]), hero("ally", stress=8, pile=["Poison"])).choose("hero")
    assert preview(fight, "Tailwind")["targets"]["ally"]["warning"] == "This will defeat ally."


@pytest.mark.parametrize(("pile", "damage"), [([], 4), (["Snap"] * 2, 5)])
def test_a_preview_draws_no_more_than_the_pile_holds(pile, damage):
    fight = arena(hero(hand=["Force the Hand"]), foe(hand=["Snap"] * 8, pile=pile))
    assert preview(fight, "Force the Hand")["changes"] == {"foe": [f"+{damage} Stress"]}
    assert fight.play("Force the Hand").foe.stress == damage


def test_a_weaken_that_cancels_a_bonus_is_shown_but_a_spent_bonus_is_not():
    fight = arena(hero(hand=["Numbing Frost"], bonus=1), foe(bonus=3))
    assert preview(fight, "Numbing Frost")["changes"] == {"foe": ["+2 Stress", "−3 next attack"]}
