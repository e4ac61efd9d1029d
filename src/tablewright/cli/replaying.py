"""`tablewright replay`: a stored game, turn by turn."""

import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

from tablewright.cli.keeping import stored_table
from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import EVERYONE, REASON
from tablewright.engine.match import Match
from tablewright.games import saves
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup
from tablewright.tables import files
from tablewright.tables.files import Beside

_HELP = "Enter goes on a turn, b back one, r to the next round, and q quits."


def replay_game(game: str, seat: int | None, is_stepped: bool | None, data: Path | None) -> None:
    setup, match, beside = _opened(game, data)
    if seat is not None and seat not in range(len(match.rules.seats)):
        raise TablewrightError(f"--seat takes a seat from 0 to {len(match.rules.seats) - 1}")
    viewer = _Viewer(setup, match, EVERYONE if seat is None else seat)
    crash = beside.fault
    try:
        if sys.stdin.isatty() and not crash if is_stepped is None else is_stepped:
            viewer.step_through()
        else:
            viewer.tell_all()
    except saves.SaveError as error:
        if not crash:  # or else showing the position may be the very fault
            raise saves.SaveError(f"{game}: {error}") from error
    if crash:
        from tablewright.cli.reproducing import reproduce  # it loads the web table

        print("This is a fault report. Making its move again:", flush=True)
        reproduce(setup, match, beside.table, crash)  # its traceback is for whoever mends it
        print("It didn't fail this time. It was reported as:")
        print(*map(_printable, crash.error.splitlines()), sep="\n")


def _opened(game: str, data: Path | None) -> tuple[Setup, Match, Beside]:
    path = Path(game)
    try:
        # A game's name may have a full stop in it, or be a folder's too.
        is_file = path.suffix == ".json" or (path.exists() and not path.is_dir())
        if not is_file:
            table = stored_table(game, data)
            return table.setup, table.match, Beside()
        with path.open("rb") as file:
            return files.read(saves.parse(file.read(saves.MAX_CHARACTERS + 1)))
    except OSError as error:
        raise TablewrightError(f"Can't read {game}: {error.strerror}.") from error
    except saves.SaveError as error:
        raise saves.SaveError(f"{game}: {error}") from error


class _Viewer:
    def __init__(self, setup: Setup, match: Match, seat: int) -> None:
        self._definition = definition_of(setup.game)
        self._match = match
        self._seat = seat
        self._console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._console.rule(Text(_printable(f"{self._definition.name}: {match.rules.title}")))

    def tell_all(self) -> None:
        for turn in range(len(self._match.segments)):
            self._tell(turn)
        self._conclude()

    def step_through(self) -> None:
        segments, turn = self._match.segments, 0
        self._console.print(_HELP, style="dim")
        while turn < len(segments):
            self._describe(turn)
            typed = self._ask(f"Turn {turn + 1} of {len(segments)} > ")
            if typed == "q":
                return
            if typed == "b":
                turn = max(0, turn - 1)
                continue
            round = segments[turn].checkpoint.round
            self._tell(turn)
            turn += 1
            while (
                typed == "r" and turn < len(segments) and segments[turn].checkpoint.round == round
            ):
                self._tell(turn)
                turn += 1
        self._conclude()

    def _ask(self, prompt: str) -> str:
        self._console.print(prompt, end="")
        line = sys.stdin.buffer.readline()
        return line.decode(errors="replace").strip().lower() if line else "q"

    def _tell(self, turn: int) -> None:
        for event in self._match.segments[turn].events:
            if event.kind != REASON and event.is_for([self._seat]):
                self._console.print(_printable(f"  {event.text}"))

    def _describe(self, turn: int) -> None:
        match = self._match
        state = match.segments[turn].checkpoint if turn < len(match.segments) else match.state
        with saves.blaming_the_save():
            facts = list(self._definition.describe(match.rules.view(state, self._seat)))
        self._console.print()
        for fact in facts:
            self._console.print(_printable(fact), style="cyan")

    def _conclude(self) -> None:
        self._describe(len(self._match.segments))
        result = self._match.result
        self._console.rule(
            f"Result: {result.outcome}, in round {result.rounds}" if result else "Unfinished"
        )


def _printable(text: str) -> str:
    """A file from elsewhere must not send commands to the terminal."""
    return "".join(each for each in text if each.isprintable())
