"""What the built-in content promises."""

from collections import Counter
from itertools import pairwise, product
from statistics import mean

import pytest

from tablewright.games.rylio import decks
from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.pieces import HERO_TAGS, TRADES, Deck
from tablewright.tables.workbench import originals
from tablewright.web.assets import emblems
from tests.rylio.arena import LIBRARY

CARDS = list(LIBRARY.cards.values())
QUESTS = [printings[1] for printings in LIBRARY.quests.values()]
TERRAINS = [printings[1] for printings in LIBRARY.terrains.values()]
ACTS = [QUESTS[:4], QUESTS[4:8], QUESTS[8:]]


def encounters(kind):
    return [card for card in LIBRARY.encounters.values() if card.kind == kind]


def does(card, verb):
    return any(effect.verb == verb for effect in card.script.effects())


def tiers_in(*quests):
    """One for each enemy that they shuffle into the Encounter Deck."""
    sources = [each for quest in quests for each in (quest, *quest.terrains)]
    return [card.tier for each in sources for card in each.encounters if card.kind == pieces.ENEMY]


def is_legal(deck):
    return not list(decks.faults_of(deck, decks.Limits()))


def test_each_hero_has_a_tag_an_ability_and_a_legal_deck():
    heroes = LIBRARY.heroes.values()
    tags = {hero.name: hero.tags[0] for hero in heroes}
    assert tags == {"Ranger": "nature", "Knight": "order", "Shaman": "spirit", "Mage": "arcane"}
    assert all(hero.script.is_lasting() for hero in heroes)
    assert {deck.hero for deck in LIBRARY.decks.values()} == set(heroes)
    assert all(is_legal(deck) for deck in LIBRARY.decks.values())


def test_each_hero_has_a_plain_deck_and_then_a_dark_one():
    for hero in LIBRARY.heroes.values():
        own = [deck for deck in LIBRARY.decks.values() if deck.hero is hero]
        assert [decks.dark_cards(deck) > 0 for deck in own] == [False, True]


def test_every_tag_has_its_share_of_the_cards():
    primaries = Counter(card.tags[0] for card in CARDS)
    assert len(CARDS) >= 120
    assert min(primaries[tag] for tag in HERO_TAGS) >= 15
    assert min(primaries[tag] for tag in TRADES) >= 10
    for tag in (*HERO_TAGS, *TRADES):
        kinds = {card.kind for card in CARDS if card.tags[0] == tag}
        assert kinds == {pieces.ALLY, pieces.ENHANCEMENT, pieces.EVENT}
    assert any(len(card.tags) == 2 for card in CARDS)
    assert sum(card.is_dark for card in CARDS) >= 12


def test_each_hero_tag_has_six_cards_that_cost_no_points():
    free = Counter(card.tags[0] for card in CARDS if not card.points)
    assert min(free[tag] for tag in HERO_TAGS) >= 6


def test_only_healer_cards_spirit_events_and_npcs_revive():
    def source(card):
        if card.kind == pieces.NPC:
            return "npc"
        if "healer" in card.tags:
            return "healer"
        return "spirit" if card.kind == pieces.EVENT and "spirit" in card.tags else card.name

    revivers = [card for card in LIBRARY.every.values() if does(card, script.REVIVE)]
    assert set(map(source, revivers)) == {"npc", "healer", "spirit"}


@pytest.mark.parametrize(("hero", "trade"), list(product(LIBRARY.heroes, TRADES)))
def test_every_hero_can_build_a_deck_with_every_trade(hero, trade):
    hero = LIBRARY.heroes[hero]
    allowed = [card for card in CARDS if decks.is_allowed(card, hero, (trade,))]
    allowed.sort(key=lambda card: card.points)
    allies = [card for card in allowed if card.kind == pieces.ALLY][: decks.STARTING_ALLIES]
    cards = [card for card in allowed for _ in range(decks.MAX_COPIES)][: decks.DECK_SIZE]
    assert is_legal(Deck("built", "Built", "", hero, (trade,), tuple(allies), tuple(cards)))


