"""What a game from another package is built of. See docs/adding-a-game.md."""

from tablewright.engine.bot import Bot
from tablewright.engine.events import Event
from tablewright.engine.questions import Choice
from tablewright.engine.result import Result
from tablewright.engine.rng import Rng, seeded
from tablewright.engine.state import State
from tablewright.games.definition import Definition, Options
from tablewright.packs.schema import Entry

__all__ = [
    "Bot",
    "Choice",
    "Definition",
    "Entry",
    "Event",
    "Options",
    "Result",
    "Rng",
    "State",
    "seeded",
]
