"""`tablewright play`: any game, as a log and numbered options."""

import io
import secrets
import sys
from dataclasses import replace

from rich.console import Console
from rich.text import Text

from tablewright.engine.decisions import Decision
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.events import REASON
from tablewright.games.definition import SetupError
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup
from tablewright.packs.problems import unknown
from tablewright.tables.hints import Hint, hint_from
from tablewright.tables.searching import act_on, think

_HELP = "Type an option's number, h for a hint, u to undo or q to quit."
_BOTS = ("heuristic", "search")


def play_in_terminal(setup: Setup, seed: int | None, bot_seats: list[int], bot: str) -> None:
    if bot not in _BOTS:
        raise SetupError(unknown("bot", bot, _BOTS))
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # stray bytes are just one more wrong answer
    lead = next((seat for seat in range(setup.players) if seat not in bot_seats), 0)
    setup = replace(setup, options={"lead": lead} | setup.options)
    seed = secrets.randbits(64) if seed is None else seed
    _Terminal(setup, seed, bot_seats, bot == "search").run()


class _Terminal:
    def __init__(self, setup: Setup, seed: int, bot_seats: list[int], searches: bool) -> None:
        self._definition = definition_of(setup.game)
        self._match = setup.begin(seed)
        self._bot_seats = bot_seats
        self._searches = searches
        self._hints: dict[str, Hint] = {}
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._told = 0
        seats = len(self._match.rules.seats)
        if any(not 0 <= seat < seats for seat in bot_seats):
            raise SetupError(f"--bot-seat takes a seat from 0 to {seats - 1}")

    def run(self) -> None:
        match = self._match
        self._console.rule(Text(f"{self._definition.name}: {match.rules.title}"))
        self._console.print(_HELP, style="dim")
        while match.result is None:
            decision = match.pending()[0]
            if decision.seat in self._bot_seats:
                game, seat = self._definition.id, decision.seat
                act_on(game, match, seat, think(game, match, seat) if self._searches else None)
            elif not self._ask(decision):
                self._console.print("Left the game unfinished.")
                return
        self._catch_up(0)
        self._describe(0)
        self._console.rule(f"Result: {match.result.outcome}, in round {match.result.rounds}")

    def _catch_up(self, seat: int) -> None:
        for event in self._match.events([seat], self._told):
            if event.kind != REASON:
                self._console.print(f"  {event.text}")
        self._told = self._match.count_events()

    def _ask(self, decision: Decision) -> bool:
        """False if the player leaves."""
        self._catch_up(decision.seat)
        self._show(decision)
        numbered = {str(number): each.id for number, each in enumerate(decision.options, 1)}
        while True:
            try:
                typed = self._console.input("> ").strip()
            except EOFError:
                return False
            if typed.lower() in ("q", "quit"):
                return False
            if typed.lower() in ("h", "hint"):
                self._hint(decision)
                continue
            try:
                if typed.lower() in ("u", "undo"):
                    self._match.undo(past_automatic=True)
                    self._told = self._match.count_events()
                    self._console.print("Took back the last choice.")
                elif typed in numbered or typed in numbered.values():
                    self._match.choose(decision.seat, numbered.get(typed, typed))
                else:
                    raise IllegalChoice(f"That is not an option. {_HELP}")
            except IllegalChoice as error:
                self._console.print(str(error), style="yellow")
            else:
                return True

    def _hint(self, decision: Decision) -> None:
        if decision.id not in self._hints:
            thought = think(self._definition.id, self._match, decision.seat, is_hint=True)
            self._hints[decision.id] = hint_from(decision, thought)
        hint, number = self._hints[decision.id], decision.options.index
        chosen = f"{number(hint.chosen) + 1}. {hint.chosen.label}"
        self._console.print(f"The bot would choose {chosen}", style="bold")
        for each in hint.chances:
            option = f"{number(each.option) + 1:>3}. {each.name}"
            self._console.print(f"{each.words:>6} {option}{' (close)' * each.is_close}")
        self._console.print(" ".join(filter(None, [hint.verdict, hint.basis])), style="dim")

    def _describe(self, seat: int) -> None:
        self._console.print()
        for fact in self._definition.describe(self._match.view(seat)):
            self._console.print(fact, style="cyan", soft_wrap=True)

    def _show(self, decision: Decision) -> None:
        self._describe(decision.seat)
        self._console.print(decision.prompt, style="bold")
        for number, option in enumerate(decision.options, 1):
            line = Text(f"{number:>3}. {option.label}")
            preview = option.preview
            if preview["text"] not in option.label:
                line.append(f"  [{preview['text']}]", style="dim")
            if preview["warning"]:
                line.append(f"  {preview['warning']}", style="bold red")
            self._console.print(line)
