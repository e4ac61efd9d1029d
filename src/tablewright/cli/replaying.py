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
from tablewright.tables.files import Crash

_HELP = "Enter goes on a turn, b back one, r to the next round, and q quits."


def replay_game(game: str, seat: int | None, is_stepped: bool | None, data: Path | None) -> None:
    setup, match, crash = _opened(game, data)
    if seat is not None and seat not in range(len(match.rules.seats)):
        raise TablewrightError(f"--seat takes a seat from 0 to {len(match.rules.seats) - 1}")
    viewer = _Viewer(setup, match, EVERYONE if seat is None else seat)
    if sys.stdin.isatty() and not crash if is_stepped is None else is_stepped:
        viewer.step_through()
    else:
        viewer.tell_all()
    if crash:
        _reproduce(setup, match, crash)


def _opened(game: str, data: Path | None) -> tuple[Setup, Match, Crash | None]:
    path = Path(game)
    try:
        if not (path.suffix or path.exists()):
            table = stored_table(game, data)
            return table.setup, table.match, None
        with path.open("rb") as file:
            setup, match, beside = files.read(file.read(saves.MAX_CHARACTERS + 1))
    except OSError as error:
        raise TablewrightError(f"Can't read {game}: {error.strerror}.") from error
    except saves.SaveError as error:
        raise saves.SaveError(f"{game}: {error}") from error
    return setup, match, beside.fault


class _Viewer:
    def __init__(self, setup: Setup, match: Match, seat: int) -> None:
        self._definition = definition_of(setup.game)
        self._match = match
        self._seat = seat
        self._console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._console.rule(Text(f"{self._definition.name}: {match.rules.title}"))

    def tell_all(self) -> None:
        for turn in range(len(self._match.segments)):
            self._tell(turn)
        self._describe(len(self._match.segments))
        self._conclude()

    def step_through(self) -> None:
        segments, turn = self._match.segments, 0
        self._console.print(_HELP, style="dim")
        while turn < len(segments):
            self._describe(turn)
            try:
                typed = (
                    self._console.input(f"Turn {turn + 1} of {len(segments)} > ").strip().lower()
                )
            except EOFError:
                return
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

    def _tell(self, turn: int) -> None:
        for event in self._match.segments[turn].events:
            if event.kind != REASON and event.is_for([self._seat]):
                self._console.print(_printable(f"  {event.text}"))

    def _describe(self, turn: int) -> None:
        match = self._match
        state = match.segments[turn].checkpoint if turn < len(match.segments) else match.state
        self._console.print()
        for fact in self._definition.describe(match.rules.view(state, self._seat)):
            self._console.print(_printable(fact), style="cyan")

    def _conclude(self) -> None:
        result = self._match.result
        self._console.rule(
            f"Result: {result.outcome}, in round {result.rounds}" if result else "Unfinished"
        )


def _printable(text: str) -> str:
    """A file from elsewhere must not send commands to the terminal."""
    return "".join(each for each in text if each.isprintable())


def _reproduce(setup: Setup, match: Match, crash: Crash) -> None:
    """Lets the fault be raised, traceback and all, for whoever is mending it."""
    print("This is a fault report. Making its move again:", flush=True)
    for choice in crash.choices:
        match.choose(crash.seat, choice)
    if not crash.choices:
        for seat in range(EVERYONE, len(match.rules.seats)):
            match.view(seat)
        for decision in match.pending():
            for option in decision.options:
                _ = option.preview
        told = match.count_events()
        while match.count_events() == told and (due := set(match.decision_ids) & set(crash.bots)):
            match.let_bot_choose(min(due), definition_of(setup.game).heuristic_bot())
    print("It no longer fails. It was reported as:")
    print(*map(_printable, crash.error.splitlines()), sep="\n")
