"""Whatever is corrected, and whenever, every game bears it and plays on."""

import random
from itertools import groupby

import pytest

from tablewright.engine.history import CORRECTION
from tablewright.engine.rng import seeded
from tablewright.games.registry import definition_of, game_ids
from tablewright.tables.table import Seat, Table
from tablewright.tables.visitor import HOST
from tablewright.web.company import Onlooker
from tablewright.web.scene import Scene
from tests.conformance.correcting import correct, offered
from tests.conformance.suite import (
    MOST_DECISIONS,
    check_save,
    check_secrets,
    everything,
    varied_setup,
)


@pytest.mark.parametrize("game", game_ids())
def test_a_game_bears_any_correction(game, thorough):
    for seed in range(30 if thorough else 2):
        check_corrected_playthrough(game, seed, 25 if thorough else 6)


def check_corrected_playthrough(game, seed, most):
    setup, rng = varied_setup(game, seed), random.Random(seed)
    match, bot = setup.begin(seed), definition_of(game).heuristic_bot()
    census, share, made = match.census(), rng.choice([0.05, 0.15, 0.5]), 0
    for _ in range(MOST_DECISIONS):
        assert match.census() == census, "something appeared or vanished"
        if match.result is not None:
            break
        question = rng.choice(match.questions)
        if made < most and rng.random() < share:
            made += check_a_correction(setup, match, rng)
            if game == "rite":  # its foes come and go with their decks
                census = match.census()
        elif made < most and rng.random() < 0.7:
            match.let_bot_choose(question.seat, bot)
        else:
            match.choose(question.seat, rng.choice(question.options).key)
    assert match.result is not None, "the game does not end"
    check_save(setup, match, rng)


def check_a_correction(setup, match, rng):
    seat = rng.randrange(len(match.rules.seats))
    listed = check_the_list(setup.game, match, seat, rng)
    if not listed:
        return False
    # By kind first, or the many newcomers and hit points would crowd out the rest.
    name = rng.choice(sorted({kind_of(each) for each in listed}))
    correction = rng.choice([each for each in listed if kind_of(each) == name])
    value = some_value(correction, rng)
    before, told = everything(match)[::2], match.events([])
    words = correct(setup.game, match, correction.key, value, [seat])
    after = match.events([])
    assert any(each.kind == CORRECTION and words in each.text for each in after[len(told) :])
    check_save(setup, match, rng)
    if match.result is None:
        check_secrets(match, rng)
    seats = [Seat("", False, [])] * len(match.rules.seats)
    table = Table("id", "name", 0, seats, setup, match.copy())
    assert Scene(Onlooker(HOST), table).push(None)["regions"]
    undone = match.copy()
    undone.undo()
    assert everything(undone)[::2] == before, "undo does not take a correction back"
    assert [each.text for each in undone.events([])] == [each.text for each in told]
    return True


def check_the_list(game, match, seat, rng):
    state = match.segments[-1].checkpoint
    before = match.rules.dump(state)
    listed = offered(game, state, [seat])
    assert match.rules.dump(state) == before, "listing changed the game"
    assert len({each.key for each in listed}) == len(listed), "a key is used twice"
    subjects = [name for name, _ in groupby(each.subject for each in listed)]
    assert len(set(subjects)) == len(subjects), "a subject is scattered"
    redealt = state.copy()
    redealt.rng = seeded(rng.getrandbits(64))
    redealt.redeal(seat)
    assert shown(offered(game, redealt, [seat])) == shown(listed), "the list shows a secret"
    return listed


def shown(corrections):
    return [
        (each.key, each.subject, each.name, each.value, repr(each.choices)) for each in corrections
    ]


def kind_of(correction):
    return correction.subject if correction.is_on_map else correction.name


def some_value(correction, rng):
    """Of numbers, the ends and the nearest are the likeliest to go wrong."""
    values = [str(each) for each in correction.choices if str(each) != correction.value]
    if isinstance(correction.choices, range) and rng.random() < 0.7:
        now = correction.choices.index(int(correction.value))
        values = [values[0], values[-1], *values[max(0, now - 1) : now + 1]]
    return rng.choice(values)
