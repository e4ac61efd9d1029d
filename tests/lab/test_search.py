import pytest

from tablewright.bots.search import Budget, SearchBot
from tablewright.engine.history import Segment
from tablewright.engine.match import Match
from tablewright.engine.rng import seeded
from tablewright.games.registry import definition_of
from tablewright.games.setup import prepare
from tablewright.lab.job import Player
from tablewright.lab.simulation import simulate
from tests.gloomhaven.arena import arena, hero, monster
from tests.lab.jobs import side

GAMES = ["rite", "rylio", "gloomhaven"]


def advice(game, match, seed=1, budget=None):
    bot = SearchBot(definition_of(game).guide(), budget or Budget(8), seeded(seed))
    found = bot.advise(match.forks(match.questions[0].seat), 2)
    return found.chosen, found.chances()


def change_rite(state, seat):
    for pile in state.piles.values():
        pile.reverse()


def change_rylio(state, seat):
    state.encounters.reverse()
    for other, (hand, deck) in enumerate(zip(state.hands, state.decks, strict=True)):
        deck.reverse()
        if other != seat:
            hand[:], deck[: len(hand)] = deck[: len(hand)], hand[:]


def change_gloomhaven(state, seat):
    for pile in [*(deck.pile for deck in state.decks), *state.tactics.values()]:
        pile.reverse()
    hero, hand = state.board.heroes[1 - seat], state.hands[1 - seat]
    if unseen := [card for card in hand.cards if card not in hero.shown]:
        hand.cards[hand.cards.index(unseen[0])], hand.bench[0] = hand.bench[0], unseen[0]
    dealt = [goal for each in state.hands for goal in each.goals]
    hand.goals = [goal for goal in state.board.terms.goals if goal not in dealt][: len(hand.goals)]


def with_other_secrets(game, match):
    """Changed by hand, since a secret that `redeal` forgot would also be missed by a fork."""
    last, seat = match.segments[-1], match.questions[0].seat
    state = last.checkpoint.copy()
    state.rng = seeded(99)
    globals()[f"change_{game}"](state, seat)
    return Match.resume(match.rules, [Segment(state, last.answers, [], [])], {}, 0)


def looks(match):
    question = match.questions[0]
    return match.view(question.seat), [option.key for option in question.options]


@pytest.mark.parametrize("game", GAMES)
def test_changing_the_secrets_changes_neither_its_choice_nor_its_chances(game):
    match, bot = prepare(game).begin(3), definition_of(game).heuristic_bot()
    kinds, moved_by_luck = [], 0
    while match.result is None and len(kinds) < 6:
        other, kind = with_other_secrets(game, match), match.questions[0].kind
        if (
            match.round
            and kinds.count(kind) < 2
            and other.questions
            and looks(other) == looks(match)
        ):
            assert other.rules.dump(other.state) != match.rules.dump(match.state)
            found = advice(game, match)
            assert advice(game, other) == found
            moved_by_luck += advice(game, match, 2) != found
            kinds.append(kind)
        match.let_bot_choose(match.questions[0].seat, bot)
    assert len(kinds) == 6
    assert moved_by_luck, "the advice would be the same whatever was dealt"


def test_another_seats_secret_choice_changes_nothing():
    match = prepare("gloomhaven").begin(3)
    while match.round < 1:
        match.let_bot_choose(match.questions[0].seat, definition_of("gloomhaven").heuristic_bot())
    found = []
    for pick in (0, 3):
        after = match.copy()
        for _ in range(2):
            after.choose(1, after.questions[1].options[pick].key)
        found.append(advice("gloomhaven", after))
    assert found[0] == found[1] == advice("gloomhaven", match)


@pytest.mark.parametrize("game", GAMES)
def test_searching_leaves_the_game_as_it_was_and_keeps_to_its_rollouts(game):
    match = prepare(game).begin(1)
    before = match.rules.dump(match.state), match.rules.dump(match.segments[-1].checkpoint)
    _, chances = advice(game, match, budget=Budget(6))
    assert 0 < sum(deals for _, _, deals in chances) <= 6
    assert (
        match.rules.dump(match.state),
        match.rules.dump(match.segments[-1].checkpoint),
    ) == before


def test_with_no_time_to_think_it_plays_as_the_heuristic():
    match = prepare("rite").begin(1)
    question = match.questions[0]
    usual = definition_of("rite").heuristic_bot().choose(question, match.state.observe(0))
    assert advice("rite", match, budget=Budget(seconds=1e-12)) == (usual, [])


def test_a_budget_in_rollouts_repeats_and_plays_a_game_from_outside(toy):
    search = Player(name="search", rollouts=10)
    one, again = (simulate(prepare("toy"), search, 4, workers=1) for _ in range(2))
    assert (one.games, one.decisions, one.outcomes) == (4, again.decisions, again.outcomes)


def test_it_beats_the_heuristic_on_the_same_seeds(ask):
    sides = side(label="A"), side(label="B", bot="search", rollouts=60)
    it = ask("compare", "rite", *sides, scenarios=["the-cinder-throne"], games=14)
    assert it["difference"]["gained"] > it["difference"]["lost"]
    assert it["bot"] == "heuristic bot and the search bot (60 rollouts a decision)"


def test_what_is_behind_a_closed_door_changes_nothing():
    def advice_with(far_room, **traits):
        drawing = f"g A . 1 {far_room}\n # # #   # # #"
        foes = {"g": monster(hit_points=2), "h": monster("Move +0. Attack +0", **traits)}
        fight = arena(drawing, A=hero("Move 3"), scenario={"goal": "kill all"}, **foes).top()
        return advice("gloomhaven", fight.match, budget=Budget(24))

    found = advice_with(". . h", attack=1)
    assert len({chance for _, chance, _ in found[1]}) > 1
    assert advice_with("h h h", attack=9) == found
