"""What must hold of every game, checked along one seeded random playthrough."""

import json
import random

import pytest

from tablewright.engine.bot import Bot, Playout
from tablewright.engine.errors import IllegalChoice
from tablewright.games import saves
from tablewright.games.registry import definition_of
from tablewright.games.setup import catalogue_of, prepare

MOST_DECISIONS = 20_000


def varied_setup(game, seed):
    """Any scenario and party, with each yes-or-no option flipped now and then."""
    rng = random.Random(seed)
    definition = definition_of(game)
    players = rng.choice(definition.players)
    options = {
        name: not field.default
        for name, field in definition.options.model_fields.items()
        if field.annotation is bool and rng.random() < 0.3
    }
    for kind in set(definition.options.model_fields) & {"classes", "characters", "heroes"}:
        options[kind] = [each["id"] for each in rng.sample(catalogue_of(game)[kind], players)]
    scenario = rng.choice(catalogue_of(game)["scenarios"])["id"]
    return prepare(game, scenario, players, options)


def check_playthrough(setup, seed, costly_share=1.0, bot_share=0.0):
    """Costly checks run at that share of the positions, and always at the last.

    The game's bot makes `bot_share` of the choices, since random play seldom gets far.
    """
    rng = random.Random(seed)
    match = setup.begin(seed)
    census = match.census()
    for _ in range(MOST_DECISIONS):
        assert match.census() == census, "something appeared or vanished"
        if match.result is not None:
            break
        assert match.questions, "an unfinished game waits for nobody"
        if rng.random() < costly_share:
            check_options(match, census)
            check_save(setup, match, rng)
            check_secrets(match, rng)
            check_revelations(match, rng)
        question = rng.choice(match.questions)
        if rng.random() < bot_share:
            before = match.state, match.rules.dump(match.state)
            match.let_bot_choose(question.seat, definition_of(setup.game).heuristic_bot())
            assert match.rules.dump(before[0]) == before[1], "the bot changed what it saw"
        else:
            match.choose(question.seat, rng.choice(question.options).key)
    assert match.result is not None, "the game does not end"
    assert match.result.outcome in ("win", "loss", "draw")
    assert match.pending() == []
    check_save(setup, match, rng)
    check_playout(setup, seed, match)
    return match


def seen_from(match, seat):
    decisions = [
        (each.prompt, [(option.id, option.label, option.preview) for option in each.options])
        for each in match.pending()
        if each.seat == seat
    ]
    return json.dumps([match.view(seat), decisions])


def everything(match):
    seats = range(len(match.rules.seats))
    events = [event.to_json() for event in match.events(list(seats))]
    return [match.view(seat) for seat in seats], match.pending(), match.result, events


def check_options(match, census):
    before = everything(match)
    for decision in match.pending():
        ids = [option.id for option in decision.options]
        assert len(set(ids)) == len(ids) > 1, "a question needs distinct options to choose from"
        for option in decision.options:
            twin = match.copy()
            twin.choose(decision.seat, option.id)
            assert twin.census() == census, "something appeared or vanished"
            twin.undo()
            assert everything(twin) == before, "undo does not round-trip"
            assert not set(twin.decision_ids.values()) & set(match.decision_ids.values())
        for wrong in ("", "no-such-option", f"{ids[0]} "):
            with pytest.raises(IllegalChoice):
                match.choose(decision.seat, wrong)
    for idle in set(range(len(match.rules.seats))) - set(match.decision_ids):
        with pytest.raises(IllegalChoice):
            match.choose(idle, ids[0])
    assert everything(match) == before, "a copy or a refusal changed the game"


def check_save(setup, match, rng):
    text = saves.dumps(setup, match)
    _, loaded = saves.loads(text)
    assert everything(loaded) == everything(match), "a save does not round-trip"
    assert saves.dumps(setup, loaded) == text
    twin = match.copy()
    if match.questions:
        question = rng.choice(match.questions)
        option = rng.choice(question.options).key
        for each in (twin, loaded):
            each.choose(question.seat, option)
    elif any(segment.answers for segment in match.segments):
        for each in (twin, loaded):
            each.undo()
    assert everything(loaded) == everything(twin), "a loaded game goes on differently"


def check_secrets(match, rng):
    """A fork deals afresh all that its seat can't see, so it must look the same from there."""
    for seat in range(len(match.rules.seats)):
        fork = match.fork(seat, rng.getrandbits(64))
        assert seen_from(fork, seat) == seen_from(match, seat), "a view shows a secret"
        assert fork.census() == match.census()
        assert fork.state.rng.words() != match.state.rng.words(), "a fork keeps the true dice"
    for question in match.questions:
        twins = [match.copy(), match.copy()]
        for twin, option in zip(twins, question.options, strict=False):
            twin.choose(question.seat, option.key)
        for other in match.questions:
            if other is not question:
                first, second = (seen_from(twin, other.seat) for twin in twins)
                assert first == second, "a view shows another seat's unrevealed choice"


def check_revelations(match, rng):
    """Undo is free until an event `reveals`, so till then a choice must turn out as on a fork.

    The event may be in either: that a card did not turn up is told by no event.
    """
    question = rng.choice(match.questions)
    seat, option = question.seat, rng.choice(question.options).key
    seen, news = [], []
    for twin in (match.copy(), match.fork(seat, rng.getrandbits(64))):
        told, decision = twin.count_events(), twin.decision_ids[seat]
        twin.choose(seat, option)
        if twin.answer_to(decision).is_joint:
            return
        since = twin.events(list(range(len(match.rules.seats))), told)
        news += [each for each in since if each.reveals and each.facts.get("shown_by") != seat]
        seen.append(seen_from(twin, seat))
    assert news or seen[0] == seen[1], f"{option} shows something new, but no event reveals"


class _Scripted(Bot):
    def __init__(self, options):
        self._options = iter(options)

    def choose(self, question, seen):
        return [option.key for option in question.options].index(next(self._options))


def check_playout(setup, seed, match):
    """A simulation, with no checkpoints or events, plays the very same game."""
    answers = [answer for segment in match.segments for answer in segment.answers]
    seats = range(len(match.rules.seats))
    bots = [_Scripted([each.option for each in answers if each.seat == seat]) for seat in seats]
    state = match.rules.start(seed)
    assert Playout(bots).run(state) == match.result, "a simulation plays differently"
    assert match.rules.dump(state) == match.rules.dump(match.state), "a simulation differs"
