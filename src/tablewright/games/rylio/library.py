"""A stack of packs as playing pieces: cards, decks, dice, terrains, quests and chapters."""

from dataclasses import dataclass, field
from functools import partial

from tablewright.games.rylio import decks
from tablewright.games.rylio.cards import schema
from tablewright.games.rylio.cards.building import CardBuilder
from tablewright.games.rylio.cards.loops import check_for_loops
from tablewright.games.rylio.cards.parsing import parse_face
from tablewright.games.rylio.cards.reading import TextReader, names_written
from tablewright.games.rylio.quests import Printings, QuestBuilder
from tablewright.games.rylio.rules.pieces import Card, Deck, Die, Quest, Terrain
from tablewright.games.rylio.winning import check_light
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import entry_named
from tablewright.packs.listing import read_listing
from tablewright.packs.problems import Place, Problems, unknown
from tablewright.packs.text import slug

DARKNESS_DIE = "darkness-die"
LIGHT_DIE = "light-die"
_DICE = {DARKNESS_DIE: "Darkness Die", LIGHT_DIE: "Light Die"}


@dataclass
class Library:
    """Each by id, in the order written. `every` has all the cards, and the Bosses' later forms."""

    every: dict[str, Card]
    cards: dict[str, Card]
    heroes: dict[str, Card]
    encounters: dict[str, Card]
    decks: dict[str, Deck] = field(default_factory=dict)
    dice: dict[str, Die] = field(default_factory=dict)
    terrains: dict[str, Printings[Terrain]] = field(default_factory=dict)
    quests: dict[str, Printings[Quest]] = field(default_factory=dict)
    chapters: dict[str, schema.ChapterEntry] = field(default_factory=dict)


def build_library(entries: Entries) -> Library:
    problems, reader = entries.problems, TextReader(entries)
    reader.check_refused_rows()
    built = CardBuilder(entries, reader)
    built.add_all()
    library = Library(built.every, built.cards, built.heroes, built.encounters)
    _add_dice(entries, library)
    _add_decks(entries, library)
    quests = QuestBuilder(entries, reader, library.encounters, library.terrains, library.quests)
    quests.add_terrains()
    quests.add_quests()
    _add_chapters(entries, library)
    for kind in ("decks", "quests"):
        if not names_written(entries, kind):
            problems.add(Place(kind), f"the packs hold no {kind}")
    _check_for_loops(entries, library, built.places)
    check_light(library.every.values(), library.decks.values(), library.quests, entries)
    problems.raise_if_any()
    return library


def _check_for_loops(entries: Entries, library: Library, places: dict[str, Place]) -> None:
    cards, places = dict(library.every), dict(places)
    for id, it in entries.of(schema.QuestEntry).items():
        card = library.quests[id][0].card
        cards[card.id], places[card.id] = card, it.place
    check_for_loops(cards, places, entries.problems)


def _add_dice(entries: Entries, library: Library) -> None:
    problems, found = entries.problems, entries.of(schema.DieEntry)
    for id, it in found.items():
        if id not in _DICE:
            unused = f"a die is rolled only if it is named {' or '.join(_DICE.values())}"
            problems.warn(it.place.at("name"), unused)
        with problems.reading(it.place.at("faces")):
            library.dice[id] = Die(it.entry.name, tuple(map(parse_face, it.entry.faces)))
    for id, name in _DICE.items():
        if id not in names_written(entries, "dice"):
            problems.add(Place("dice"), f"the packs hold no {name}")


def _add_decks(entries: Entries, library: Library) -> None:
    problems = entries.problems
    card_named = partial(entry_named, "card", known=library.cards)
    for id, it in entries.of(schema.DeckEntry).items():
        entry, place = it.entry, it.place
        known = problems.count()
        allies = read_listing(entry.allies, card_named, place.at("allies"), problems)
        cards = read_listing(entry.cards, card_named, place.at("cards"), problems)
        with problems.reading(place.at("hero")):
            hero = entry_named("hero", entry.hero, library.heroes)
        if problems.count() == known:
            deck = Deck(id, entry.name, entry.flavor, hero, tuple(entry.trades), allies, cards)
            _check_deck(deck, place.at("cards"), problems)
            library.decks[id] = deck
    served = {slug(it.entry.hero) for it in entries.of(schema.DeckEntry).values()}
    for id, each in entries.of(schema.HeroEntry).items():
        if id not in served:
            problems.warn(each.place, f"{each.entry.name} has no deck, so players must build one")


def _check_deck(deck: Deck, place: Place, problems: Problems) -> None:
    """What a house rule could allow is only warned of."""
    limits = decks.Limits(allies_in_deck=len(deck.cards) == decks.DECK_SIZE - decks.STARTING_ALLIES)
    for fault in decks.faults_of_make_up(deck, limits):
        problems.add(place, f"the deck {deck.name} is not legal: {fault}")
    for fault in decks.faults_of_budget(deck, limits):
        problems.warn(place, f"the deck {deck.name} needs a house rule: {fault}")
    if limits.allies_in_deck:
        problems.warn(place, f"a deck of {limits.cards} cards needs the option allies_in_deck")


def _add_chapters(entries: Entries, library: Library) -> None:
    """With none written, the campaign runs through the quests in order."""
    quests = names_written(entries, "quests")
    for id, it in entries.of(schema.ChapterEntry).items():
        if id in quests:
            library.chapters[id] = it.entry
        else:
            stray = unknown("quest", it.entry.name, quests.values())
            entries.problems.warn(it.place.at("name"), f"it is left off the road: {stray}")
    if not library.chapters:
        library.chapters = {
            id: schema.ChapterEntry(name=quests[id], before=it.entry.setup, after=it.entry.victory)
            for id, it in entries.of(schema.QuestEntry).items()
        }
