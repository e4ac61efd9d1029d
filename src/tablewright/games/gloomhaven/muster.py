"""The party, and the terms on which it sets out."""

from tablewright.engine.rng import Rng
from tablewright.games.definition import SetupError
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.options import GloomhavenOptions
from tablewright.games.gloomhaven.rules.board import Board, Terms
from tablewright.games.gloomhaven.rules.figure import Hero
from tablewright.games.gloomhaven.rules.levels import MAX_LEVEL, Level, recommended_level
from tablewright.games.gloomhaven.rules.modifiers import base_deck, deck_with
from tablewright.games.gloomhaven.rules.pieces import Card, Modifier, Perk
from tablewright.games.gloomhaven.rules.rounds import Gloomhaven
from tablewright.games.gloomhaven.rules.table import Deck, Hand
from tablewright.games.party import party_of
from tablewright.packs.problems import unknown
from tablewright.packs.text import slug


class Muster:
    def __init__(
        self, library: Library, scenario: str, players: int, options: GloomhavenOptions
    ) -> None:
        levels = options.character_levels * (players if len(options.character_levels) == 1 else 1)
        if len(levels) != players:
            raise SetupError(f"option character_levels: needs one level, or {players}")
        self.heroes = [
            Hero(seat, hero_class, levels[seat])
            for seat, hero_class in enumerate(
                party_of(("class", "classes"), library.classes, options.classes, players)
            )
        ]
        self._decks = [*self._perked_decks(options.perks), base_deck()]
        self._pools = _pools(self.heroes, options.cards)
        self._round_limit = options.round_limit
        self.terms = Terms(
            library.scenarios[scenario],
            _level(levels, options),
            options.lead,
            options.open_hands,
            library.breeds,
            library.companions,
            library.items,
            tuple(library.goals.values()),
        )

    def _perked_decks(self, names: list[str]) -> list[list[Modifier]]:
        """With none named, a character has the first of its class's, one for each level gained."""
        known = {perk.id for hero in self.heroes for perk in hero.hero_class.perks}
        for name in names:
            if slug(name) not in known:
                raise SetupError(unknown("perk of this party", name, sorted(known)))
        decks = []
        for hero in self.heroes:
            own = {perk.id: perk for perk in hero.hero_class.perks}
            usual = [perk for perk in own.values() for _ in range(perk.boxes)][: hero.level - 1]
            perks: list[Perk] = [own[slug(name)] for name in names if slug(name) in own] or usual
            hero.ignores = [perk.ignores for perk in perks if perk.ignores]
            try:
                decks.append(deck_with(perks))
            except ValueError as error:
                raise SetupError(f"option perks: {error}") from error
        return decks

    def set_out(self, rng: Rng) -> Gloomhaven:
        heroes = [hero.copy() for hero in self.heroes]
        hands = []
        for hero, pool in zip(heroes, self._pools, strict=True):
            size = hero.hero_class.hand_size
            hands.append(Hand(pool[:size], pool[size:]))
            hero.items = list(hero.hero_class.kit)
        decks = [Deck(cards.copy()) for cards in self._decks]
        for deck in decks:
            rng.shuffle(deck.pile)
        return Gloomhaven(rng, self._round_limit, Board(self.terms, heroes), hands, decks)


def _pools(heroes: list[Hero], names: list[str]) -> list[list[Card]]:
    """The cards that each may take along, the highest level first."""
    known = {card.id for hero in heroes for card in hero.hero_class.cards if card.level > 1}
    for name in names:
        if slug(name) not in known:
            raise SetupError(unknown("card that this party could gain", name, sorted(known)))
    pools = []
    for hero in heroes:
        gained = _gained(hero, {slug(name) for name in names})
        pool = [card for card in hero.hero_class.cards if card.level <= 1 or card in gained]
        pools.append(sorted(pool, key=lambda card: -card.level))
    return pools


def _gained(hero: Hero, named: set[str]) -> list[Card]:
    """Each level after the first gave one card of that level or lower, a named one if it could."""
    left = [card for card in hero.hero_class.cards if card.level > 1]
    gained = []
    for level in range(hero.level, 1, -1):
        if allowed := [card for card in left if card.level <= level]:
            gained.append(max(allowed, key=lambda card: (card.id in named, card.level)))
            left.remove(gained[-1])
    for card in left:
        if card.id in named:
            raise SetupError(
                f"option cards: at level {hero.level}, {hero.name} has no level left to gain "
                f"{card.name} with"
            )
    return gained


def _level(character_levels: list[int], options: GloomhavenOptions) -> Level:
    highest = MAX_LEVEL - 1 if options.open_hands else MAX_LEVEL
    if options.level is None:
        number = min(highest, recommended_level(character_levels, options.difficulty))
    elif (number := options.level) > highest:
        raise SetupError(f"option level: with open hands, it is at most {highest}")
    return Level(number, options.open_hands)
