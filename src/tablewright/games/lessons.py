"""A guided first fight: an ordinary game, of a small pack, that its table comments on."""

from tablewright.engine.match import Match
from tablewright.games.definition import SetupError
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup, prepare

_SCENARIO = "a-first-fight"


def begin_lesson(game: str) -> tuple[Setup, Match]:
    """A bot makes the choices of set-up, which mean nothing to a newcomer."""
    definition = definition_of(game)
    if (lesson := definition.lesson) is None:
        raise SetupError(f"{definition.name} has no guided first fight.")
    setup = prepare(game, _SCENARIO, lesson.players, lesson.options, [definition.folder / "lesson"])
    match, bot = setup.begin(lesson.seed), definition.heuristic_bot()
    while match.round == 0:
        match.let_bot_choose(match.questions[0].seat, bot)
    return setup, match


def is_lesson(setup: Setup) -> bool:
    return setup.scenario == _SCENARIO and definition_of(setup.game).lesson is not None