def test_the_encounter_cards_are_all_there_and_within_their_tiers():
    counts = Counter(card.kind for card in LIBRARY.encounters.values())
    assert counts == {pieces.ENEMY: 40, pieces.BOSS: 7, pieces.HAZARD: 28, pieces.NPC: 11}
    assert {card.tier for card in encounters(pieces.ENEMY)} == {1, 2, 3}
    assert all(card.tags for card in encounters(pieces.NPC))
    assert originals("rylio").warnings == []


def test_the_bosses_flip_in_every_way():
    flips = {(bool(boss.survival), bool(boss.death)) for boss in encounters(pieces.BOSS)}
    assert flips == {(True, False), (False, True), (True, True)}


def test_every_terrain_has_an_effect_on_both_sides():
    assert len(TERRAINS) == 37
    assert all(each.dark.script.effects() and each.light.script.effects() for each in TERRAINS)


def test_twelve_quests_begin_with_the_starter():
    assert len(QUESTS) == 12
    assert (QUESTS[0].card.name, QUESTS[0].difficulty) == ("The Beacon Road", "Gentle")
    assert all(quest.setup for quest in QUESTS)


def test_the_chapters_tell_the_quests_in_order_in_three_acts():
    chapters = list(LIBRARY.chapters.values())
    assert list(LIBRARY.chapters) == list(LIBRARY.quests)
    assert [each.act for each in chapters] == ["Embers"] * 4 + ["Ashes"] * 4 + ["Kindling"] * 4
    assert all(each.before and each.after and each.defeat for each in chapters)
    assert "second Trade" in chapters[9].after


def test_most_enemies_of_each_act_are_of_its_own_tier():
    for tier, act in enumerate(ACTS, 1):
        tiers = tiers_in(*act)
        assert tiers.count(tier) > len(tiers) / 2


def test_the_mean_tier_rises_with_each_act_and_never_drops_far_between_quests():
    for earlier, later in pairwise(ACTS):
        assert mean(tiers_in(*later)) > mean(tiers_in(*earlier)) + 0.25
    for earlier, later in pairwise(QUESTS):
        assert mean(tiers_in(later)) > mean(tiers_in(earlier)) - 0.25


def test_the_last_act_has_the_fewest_enemies():
    *earlier, last = [len(tiers_in(*act)) for act in ACTS]
    assert last < min(earlier)


def test_events_come_at_5_10_and_15_for_one_or_two_players():
    for printings in LIBRARY.quests.values():
        assert [[omen.at for omen in quest.omens] for quest in printings[:2]] == [[5, 10, 15]] * 2


def test_the_quests_use_every_kind_of_objective_and_losses_of_their_own():
    goals = [goal for quest in QUESTS for goal in quest.goals]
    assert {goal.objective.kind for goal in goals} == {
        script.LIGHT_ALL,
        script.DEFEAT_BOSS,
        script.RESCUE_NPC,
        script.PLACE_LIGHT,
        script.SURVIVE,
    }
    assert any(goal.is_final for goal in goals)
    assert len({quest.loss.measure for quest in QUESTS if quest.loss}) >= 3


def test_every_encounter_card_and_terrain_is_in_some_quest():
    terrains = [terrain for quest in QUESTS for terrain in quest.terrains]
    used = {card.id for each in (*QUESTS, *terrains) for card in each.encounters}
    for quest in QUESTS:
        for text in (quest.card, *quest.card.lessons):
            used |= {each.names.id for each in text.script.effects() if each.verb == script.SUMMON}
    assert used == set(LIBRARY.encounters)
    assert {terrain.id for terrain in terrains} == set(LIBRARY.terrains)


def test_every_emblem_can_be_drawn():
    pictured = [*LIBRARY.every.values(), *TERRAINS, *[quest.card for quest in QUESTS]]
    assert [each.name for each in pictured if each.emblem not in emblems()] == []


def test_the_names_that_pages_use_are_there():
    names = {each.name for each in (*LIBRARY.every.values(), *TERRAINS)}
    shown = {"The Wickerman", "Lantern Stag", "Firebolt", "Ditch Goblin", "Black Hound"}
    assert {*shown, "Beacon Hill"} <= names
