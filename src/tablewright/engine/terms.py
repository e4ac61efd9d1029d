"""Small terms that the games' card languages and logs have in common."""

from dataclasses import dataclass
from typing import Final

NO_LIMIT: Final = 1_000_000
"""The upper bound of "3 or more"."""


@dataclass(frozen=True)
class Reference:
    """Something that a card's text names."""

    id: str
    name: str


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"
