"""Seeds are kept in saves and lab runs, so each must give the same numbers for good."""

from itertools import islice

import pytest

from tablewright.engine.rng import Rng, seeded

WORD = 2**32
STARTS = [(1, 2, 3, 4), (0, 0, 0, 0), (WORD - 1, WORD - 1, WORD - 1, WORD - 3)]


def sfc32(a, b, c, counter):
    """Plainly. Gives each word, and the state after it."""
    while True:
        word = (a + b + counter) % WORD
        rotated = (c << 21) % WORD | c >> 11
        a, b, c, counter = b ^ b >> 9, c * 9 % WORD, (rotated + word) % WORD, (counter + 1) % WORD
        yield word, [a, b, c, counter]


@pytest.mark.parametrize("start", STARTS)
def test_words_and_bounded_numbers_follow_sfc32(start):
    rng = Rng(*start)
    for word, state in islice(sfc32(*start), 40):
        for bound in (1, 7, 2**31, 2**40):
            assert rng.copy().below(bound) == word * bound // WORD
        assert (rng.word(), rng.words()) == (word, state)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("size", [0, 1, 2, 25])
def test_a_shuffle_draws_one_number_for_each_place_but_the_first(start, size):
    rng, twin = Rng(*start), Rng(*start)
    shuffled, expected = list(range(size)), list(range(size))
    rng.shuffle(shuffled)
    for place in range(size - 1, 0, -1):
        other = twin.below(place + 1)
        expected[place], expected[other] = expected[other], expected[place]
    assert (shuffled, rng.words()) == (expected, twin.words())


def test_a_seed_is_stirred_for_fifteen_steps():
    *_, (_, state) = islice(sfc32(1, 5, 6, 1), 15)
    assert seeded(6 * WORD + 5, stream=1).words() == state
