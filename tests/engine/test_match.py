from collections import Counter

import pytest

from tablewright.engine.errors import IllegalChoice, RunawayRules
from tablewright.engine.rng import Rng, seeded
from tablewright.games import saves
from tablewright.games.setup import prepare
from tests.conformance.suite import everything
from tests.toy import Toy, ToyRules


@pytest.fixture
def match(toy):
    return prepare("toy", players=3).begin(1)


def answer(match, *seats):
    for seat in seats:
        decision = next(each for each in match.pending() if each.seat == seat)
        match.choose(seat, decision.options[0].id)
    return match


def test_simultaneous_answers_give_the_same_game_in_any_order(match):
    in_order = answer(match.copy(), 0, 0, 1, 1, 2, 2)
    assert everything(answer(match, 2, 0, 1, 2, 1, 0)) == everything(in_order)
    assert match.round == 2


def test_a_draft_changes_nothing_and_is_seen_only_by_its_seat(match):
    before = [match.view(seat) for seat in range(3)]
    answer(match, 0, 0)
    assert [match.view(seat) for seat in (1, 2)] == before[1:]
    assert match.view(0) == before[0] | {"draft": [str(before[0]["hand"][0]), "1"]}


def test_one_seats_answer_leaves_the_others_decision_ids_alone(match):
    before = dict(match.decision_ids)
    after = answer(match, 1).decision_ids
    assert [after[seat] == before[seat] for seat in range(3)] == [True, False, True]


def test_a_seat_may_withdraw_its_own_draft_until_all_are_in(match):
    answer(match, 0, 0, 1).withdraw(0)
    assert [(each.seat, each.kind) for each in match.pending()][:2] == [(0, "card"), (1, "times")]
    with pytest.raises(IllegalChoice, match="no choice to withdraw"):
        answer(match, 0, 0, 1, 2, 2).withdraw(0)


def test_a_private_event_reaches_only_its_seat(match):
    assert [event.audience for event in match.events([1])] == [1]
    assert match.events([]) == []


def test_a_fork_redeals_other_hands_and_drops_their_drafts(match):
    answer(match, 0, 1, 1)
    forks = [match.fork(0, seed) for seed in range(8)]
    assert {tuple(fork.view(0)["hand"]) for fork in forks} == {tuple(match.view(0)["hand"])}
    assert len({tuple(fork.view(1)["hand"]) for fork in forks}) > 4
    assert [each.kind for each in forks[0].pending()] == ["times", "card", "card"]


def test_a_fork_depends_on_no_secret(match):
    same_to_seat_0 = match.fork(0, 99)
    assert everything(match.fork(0, 5))[0] == everything(same_to_seat_0.fork(0, 5))[0]


def test_a_concession_is_saved_and_can_be_undone(toy):
    setup = prepare("toy")
    match = answer(setup.begin(1), 1)
    before = everything(match)
    match.concede(0)
    _, loaded = saves.loads(saves.dumps(setup, match))
    assert loaded.result.reason == "The party conceded"
    loaded.undo()
    assert everything(loaded) == before


@pytest.mark.parametrize(("depth", "complaint"), [(0, "steps"), (99, "deep")])
def test_runaway_rules_stop_with_a_named_error_and_change_nothing(
    toy, monkeypatch, depth, complaint
):
    class Endless(Toy):
        def advance(self):
            super().advance()
            while True:
                self.count_step(depth)

    monkeypatch.setattr(ToyRules, "state", Endless)
    match = answer(prepare("toy").begin(1), 0, 0, 1)
    before = everything(match)
    with pytest.raises(RunawayRules, match=complaint):
        answer(match, 1)
    assert everything(match) == before


def test_the_generator_is_sfc32():
    def sfc32(a, b, c, counter):
        while True:
            word = (a + b + counter) % 2**32
            a, b, c = b ^ b >> 9, c * 9 % 2**32, ((c << 21 | c >> 11) + word) % 2**32
            counter += 1
            yield word

    rng, words = Rng(1, 2**32 - 1, 3, 4), sfc32(1, 2**32 - 1, 3, 4)
    assert [rng.below(2**32) for _ in range(100)] == [next(words) for _ in range(100)]


def test_neighbouring_seeds_shuffle_evenly():
    def shuffled(seed):
        cards = [1, 2, 3]
        seeded(seed).shuffle(cards)
        return tuple(cards)

    counts = Counter(shuffled(seed) for seed in range(6000))
    assert len(counts) == 6
    assert all(880 < count < 1120 for count in counts.values())
