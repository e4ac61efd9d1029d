"""Making characters, swapping cards, asking the Dragon, realigning and Glory."""

import pytest

from tablewright import TablewrightError
from tablewright.tables.visitor import HOST
from tests.rite.circle import Circle

KORVATH = ("fang", (2, 0, 10, 0, 3))


@pytest.fixture
def circle(open_tables):
    return lambda *holders, **more: Circle(open_tables(), *(holders or ["host"]), **more)


def refused(words):
    return pytest.raises(TablewrightError, match=words)


@pytest.mark.rule("RD-001", "RD-002")
def test_a_character_is_made_with_an_aspect_and_fifteen_mana_and_then_needs_a_deck(circle):
    it = circle(are_made=False)
    it.edit("choose", "Scale", "aspect")
    it.edit("choose", "9", "white")
    with refused("add up to 9, not 15"):
        it.do("create-character", member=1, name="Ada")
    with refused("yet to make a character"):
        it.begin()
    it.edit("choose", "6", "green")
    it.do("create-character", member=1, name="Ada", emblem="fox")
    with refused("Ada's deck is not ready. White has a Mana Value of 9: add 9"):
        it.begin()
    it.edit("complete")
    ada = it.begin().match.state.board.fighters[0].sheet
    assert (ada.name, ada.emblem, ada.aspect, ada.mana) == ("Ada", "fox", "scale", (9, 0, 0, 0, 6))


def test_a_player_has_only_one_character(circle):
    with refused("already has a character: Korvath"):
        circle().do("take-ready-made", member=1, character="hask")


def test_a_pasted_list_changes_the_deck_but_not_who_the_character_is(circle):
    it = circle()
    it.edit("paste", "Name: Another\nEmblem: fox\n3 Leech")
    deck = it.character().deck
    assert (deck.name, deck.choices["emblem"], it.held()["leech"]) == ("Korvath", "battered-axe", 3)


@pytest.mark.rule("RD-043")
def test_the_defeated_stay_out_until_an_unmarked_ally_realigns_them(circle):
    it = circle("host", "host", "host")
    it.lose_with(0, 1)
    assert "Fell: Korvath, Ysolde." in it.lines
    assert it.campaign.rules.fight(it.camp).members == [3]
    for ally in (1, 2):
        with refused("Korvath needs realigning too"):
            it.do("realign-ally", member=1, ally=ally)
    it.do("realign-ally", member=3, ally=2)
    assert it.begin().match.rules.seats == ["Ysolde", "Tamsin"]


@pytest.mark.rule("RD-043")
def test_the_dragon_may_clear_the_mark(circle):
    it = circle()
    it.lose_with(0)
    with refused("until the Dragon realigns them"):
        it.begin()
    it.do("realign", member=1)
    assert it.begin().match.rules.seats == ["Korvath"]


@pytest.mark.rule("RD-043")
def test_the_program_realigns_only_when_nobody_else_can(circle):
    it = circle("host", "host", master="bot")
    it.lose_with(0)
    assert it.character().must_realign
    it.do("attend", member=2, is_present=False)
    assert not it.character().must_realign


def test_a_bot_realigns_its_ally(circle):
    it = circle("host", "bot")
    it.lose_with(0)
    assert it.lines[-1] == "Ysolde sits a while with Korvath, who is realigned."


@pytest.mark.rule("RD-044")
def test_cards_are_swapped_between_rites_and_only_then(circle):
    it = circle()
    table = it.begin()
    with refused("under way"):
        it.edit("remove", "bash")
    it.settle(it.tables.concede(table.id, HOST, 0))
    it.edit("remove", "bash")
    it.edit("add", "headlong")
    deck = [card.id for card in it.begin().match.state.board.fighters[0].sheet.deck]
    assert (deck.count("bash"), deck.count("headlong")) == (2, 1)


@pytest.mark.rule("RD-044")
def test_a_swap_must_keep_within_the_mana_values(circle):
    it = circle()
    it.lose()
    it.edit("remove", "bash")
    it.edit("add", "leech")
    with refused("Red has a Mana Value of 10: add 1"):
        it.begin()


@pytest.mark.rule("RD-045")
@pytest.mark.parametrize(
    "edit",
    [
        ("choose", "Claw", "aspect"),
        ("choose", "15 Red", "mana"),
        ("paste", "Aspect: Claw\nBash"),
    ],
)
def test_mana_and_aspect_are_free_only_until_the_first_rite(circle, edit):
    it = circle()
    it.edit(*edit)
    assert it.nature() != KORVATH
    it.edit("copy", "korvath")
    it.lose()
    with refused("only with the Dragon's permission"):
        it.edit(*edit)


def test_a_bare_list_is_held_to_a_settled_characters_mana(circle):
    it = circle()
    it.lose()
    it.edit("paste", "3 Headlong")
    it.edit("complete")
    assert (it.nature(), it.held()["headlong"]) == (KORVATH, 3)


@pytest.mark.rule("RD-045")
def test_a_request_changes_nothing_until_the_dragon_grants_it(circle):
    it = circle()
    it.lose()
    it.do("request-change", member=1, aspect="Claw", red=9, blue=6)
    it.do("refuse-request", member=1, reason="Win something.")
    assert (it.nature(), it.character().request) == (KORVATH, None)
    assert it.lines[-1].endswith("become Claw with 6 Blue, 9 Red. “Win something.”")
    with refused("asked for nothing"):
        it.do("grant-request", member=1)
    it.do("request-change", member=1, aspect="Claw", red=9, blue=6)
    assert it.nature() == KORVATH
    it.do("grant-request", member=1)
    assert it.nature() == ("claw", (0, 6, 9, 0, 0))
    assert it.view("deck")["faults"] == []


