"""The library as JSON-ready lists, for `list`, `pack check` and the pages."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.games.rite.cards.schema import MAX_PARTY, EncounterEntry
from tablewright.games.rite.decks import GLORIFIED, plain_id
from tablewright.games.rite.library import Library
from tablewright.games.rite.rules.pieces import COLORS, Card, Sheet
from tablewright.games.rite.view import face, goal
from tablewright.packs.text import slug


def catalogue(library: Library) -> dict[str, list[Json]]:
    cards = library.cards
    return {
        "scenarios": [_encounter(id, each) for id, each in library.encounters.items()],
        "characters": [
            _sheet(each, "deck")
            | {"aspect": each.aspect, "mana": dict(zip(COLORS, each.mana, strict=True))}
            for each in library.characters.values()
        ],
        "cards": [
            _card(card, cards.get(id + GLORIFIED))
            for id, card in cards.items()
            if id == plain_id(card)
        ],
        "fiends": [_creature(each, "hand") for each in library.fiends.values()],
        "foes": [
            _creature(each, "deck")
            | {"temper": each.temper, "passive": each.passive and face(each.passive)}
            for each in library.foes.values()
        ],
    }


def _card(card: Card, glorified: Card | None) -> Json:
    return face(card) | {"glorified": glorified and face(glorified)}


def _sheet(sheet: Sheet, holds: str) -> Json:
    return {
        "id": sheet.id,
        "name": sheet.name,
        "emblem": sheet.emblem,
        "flavor": sheet.flavor,
        holds: dict(Counter(card.id for card in sheet.deck)),
    }


def _creature(sheet: Sheet, holds: str) -> Json:
    return _sheet(sheet, holds) | {"tolerance": sheet.tolerance, "defense": sheet.defense}


def _encounter(id: str, encounter: EncounterEntry) -> Json:
    return {
        "id": id,
        "name": encounter.name,
        "story": encounter.story,
        "stakes": encounter.stakes,
        "difficulty": encounter.difficulty,
        "goal": goal(encounter.survive),
        "opening": encounter.opening,
        "foes": {
            str(size + 1): [
                slug(each.name) for each in encounter.foes for _ in range(each.count[size])
            ]
            for size in range(MAX_PARTY)
        },
    }
