import pytest

from tests.rite.arena import FREE, arena, foe, hero, names


@pytest.mark.rule("RD-033")
def test_a_status_card_lands_anywhere_in_a_draw_pile_that_keeps_its_order():
    def pile_after(seed):
        fight = arena(hero(hand=["Add 1 Wound."]), foe(pile=["Bash", "Block"]), seed=seed)
        return " ".join(fight.play("Add 1 Wound.").pile("foe"))

    piles = {pile_after(seed) for seed in range(30)}
    assert piles == {"Wound Bash Block", "Bash Wound Block", "Bash Block Wound"}


@pytest.mark.rule("RD-033")
def test_a_fiend_is_unaffected_by_status_cards():
    fight = arena(hero(hand=["Envenom"]), foe(fiend="Briar Wolf")).play("Envenom", at="fiend")
    assert (fight.fiend.stress, fight.fiend.statuses, fight.pile("foe")) == (1, (), [])
    assert "Poison" not in names(fight.fiend.hand)


@pytest.mark.rule("RD-034", "RD-038")
def test_status_cards_cannot_be_played():
    fight = arena(hero(hand=["Curse", "Exposure", "Wound", "Bash"]))
    assert fight.options == ["card:bash", "refresh", "pass"]


@pytest.mark.rule("RD-034")
def test_refresh_discards_a_status_card_and_the_next_shuffle_brings_it_back():
    fight = arena(hero(hand=["Curse"], pile=["Bash"] * 4), foe(), refresh_cost=0).refresh()
    assert (names(fight.hero.discard), fight.hero.is_cursed()) == (["Curse"], False)
    fight.pass_turns(2).refresh()
    assert "Curse" in fight.pile() + names(fight.hero.hand)


@pytest.mark.rule("RD-034")
def test_cleanse_removes_status_cards_for_good_from_the_hand_first():
    sick = hero(hand=["Cleanse 2.", "Curse"], pile=["Poison"], discard=["Wound"])
    fight = arena(sick).play("Cleanse 2.")
    assert (fight.hero.hand, fight.pile(), names(fight.hero.statuses)) == ([], [], ["Wound"])


@pytest.mark.rule("RD-035")
@pytest.mark.parametrize("curses", [1, 2])
def test_curse_halves_all_that_a_card_deals_gives_or_draws_but_not_its_cost(curses):
    text = "Pay 3 Stress, Strike 5, Defend 7, Recover 3, Draw 3, add 3 Wound."
    fight = arena(hero(hand=[text] + ["Curse"] * curses, pile=["Bash"] * 3)).play(text)
    assert (fight.foe.stress, fight.pile("foe")) == (2, ["Wound"])
    assert (fight.hero.stress, fight.hero.defense, len(fight.pile())) == (2, 3, 2)


@pytest.mark.rule("RD-035", "RD-037")
def test_curse_and_exposure_do_nothing_outside_the_hand():
    away = {"pile": ["Curse", "Exposure"], "discard": ["Curse", "Exposure"]}
    assert arena(hero(hand=["Bash"], **away), foe(**away)).play("Bash").foe.stress == 3


@pytest.mark.rule("RD-027", "RD-035")
def test_a_curse_halves_a_next_attack_bonus_once():
    fight = arena(hero(hand=["Wind Up", "Bash", "Curse"])).play("Wind Up").play("Bash")
    assert fight.foe.stress == 1 // 2 + (3 + 2) // 2


@pytest.mark.rule("RD-035")
@pytest.mark.parametrize(
    ("words", "at", "bonuses"),
    [("Tailwind", "hero", (2, 0)), ("Tailwind", "ally", (0, 1)), ("Rally", None, (2, 1))],
)
def test_a_curse_halves_a_friends_bonus_at_once_but_leaves_ones_own_for_later(words, at, bonuses):
    fight = arena(hero(hand=[words, "Curse"]), hero("ally")).play(words, at)
    assert (fight.hero.bonus, fight.ally.bonus) == bonuses


@pytest.mark.rule("RD-036")
def test_poison_stings_draws_another_and_goes_back():
    fight = arena(hero(hand=["Draw 1."], pile=["Poison", "Bash", "Block"])).play("Draw 1.")
    assert (fight.hero.stress, names(fight.hero.hand)) == (2, ["Bash"])
    assert sorted(fight.pile()) == ["Block", "Poison"]


@pytest.mark.rule("RD-036")
@pytest.mark.parametrize(("stress", "hand"), [(0, ["Bash"]), (6, [])])
def test_poison_can_draw_poison_until_defeat_stops_the_chain(stress, hand):
    sick = hero(hand=["Draw 1."], pile=["Poison", "Poison", "Bash"], stress=stress)
    fight = arena(sick, hero("ally")).play("Draw 1.")
    assert (fight.hero.stress, names(fight.hero.hand)) == (stress + 4, hand)
    assert fight.pile().count("Poison") == 2


@pytest.mark.rule("RD-036")
@pytest.mark.parametrize(("options", "costs"), [({}, {2, 4, 6}), ({"poison_redraws": False}, {2})])
def test_one_poison_can_sting_again_in_one_draw_unless_held_aside(options, costs):
    sick = hero(hand=["Draw 3."], pile=["Poison", "Bash", "Bash", "Bash"])
    fights = [arena(sick, seed=seed, **options).play("Draw 3.") for seed in range(40)]
    assert {fight.hero.stress for fight in fights} == costs
    assert all(fight.pile() == ["Poison"] for fight in fights)


@pytest.mark.rule("RD-037")
@pytest.mark.parametrize("exposures", [1, 3])
def test_exposure_doubles_damage_once(exposures):
    fight = arena(hero(hand=["Bash"]), foe(hand=["Exposure"] * exposures))
    assert fight.play("Bash").foe.stress == 6


@pytest.mark.rule("RD-038")
def test_a_wound_only_takes_a_cards_place():
    draw = f"Draw 2. {FREE}"
    fight = arena(hero(hand=[draw], pile=["Wound", "Bash", "Block"]), foe(hand=["Wound", "Bash"]))
    fight.play(draw).play("Bash").play("Bash")
    assert (names(fight.hero.hand), fight.hero.stress, fight.foe.stress) == (["Wound"], 3, 3)
