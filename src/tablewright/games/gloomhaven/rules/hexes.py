"""Hexes in axial coordinates, and the ways that a pattern of them can lie."""

from typing import Final

Hex = tuple[int, int]

# In turning order, so that a direction's opposite is three places on.
DIRECTIONS: Final[tuple[Hex, ...]] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

_TURNINGS: Final[dict[tuple[Hex, ...], list[tuple[Hex, ...]]]] = {}
_SHAPES: Final[dict[tuple[Hex, ...], list[tuple[Hex, ...]]]] = {}


def turnings(pattern: tuple[Hex, ...]) -> list[tuple[Hex, ...]]:
    """The distinct ways to turn and mirror a pattern about the origin, each sorted."""
    found = _TURNINGS.get(pattern)
    if found is None:
        ways: list[tuple[Hex, ...]] = []
        for hexes in (list(pattern), [(r, q) for q, r in pattern]):
            for _ in range(6):
                ways.append(tuple(sorted(set(hexes))))
                hexes = [(-r, q + r) for q, r in hexes]
        found = _TURNINGS[pattern] = list(dict.fromkeys(ways))
    return found


def shapes(pattern: tuple[Hex, ...]) -> list[tuple[Hex, ...]]:
    """The turnings that still differ when a pattern may be put down anywhere."""
    found = _SHAPES.get(pattern)
    if found is None:
        ways = [shifted(way, -way[0][0], -way[0][1]) for way in turnings(pattern) if way]
        found = _SHAPES[pattern] = list(dict.fromkeys(ways))
    return found


def shifted(pattern: tuple[Hex, ...], dq: int, dr: int) -> tuple[Hex, ...]:
    return tuple([(q + dq, r + dr) for q, r in pattern])
