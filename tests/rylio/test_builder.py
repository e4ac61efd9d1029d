"""The deck builder, its lists, and built decks in one-off games."""

import json
import random
from collections import Counter
from itertools import combinations

import pytest

import tablewright
from tablewright.games.decks import editing, lists
from tablewright.games.decks.builder import DeckError, Draft
from tablewright.games.decks.editing import Edit
from tablewright.games.definition import SetupError
from tablewright.games.rylio.building.builder import RylioBuilder
from tablewright.games.rylio.building.drafts import choices_of, deck_of, trades_of
from tablewright.games.rylio.decks import Limits
from tablewright.games.rylio.rules.pieces import TRADES
from tablewright.games.setup import prepare
from tablewright.lab.simulation import simulate
from tests.cli.test_commands import run  # noqa: F401
from tests.rylio.arena import LIBRARY

BUILDER = RylioBuilder(LIBRARY, Limits())
KNIGHT = "Hero: Knight\nTrade: Healer\n"


def read(text):
    return lists.read(BUILDER, text)


def completed(text, builder=BUILDER):
    return editing.edited(builder, read(text), Edit(do="complete"))


def listed(text):
    return lists.written(BUILDER, completed(text))


def offer(text, id, builder=BUILDER):
    return next(each for each in builder.view(read(text))["pool"] if each["face"]["id"] == id)


def any_draft(dice):
    """Too few cards or too many, mostly of its own tags, in either pile."""
    hero, trades = dice.choice(list(LIBRARY.heroes.values())), dice.sample(TRADES, 2)
    draft = Draft(choices=choices_of(hero.id, trades[: dice.randint(1, 2)]))
    tags = {*hero.tags, *trades}
    ids = [id for id, it in LIBRARY.cards.items() if tags & {*it.tags} or dice.random() < 0.05]
    for pile, most in (("cards", 20), ("allies", 2)):
        for id in dice.sample(ids, dice.randint(0, most)):
            draft.add(pile, id, dice.randint(1, 4))
    return draft


@pytest.mark.rule("RY-007", "RY-071", "RY-072", "RY-073", "RY-076")
def test_the_builder_shows_the_count_both_budgets_the_tags_and_the_darkness():
    shown = BUILDER.view(read(f"{KNIGHT}2 Oathbreaker\nPage\nAllies:\nLeech Doctor\nAlmoner"))
    assert (shown["size"], shown["points"]) == ((3, 30), (4, 30))
    assert (shown["allies"], shown["ally_points"]) == ((2, 2), (5, 6))
    assert (shown["access"], shown["darkness"]) == (["order", "healer"], 3)
    assert shown["curve"] == [0, 1, 2, 0, 0, 0]
    assert shown["types"] == {"ally": 3, "enhancement": 0, "event": 0}


@pytest.mark.rule("RY-071", "RY-072", "RY-073", "RY-074", "RY-076")
def test_the_builder_gives_every_reason_that_a_deck_is_illegal():
    draft = read(f"{KNIGHT}8 Paladin of the Wick\nSpark\nAllies:\n2 Almoner\nTriage")
    draft.add("cards", "paeg")
    assert BUILDER.faults(draft) == [
        "Unknown card 'paeg'; did you mean 'Page'?",
        "It has 9 cards, not 30.",
        "It needs 2 Starting Allies, not 3.",
        "Triage is no Ally, so it can't be a Starting Ally.",
        "It has 8 copies of Paladin of the Wick, and the limit is 3.",
        "Spark is Arcane, not Order or Healer.",
        "Its cards cost 32 Power Points, and the budget is 30.",
        "Its Starting Allies cost 7 Power Points, and the budget is 6.",
    ]


