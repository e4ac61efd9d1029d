"""The game's random numbers: sfc32, which is four integers to copy or save."""

from typing import Final, TypeVar

T = TypeVar("T")

_MASK: Final = 0xFFFFFFFF


class Rng:
    def __init__(self, a: int, b: int, c: int, counter: int) -> None:
        self._a = a
        self._b = b
        self._c = c
        self._counter = counter

    def copy(self) -> "Rng":
        return Rng(self._a, self._b, self._c, self._counter)

    def words(self) -> list[int]:
        return [self._a, self._b, self._c, self._counter]

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1."""
        b = self._b
        c = self._c
        word = (self._a + b + self._counter) & _MASK
        self._counter = (self._counter + 1) & _MASK
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & _MASK
        self._c = ((((c << 21) & _MASK) | (c >> 11)) + word) & _MASK
        return (word * bound) >> 32

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def seeded(seed: int, stream: int = 0) -> Rng:
    """A generator for a 64-bit seed. Streams of one seed are unrelated to each other."""
    rng = Rng(stream & _MASK, seed & _MASK, (seed >> 32) & _MASK, 1)
    for _ in range(15):  # neighbouring seeds start alike, and part ways within this many steps
        rng.below(1)
    return rng
