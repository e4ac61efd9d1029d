"""One search for one seat, and the plain data that carries it to a worker process and back."""

import secrets
from dataclasses import dataclass
from math import hypot
from time import monotonic
from typing import NamedTuple

from tablewright.bots.search import Advice, Budget, SearchBot
from tablewright.engine.events import Json
from tablewright.engine.match import Match
from tablewright.engine.rng import seeded
from tablewright.games import saves
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup

SECONDS = 0.6
_LEAST_SECONDS = 0.001
_HINT_BREADTH = 5
_HINT_PATIENCE = 200  # deals, since even an option that trails needs a figure worth showing
_SURE = 2.0  # standard errors
# Every seat reads this, so it names no other option, and no chance that a hidden hand would sway.
_OVERRULED = "It tried its most promising options on imagined deals, and this one did best."


class Tried(NamedTuple):
    option: int
    chance: float
    deals: int
    is_behind: bool  # the chosen option, by more than luck would explain


class Thought(NamedTuple):
    chosen: int
    tried: list[Tried]


@dataclass(frozen=True)
class Puzzle:
    """A seat's decision, to think about for `seconds`, but not past `until` by `monotonic`."""

    save: Json
    seat: int
    seconds: float
    until: float
    is_hint: bool = False

    def solve(self) -> Thought:
        setup, match = saves.load(self.save)
        seconds = max(_LEAST_SECONDS, min(self.seconds, self.until - monotonic()))
        return think(setup.game, match, self.seat, seconds, self.is_hint)


def open_turn(setup: Setup, match: Match) -> Json:
    """A save with no history."""
    return saves.dump_from(len(match.segments) - 1, match) | {"setup": setup}


def learn(setup: Setup) -> None:
    """Reads the game and its packs, which a process then remembers."""
    definition_of(setup.game).guide()
    setup.begin(0)


def think(
    game: str, match: Match, seat: int, seconds: float = SECONDS, is_hint: bool = False
) -> Thought:
    rng = seeded(secrets.randbits(64))  # never the game's seed, which its choices could betray
    guide = definition_of(game).guide()
    if is_hint:
        guide.patience = max(guide.patience, _HINT_PATIENCE)
    bot = SearchBot(guide, Budget(seconds=seconds), rng)
    advice = bot.advise(match.forks(seat), _HINT_BREADTH if is_hint else 1)
    tried = [Tried(*each, is_behind(advice, each[0])) for each in advice.chances()]
    return Thought(advice.chosen, tried)


def act_on(game: str, match: Match, seat: int, thought: Thought | None) -> None:
    """The heuristic's reason is given only for its own choice. With no thought, it chooses."""
    bot = definition_of(game).heuristic_bot()
    (question,) = [each for each in match.questions if each.seat == seat]
    seen = match.state.observe(seat)
    chosen = own = bot.choose(question, seen)
    if thought and thought.tried:
        chosen = thought.chosen
    reason = bot.explain(question, seen, own) if chosen == own else _OVERRULED
    match.choose(seat, question.options[chosen].key, True, reason)


def is_behind(advice: Advice, option: int) -> bool:
    leads = {each.option: (each.mean(), each.error()) for each in advice.rivals}
    leads[advice.usual.option] = (0.0, 0.0)
    (best, best_error), (own, own_error) = leads[advice.chosen], leads[option]
    return best - own > _SURE * hypot(best_error, own_error)
