"""The library as JSON-ready lists, for `list`, `pack check` and the pages."""

from collections.abc import Mapping
from typing import Any

from tablewright.engine.events import Json
from tablewright.games.gloomhaven import dungeons, faces
from tablewright.games.gloomhaven.cards import printing
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.rules.pieces import Breed

_DUNGEON: Json = {
    "id": dungeons.RANDOM_DUNGEON,
    "name": dungeons.NAME,
    "story": "Three rooms and their tenants, dealt afresh each time.",
    "goal": "Kill all enemies.",
    "rooms": dungeons.ROOMS,
}


def catalogue(library: Library) -> dict[str, list[Json]]:
    breeds, lore = library.breeds.values(), library.lore
    has_dungeon = library.dungeon.are_enough() and _DUNGEON["id"] not in library.scenarios
    # Only a name and an opening, since the rest would spoil them. The Cards page shows neither.
    sealed: dict[str, Mapping[str, Any]] = {
        "rooms": library.dungeon.rooms,
        "bands": library.dungeon.bands,
        **vars(lore),
    }
    return {
        "scenarios": [
            {
                "id": id,
                "name": each.name,
                "story": library.summaries[id],
                "goal": faces.aim_of(each, library.breeds),
                "rooms": len(each.layout.rooms),
            }
            for id, each in library.scenarios.items()
        ]
        + [_DUNGEON] * has_dungeon,
        "classes": [faces.hero_class(each) for each in library.classes.values()],
        "cards": [faces.card(each) for each in library.cards.values()],
        "perks": [
            {"id": p.id, "name": p.name, "class": id, "boxes": p.boxes, "text": printing.perk(p)}
            for id, each in library.classes.items()
            for p in each.perks
        ],
        "summons": [
            {"id": id, "name": each.name, "emblem": each.emblem} | faces.stats(each.stats)
            for id, each in library.companions.items()
        ],
        "shapes": [
            {"id": id, "name": each.name, "hexes": [*map(list, each.hexes)], "melee": each.is_melee}
            for id, each in library.shapes.items()
        ],
        "items": [faces.item(each) for each in library.items.values()],
        "goals": [faces.goal(each) for each in library.goals.values()],
        "monsters": [_breed(each) for each in breeds if not each.is_boss],
        "bosses": [_breed(each) for each in breeds if each.is_boss],
        "tactics": [faces.tactic(each) for each in library.tactics.values()],
        **{kind: [_sealed(id, it[id]) for id in it] for kind, it in sealed.items()},
    }


def _sealed(id: str, it: Any) -> Json:
    story = getattr(it, "story", "") or getattr(it, "text", "")
    return {"id": id, "name": it.name} | ({"story": story, "is_spoiler": True} if story else {})


def _breed(it: Breed) -> Json:
    return faces.breed(it) | {
        "standees": it.standees,
        "normal": [faces.stats(each) for each in it.normal],
        "elite": [] if it.is_boss else [faces.stats(each) for each in it.elite],
        "deck": [each.id for each in it.deck],
    }
