"""The library as JSON-ready lists, for `list`, `pack check` and the pages."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.games.rylio import decks
from tablewright.games.rylio.faces import card_face, die_face, quest_face, terrain_face
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.quests import Printings
from tablewright.games.rylio.rules import pieces
from tablewright.games.rylio.rules.pieces import Deck, Terrain

_ENCOUNTERS = {
    "enemies": pieces.ENEMY,
    "bosses": pieces.BOSS,
    "hazards": pieces.HAZARD,
    "npcs": pieces.NPC,
}
_TWO_PLAYERS = 1


def catalogue(library: Library) -> dict[str, list[Json]]:
    """Numbers that depend on the party's size are for two."""
    encounters = library.encounters.values()
    return {
        "scenarios": [
            {"id": id} | quest_face(each[_TWO_PLAYERS]) for id, each in library.quests.items()
        ],
        "heroes": [card_face(each) for each in library.heroes.values()],
        "decks": [_deck(each) for each in library.decks.values()],
        "cards": [card_face(each) for each in library.cards.values()],
        **{
            name: [card_face(each) for each in encounters if each.kind == kind]
            for name, kind in _ENCOUNTERS.items()
        },
        "terrains": [_terrain(each) for each in library.terrains.values()],
        "dice": [{"id": id} | die_face(each) for id, each in library.dice.items()],
        "chapters": [
            {"id": id, "name": each.name, "text": each.act} for id, each in library.chapters.items()
        ],
    }


def _deck(deck: Deck) -> Json:
    return {
        "id": deck.id,
        "name": deck.name,
        "flavor": deck.flavor,
        "hero": deck.hero.id,
        "trades": list(deck.trades),
        "allies": [card.id for card in deck.allies],
        "cards": dict(Counter(card.id for card in deck.cards)),
        "points": decks.points(deck.cards),
        "darkness": decks.dark_cards(deck),
    }


def _terrain(printings: Printings[Terrain]) -> Json:
    return terrain_face(printings[_TWO_PLAYERS]) | {
        "threshold_by_party": [each.threshold for each in printings],
        "flip_by_party": [each.flip for each in printings],
        "encounters": dict(Counter(card.id for card in printings[0].encounters)),
    }
