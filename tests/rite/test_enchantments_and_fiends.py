import pytest

from tests.rite.arena import arena, foe, hero, names

WOLF = "Call the Briar Wolf"
PULSE = "At the end of each round, deal 1 damage to each enemy."


@pytest.mark.rule("RD-028")
def test_an_enchantment_stays_in_play_and_out_of_the_deck():
    fight = arena(hero(hand=[PULSE])).play(PULSE).pass_turns(3).refresh()
    assert (fight.foe.stress, names(fight.hero.enchantments)) == (2, [PULSE])
    assert fight.hero.hand + fight.hero.discard + fight.pile() == []


@pytest.mark.rule("RD-028")
def test_an_enchantment_outlasts_its_caster():
    caster = hero(hand=[PULSE], stress=9)
    fight = arena(caster, hero("ally"), foe(hand=["Bash"])).play(PULSE).play("Bash", at="hero")
    assert fight.hero.defeated
    assert fight.pass_turns(3).foe.stress == 2


def test_an_enchantment_answers_another_fighters_copy_of_itself():
    summoner = hero(hand=["Call the Bone Hound", "Gore"], enchantments=["Grave Toll"])
    fight = arena(summoner, foe(fiend="Bone Hound", enchantments=["Grave Toll"]))
    fight.play("Call the Bone Hound").play("Gore", at="fiend")
    assert (fight.hero.fiends, fight.foe.stress) == ((), 2)


@pytest.mark.rule("RD-005", "RD-029")
def test_a_fiend_has_its_own_figures_and_hand_and_holds_its_card_out_of_the_deck():
    tortoise = "Call the Moss Tortoise"
    fight = arena(hero(hand=[tortoise], stress=4)).play(tortoise)
    (fiend,) = fight.hero.fiends
    assert (fiend.stress, fiend.tolerance, fiend.defense) == (0, 5, 2)
    assert names(fiend.hand) == ["Stand Watch", "Soothe", "Soothe"]
    assert fight.hero.discard == []


@pytest.mark.rule("RD-029", "RD-031")
def test_a_fiend_can_be_struck_down_which_frees_its_card():
    fight = arena(hero(hand=[WOLF]), foe(hand=["Gore"])).play(WOLF).play("Gore", at="fiend-1")
    assert (fight.hero.fiends, names(fight.hero.discard), fight.hero.stress) == ((), [WOLF], 0)


@pytest.mark.rule("RD-030")
def test_a_fiend_first_plays_on_the_turn_after_it_arrives():
    fight = arena(hero(hand=[WOLF])).play(WOLF)
    assert fight.active == "foe"
    assert "fiend-1:maul" in fight.pass_turns().options


@pytest.mark.rule("RD-030")
@pytest.mark.parametrize(
    "order",
    [["fiend:maul", "card:bash"], ["card:bash", "fiend:maul"]],
)
def test_a_fiend_plays_one_card_before_or_after_its_summoner(order):
    fight = arena(hero(hand=["Bash", "Bash"], fiend="Briar Wolf")).choose(order[0])
    assert order[0] not in fight.options
    assert (fight.choose(order[1]).foe.stress, fight.active) == (5, "foe")
    assert fight.pass_turns().match.round == 2


@pytest.mark.rule("RD-030")
def test_a_fiend_acts_even_if_its_summoner_passes():
    fight = arena(hero(hand=["Bash"], fiend="Briar Wolf")).choose("pass")
    assert fight.options == ["fiend:maul", "fiend:howl", "end-turn"]
    assert fight.choose("fiend:maul").foe.stress == 2


@pytest.mark.rule("RD-031")
def test_a_fiend_falls_with_its_summoner():
    fight = arena(hero(hand=["Bash"]), foe(stress=9, fiend="Wyrmling"), foe("other"))
    assert fight.play("Bash", at="foe").foe.fiends == ()
    assert "Wyrmling is destroyed." in fight.log


@pytest.mark.rule("RD-032")
def test_a_fiend_with_no_cards_takes_them_back_for_a_stress():
    fight = arena(hero(fiend="Bone Hound")).choose("fiend:nip").pass_turns(2)
    assert (names(fight.fiend.hand), fight.fiend.stress) == (["Grave Bite"], 0)
    fight.choose("fiend:grave-bite").pass_turns()
    assert fight.fiend.hand == []
    fight.pass_turns()
    assert (names(fight.fiend.hand), fight.fiend.stress) == (["Nip", "Grave Bite"], 1)


@pytest.mark.rule("RD-032")
def test_a_fiend_cannot_refresh_nor_share_its_summoners_refresh():
    fight = arena(hero(fiend="Bone Hound")).choose("fiend:nip").pass_turns(2)
    assert fight.options == ["fiend:grave-bite", "refresh", "pass"]
    assert (names(fight.refresh().fiend.hand), fight.fiend.stress) == (["Grave Bite"], 0)


def test_an_enchantment_is_not_set_off_by_the_card_that_casts_it():
    text = "Strike 1. Whenever you Strike, Defend 2 on yourself."
    assert arena(hero(hand=[text])).play(text).hero.defense == 0


def test_enchantments_that_answer_each_other_do_so_once():
    counter = "Whenever you are Struck, Strike 1 at the attacker."
    fight = arena(
        hero(hand=["Bash"], enchantments=[counter]), foe(enchantments=["Riposte", counter])
    )
    # Riposte answers both Strikes. The foe's counter led to the second, so it stays silent.
    assert (fight.play("Bash").foe.stress, fight.hero.stress) == (3 + 1, 1 + 1 + 1)


@pytest.mark.rule("RD-047")
def test_a_sacred_rite_is_used_once():
    fight = arena(hero(hand=["The Dragon Wakes"])).play("The Dragon Wakes").pass_turns().refresh()
    assert (fight.hero.hand, names(fight.hero.spent)) == ([], ["The Dragon Wakes"])
