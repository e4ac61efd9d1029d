"""One scenario's terms, as the engine's contract asks for them."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.engine.rng import seeded
from tablewright.games.gloomhaven import checkpoint, preview, view, wording
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.muster import Muster
from tablewright.games.gloomhaven.options import GloomhavenOptions
from tablewright.games.gloomhaven.rules import modifiers, tallies
from tablewright.games.gloomhaven.rules.rounds import Gloomhaven
from tablewright.games.gloomhaven.trials import staged


class GloomhavenRules:
    def __init__(
        self, library: Library, scenario: str, players: int, options: GloomhavenOptions
    ) -> None:
        library = staged(library, scenario, options.trial) if options.trial else library
        self._library = library
        self._round_limit = options.round_limit
        self._muster = Muster(library, scenario, players, options)
        self.title = self._muster.title
        self.seats = [hero.name for hero in self._muster.heroes]

    def start(self, seed: int) -> Gloomhaven:
        return self._muster.set_out(seeded(seed))

    def dump(self, state: Gloomhaven) -> Json:
        return checkpoint.dump(state)

    def load(self, saved: Json, /) -> Gloomhaven:
        return checkpoint.load(saved, self._library, self._muster, self._round_limit)

    def view(self, state: Gloomhaven, seat: int) -> Json:
        return view.view(state, seat)

    def prompt(self, state: Gloomhaven, question: Question) -> str:
        return wording.prompt(state.board, question)

    def label(self, state: Gloomhaven, question: Question, choice: Choice) -> str:
        return wording.label(state.board, self._library.cards, question.kind, choice)

    def preview(self, state: Gloomhaven, question: Question, choice: Choice) -> Json:
        return preview.preview(state, question, choice)

    def census(self, state: Gloomhaven) -> dict[str, int]:
        """Money comes and goes, so it is set against its record. No standee is used twice."""
        board = state.board
        counts: Counter[str] = Counter()
        for hero, hand in zip(board.heroes, state.hands, strict=True):
            cards = hand.cards + hand.bench + hand.chosen + hero.committed
            counts.update(card.key for card in cards + hero.discards() + hero.losses())
            counts["money"] += hero.tally(tallies.MONEY)
        for number, deck in enumerate(state.decks):
            for card in deck.pile + deck.discard:
                if card.name not in modifiers.ADDED:
                    counts[f"deck {number} {card.name}"] += 1
                elif card is not modifiers.PENALTY:
                    counts[card.name] += 1
        counts[modifiers.CURSE.name] += sum(board.curses)
        counts[modifiers.BLESS.name] += board.blesses
        counts["money"] += sum(board.money.values()) - board.minted
        counts["doubled standees"] = len(board.others) - len({each.key for each in board.others})
        return dict(counts)
