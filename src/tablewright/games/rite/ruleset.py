"""One Rite's terms, as the engine's contract asks for them."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.games.rite import checkpoint, preview, view, wording
from tablewright.games.rite.library import Library
from tablewright.games.rite.muster import muster
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules.dealer import Dealer
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.rite import Rite


class RiteRules:
    def __init__(self, library: Library, scenario: str, players: int, options: RiteOptions) -> None:
        encounter = library.encounters[scenario]
        self._library = library
        self._round_limit = options.round_limit
        self._board = muster(library, scenario, players, options)
        # Not a method, so that a compiled simulation never comes back to the interpreter.
        self.start = Dealer(self._board, options.round_limit, options.try_card).deal
        usual_title = "The Dragon's Own Fight" if options.foes else encounter.name
        self.title = options.title.strip() or usual_title
        self.seats = [fighter.name for fighter in self._board.fighters[:players]]
        if options.dragon:
            self.seats.append("The Dragon")

    def dump(self, state: Rite) -> Json:
        return checkpoint.dump(state)

    def load(self, saved: Json, /) -> Rite:
        return checkpoint.load(
            saved, self._library, self._board, self._round_limit, len(self.seats)
        )

    def view(self, state: Rite, seat: int) -> Json:
        return {"title": self.title} | view.view(state)

    def prompt(self, state: Rite, question: Question) -> str:
        return wording.prompt(question)

    def label(self, state: Rite, question: Question, choice: Choice) -> str:
        return wording.label(state, question, choice)

    def preview(self, state: Rite, question: Question, choice: Choice) -> Json:
        return preview.preview(state, question, choice)

    def census(self, state: Rite) -> dict[str, int]:
        """Status cards and Fiends' hands come and go, so they are set against their records."""
        counts: Counter[str] = Counter()
        for fighter in state.board.fighters:
            found = state.piles[fighter.key] + _cards_of(fighter)
            recorded = list(fighter.statuses)
            for fiend in fighter.fiends:
                found += _cards_of(fiend)
                recorded += fiend.sheet.deck
            counts.update(f"{fighter.key} {card.id}" for card in found)
            counts.subtract(f"{fighter.key} {card.id}" for card in recorded)
        return {key: count for key, count in counts.items() if count}


def _cards_of(figure: Fighter) -> list[Card]:
    cards = [*figure.hand, *figure.discard, *figure.played, *figure.revealed]
    cards += figure.spent + figure.enchantments
    return cards if figure.summoned_by is None else [*cards, figure.summoned_by]
