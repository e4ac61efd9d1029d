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
        word = self.word()
        if bound > _WIDEST_NATIVE:
            return (int(word) * bound) >> 32
        return (word * bound) >> 32

    def word(self) -> i64:
        """The next 32 bits."""
        b = self._b
        c = self._c
        word = (self._a + b + self._counter) & _MASK
        self._counter = (self._counter + 1) & _MASK
        self._a = b ^ (b >> 9)
        self._b = (c * 9) & _MASK
        self._c = ((c << 21 | c >> 11) + word) & _MASK
        return word

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = (self.word() * (last + 1)) >> 32
            items[last], items[other] = items[other], items[last]
            last -= 1


def seeded(seed: int, stream: int = 0) -> Rng:
    """A generator for a 64-bit seed. Streams of one seed are unrelated to each other."""
    rng = Rng(stream, seed, seed >> 32, 1)
    for _step in range(15):  # neighbouring seeds start alike, and part ways within this many steps
        rng.word()
    return rng