@pytest.mark.rule("RY-071", "RY-072", "RY-073", "RY-076")
def test_each_card_says_why_it_cannot_be_added():
    deck = f"{KNIGHT}3 Paladin of the Wick\n3 Almoner\n3 Standard Bearer\nAllies:\nAlmoner"
    assert offer(deck, "firefly-jar")["refusal"] == "Needs Nature or Mystic."
    assert offer(deck, "almoner")["refusal"] == "At most 3 of a name."
    assert offer(deck, "gate-warden")["refusal"] == "That would be 2 PP over budget."
    assert offer(deck, "mending-chant")["refusal"] == ""
    assert "1 PP over" in offer(deck, "paladin-of-the-wick")["starting_refusal"]
    assert offer(deck, "almoner")["starting_refusal"] == ""
    among_30 = RylioBuilder(LIBRARY, Limits(allies_in_deck=True))
    assert offer(deck, "almoner", among_30)["starting_refusal"] == "At most 3 of a name."
    assert "All 30 cards" in offer(listed(KNIGHT), "roll-call")["refusal"]


@pytest.mark.parametrize("hero", LIBRARY.heroes)
def test_any_hero_and_trades_complete_to_a_legal_deck_that_uses_each_trade(hero):
    for trades in [*combinations(TRADES, 1), *combinations(TRADES, 2)]:
        draft = Draft(choices=choices_of(hero, trades))
        BUILDER.complete(draft)
        cards = deck_of(LIBRARY, draft).cards
        assert (BUILDER.faults(draft), trades_of(draft)) == ([], trades)
        assert {card.tags[0] for card in cards} >= set(trades)
        assert not any(card.is_dark for card in cards)


@pytest.mark.parametrize("limits", [Limits(), Limits(12, 2, True), Limits(0, 0), Limits(99, 9)])
def test_completing_any_draft_makes_it_legal_and_keeps_what_it_can(limits):
    builder, dice = RylioBuilder(LIBRARY, limits), random.Random(1)
    for _ in range(25):
        before = any_draft(dice)
        after = editing.edited(builder, before, Edit(do="complete"))
        assert (builder.faults(after), after.choices) == ([], before.choices)
        assert editing.edited(builder, after, Edit(do="complete")) == after

        # No card that it dropped could have stood in for one that it added.
        had, has = Counter(before.pile("cards")), Counter(after.pile("cards"))
        for added in has - had - Counter(before.pile("allies")):
            for dropped in had - has:
                swapped = after.model_copy(deep=True)
                swapped.add("cards", added, -1)
                swapped.add("cards", dropped)
                assert builder.faults(swapped), (dropped, added)


def test_completing_keeps_dark_cards_and_moves_a_misplaced_starter_into_the_deck():
    draft = completed(f"{KNIGHT}3 Press Gang\n5 Buckler\nSpark\nAllies:\nPage\nRoll Call")
    cards = draft.piles["cards"]
    assert (cards["press-gang"], cards["buckler"], "spark" in cards) == (3, 3, False)
    assert "roll-call" in cards
    assert "page" in draft.piles["allies"]


def test_a_deck_that_the_cards_cannot_make_is_refused():
    few = {id: card for id, card in LIBRARY.cards.items() if card.points}
    library = type(LIBRARY)(LIBRARY.every, few, LIBRARY.heroes, LIBRARY.encounters)
    with pytest.raises(DeckError, match="Order or Healer cards can't make 30 cards within 30"):
        completed(KNIGHT, RylioBuilder(library, Limits()))


def test_a_completed_deck_usually_wins_the_first_quest():
    setup = prepare("rylio", players=1, options={"decks": [listed(KNIGHT)]})
    assert simulate(setup, "heuristic", 8, workers=1).outcomes["win"] >= 5


def test_any_draft_comes_back_from_its_list():
    dice = random.Random(2)
    for draft in [*BUILDER.ready_made().values(), *(any_draft(dice) for _ in range(20))]:
        assert read(lists.written(BUILDER, draft)) == draft


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_list_is_read_as_people_write_it(ending):
    lines = ["Night Shift", "", "hero: KNIGHT", "Trades: mystic and Healer", "2x Page", "2 kindle"]
    assert read(ending.join([*lines, "", "Starting Allies (2)", "Gate Warden x2"])) == Draft(
        name="Night Shift",
        choices={"hero": "knight", "trade": "mystic", "second-trade": "healer"},
        piles={"cards": {"page": 2, "kindle": 2}, "allies": {"gate-warden": 2}},
    )


