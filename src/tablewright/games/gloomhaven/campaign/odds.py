"""What a modifier deck does to an attack, worked out exactly."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import product
from math import comb, prod

from tablewright.games.gloomhaven.rules.modifiers import modified
from tablewright.games.gloomhaven.rules.pieces import Modifier

USUAL_ATTACK = 3


@dataclass(frozen=True)
class Odds:
    """`damage` gives the chance of each amount. `effect` is that of any added effect."""

    damage: dict[int, float]
    effect: float

    @property
    def mean(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())


def odds_of(deck: list[Modifier], attack: int = USUAL_ATTACK) -> Odds:
    """For one draw from the whole deck, with any rolling cards that come first."""
    ends = [card for card in deck if not card.is_rolling]
    rolling = Counter(card.value for card in deck if card.is_rolling)
    damage: defaultdict[int, float] = defaultdict(float)
    for taken in product(*(range(count + 1) for count in rolling.values())):
        ways = prod(map(comb, rolling.values(), taken))
        chance = ways / comb(len(deck), sum(taken)) / (len(deck) - sum(taken))
        bonus = sum(value * count for value, count in zip(rolling, taken, strict=True))
        for card in ends:
            damage[modified(attack + bonus, [card])] += chance
    plain_ends = sum(not card.riders for card in ends)
    rolling_effects = sum(bool(card.riders) for card in deck if card.is_rolling)
    return Odds(dict(sorted(damage.items())), 1 - plain_ends / (len(ends) + rolling_effects))
