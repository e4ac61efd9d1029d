"""The words that our own cards add to the rulebook's."""

import pytest

from tests.rite.arena import FREE, arena, foe, hero, names


def played(text, *others, **traits):
    hand = [text, *traits.pop("hand", [])]
    return arena(hero(hand=hand, **traits), *others).play(text)


def test_a_piercing_strike_leaves_defense_alone():
    fight = played("Piercing Strike 3.", foe(defense=5))
    assert (fight.foe.stress, fight.foe.defense) == (3, 5)


def test_sunder_strips_defense_without_stress():
    fight = played("Sunder 4.", foe(defense=3))
    assert (fight.foe.stress, fight.foe.defense) == (0, 0)


def test_weaken_blunts_one_strike_but_never_heals():
    fight = played("Weaken 5.", foe(hand=["Bash", "Bash"]), stress=1).play("Bash")
    assert fight.hero.stress == 1
    assert fight.pass_turns().play("Bash").hero.stress == 4


def test_dealt_damage_is_no_strike():
    fight = played("Deal 2 damage.", foe(enchantments=["Riposte"]), bonus=3)
    assert (fight.foe.stress, fight.hero.bonus, fight.hero.stress) == (2, 3, 0)


def test_a_bonus_joins_the_first_of_several_hits_and_a_boost_joins_each():
    fight = played("Flurry", bonus=4, enchantments=["Kindled Rage"])
    assert fight.foe.stress == 4 + 3 * 2


def test_a_bonus_joins_every_target_of_one_strike():
    fight = played("Strike 1 at each enemy.", foe("x"), foe("y"), bonus=2)
    assert (fight.x.stress, fight.y.stress) == (3, 3)


def test_a_guard_draws_aimed_cards_until_its_next_turn():
    fight = played("Guard.", hero("ally"), foe(hand=["Bash", "Bash"])).play("Bash")
    assert (fight.hero.stress, fight.ally.stress) == (3, 0)
    assert fight.pass_turns(2).play("Bash").options == ["hero", "ally"]


def test_foresee_keeps_one_card_and_discards_the_rest_without_a_sting():
    fight = played("Foresee 3.", pile=["Bash", "Poison", "Block", "Gore"])
    assert fight.options == ["card:bash", "card:block"]
    fight.choose("card:block")
    assert (names(fight.hero.hand), fight.pile()) == (["Block"], ["Gore"])
    assert names(fight.hero.discard) == ["Bash", "Poison", "Foresee 3."]
    assert fight.hero.stress == 0


def test_reclaim_takes_back_a_chosen_discard():
    fight = played("Reclaim 1.", discard=["Bash", "Wound", "Block"]).choose("card:bash")
    assert names(fight.hero.hand) == ["Bash"]


def test_the_attacker_picks_an_enemys_discard():
    fight = played("The target Discards 1.", foe(hand=["Gore", "Snap"]))
    assert fight.decision.seat == 0
    assert names(fight.choose("card:gore").foe.hand) == ["Snap"]


def test_grow_raises_tolerance():
    assert played("Grow 2.").hero.tolerance == 12


def test_a_card_that_returns_does_so_when_the_turn_ends():
    text = f"Strike 1. This returns to your hand. {FREE}"
    fight = played(text, hand=["Block"])
    assert names(fight.hero.hand) == ["Block"]
    assert names(fight.choose("end-turn").hero.hand) == ["Block", text]


def test_a_sacrifice_needs_a_fiend_and_destroys_it():
    assert "card:grim-offering" not in arena(hero(hand=["Grim Offering"])).options
    fight = played("Grim Offering", fiend="Bone Hound", enchantments=["Grave Toll"])
    assert (fight.hero.fiends, fight.foe.stress) == ((), 6 + 2)


def test_dice_roll_every_face_and_the_preview_gives_the_range():
    fights = [arena(hero(hand=["Wild Swing"]), seed=seed) for seed in range(60)]
    assert fights[0].option("card:wild-swing").preview["text"] == "foe: +1 to +6 Stress."
    assert {fight.play("Wild Swing").foe.stress for fight in fights} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Strike 1 per Stress you have.", 5),
        ("Strike 2 plus 3 per 2 Defense you have.", 5),
        ("Strike 1 per card in hand.", 2),
        ("Strike 2 per discarded card.", 2),
        ("Strike 1 per status card the target has.", 3),
        ("Strike 1 per Poison the target has.", 2),
        ("Strike 4 per Enchantment you have.", 4),
        ("Strike 6 per round.", 6),
        ("Strike 7 per enemy.", 7),
        ("Strike 7 per ally.", 0),
        ("If you have 5 or more Stress, Strike 1.", 1),
        ("If you have 6 or more Stress, Strike 1.", 0),
        ("If you have 2 or fewer cards in hand, Strike 1.", 1),
        ("If the target has no Defense, Strike 1.", 1),
        ("If you have a Fiend, Strike 1.", 0),
        ("If you have played a card this turn, Strike 1.", 0),
    ],
)
def test_amounts_and_conditions_read_the_board(text, damage):
    sick = foe(pile=["Poison", "Poison"], discard=["Wound"])
    traits = {"stress": 5, "defense": 3, "discard": ["Gore"], "enchantments": ["Powder Keg"]}
    assert played(text, sick, hand=["Bash", "Block"], **traits).foe.stress == damage


@pytest.mark.parametrize(
    ("moment", "cause"),
    [
        ("Whenever you Strike", "Strike 0 at each enemy."),
        ("Whenever you Defend", "Defend 1 on yourself."),
        ("Whenever you Recover", "Recover 1."),
        ("Whenever a card costs you Stress", "Pay 1 Stress."),
        ("Whenever you add a status card", "Add 1 Wound to yourself."),
        ("Whenever you are Struck", "Strike 1 at yourself."),
        ("Whenever an ally is Struck", "Strike 1 at an ally."),
        ("Whenever an enemy falls", "Deal 1 damage to each enemy."),
    ],
)
def test_an_enchantment_answers_its_own_moment_only(moment, cause):
    def tolerance_after(text):
        others = hero("ally"), foe("x", stress=9), foe("y")
        return played(text, *others, stress=1, enchantments=[f"{moment}, Grow 1."]).hero.tolerance

    assert (tolerance_after(cause), tolerance_after("Draw 1.")) == (11, 10)


def test_refresh_enchantments():
    fight = arena(hero(enchantments=["Clear Skies"], pile=["Bash"] * 9)).refresh()
    assert (len(fight.hero.hand), fight.hero.defense) == (5, 2)


def test_a_summoners_enchantment_strengthens_its_fiends_only():
    fight = played("Bash", fiend="Briar Wolf", enchantments=["Lead the Pack"]).choose("fiend:maul")
    assert fight.foe.stress == 3 + 3


def test_a_preview_is_what_then_happens():
    fight = arena(hero(hand=["Bash"], bonus=2), foe("x", defense=1), foe("y", stress=6))
    targets = fight.option("card:bash").preview["targets"]
    assert targets["x"]["changes"] == {"x": ["+4 Stress", "−1 Defense"]}
    assert targets["y"]["changes"] == {"y": ["+4 Stress", "defeated"]}
    assert fight.play("Bash", at="x").x.stress == 4
