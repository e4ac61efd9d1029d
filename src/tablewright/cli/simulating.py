"""`tablewright sim`."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tablewright._native.finder import is_active
from tablewright.engine.result import DRAW, LOSS, WIN
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup, content_of
from tablewright.lab.job import Player
from tablewright.lab.simulation import simulate


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Takes how much is done, and of how much."""
    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as progress:
        bar = progress.add_task("Playing", total=None)
        yield lambda done, total: progress.update(bar, completed=done, total=total)


def report_simulation(
    setup: Setup,
    player: Player,
    games: int,
    seed: int,
    workers: int | None,
    cluster: str,
    as_json: bool,
) -> None:
    with progress_bar() as show:
        tally = simulate(setup, player, games, seed, workers, lambda it: show(it, games), cluster)
    counts = {
        "wins": tally.outcomes[WIN],
        "losses": tally.outcomes[LOSS],
        "draws": tally.outcomes[DRAW],
    }
    unsupported = definition_of(setup.game).manual_cards(content_of(setup.game, setup.packs))
    if as_json:
        asked = {"game": setup.game, "scenario": setup.scenario, "players": setup.players}
        report = asked | {"bot": player.name, "seed": seed, "games": tally.games} | counts
        report |= {
            "reasons": dict(sorted(tally.reasons.items())),
            "rounds": tally.rounds,
            "decisions": tally.decisions,
            "seconds": round(tally.seconds, 6),
            "compiled": is_active(),
            "unsupported": unsupported,
        }
        print(json.dumps(report, indent=2))
        return
    print(f"{setup.rules().title}, party of {setup.players}: {games:,} games by the {player}")
    for name, count in counts.items():
        print(f"  {name.capitalize():<7}{count:>10,}  {count / games:6.1%}")
    print(
        f"  {tally.rounds / games:.1f} rounds a game; "
        f"{tally.decisions:,} decisions in {tally.seconds:.2f} s"
    )
    if unsupported:
        print(f"  Unsupported, since bots can't resolve a manual card: {', '.join(unsupported)}")
