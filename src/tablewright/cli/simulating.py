"""`tablewright sim`."""

import json

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tablewright._native.finder import is_active
from tablewright.engine.result import DRAW, LOSS, WIN
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup, content_of
from tablewright.lab.simulation import simulate


def report_simulation(
    setup: Setup, bot: str, games: int, seed: int, workers: int | None, as_json: bool
) -> None:
    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as progress:
        bar = progress.add_task("Playing", total=games)
        tally = simulate(
            setup, bot, games, seed, workers, lambda done: progress.update(bar, completed=done)
        )
    counts = {
        "wins": tally.outcomes[WIN],
        "losses": tally.outcomes[LOSS],
        "draws": tally.outcomes[DRAW],
    }
    unsupported = definition_of(setup.game).manual_cards(content_of(setup.game, setup.packs))
    if as_json:
        asked = {"game": setup.game, "scenario": setup.scenario, "players": setup.players}
        report = asked | {"bot": bot, "seed": seed, "games": tally.games} | counts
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
    print(f"{setup.rules().title}, party of {setup.players}: {games:,} games by the {bot} bot")
    for name, count in counts.items():
        print(f"  {name.capitalize():<7}{count:>10,}  {count / games:6.1%}")
    print(
        f"  {tally.rounds / games:.1f} rounds a game; "
        f"{tally.decisions:,} decisions in {tally.seconds:.2f} s"
    )
    if unsupported:
        print(f"  Unsupported, since bots can't resolve a manual card: {', '.join(unsupported)}")
