"""The bots that sit at a simulated game."""

from collections.abc import Callable
from typing import Any

from tablewright.bots.search import Budget, SearchBot
from tablewright.bots.series import bot_dice, random_bot
from tablewright.engine.bot import Bot
from tablewright.engine.match import Match
from tablewright.engine.questions import Question
from tablewright.games.definition import Definition
from tablewright.games.registry import definition_of
from tablewright.lab.job import MAX_ROLLOUTS, LabError, Player
from tablewright.packs.problems import unknown

BOTS = ("heuristic", "random", "search")


def player_of(game: str, bot: str, rollouts: int | None = None, seconds: float = 0) -> Player:
    if bot not in BOTS:
        raise LabError(unknown("bot", bot, BOTS))
    if bot != "search":
        return Player.model_validate({"name": bot})
    if rollouts is not None and (seconds or not 1 <= rollouts <= MAX_ROLLOUTS):
        raise LabError(f"a search takes from 1 to {MAX_ROLLOUTS:,} rollouts, or else a time")
    usual = 0 if seconds else definition_of(game).guide().rollouts
    return Player(name="search", rollouts=rollouts or usual, seconds=seconds)


def bot_maker(
    definition: Definition[Any, Any], player: Player, begin: Callable[[int], Match]
) -> Callable[[int], Bot]:
    """Makes one bot for all of a seed's seats. `begin(seed)` gives that game, with a history."""
    if player.name == "random":
        return random_bot
    if player.name == "heuristic":
        return lambda seed: definition.heuristic_bot()
    budget = Budget(player.rollouts, player.seconds)
    return lambda seed: _Searching(
        SearchBot(definition.guide(), budget, bot_dice(seed)), begin(seed)
    )


class _Searching(Bot):
    """A simulation keeps no history to fork, so this plays a twin of the game alongside."""

    def __init__(self, search: SearchBot, twin: Match) -> None:
        self._search = search
        self._twin = twin

    def choose(self, question: Question, seen: object) -> int:
        chosen = self._search.advise(self._twin.forks(question.seat)).chosen
        self._twin.choose(question.seat, question.options[chosen].key)
        return chosen
