"""A quest as the lab measures it."""

from collections import Counter

from tablewright.engine.events import Event
from tablewright.engine.rng import Rng
from tablewright.games.measuring import Measures, swap_within
from tablewright.games.rylio.library import Library
from tablewright.games.rylio.rules.table import Table


class RylioMeasures(Measures):
    party_options = ("heroes", "decks")
    usual_games = 4_000
    member = "Hero"
    gauge = "Darkness"
    stand_in = "other cards of the same deck"

    def roster(self, content: Library) -> list[str]:
        return list(dict.fromkeys(deck.hero.id for deck in content.decks.values()))

    def members(self, state: Table) -> list[str]:
        return [player.hero.card.name for player in state.board.players]

    def cards(self, state: Table) -> dict[str, str]:
        return {card.id: card.name for deck in state.decks for card in deck}

    def swap_out(self, state: Table, card: str, rng: Rng) -> None:
        for deck in state.decks:
            swap_within(deck, card, rng)

    def reading(self, state: Table) -> float:
        return state.board.darkness

    def draws(self, state: Table, events: list[Event]) -> Counter[str]:
        return Counter(id for each in events if each.kind == "drawn" for id in each.facts["cards"])

    def plays(self, state: Table, events: list[Event]) -> Counter[str]:
        return Counter(each.facts["card"] for each in events if each.kind == "play")

    def cause(self, state: Table, events: list[Event]) -> str:
        sources: Counter[str] = Counter()
        for each in events:
            if each.kind == "darkness" and each.facts["amount"] > 0:
                sources[each.facts["why"]] += each.facts["amount"]
        reason = super().cause(state, events)
        if sources and reason.startswith("Darkness"):
            return f"Darkness, most of all from {sources.most_common(1)[0][0]}"
        return reason
