"""Words that no built-in card uses."""

import pytest

from tablewright.games.rite.bot import HeuristicBot
from tests.rite.arena import FREE, arena, card, foe, hero, names

FORK = "Choose one: Strike 3; or Recover 2."
COPY = "Copy the last card an ally played."
PICKPOCKET = "Play a card from the target's hand."
REPRIEVE = "The first time you would be defeated, set your Stress to 7 instead."


def test_a_delayed_strike_falls_once_and_is_discarded():
    fuse = "At the start of your next turn, Strike 8."
    fight = arena(hero(hand=[fuse])).play(fuse)
    assert fight.foe.stress == 0
    assert fight.pass_turns().foe.stress == 8
    assert fight.pass_turns(2).foe.stress == 8
    assert (fight.hero.enchantments, names(fight.hero.discard)) == ((), [fuse])


@pytest.mark.parametrize(
    "text", ["The next time you Strike, Grow 1.", "Whenever you Strike, Grow 1, discard this."]
)
def test_an_enchantment_that_ends_answers_only_one_of_several_hits(text):
    fight = arena(hero(hand=["Flurry"], enchantments=[text])).play("Flurry")
    assert (fight.hero.tolerance, names(fight.hero.discard)) == (11, ["Flurry", text])


def test_a_whole_hand_is_discarded_unasked_and_counted():
    text = "Discard your hand. Strike 2 for each card discarded."
    fight = arena(hero(hand=[text, "Bash", "Block", "Gore"], discard=["Snap"]))
    assert fight.option(card(text).key).preview["changes"]["foe"] == ["+6 Stress"]
    assert (fight.play(text).foe.stress, fight.hero.hand) == (6, [])


def test_a_random_discard_varies_and_is_a_revelation():
    text = "The target discards a card at random."
    fights = [
        arena(hero(hand=[text]), foe(hand=["Bash", "Gore"]), seed=seed).play(text)
        for seed in range(8)
    ]
    assert {each.foe.discard[0].name for each in fights} == {"Bash", "Gore"}
    assert any(event.reveals for event in fights[0].match.events([]))


def test_a_choice_is_labelled_previewed_and_then_aimed():
    fight = arena(hero(hand=[FORK], stress=4), foe("a"), foe("b")).play(FORK)
    assert [each.label for each in fight.decision.options] == ["Strike 3.", "Recover 2."]
    assert fight.option("option-2").preview["changes"] == {"hero": ["−2 Stress"]}
    assert fight.choose("option-1").option("b").preview["changes"] == {"b": ["+3 Stress"]}
    assert (fight.choose("b").b.stress, fight.hero.stress) == (3, 4)


@pytest.mark.parametrize(("stress", "after"), [(0, (0, 3)), (9, (6, 0))])
def test_the_bot_picks_the_mode_that_it_needs(stress, after):
    fight = arena(hero(hand=["Choose one: Strike 3; or Recover 3, Grow 1."], stress=stress))
    for _ in range(2):
        fight.match.let_bot_choose(0, HeuristicBot())
    assert (fight.hero.stress, fight.foe.stress) == after


def test_a_copy_resolves_an_allys_last_card_as_ones_own():
    fight = arena(hero("a", hand=["Bash"]), hero("b", hand=[COPY], bonus=2))
    fight.play("Bash").pass_turns().play(COPY)
    assert (fight.foe.stress, names(fight.b.discard)) == (3 + 5, [COPY])


@pytest.mark.parametrize("first", ["Call the Briar Wolf", "Copy the last card you played."])
def test_a_copy_neither_summons_nor_copies(first):
    fight = arena(hero("a", hand=[first]), hero("b", hand=[COPY]))
    fight.play(first).pass_turns().play(COPY, at="a" if fight.a.fiends else None)
    assert (fight.b.fiends, names(fight.b.discard)) == ((), [COPY])


