"""The game's random numbers: sfc32, which is four integers to copy or save."""

from typing import Final, TypeVar

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")

_MASK: Final = 0xFFFFFFFF
_WIDEST_NATIVE: Final = 1 << 31  # a word times any larger bound could overflow an i64


@mypyc_attr(acyclic=True)
class Rng:
    def __init__(self, a: int, b: int, c: int, counter: int) -> None:
        self._a: i64 = a & _MASK
        self._b: i64 = b & _MASK
        self._c: i64 = c & _MASK
        self._counter: i64 = counter & _MASK

    def copy(self) -> "Rng":
        return Rng(self._a, self._b, self._c, self._counter)

    def words(self) -> list[int]:
        return [self._a, self._b, self._c, self._counter]

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1."""
        word = self._advance(1)
        if bound > _WIDEST_NATIVE:
            return (int(word) * bound) >> 32
        return (word * bound) >> 32

    def word(self) -> i64:
        """The next 32 bits."""
        return self._advance(1)

    def _advance(self, steps: i64) -> i64:
        """Returns the last step's word."""
        a, b, c = self._a, self._b, self._c
        counter = self._counter
        stop = counter + steps
        word: i64 = 0
        while counter < stop:
            word = a + b + counter
            a = b ^ (b >> 9)
            b = (c * 9) & _MASK
            c = ((c << 21) + (c >> 11) + word) & _MASK
            counter += 1
        self._a, self._b, self._c = a, b, c
        self._counter = counter & _MASK
        return word & _MASK

    def shuffle(self, items: list[T]) -> None:
        """It repeats the step of `_advance`, to spare a call for each card."""
        a, b, c = self._a, self._b, self._c
        counter = self._counter
        unplaced: i64 = len(items)
        while unplaced > 1:
            word = (a + b + counter) & _MASK
            a = b ^ (b >> 9)
            b = (c * 9) & _MASK
            c = ((c << 21) + (c >> 11) + word) & _MASK
            counter += 1
            other = (word * unplaced) >> 32
            unplaced -= 1
            items[unplaced], items[other] = items[other], items[unplaced]
        self._a, self._b, self._c = a, b, c
        self._counter = counter & _MASK


def seeded(seed: int, stream: int = 0) -> Rng:
    """A generator for a 64-bit seed. Streams of one seed are unrelated to each other."""
    rng = Rng(stream, seed, seed >> 32, 1)
    rng._advance(15)  # neighbouring seeds start alike, and part ways within this many steps
    return rng
