"""Who goes on a quest, and on what terms."""

from collections.abc import Sequence
from dataclasses import fields, replace

from tablewright.games.definition import SetupError
from tablewright.games.party import party_of, seated
from tablewright.games.rylio import decks
from tablewright.games.rylio.library import DARKNESS_DIE, LIGHT_DIE, Library
from tablewright.games.rylio.options import RylioOptions
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import NOBODY, Figure, Player
from tablewright.games.rylio.rules.pieces import Deck, HouseRules, Terms


def muster(
    library: Library, quest_id: str, players: int, options: RylioOptions
) -> tuple[Board, list[Deck]]:
    """The board before anything is drawn, and each seat's deck."""
    remarks: list[str] = []
    party = [_legal(deck, options, remarks) for deck in _party(library, players, options.heroes)]
    darkness, cap = sum(map(decks.dark_cards, party)), options.darkness_caps[players - 1]
    if darkness >= cap:
        raise SetupError(f"these decks start the Darkness at {darkness}, and its cap is {cap}")
    if darkness:
        remarks.append(f"Darkness starts at {darkness}, for the Dark cards in the decks.")
    quest = library.quests[quest_id][players - 1]
    terms = Terms(
        quest,
        HouseRules(*[getattr(options, each.name) for each in fields(HouseRules)]),
        cap,
        options.lead,
        library.dice[DARKNESS_DIE],
        library.dice[LIGHT_DIE],
        library.encounters,
        tuple(remarks),
    )
    sides = [
        Player(
            Figure(f"hero-{seat + 1}", deck.hero.name, deck.hero, seat, 0), [], options.starting_ap
        )
        for seat, deck in enumerate(party)
    ]
    board = Board(terms, Figure("quest", quest.card.name, quest.card, NOBODY, 0), sides)
    board.darkness = darkness
    for seat, deck in enumerate(party):
        for ally in deck.allies:
            sides[seat].allies.append(board.new_figure(ally, seat))
    return board, party


def _party(library: Library, players: int, names: Sequence[str]) -> list[Deck]:
    """A hero who is named, or who fills a seat, takes their first deck."""
    firsts: dict[str, Deck] = {}
    for deck in library.decks.values():
        firsts.setdefault(deck.hero.id, deck)
    chosen = seated(("hero or deck", "heroes"), library.decks | firsts, names, players)
    party = party_of(("hero", "heroes"), firsts, [deck.hero.id for deck in chosen], players)
    return chosen + party[len(chosen) :]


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
