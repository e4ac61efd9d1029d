"""What the lab needs to know of a game. As it stands here, it suits one that tells it nothing."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from tablewright.engine.events import Event, Json
from tablewright.engine.rng import Rng


class Measures:
    party_options: tuple[str, ...] = ()
    """Those that say who plays. The first takes ids from the roster."""
    usual_games = 2_000
    """For a whole report, unless a number is given. It should take a few minutes, uncompiled."""
    member = "Character"
    family = ""
    """A trait that several characters share."""
    gauge = ""
    """What is followed from round to round."""
    drawn = "Drawn"
    stand_in = ""
    """What takes the place of a card that is swapped out."""

    def roster(self, content: Any) -> list[str]:
        """The ids of the ready-made characters."""
        return []

    def seating(self, party: Sequence[str]) -> Json:
        return {self.party_options[0]: list(party)} if party else {}

    # Of a game that has not begun

    def members(self, state: Any) -> list[str]:
        return []

    def families(self, state: Any) -> list[str]:
        return []

    def cards(self, state: Any) -> dict[str, str]:
        """The name, by id, of each that the party takes along."""
        return {}

    def swap_out(self, state: Any, card: str, rng: Rng) -> None:
        """Every other card keeps its place, so that the two games differ as little as can be."""

    # Of a game in play, or over

    def reading(self, state: Any) -> float:
        return 0.0

    def draws(self, state: Any, events: list[Event]) -> Counter[str]:
        """How often each of the party's cards came to hand, by id."""
        return Counter()

    def plays(self, state: Any, events: list[Event]) -> Counter[str]:
        return Counter()

    def cause(self, state: Any, events: list[Event]) -> str:
        """Of a defeat."""
        return str(state.result.reason)


def swap_within(deck: list[Any], card: str, rng: Rng) -> None:
    """Each copy becomes a copy of one of the deck's other cards."""
    if others := sorted((each for each in deck if each.id != card), key=lambda each: each.id):
        deck[:] = [others[rng.below(len(others))] if each.id == card else each for each in deck]
