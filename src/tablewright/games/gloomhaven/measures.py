"""A scenario as the lab measures it."""

from collections import Counter

from tablewright.engine.events import Event
from tablewright.engine.rng import Rng
from tablewright.games.gloomhaven.library import Library
from tablewright.games.gloomhaven.rules.table import Table
from tablewright.games.measuring import Measures


class GloomhavenMeasures(Measures):
    party_options = ("classes", "party", "perks", "cards")
    usual_games = 1_500
    member = "Class"
    gauge = "Stamina: a character's cards not yet lost"
    drawn = "Taken along"
    stand_in = "a card that its class left at home"

    def roster(self, content: Library) -> list[str]:
        return list(content.classes)

    def members(self, state: Table) -> list[str]:
        return [hero.hero_class.name for hero in state.board.heroes]

    def cards(self, state: Table) -> dict[str, str]:
        return {card.id: card.name for hand in state.hands for card in hand.cards}

    def swap_out(self, state: Table, card: str, rng: Rng) -> None:
        """With nothing left at home, the hand is a card short."""
        for hand in state.hands:
            for held in [each for each in hand.cards if each.id == card]:
                at = hand.cards.index(held)
                spare = [hand.bench.pop(rng.below(len(hand.bench)))] if hand.bench else []
                hand.cards[at : at + 1] = spare

    def reading(self, state: Table) -> float:
        heroes = state.board.heroes
        left = [state.hands[it.seat].size() + len(it.committed + it.discards()) for it in heroes]
        return sum(left) / len(heroes)

    def draws(self, state: Table, events: list[Event]) -> Counter[str]:
        held = [card for hand in state.hands for card in hand.cards + hand.chosen]
        for hero in state.board.heroes:
            held += hero.committed + hero.discards() + hero.losses()
        return Counter(card.id for card in held)

    def plays(self, state: Table, events: list[Event]) -> Counter[str]:
        """For a printed action, not for a basic one."""
        played = [each.facts for each in events if each.kind == "play"]
        return Counter(each["card"] for each in played if not each["is_basic"])

    def cause(self, state: Table, events: list[Event]) -> str:
        heroes = state.board.heroes
        if not all(hero.is_exhausted for hero in heroes):
            return super().cause(state, events)
        fallen = sum(hero.hit_points == 0 for hero in heroes)
        if fallen == len(heroes):
            return "Every character was exhausted by damage"
        if fallen:
            return "Some were exhausted by damage, and the rest ran out of cards"
        return "Every character ran out of cards"