@pytest.mark.rule("RY-075")
@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("2x Pommel Strik", "unknown card 'Pommel Strik'; did you mean 'Pommel Strike'"),
        ("Hero: Knigt", "did you mean 'Knight'"),
        ("Trade: Order", "unknown Trade 'Order'"),
        ("Trade: Healer, Mystic, Scholar", "one Trade or two, not 3"),
    ],
)
def test_a_list_names_the_line_that_it_cannot_read(line, complaint):
    with pytest.raises(DeckError, match=f"line 2: .*{complaint}"):
        read(f"1 Page\n{line}")


@pytest.mark.parametrize(
    ("text", "hero", "trades"),
    [
        ("1 Spark\n1 Study", "mage", ("scholar",)),
        ("1 Page\n1 Kindle\n1 Poultice", "knight", ("healer", "mystic")),
        ("Hero: Shaman\n1 Sling\n1 Spark", "shaman", ("ranger",)),
        ("Trade: Mystic\n1 Page\n1 Sling", "knight", ("mystic",)),
    ],
)
def test_a_list_with_no_hero_or_trade_takes_them_from_its_cards(text, hero, trades):
    assert read(text).choices == choices_of(hero, trades)


def test_a_ready_made_deck_is_known_by_its_cards_alone():
    for draft in BUILDER.ready_made().values():
        assert read(lists.written(BUILDER, draft).split("\n\n", 1)[1]).choices == draft.choices


def test_a_second_trade_is_chosen_and_given_up():
    def choose(draft, key, text):
        return editing.edited(BUILDER, draft, Edit(do="choose", key=key, text=text))

    both = choose(read(KNIGHT), "second-trade", "mystic")
    assert trades_of(choose(both, "trade", "scholar")) == ("scholar", "mystic")
    assert trades_of(choose(both, "trade", "mystic")) == ("mystic",)
    assert trades_of(choose(both, "second-trade", "none")) == ("healer",)


def test_a_built_deck_takes_its_seat_and_the_others_are_filled_around_it():
    mine = listed("Hero: Ranger\nTrade: Mystic\n3 Corpse Light\nAllies:\n2 Wisp")
    options = {"decks": ["", mine], "heroes": ["any", "Knight"]}
    match = prepare("rylio", players=4, options=options).begin(1)
    assert match.rules.seats == ["Shaman", "Ranger", "Knight", "Mage"]
    state = match.state
    assert Counter(card.id for card in state.decks[1] + state.hands[1]) == read(mine).piles["cards"]
    assert [ally.card.id for ally in state.board.players[1].allies] == ["wisp", "wisp"]
    assert state.board.darkness == 3


@pytest.mark.rule("RY-001")
def test_a_built_deck_may_not_share_its_hero_or_its_seat():
    mine = listed(KNIGHT)
    with pytest.raises(SetupError, match="two of one hero: Knight"):
        tablewright.new_game("rylio", options={"decks": [mine], "heroes": ["Knight"]})
    with pytest.raises(SetupError, match="names 2, but the decks leave room for 1"):
        tablewright.new_game("rylio", options={"decks": [mine], "heroes": ["Mage", "Shaman"]})


@pytest.mark.rule("RY-004", "RY-072", "RY-073")
@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ({"deck_budget": 20}, "the budget is 20"),
        ({"ally_budget": 1}, "the budget is 1"),
        ({"allies_in_deck": True}, "30 cards, not 28"),
    ],
)
def test_a_built_deck_obeys_the_house_rules(rule, fault):
    with pytest.raises(DeckError, match=fault):
        tablewright.new_game("rylio", options={"decks": [listed(KNIGHT)]} | rule)


def test_sim_plays_a_list_from_a_file_and_refuses_an_illegal_one(run, tmp_path):  # noqa: F811
    def sim(*flags):
        return run("sim", "rylio", "--players", 1, "--games", 2, "--workers", 1, "--json", *flags)

    def played(*flags):
        return json.loads(sim(*flags).stdout) | {"seconds": 0}

    file = tmp_path / "deck.txt"
    file.write_text(lists.written(BUILDER, BUILDER.ready_made()["the-last-chapter"]))
    assert played("--deck", file) == played("--option", "heroes=the-last-chapter") != played()
    file.write_text("2 Page")
    assert "It has 2 cards, not 30." in sim("--deck", file).stderr
