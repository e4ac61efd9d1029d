"""Checks over all of the built-in content."""

import csv
import re
from collections import Counter

import pytest

from tablewright.games.rite.decks import plain_cards
from tablewright.games.rite.definition import RITE
from tablewright.games.rite.rules.pieces import ASPECTS, COLORS
from tablewright.games.setup import prepare
from tablewright.web.assets import emblems
from tests.rite.arena import LIBRARY, arena, foe, hero

CARDS = LIBRARY.cards
PLAYERS_CARDS = [card for each in COLORS + ASPECTS for card in plain_cards(CARDS.values(), each)]


def test_there_is_enough_of_everything():
    plain = Counter(card.family for id, card in CARDS.items() if not id.endswith("+"))
    assert [plain[aspect] for aspect in ASPECTS] == [5] * 4
    assert min(plain[color] for color in COLORS) >= 10
    assert (plain["grace"], plain["sacred"], plain["status"]) == (6, 4, 4)
    assert sum(card.is_enchantment for card in PLAYERS_CARDS) >= 8
    assert len(LIBRARY.fiends) >= 6
    assert len(LIBRARY.foes) >= 12
    assert len(LIBRARY.encounters) >= 8
    assert len(LIBRARY.characters) >= 8


def test_every_aspect_and_colour_card_has_a_glorified_form_that_differs():
    assert [card.name for card in PLAYERS_CARDS if CARDS[f"{card.id}+"].text == card.text] == []


@pytest.mark.parametrize("family", COLORS + ASPECTS)
def test_no_card_is_its_neighbour_with_other_numbers(family):
    shapes = [re.sub(r"\d+", "#", card.text) for card in plain_cards(CARDS.values(), family)]
    assert len(set(shapes)) == len(shapes)


def test_the_sheet_is_written_as_the_cards_print():
    with (RITE.folder / "content" / "cards.csv").open(encoding="utf-8") as sheet:
        written = [
            text for row in csv.DictReader(sheet) for text in (row["text"], row["glorified"])
        ]
    assert [text for text in written if text] == [card.text for card in CARDS.values()]


def test_every_emblem_can_be_drawn():
    pictured = [*CARDS.values(), *LIBRARY.fiends.values(), *LIBRARY.foes.values()]
    pictured += LIBRARY.characters.values()
    assert [each.name for each in pictured if each.emblem not in emblems()] == []


def test_every_foes_and_fiends_card_is_held_and_every_fiend_is_summoned():
    sheets = [*LIBRARY.foes.values(), *LIBRARY.fiends.values()]
    held = {card for sheet in sheets for card in sheet.deck}
    assert [c.name for c in CARDS.values() if c.family in ("foe", "fiend") and c not in held] == []
    texts = " ".join(card.text for card in CARDS.values())
    assert [f.name for f in LIBRARY.fiends.values() if f"Summon {f.name}" not in texts] == []


@pytest.mark.parametrize("encounter", LIBRARY.encounters)
def test_every_encounter_grows_with_the_party(encounter):
    def strength(players):
        foes = prepare("rite", encounter, players).begin(1).view(0)["foes"]
        return len(foes), sum(each["tolerance"] for each in foes)

    strengths = [strength(players) for players in range(1, 7)]
    assert strengths == sorted(set(strengths))


@pytest.mark.parametrize("id", [id for id, card in CARDS.items() if not card.is_status])
def test_every_card_can_be_played_and_changes_something(id):
    stocked = {"pile": ["Bash", "Block"] * 3, "discard": ["Gore", "Wound"], "stress": 4}
    player = hero(fiend="Briar Wolf", defense=3, **stocked)
    fight = arena(player, hero("ally", **stocked), foe(hand=["Snap"], tolerance=30, **stocked))
    state = fight.match.segments[-1].checkpoint
    holder = state.board.figure("fiend" if CARDS[id].family == "fiend" else "hero")
    holder.hand.append(CARDS[id])
    fight.choose("hero", f"{'card' if holder.key == 'hero' else 'fiend'}:{id}")
    while fight.decision.kind not in ("turn", "next"):
        fight.choose(fight.options[0])
    kinds = [event.kind for event in fight.match.events([])]
    effects = set(kinds[kinds.index("play") + 1 :]) - {"turn"}
    assert effects or CARDS[id] in fight.hero.enchantments