@pytest.mark.rule("RD-045")
def test_a_request_must_be_for_fifteen_mana_and_the_program_grants_it(circle):
    it = circle(master="bot")
    it.lose()
    with refused("add up to 14"):
        it.do("request-change", member=1, aspect="fang", red=14)
    it.do("request-change", member=1, aspect="fang", red=15)
    assert it.nature() == ("fang", (0, 0, 15, 0, 0))


@pytest.mark.rule("RD-046")
@pytest.mark.parametrize(("options", "glory"), [({}, 2), ({"glory_per_level": 5}, 5)])
def test_a_level_grants_glory_and_so_may_the_dragon(circle, options, glory):
    it = circle(options=options)
    it.do("raise-level", member=1)
    assert (it.character().level, it.character().glory) == (2, glory)
    it.do("award-glory", member=1, glory=3)
    assert (it.character().level, it.character().glory) == (2, glory + 3)


@pytest.mark.rule("RD-046")
@pytest.mark.parametrize(("options", "cost"), [({}, 1), ({"glorify_cost": 3}, 3)])
def test_glory_turns_one_copy_into_its_glorified_form(circle, options, cost):
    it = circle(options=options)
    it.do("award-glory", member=1, glory=cost)
    with refused("holds no Leech"):
        it.do("glorify", member=1, card="leech")
    it.do("glorify", member=1, card="bash")
    assert (it.held()["bash"], it.held()["bash+"], it.character().glory) == (2, 1, 0)
    with refused(f"costs {cost} Glory, and Korvath has 0"):
        it.do("glorify", member=1, card="bash")


@pytest.mark.rule("RD-046")
@pytest.mark.parametrize("way_back", [("add", "bash"), ("add", "bash+"), ("complete",)])
def test_a_glorified_card_keeps_its_form_when_swapped_out(circle, way_back):
    it = circle()
    it.do("award-glory", member=1)
    it.do("glorify", member=1, card="bash")
    it.edit("remove", "bash+")
    assert it.held()["bash+"] == 0
    it.edit(*way_back)
    assert (it.held()["bash"], it.held()["bash+"]) == (2, 1)


@pytest.mark.rule("RD-046")
def test_a_glorified_aspect_card_waits_for_its_aspect_to_return(circle):
    it = circle(master="bot")
    it.do("award-glory", member=1)
    it.do("glorify", member=1, card="rend")
    it.do("request-change", member=1, aspect="claw", red=15)
    assert it.held()["rend+"] == 0
    it.do("request-change", member=1, aspect="fang", red=15)
    assert (it.held()["rend"], it.held()["rend+"]) == (1, 1)


@pytest.mark.rule("RD-046", "RD-047")
@pytest.mark.parametrize(
    "edit",
    [("add", "bash+"), ("choose", "rend", "glorify"), ("add", "sanctuary"), ("paste", "Bash+")],
)
def test_the_builder_gives_nothing_that_glory_has_not_bought(circle, edit):
    with refused("Glory must be spent first"):
        circle().edit(*edit)


@pytest.mark.rule("RD-047")
def test_a_grace_costs_one_glory_and_a_sacred_rite_two(circle):
    it = circle()
    it.do("award-glory", member=1, glory=4)
    it.do("buy-extra", member=1, card="grace-of-rain")
    assert it.character().glory == 3
    it.do("buy-extra", member=1, card="sanctuary")
    assert it.character().glory == 1
    with refused("costs 2 Glory"):
        it.do("buy-extra", member=1, card="the-dragon-wakes")
    with refused("neither a Grace nor a Sacred Rite"):
        it.do("buy-extra", member=1, card="bash")
    it.edit("clear")
    assert (it.held()["grace-of-rain"], it.held()["sanctuary"]) == (1, 1)


@pytest.mark.rule("RD-048")
def test_six_extra_cards_make_a_deck_of_thirty_one_and_no_more(circle):
    it = circle()
    it.do("award-glory", member=1, glory=9)
    for _ in range(6):
        it.do("buy-extra", member=1, card="grace-of-rain")
    with refused("6 extra cards already"):
        it.do("buy-extra", member=1, card="grace-of-kin")
    assert len(it.begin().match.state.piles["hero-1"]) == 31


def test_a_bot_with_glory_to_burn_buys_all_that_it_can(circle):
    it = circle("bot")
    it.do("award-glory", member=1, glory=99)
    held = it.held()
    assert (held.total(), sum(n for id, n in held.items() if id.endswith("+"))) == (31, 25)


def test_a_bot_mends_its_deck_when_the_house_rules_change(circle):
    it = circle("bot")
    it.campaigns.set_house_rules(it.id, {"max_copies": 1})
    assert (it.held()["bash"], it.held().total()) == (1, 25)


def test_a_guest_manages_their_own_character_and_nothing_else(circle):
    it = circle("guest", "guest", master="guest")
    first, dragon = it.guest(1), it.guest(0)
    it.do("award-glory", by=dragon, member=2)
    it.edit("remove", "bash", by=first)
    for name, deed in it.campaign.rules.deeds.items():
        if deed.doer == "master":
            with refused("Only the Dragon"):
                it.do(name, by=first, member=1)
    for meddler in (first, dragon, HOST):
        with refused("another player's"):
            it.edit("clear", member=2, by=meddler)
        with refused("another player's"):
            it.do("glorify", by=meddler, member=2, card="block")
    assert it.view("dragon", by=first) == {}
