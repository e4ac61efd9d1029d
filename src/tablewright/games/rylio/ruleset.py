"""One quest's terms, as the engine's contract asks for them."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.engine.rng import seeded
from tablewright.games.rylio import checkpoint, preview, view, wording
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.muster import muster
from tablewright.games.rylio.options import RylioOptions
from tablewright.games.rylio.rules.rounds import Rylio
from tablewright.games.rylio.trials import tried_in


class RylioRules:
    def __init__(self, library: Library, quest: str, players: int, options: RylioOptions) -> None:
        self._library = library
        self._round_limit = options.round_limit
        self._board, self._decks = muster(library, quest, players, options)
        self._in_hand = tried_in(library, options.trying).cards
        self.title = self._board.quest.name
        self.seats = [deck.hero.name for deck in self._decks]

    def start(self, seed: int) -> Rylio:
        state = Rylio(seeded(seed), self._round_limit, self._board.copy())
        state.decks = [list(deck.cards) for deck in self._decks]
        state.encounters = [*self._board.terms.quest.encounters, *self._board.terrain().encounters]
        for deck in (*state.decks, state.encounters):
            state.rng.shuffle(deck)
        state.decks[0] += self._in_hand
        return state

    def dump(self, state: Rylio) -> Json:
        return checkpoint.dump(state)

    def load(self, saved: Json, /) -> Rylio:
        terms = self._board.terms
        return checkpoint.load(saved, self._library, terms, self._round_limit, len(self.seats))

    def view(self, state: Rylio, seat: int) -> Json:
        return {"title": self.title} | view.view(state, seat)

    def prompt(self, state: Rylio, question: Question) -> str:
        return wording.prompt(state.board, question)

    def label(self, state: Rylio, question: Question, choice: Choice) -> str:
        return wording.label(state.board, question, choice)

    def preview(self, state: Rylio, question: Question, choice: Choice) -> Json:
        return preview.preview(state.board, question, choice)

    def census(self, state: Rylio) -> dict[str, int]:
        """What terrains and Summons bring in is set against their records."""
        board = state.board
        cards = state.encounters + state.in_the_air + board.foreseen + board.discard + board.settled
        for player, hand, deck in zip(board.players, state.hands, state.decks, strict=True):
            cards += hand + deck + player.discard
        for figure in board.figures():
            cards += [figure.card, *(gear.card for gear in figure.gear)]
        reached = board.terms.quest.terrains[: board.place + 1]
        brought = board.summoned + [card for terrain in reached for card in terrain.encounters]
        counts = Counter(card.id for card in cards)
        counts.subtract(card.id for card in brought)
        return {id: count for id, count in counts.items() if count}
