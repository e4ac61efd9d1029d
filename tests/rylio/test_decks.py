import pytest

from tablewright.games.definition import SetupError
from tablewright.games.rylio import decks
from tablewright.games.setup import content_of, stack_packs
from tablewright.packs.problems import PackError
from tests.rylio.arena import begun, small_pack

NINE = ", ".join(f"3 Ash Trick {each}" for each in "ABCDEFGHI")
TRADES = ["Blacksmith", "Healer", "Scholar", "Ranger", "Tactician", "Mystic"]


@pytest.fixture
def sit_down(write_pack):
    """Ash, a Nature hero, brings 27 usual cards, and `extra`. Odd is an Ally, printed as told."""

    def sit_down(
        extra="3 Ash Trick J",
        allies="2 Ash Friend",
        trade="Healer",
        odd="Nature,,",
        points=0,
        **options,
    ):
        cards = small_pack()["cards_csv"] + f"\nOdd,Ally,{odd},1,{points},1,2,"
        deck = f'name,hero,trade,allies,cards\nMine,Ash,"{trade}","{allies}","{extra}, {NINE}"'
        return begun(write_pack(**small_pack(cards_csv=cards, decks_csv=deck)), 1, **options)

    return sit_down


@pytest.mark.rule("RY-071")
@pytest.mark.parametrize(
    ("deck", "fault"),
    [
        ({"extra": "2 Odd"}, "29 cards, not 30"),
        ({"extra": "3 Odd, Ash Trick J"}, "31 cards, not 30"),
        ({"extra": "2 Odd, Ash Trick A"}, "4 copies of Ash Trick A"),
        ({"allies": "Odd"}, "2 Starting Allies, not 1"),
        ({"allies": "3 Odd"}, "2 Starting Allies, not 3"),
        ({"allies": "Odd, Ash Trick J"}, "Ash Trick J is no Ally"),
    ],
)
def test_a_deck_is_thirty_cards_at_most_three_alike_and_two_allies(sit_down, deck, fault):
    with pytest.raises(PackError, match=fault):
        sit_down(**deck)


@pytest.mark.rule("RY-004", "RY-071")
def test_a_deck_of_28_is_legal_only_if_the_allies_count_among_the_30(sit_down):
    assert sit_down(extra="Odd", allies_in_deck=True)
    with pytest.raises(SetupError, match="28 cards, not 30"):
        sit_down(extra="Odd")


@pytest.mark.rule("RY-071")
def test_starting_allies_count_as_copies_only_if_they_count_among_the_30(sit_down):
    deck = {"extra": "3 Odd", "allies": "Odd, Ash Friend"}
    assert sit_down(**deck)
    with pytest.raises(SetupError, match="4 copies of Odd"):
        sit_down(**deck, allies_in_deck=True)


@pytest.mark.rule("RY-072")
def test_the_thirty_cards_cost_at_most_thirty_power_points(sit_down):
    assert sit_down(extra="3 Odd", points=0)
    assert sit_down(extra="3 Odd", points=1)
    dear = {"extra": "Odd, 2 Ash Trick J", "points": 2}
    with pytest.raises(SetupError, match="cards cost 31 Power Points"):
        sit_down(**dear)
    assert sit_down(**dear, deck_budget=31)


@pytest.mark.rule("RY-073")
def test_the_starting_allies_cost_at_most_six_power_points(sit_down):
    assert sit_down(allies="Ash Friend, Odd", points=3)
    dear = {"allies": "Ash Friend, Odd", "points": 4}
    with pytest.raises(SetupError, match="Starting Allies cost 7 Power Points"):
        sit_down(**dear)
    assert sit_down(**dear, ally_budget=7)


@pytest.mark.rule("RY-074")
def test_a_hero_is_refused_the_other_heroes_tags():
    library = content_of("rylio", stack_packs("rylio"))
    for hero in library.heroes.values():
        allowed = [card for card in library.cards.values() if decks.is_allowed(card, hero, ())]
        assert {card.tags[0] for card in allowed if len(card.tags) == 1} == set(hero.tags)


@pytest.mark.rule("RY-074")
def test_each_hero_fixes_one_tag():
    heroes = content_of("rylio", stack_packs("rylio")).heroes
    tags = [heroes[id].tags for id in ("ranger", "knight", "shaman", "mage")]
    assert tags == [["nature"], ["order"], ["spirit"], ["arcane"]]


@pytest.mark.rule("RY-075", "RY-076")
@pytest.mark.parametrize("trade", TRADES)
def test_each_of_the_six_trades_opens_its_cards(sit_down, trade):
    assert sit_down(extra="3 Odd", odd=f"{trade},,", trade=trade)


@pytest.mark.rule("RY-075")
@pytest.mark.parametrize("trade", ["", "Cook", "Nature"])
def test_a_deck_needs_one_of_the_trades(sit_down, trade):
    with pytest.raises(PackError, match=r"(?i)trade"):
        sit_down(trade=trade)


@pytest.mark.rule("RY-075")
def test_the_ranger_hero_has_no_claim_on_the_ranger_trade(write_pack):
    files = small_pack()
    files["cards_csv"] = files["cards_csv"].replace("Trick J,Event,Nature", "Trick J,Event,Ranger")
    files["heroes_csv"] = files["heroes_csv"].replace("Ash", "Ranger")
    files["decks_csv"] = files["decks_csv"].replace(",Ash,", ",Ranger,")
    with pytest.raises(PackError, match="Ash Trick J is Ranger, not Nature or Healer"):
        begun(write_pack(**files))


@pytest.mark.rule("RY-074", "RY-076")
@pytest.mark.parametrize("odd", ["Order,Nature,", "Order,Healer,", "Nature,Order,x"])
def test_either_tag_of_a_card_may_give_access(sit_down, odd):
    assert sit_down(extra="3 Odd", allies="2 Odd", odd=odd)


@pytest.mark.rule("RY-076")
def test_a_second_trade_gives_access_too(sit_down):
    assert sit_down(extra="3 Odd", odd="Mystic,,", trade="Healer, Mystic")


@pytest.mark.rule("RY-074", "RY-076")
@pytest.mark.parametrize("where", [{"extra": "3 Odd"}, {"allies": "2 Odd"}])
@pytest.mark.parametrize("dark", ["", "x"])
def test_a_card_or_starting_ally_with_neither_tag_is_refused_dark_or_not(sit_down, where, dark):
    with pytest.raises(PackError, match="Odd is Order and Mystic, not Nature or Healer"):
        sit_down(odd=f"Order,Mystic,{dark}", **where)


@pytest.mark.rule("RY-076")
def test_dark_is_no_access_tag(sit_down):
    with pytest.raises(PackError, match=r"(?i)tag 'Dark'"):
        sit_down(odd="Dark,,")
