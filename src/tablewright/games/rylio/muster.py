"""Who goes on a quest, and on what terms."""

from dataclasses import fields, replace

from tablewright.games.decks.lists import read_for_seats
from tablewright.games.definition import SetupError
from tablewright.games.party import party_of, seated
from tablewright.games.rylio import decks
from tablewright.games.rylio.building.builder import RylioBuilder
from tablewright.games.rylio.building.drafts import deck_of
from tablewright.games.rylio.library import DARKNESS_DIE, LIGHT_DIE, Library
from tablewright.games.rylio.options import RylioOptions
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import NOBODY, Figure, Player
from tablewright.games.rylio.rules.pieces import Deck, HouseRules, Terms
from tablewright.games.rylio.trials import tried_in

_ANY = "any"  # in the option `heroes`: whichever is left


def muster(
    library: Library, quest_id: str, players: int, options: RylioOptions
) -> tuple[Board, list[Deck]]:
    """The board before anything is drawn, and each seat's deck."""
    remarks: list[str] = []
    party = [_legal(deck, options, remarks) for deck in _party(library, players, options)]
    tried = tried_in(library, options.trying)
    if tried.hero:
        party[0] = replace(party[0], hero=tried.hero)
    darkness, cap = sum(map(decks.dark_cards, party)), options.darkness_caps[players - 1]
    if darkness >= cap:
        raise SetupError(f"these decks start the Darkness at {darkness}, and its cap is {cap}")
    if darkness:
        remarks.append(f"Darkness starts at {darkness}, for the Dark cards in the decks.")
    quest = library.quests[quest_id][players - 1]
    quest = replace(quest, terrains=(*[it[players - 1] for it in tried.terrains], *quest.terrains))
    terms = Terms(
        quest,
        HouseRules(*[getattr(options, each.name) for each in fields(HouseRules)]),
        cap,
        options.lead,
        library.dice[DARKNESS_DIE],
        library.dice[LIGHT_DIE],
        library.encounters,
        tuple(remarks),
        tried.encounters,
    )
    sides = [
        Player(
            Figure(f"hero-{seat + 1}", deck.hero.name, deck.hero, seat, 0), [], options.starting_ap
        )
        for seat, deck in enumerate(party)
    ]
    board = Board(terms, Figure("quest", quest.card.name, quest.card, NOBODY, 0), sides, [], [])
    board.darkness = darkness
    for seat, deck in enumerate(party):
        for ally in deck.allies:
            board.enter(ally, seat)
    return board, party


def _party(library: Library, players: int, options: RylioOptions) -> list[Deck]:
    """Built decks keep their seats. A hero who is named, or fills a seat, has their first deck."""
    drafts = read_for_seats(RylioBuilder(library, options.limits), options.decks, players)
    chosen = {seat: deck_of(library, draft) for seat, draft in drafts.items()}
    free = [seat for seat in range(players) if seat not in chosen]
    if chosen and len(options.heroes) > len(free):
        raise SetupError(
            f"option heroes: names {len(options.heroes)}, but the decks leave room for {len(free)}"
        )
    firsts: dict[str, Deck] = {}
    for deck in library.decks.values():
        firsts.setdefault(deck.hero.id, deck)
    known: dict[str, Deck | None] = {_ANY: None, **library.decks, **firsts}
    named = seated(("hero or deck", "heroes"), known, options.heroes, players)
    chosen |= {seat: each for seat, each in zip(free, named, strict=False) if each}
    by_hero = firsts | {deck.hero.id: deck for deck in chosen.values()}
    heroes = [deck.hero.id for deck in chosen.values()]
    others = iter(party_of(("hero", "heroes"), by_hero, heroes, players)[len(chosen) :])
    return [chosen.get(seat) or next(others) for seat in range(players)]


def _legal(deck: Deck, options: RylioOptions, remarks: list[str]) -> Deck:
    limits = options.limits
    if left_out := deck.cards[limits.cards :]:
        deck = replace(deck, cards=deck.cards[: limits.cards])
        names = " and ".join(card.name for card in left_out)
        remarks.append(
            f"With the Starting Allies among the 30, {deck.hero.name} leaves out {names}."
        )
    if faults := list(decks.faults_of(deck, limits)):
        raise SetupError(f"the deck {deck.name} is not legal: {'; '.join(faults)}")
    return deck
