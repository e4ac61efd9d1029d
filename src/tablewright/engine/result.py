"""How a game ended."""

from dataclasses import dataclass
from typing import Final

WIN: Final = "win"
LOSS: Final = "loss"
DRAW: Final = "draw"


@dataclass(frozen=True)
class Result:
    """`outcome` is "win", "loss" or "draw", for the party."""

    outcome: str
    reason: str
    rounds: int
