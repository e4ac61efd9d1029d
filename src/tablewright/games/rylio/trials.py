"""The workshop's "Try it": a quest in which one entry is met at once."""

from dataclasses import dataclass

from tablewright.engine.events import Json
from tablewright.games.definition import SetupError, Trial
from tablewright.games.rylio import decks
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.options import USUAL
from tablewright.games.rylio.quests import Printings
from tablewright.games.rylio.rules.pieces import ENEMY, Card, Deck, Terrain
from tablewright.packs.problems import quoted

_ENCOUNTERS = ("enemies", "bosses", "hazards", "npcs")
_MOST_POINTS = 999


@dataclass(frozen=True)
class Tried:
    """The hero and cards are seat 0's. The terrains come before the quest's own."""

    hero: Card | None = None
    cards: tuple[Card, ...] = ()
    encounters: tuple[Card, ...] = ()
    terrains: tuple[Printings[Terrain], ...] = ()


def trial_of(library: Library, kind: str, id: str) -> Trial | None:
    players = min(2, len({deck.hero.id for deck in library.decks.values()}))
    options: Json = {"trying": f"{kind}:{id}"}
    if kind in ("scenarios", "chapters"):
        return Trial(id, players) if id in library.quests else None
    if kind == "decks":
        return Trial(None, 1, _allowing(library.decks[id]))
    if kind == "heroes":
        own = next((deck for deck in library.decks.values() if deck.hero.id == id), None)
        return Trial(None, 1, _allowing(own) if own else options)
    if kind == "cards":
        options["starting_ap"] = max(USUAL.starting_ap, library.cards[id].cost)
    return Trial(None, players, options)


def _allowing(deck: Deck) -> Json:
    """The options that seat it, with any house rules that it needs."""
    return {
        "heroes": [deck.id],
        "allies_in_deck": len(deck.cards) < decks.DECK_SIZE,
        "deck_budget": min(_MOST_POINTS, max(USUAL.deck_budget, decks.points(deck.cards))),
        "ally_budget": max(USUAL.ally_budget, decks.points(deck.allies)),
        "darkness_caps": max(USUAL.darkness_caps[0], decks.dark_cards(deck) + 1),
    }


def _an_enemy(library: Library) -> tuple[Card, ...]:
    """For a card to be aimed at, or a die to be rolled against."""
    return tuple(each for each in library.encounters.values() if each.kind == ENEMY)[:1]


def tried_in(library: Library, trying: str) -> Tried:
    """What the option `trying` adds to a quest."""
    kind, _, id = trying.partition(":")
    if kind == "cards" and id in library.cards:
        return Tried(cards=(library.cards[id],), encounters=_an_enemy(library))
    if kind == "dice" and id in library.dice:
        return Tried(encounters=_an_enemy(library))
    if kind == "heroes" and id in library.heroes:
        return Tried(hero=library.heroes[id])
    if kind in _ENCOUNTERS and id in library.encounters:
        return Tried(encounters=(library.encounters[id],))
    if kind == "terrains" and id in library.terrains:
        return Tried(terrains=(library.terrains[id],))
    if trying:
        raise SetupError(f"option trying: the packs hold nothing called {quoted(trying)}")
    return Tried()
