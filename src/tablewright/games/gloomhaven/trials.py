"""Trying one entry: the terms of a fight that shows it at once, and the library set up for it."""

from dataclasses import replace

from tablewright.engine.events import Json
from tablewright.engine.rng import seeded
from tablewright.games.definition import SetupError, Trial
from tablewright.games.gloomhaven import dungeons
from tablewright.games.gloomhaven.cards.schema import ScenarioEntry
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.maps import build_scenario
from tablewright.games.gloomhaven.options import MAX_PARTY, MIN_PARTY, Adventurer, Tried
from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.modifiers import deck_with
from tablewright.games.gloomhaven.rules.pieces import Breed, Card, Goal, Tactic
from tablewright.games.gloomhaven.rules.script import Ability, Action, Rider
from tablewright.games.gloomhaven.rules.turn import BASIC_MOVE

_MADE_UP = "trial--card"  # no name has such an id
_GROUND = """\
  . . . . . .
 @ . . # . a .
@ @ . . . . . b
 @ . ^ . . c .
  . . . % . ."""
_RANKS = {"a": "normal", "b": "elite", "c": "none normal elite"}


def trial(library: Library, kind: str, id: str) -> Trial | None:
    if kind in ("scenarios", "locations"):
        return Trial(id) if id in library.scenarios else None
    tried = Tried(kind=kind, id=id)
    if len(library.classes) < MIN_PARTY or not _can_try(library, tried):
        return None
    options: Json = {"trial": tried.model_dump()}
    if kind == "cards":
        card = library.cards[id]
        options |= {"classes": [card.owner], "character_levels": [max(1, card.level)]}
    elif kind == "perks":
        owner = next(c for c in library.classes.values() if any(p.id == id for p in c.perks))
        options |= {"classes": [owner.id], "perks": [id]}
    elif kind == "classes":
        options |= {"classes": [id]}
    return Trial(dungeons.RANDOM_DUNGEON if kind in ("rooms", "bands") else None, options=options)


def _can_try(library: Library, tried: Tried) -> bool:
    kind, id, dungeon = tried.kind, tried.id, library.dungeon
    known = {
        "cards": library.cards.keys(),
        "classes": library.classes.keys(),
        "summons": library.companions.keys(),
        "shapes": library.shapes.keys(),
        "items": library.items.keys(),
        "goals": library.goals.keys(),
        "monsters": library.breeds.keys(),
        "bosses": library.breeds.keys(),
        "rooms": dungeon.rooms.keys() if dungeon.are_enough() else (),
        "bands": dungeon.bands.keys() if dungeon.are_enough() else (),
    }
    try:
        if kind == "perks":
            perks = [p for each in library.classes.values() for p in each.perks if p.id == id]
            return bool(perks and deck_with(perks))
        if kind == "rooms" and id in known[kind]:
            dungeons.deal(replace(dungeon, first=id), seeded(0))
    except ValueError:
        return False
    return _holder(library, id) is not None if kind == "tactics" else id in known.get(kind, ())


def _holder(library: Library, tactic: str) -> Breed | None:
    breeds = library.breeds.values()
    return next((it for it in breeds if any(each.id == tactic for each in it.deck)), None)


def staged(library: Library, scenario: str, tried: Tried) -> Library:
    """A foe is met on a proving ground, in the scenario's place. A summon or shape gets a card."""
    if not _can_try(library, tried):
        raise SetupError(f"option trial: the packs have no such one of their {tried.kind} to try")
    kind, id = tried.kind, tried.id
    if kind in ("monsters", "bosses"):
        return _against(library, scenario, library.breeds[id], library.breeds[id].deck)
    if kind == "tactics" and (holder := _holder(library, id)):
        return _against(library, scenario, holder, (library.tactics[id],))
    if kind == "summons":
        name = library.companions[id].name
        return _with_card(library, name, Ability(script.SUMMON, name=id, title=name))
    if kind == "shapes":
        shape = library.shapes[id]
        riders = (Rider(script.RANGE, 3),) * (not shape.is_melee)
        area = Rider(script.AREA, shape=shape)
        return _with_card(library, shape.name, Ability(script.ATTACK, 2, riders=(*riders, area)))
    if kind == "goals":
        it = library.goals[id]
        ids = [f"{id}--{number}" for number in range(2 * MAX_PARTY)]
        return replace(library, goals={k: Goal(k, it.name, it.checkmarks, it.bounds) for k in ids})
    if kind in ("rooms", "bands"):
        return replace(library, dungeon=replace(library.dungeon, first=id))
    return library


def _against(library: Library, scenario: str, breed: Breed, deck: tuple[Tactic, ...]) -> Library:
    key = {letter: {"monster": breed.id, "ranks": ranks} for letter, ranks in _RANKS.items()}
    entry = ScenarioEntry.model_validate({"name": "The Proving Ground", "map": _GROUND, "key": key})
    return replace(
        library,
        breeds=library.breeds | {breed.id: replace(breed, deck=deck)},
        scenarios={scenario: build_scenario(scenario, entry, {breed.id: breed.name}, {})},
    )


def _with_card(library: Library, name: str, ability: Ability) -> Library:
    first = next(iter(library.classes.values()))
    card = Card(_MADE_UP, name, first.id, 1, 10, Action((ability,)), BASIC_MOVE)
    return replace(
        library,
        cards=library.cards | {card.id: card},
        classes=library.classes | {first.id: replace(first, cards=(card, *first.cards))},
    )


def outfitted(adventurer: Adventurer, tried: Tried) -> Adventurer:
    """Seat 0's character, with the card in hand or the item equipped."""
    fields = {"cards": ("cards", "hand"), "items": ("items", "equipped")}.get(tried.kind, ())
    return adventurer.model_copy(
        update={
            each: list(dict.fromkeys([tried.id, *getattr(adventurer, each)])) for each in fields
        }
    )