def test_an_enemys_card_is_played_against_it_and_goes_to_its_discards():
    fight = arena(hero(hand=[PICKPOCKET]), foe(hand=["Snap", "Gore", "Wound"]))
    assert fight.option(card(PICKPOCKET).key).preview["changes"]["foe"] == ["+2 to +4 Stress"]
    assert fight.play(PICKPOCKET).options == ["card:snap", "card:gore"]
    assert (fight.choose("card:gore").foe.stress, names(fight.foe.discard)) == (4, ["Gore"])


def test_only_the_stress_that_is_there_is_moved():
    text = "Move up to 3 Stress from an ally to yourself."
    fight = arena(hero("a", hand=[text], defense=5), hero("b", stress=2)).play(text)
    assert (fight.a.stress, fight.a.defense, fight.b.stress) == (2, 5, 0)


@pytest.mark.parametrize(("own", "theirs", "after"), [(0, 2, (2, 0)), (9, 5, (10, 2))])
def test_stolen_defense_is_what_the_target_lost_up_to_the_cap(own, theirs, after):
    text = "Steal up to 3 Defense."
    fight = arena(hero(hand=[text], defense=own), foe(defense=theirs)).play(text)
    assert (fight.hero.defense, fight.foe.defense) == after


def test_status_cards_pass_from_the_hand_alone():
    text = "Move all status cards in your hand to an enemy's draw pile."
    fight = arena(hero(hand=[text, "Curse", "Wound"], pile=["Poison"])).play(text)
    assert names(fight.hero.statuses) == ["Poison"]
    assert sorted(fight.pile("foe")) == names(fight.foe.statuses) == ["Curse", "Wound"]


def test_one_strike_is_prevented_and_the_rest_of_the_sentence_follows():
    text = "Prevent the next Strike against you, then Draw 1."
    fight = arena(hero(hand=[text], pile=["Bash"]), foe(hand=["Strike 4 twice."])).play(text)
    assert fight.hero.hand == []
    fight.play("Strike 4 twice.")
    assert (fight.hero.stress, names(fight.hero.hand)) == (4, ["Bash"])
    assert names(fight.hero.discard) == [text]


def test_a_defeat_is_put_off_only_once():
    blow = f"Strike 20. {FREE}"
    fight = arena(hero(enchantments=[REPRIEVE]), foe(hand=[blow, blow])).pass_turns()
    assert (fight.play(blow).hero.stress, fight.result) == (7, None)
    assert fight.play(blow).result.outcome == "loss"


def test_an_enemys_refresh_an_allys_fall_and_a_new_round_are_moments():
    watcher = hero(
        "a",
        enchantments=[
            "Whenever an enemy Refreshes, Grow 1.",
            "Whenever an ally falls, Grow 10.",
            "At the start of each round, Grow 50.",
        ],
    )
    fight = arena(watcher, hero("b", hand=["Pay 10 Stress."])).pass_turns()
    assert fight.refresh().a.tolerance == 10 + 1
    assert fight.play("Pay 10 Stress.").a.tolerance == 10 + 1 + 10 + 50


def test_a_strike_that_sets_off_a_strike_brings_just_one_more():
    fight = arena(hero(hand=["Bash"], enchantments=["Whenever you Strike, Strike 1."]))
    assert fight.play("Bash").foe.stress == 3 + 1


def test_a_great_tangle_of_enchantments_is_cut_short():
    tangle = [f"Whenever you Defend, Defend {n} on yourself." for n in range(1, 10)]
    fight = arena(hero(hand=["Block"], enchantments=tangle)).play("Block")
    assert "hero has the last word in this chain of Enchantments." in fight.log
    assert sum("takes effect" in line for line in fight.log) == 9 + 200


def test_a_count_adds_no_more_than_999():
    text = "Add 99 Wound per Stress you have."
    assert len(arena(hero(hand=[text], stress=20, tolerance=30)).play(text).pile("foe")) == 999
