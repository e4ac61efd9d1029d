"""The `tablewright` command. Each command imports what it needs, so that help is instant."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

import typer

from tablewright.cli import games as game_commands
from tablewright.cli import lab
from tablewright.cli.flags import (
    AsJson,
    BotName,
    Cluster,
    Data,
    Decks,
    Game,
    HouseRules,
    Packs,
    Players,
    Rollouts,
    Scenario,
    Seed,
    Workers,
)

app = typer.Typer(
    help="A digital tabletop that referees card-combat games. With no command, it opens the table.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
pack_app = typer.Typer(help="Work with packs of content.", no_args_is_help=True)
app.add_typer(pack_app, name="pack")
app.add_typer(lab.app, name="lab")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from tablewright._native.finder import is_active

        print(f"Tablewright {version('tablewright')} ({'compiled' if is_active() else 'pure'})")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _bare(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version and build.")
    ] = False,
) -> None:
    if context.invoked_subcommand is None:
        serve()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8642,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open a browser.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where friends reach it, if through a proxy.")
    ] = None,
    pack: Annotated[
        list[Path] | None,
        typer.Option(help="A pack to offer, read afresh at each use. May be repeated."),
    ] = None,
) -> None:
    """Run the table, and open it in the browser."""
    from tablewright.cli.serving import serve_table

    serve_table(host, port, data, not no_browser, public_url, pack or [])


@app.command()
def backup(
    to: Annotated[
        Path | None,
        typer.Argument(help="A file or folder. The data folder's backups, unless given."),
    ] = None,
    data: Data = None,
) -> None:
    """Copy all your games, campaigns and decks into one file. The table may be running."""
    from tablewright.cli.keeping import back_up_games

    back_up_games(to, data)


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")], data: Data = None) -> None:
    """Put a backup in the place of your games, which are kept beside the other backups."""
    from tablewright.cli.keeping import restore_games

    restore_games(file, data)


@app.command()
def export(
    table: Annotated[str, typer.Argument(help="Its name, or the id in its address.")],
    to: Annotated[Path | None, typer.Argument(help="A file or folder.")] = None,
    data: Data = None,
) -> None:
    """Write one game or campaign to a file, with all its secrets."""
    from tablewright.cli.keeping import export_game

    export_game(table, to, data)


@app.command()
def replay(
    game: Annotated[str, typer.Argument(metavar="FILE", help="Or a stored game's name or id.")],
    seat: Annotated[int | None, typer.Option(help="Show this seat's secrets too.")] = None,
    step: Annotated[
        bool | None, typer.Option("--step/--all", help="Wait after each turn. Usual in a terminal.")
    ] = None,
    data: Data = None,
) -> None:
    """Step through a game as it was played, or reproduce a fault report."""
    from tablewright.cli.replaying import replay_game

    replay_game(game, seat, step, data)


@app.command()
def play(
    game: Game,
    scenario: Scenario = None,
    players: Players = 2,
    seed: Annotated[int | None, typer.Option(help="Random, unless given.")] = None,
    bot_seat: Annotated[
        list[int] | None, typer.Option(help="A seat for a bot, from 0. May be repeated.")
    ] = None,
    bot: Annotated[str, typer.Option(help="heuristic, or the stronger search.")] = "heuristic",
    pack: Packs = None,
    option: HouseRules = None,
    deck: Decks = None,
    data: Data = None,
) -> None:
    """Play in the terminal."""
    from tablewright.cli.arguments import setup_from
    from tablewright.cli.playing import play_in_terminal

    setup = setup_from(game, scenario, players, option, pack, deck, data)
    play_in_terminal(setup, seed, bot_seat or [], bot)


@app.command("list")
def list_content(game: Game, pack: Packs = None, as_json: AsJson = False) -> None:
    """List a game's scenarios, cards and other content."""
    from tablewright.cli.listing import list_game

    list_game(game, pack or [], as_json)


@app.command()
def sim(
    game: Game,
    scenario: Scenario = None,
    players: Players = 2,
    bot: BotName = "heuristic",
    rollouts: Rollouts = None,
    think: Annotated[
        float,
        typer.Option(
            min=0, max=60, metavar="SECONDS", help="A time budget instead. Not repeatable."
        ),
    ] = 0,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many to play.")] = 1000,
    seed: Seed = 1,
    workers: Workers = None,
    cluster: Cluster = "",
    pack: Packs = None,
    option: HouseRules = None,
    deck: Decks = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games, and report how they went."""
    from tablewright.cli.arguments import setup_from
    from tablewright.cli.simulating import report_simulation
    from tablewright.lab.players import player_of

    setup = setup_from(game, scenario, players, option, pack, deck, data)
    player = player_of(game, bot, rollouts, think)
    report_simulation(setup, player, games, seed, workers, cluster, as_json)


@app.command("print")
def print_cards(
    what: Annotated[str, typer.Argument(metavar="GAME|PACK", help="A game's id or a pack's path.")],
    pack: Packs = None,
    deck: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="A saved or ready-made deck, a list, or a class."),
    ] = None,
    only: Annotated[
        str | None, typer.Option(metavar="KIND|CLASS", help="One kind, class or colour.")
    ] = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)] = "a4",
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="Black on white.")] = False,
    data: Data = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A new .pdf or .html file, or a folder."),
    ] = None,
) -> None:
    """Make sheets of cards to print and cut out: 63 by 88 mm, nine to the page."""
    from tablewright.cli.printing import job_from, write_sheets
    from tablewright.web.printing.sheets import laid_out

    job = job_from(what, pack or [], deck, data)
    write_sheets(laid_out(job.narrowed(only) if only else job, paper, ink_saving), output)


@pack_app.command()
def new(game: Game, folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write a small pack that works, with an example of each kind of content."""
    from tablewright.cli.listing import write_new_pack

    write_new_pack(game, folder)


@pack_app.command()
def check(
    path: Annotated[Path, typer.Argument(help="A pack's folder or zip, or a lone sheet.")],
    game: Annotated[str | None, typer.Option(help="Needed if the pack doesn't say.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check a pack, and print its cards as the table reads them."""
    from tablewright.cli.listing import check_pack

    check_pack(path, game, as_json)


@app.command()
def accelerate() -> None:
    """Compile the rules once, for faster simulations. Needs a C compiler."""
    from tablewright._native.build import build
    from tablewright._native.finder import build_folder

    if build_folder().is_dir():
        print(f"Already compiled, in {build_folder()}")
        return
    print("Compiling the engine, the rules and the bots. This can take a few minutes.", flush=True)
    print(f"Compiled into {build()}")


for _module in pkgutil.iter_modules(game_commands.__path__):
    import_module(f"{game_commands.__name__}.{_module.name}").register(app)


def main() -> None:
    from tablewright.engine.errors import TablewrightError

    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        app(prog_name="tablewright")
    except TablewrightError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        if error.filename is None:
            raise
        # Even asking whether a path exists fails if it is too long, or in a forbidden folder.
        print(f"Error: Can't use {error.filename}: {error.strerror}.", file=sys.stderr)
        sys.exit(2)
