"""Groups of enemies that one attack could hit, reasoned about without being listed.

A set of enemies is an int with one bit for each. Ten targets among thirty enemies make thirty
million groups, but every question that a monster asks of them can be put to their bounds.
"""

from itertools import combinations
from math import comb


class Groups:
    """Every set of `size` enemies that has all of `must` and nobody outside `may`."""

    def __init__(self, must: int, may: int, size: int) -> None:
        self.must = must
        self.may = may  # includes `must`
        self.size = size

    def preferring(self, liked: int) -> "Groups":
        """Those with the most of the liked enemies."""
        wanted = self.must | (self.may & liked)
        if wanted.bit_count() >= self.size:
            return Groups(self.must, wanted, self.size)
        return Groups(wanted, self.may, self.size)

    def shared_with(self, other: "Groups") -> "Groups | None":
        must, may = self.must | other.must, self.may & other.may
        if self.size != other.size or must & may != must:
            return None
        return (
            Groups(must, may, self.size)
            if must.bit_count() <= self.size <= may.bit_count()
            else None
        )

    def fewest_of(self, enemies: int) -> int:
        """The fewest of these enemies that one of the groups has."""
        others = (self.may & ~enemies).bit_count()
        return max((self.must & enemies).bit_count(), self.size - others)

    def first(self) -> list[int]:
        """The group with the lowest-numbered members."""
        spare = members(self.may & ~self.must)
        return sorted(members(self.must) + spare[: self.size - self.must.bit_count()])

    def count(self) -> int:
        return comb((self.may & ~self.must).bit_count(), self.size - self.must.bit_count())

    def listed(self) -> list[list[int]]:
        fixed = members(self.must)
        picks = combinations(members(self.may & ~self.must), self.size - len(fixed))
        return [fixed + list(pick) for pick in picks]


def members(enemies: int) -> list[int]:
    found: list[int] = []
    enemy = 0
    while enemies:
        if enemies & 1:
            found.append(enemy)
        enemies >>= 1
        enemy += 1
    return found
