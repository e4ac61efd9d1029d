"""The party, and the terms on which it sets out."""

from dataclasses import replace

from tablewright.engine.rng import Rng
from tablewright.games.definition import SetupError
from tablewright.games.gloomhaven import dungeons
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.options import Adventurer, GloomhavenOptions
from tablewright.games.gloomhaven.ready_made import ready_made
from tablewright.games.gloomhaven.rules.board import Board, Omen, Terms
from tablewright.games.gloomhaven.rules.figure import Hero
from tablewright.games.gloomhaven.rules.levels import MAX_LEVEL, Level, recommended_level
from tablewright.games.gloomhaven.rules.modifiers import base_deck, deck_with
from tablewright.games.gloomhaven.rules.outfitting import wearable
from tablewright.games.gloomhaven.rules.pieces import Card, HeroClass, Modifier
from tablewright.games.gloomhaven.rules.rounds import Gloomhaven
from tablewright.games.gloomhaven.rules.scenario import Scenario
from tablewright.games.gloomhaven.rules.script import BLESS, CONDITIONS
from tablewright.games.gloomhaven.rules.table import Deck, Hand
from tablewright.games.gloomhaven.trials import outfitted
from tablewright.games.party import named, party_of


class Muster:
    def __init__(
        self, library: Library, scenario: str, players: int, options: GloomhavenOptions
    ) -> None:
        party = options.party or ready_made(library, players, options)
        if len(party) != players:
            raise SetupError(f"option party: has {len(party)} characters, not {players}")
        if options.trial:
            party = [outfitted(party[0], options.trial), *party[1:]]
        ids = [each.hero_class for each in party]
        classes = party_of(("class", "classes"), library.classes, ids, players)
        self.heroes = [Hero(seat, classes[seat], each.level) for seat, each in enumerate(party)]
        self._decks = [_equip(*pair, library) for pair in zip(self.heroes, party, strict=True)]
        self._pools = [pool_of(*pair) for pair in zip(classes, party, strict=True)]
        self._party = party
        self._library = library
        self._options = options
        self._level = level_of([each.level for each in party], options)
        self._printed = library.scenarios.get(scenario)
        self.title = self._printed.name if self._printed else dungeons.NAME
        self._latest = self._terms_of(self._printed) if self._printed else None

    def terms(self, dealt: tuple[str, ...]) -> Terms:
        """`dealt` are a random dungeon's cards. A game's checkpoints all share one map."""
        terms = self._latest
        if terms is None or not (self._printed or terms.scenario.dealt == dealt):
            built = dungeons.build(self._library.dungeon, dealt, self._options.penalties)
            self._latest = terms = self._terms_of(built)
        return terms

    def _terms_of(self, scenario: Scenario) -> Terms:
        library, options, omens = self._library, self._options, self._options.omens
        conditions = tuple(CONDITIONS[name] for name in omens.conditions)
        return Terms(
            _as_played(scenario, options),
            self._level,
            options.lead,
            options.open_hands,
            library.breeds,
            library.companions,
            library.items,
            tuple(library.goals.values()),
            tuple(tuple(named("item", each.items, library.items)) for each in self._party),
            bool(options.party),
            tuple(
                Omen(
                    omens.damage, conditions + (BLESS,) * it.blesses, omens.discards, omens.penalty
                )
                for it in self._party
            ),
        )

    def set_out(self, rng: Rng) -> Gloomhaven:
        terms = self.terms(() if self._printed else dungeons.deal(self._library.dungeon, rng))
        heroes = [hero.copy() for hero in self.heroes]
        sizes = [hero.hero_class.hand_size for hero in heroes]
        hands = [Hand(it[:size], it[size:]) for it, size in zip(self._pools, sizes, strict=True)]
        decks = [Deck(cards.copy()) for cards in (*self._decks, base_deck())]
        for deck in decks:
            rng.shuffle(deck.pile)
        return Gloomhaven(rng, self._options.round_limit, Board(terms, heroes), hands, decks)


def _equip(hero: Hero, adventurer: Adventurer, library: Library) -> list[Modifier]:
    """Returns its modifier deck."""
    hero.name = adventurer.name
    owned = [id for id in adventurer.equipped if id in adventurer.items]
    hero.items = wearable(named("item", owned, library.items), hero.level)
    perks = named("perk", adventurer.perks, {perk.id: perk for perk in hero.hero_class.perks})
    hero.ignores = [perk.ignores for perk in perks if perk.ignores]
    try:
        return deck_with(perks)
    except ValueError as error:
        raise SetupError(f"option perks: {error}") from error


def pool_of(hero_class: HeroClass, adventurer: Adventurer) -> list[Card]:
    """The cards that it may take along: those that it would rather, then the highest levels."""
    pool = [card for card in hero_class.cards if card.level <= 1 or card.id in adventurer.cards]
    return sorted(pool, key=lambda card: (card.id not in adventurer.hand, -card.level))


def _as_played(scenario: Scenario, options: GloomhavenOptions) -> Scenario:
    key = {letter: spot for letter, spot in scenario.key.items() if letter not in options.looted}
    if any(each not in scenario.numbered_treasures() for each in options.looted):
        raise SetupError("option looted: names something that is no treasure")
    if not options.is_casual:
        return replace(scenario, key=key)
    untold = tuple(replace(each, story="") for each in scenario.happenings)
    return replace(scenario, key=key, happenings=untold, introduction="", conclusion="", reward=0)


def level_of(character_levels: list[int], options: GloomhavenOptions) -> Level:
    highest = MAX_LEVEL - 1 if options.open_hands else MAX_LEVEL
    if options.level is None:
        number = min(highest, recommended_level(character_levels, options.difficulty))
    elif (number := options.level) > highest:
        raise SetupError(f"option level: with open hands, it is at most {highest}")
    return Level(number, options.open_hands)
