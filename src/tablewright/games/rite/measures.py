"""A Rite as the lab measures it."""

from collections import Counter

from tablewright.engine.events import Event
from tablewright.engine.rng import Rng
from tablewright.games.measuring import Measures, swap_within
from tablewright.games.rite.library import Library
from tablewright.games.rite.rules.fighter import PARTY, Fighter
from tablewright.games.rite.rules.table import Table


class RiteMeasures(Measures):
    party_options = ("characters", "decks")
    usual_games = 8_000
    family = "Aspect"
    gauge = "Stress of a character"
    stand_in = "other cards of the same deck"

    def roster(self, content: Library) -> list[str]:
        return list(content.characters)

    def members(self, state: Table) -> list[str]:
        return [each.sheet.name for each in _party(state)]

    def families(self, state: Table) -> list[str]:
        return [each.sheet.aspect.capitalize() for each in _party(state)]

    def cards(self, state: Table) -> dict[str, str]:
        return {card.id: card.name for each in _party(state) for card in each.sheet.deck}

    def swap_out(self, state: Table, card: str, rng: Rng) -> None:
        for each in _party(state):
            held, cards = len(each.hand), each.hand + state.piles[each.key]
            swap_within(cards, card, rng)
            each.hand, state.piles[each.key] = cards[:held], cards[held:]

    def reading(self, state: Table) -> float:
        party = _party(state)
        return sum(each.stress for each in party) / len(party)

    def draws(self, state: Table, events: list[Event]) -> Counter[str]:
        return Counter(id for it in _of_party(state, events, "draw") for id in it.facts["cards"])

    def plays(self, state: Table, events: list[Event]) -> Counter[str]:
        return Counter(it.facts["card"] for it in _of_party(state, events, "play"))

    def cause(self, state: Table, events: list[Event]) -> str:
        """Whatever gave the last Stress to the last character who fell."""
        falls = _of_party(state, events, "defeat")
        before = events[: events.index(falls[-1])] if falls else []
        is_damage = False
        for event in reversed(before):
            if is_damage and event.kind in ("play", "trigger"):
                card = state.board.terms.cards.get(event.facts["card"])
                return f"Damage from {card.name}" if card else "Damage"
            if not is_damage and event.facts.get("figure") == falls[-1].facts["figure"]:
                if event.kind == "stress":
                    return f"Stress from {event.text.partition(': ')[0]}"
                is_damage = event.kind == "damage"
        return super().cause(state, events)


def _party(state: Table) -> list[Fighter]:
    return [each for each in state.board.fighters if each.side == PARTY]


def _of_party(state: Table, events: list[Event], kind: str) -> list[Event]:
    keys = {each.key for each in _party(state)}
    return [each for each in events if each.kind == kind and each.facts["figure"] in keys]
