"""Running the lab from the command line."""

import json
import shlex
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Event

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tablewright._processes import cores
from tablewright.cli.arguments import terms_from
from tablewright.cli.simulating import progress_bar
from tablewright.engine.events import Json
from tablewright.lab.asking import Request, job_for
from tablewright.lab.conducting import conduct
from tablewright.lab.crew import Stopped, hired
from tablewright.lab.folder import PAGE, Folder
from tablewright.lab.job import LabError, Side
from tablewright.lab.knobs import knobs_of
from tablewright.lab.players import player_of
from tablewright.lab.studies import in_words
from tablewright.packs.text import slug

__all__ = ["Request", "carry_on", "list_knobs", "side_from", "start"]

_INTERRUPTED = 130


def side_from(
    game: str,
    label: str,
    bot: str,
    rollouts: int | None,
    options: list[str] | None,
    packs: list[Path] | None,
    decks: list[str] | None,
    data: Path | None,
) -> Side:
    stack, values = terms_from(game, options, packs, decks, data)
    return Side(label=label, packs=stack, options=values, player=player_of(game, bot, rollouts))


def start(
    request: Request, out: Path | None, workers: int | None, cluster: str, as_json: bool
) -> None:
    job = job_for(request)
    names = (Path(f"lab-{job.game}-{job.kind}-{number}") for number in count(1))
    path = out or next(name for name in names if not name.exists())
    Folder(path).begin(job)
    carry_on(path, workers, cluster, as_json)


def carry_on(path: Path, workers: int | None, cluster: str, as_json: bool) -> None:
    folder = Folder(path)
    folder.job()  # before any worker is started
    how = f"To go on: tablewright lab resume {shlex.quote(str(path))}"
    processes = 0 if workers == 1 else workers or cores()
    try:
        with (
            _interruptible() as stop,
            hired(processes, cluster, stop) as crew,
            progress_bar() as show,
        ):
            results = conduct(folder, crew, show, lambda it: print(it, file=sys.stderr))
    except Stopped:
        print(f"Stopped. {how}", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    except LabError as error:
        if not cluster:
            raise
        raise LabError(f"{error}\n{how}") from error
    if as_json:
        print(json.dumps(results, indent=2))
    else:
        _print_summary(results)
    print(f"The whole report: {path / PAGE}", file=sys.stderr if as_json else sys.stdout)


def list_knobs(game: str, words: list[str], packs: list[Path] | None) -> None:
    stack, _ = terms_from(game, None, packs, None, None)
    for name, now in knobs_of(game, stack).items():
        if all(slug(word) in slug(name) for word in words):
            print(f"{name}  {now}")


@contextmanager
def _interruptible() -> Iterator[Event]:
    """Ctrl+C only asks, so that it can't fall between counting a batch and noting that."""
    stop, signals = Event(), (signal.SIGINT, signal.SIGTERM)

    def ask_to_stop(number: int, frame: object) -> None:
        stop.set()
        signal.signal(number, signal.SIG_DFL)  # a second one is final

    before = [signal.signal(each, ask_to_stop) for each in signals]
    try:
        yield stop
    finally:
        for each, handler in zip(signals, before, strict=True):
            signal.signal(each, handler)


def _print_summary(results: Json) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    total = results["total"]
    console.print(f"{results['game_name']}: {total['games']:,} games by the {results['bot']}")
    if results["kind"] == "report":
        _print_grid(console, results)
        for group in ("characters", "families"):
            if results[group]:
                console.print(
                    ", ".join(f"{it['name']} {it['win_rate']:.0%}" for it in results[group])
                )
    elif results["kind"] != "tune":
        for side in results["sides"]:
            console.print(f"  {side['side']}: {in_words(side)}")
    console.print(results["verdict"], style="bold")
    console.print(
        f"Cut off by the round limit: {total['cut_off']:,}. Crashed: {total['crashed']:,}."
    )
    if results["unsupported"]:
        names = ", ".join(results["unsupported"])
        console.print(f"Unsupported, since bots can't resolve a manual card: {names}")
    console.print(results["caveat"], style="dim")


def _print_grid(console: Console, results: Json) -> None:
    sizes = [row["players"] for row in results["party_sizes"]]
    rates = {(it["scenario"], it["players"]): f"{it['win_rate']:.0%}" for it in results["cells"]}
    table = Table(
        "Won, by party size", *[Column(str(it), justify="right") for it in sizes], box=None
    )
    for row in results["scenarios"]:
        table.add_row(Text(row["name"]), *[rates.get((row["scenario"], it), "") for it in sizes])
    console.print(table)
    reach = max(it["high"] - it["low"] for it in results["cells"]) / 2
    games = results["cells"][0]["games"]
    console.print(f"Each is of {games:,} games, so within about {100 * reach:.0f} points.")
