"""`tablewright lab`: its commands and their flags."""

from pathlib import Path
from typing import Annotated

import typer

from tablewright.cli.flags import (
    AsJson,
    BotName,
    Cluster,
    Data,
    Decks,
    Game,
    HouseRules,
    Packs,
    Rollouts,
    Seed,
    Workers,
)

app = typer.Typer(help="Measure balance by having bots play.", no_args_is_help=True)

Scenarios = Annotated[
    list[str] | None, typer.Option("--scenario", metavar="ID|all", help="May be repeated.")
]
Sizes = Annotated[
    list[str] | None, typer.Option("--players", metavar="N|all", help="May be repeated.")
]
Games = Annotated[
    int | None,
    typer.Option(help="For each scenario and party size. A few minutes' worth, unless given."),
]
UsualParty = Annotated[
    bool, typer.Option("--usual-party", help="Seat the first ready-made characters, not a mix.")
]
Out = Annotated[
    Path | None, typer.Option("--out", "-o", metavar="DIR", help="A new folder, unless given.")
]
Vary = Annotated[
    list[str],
    typer.Option(
        metavar="NAME=VALUES",
        help="A name that `lab numbers` lists; then 8..12, 8..16:2 or 8,10,15.",
    ),
]
SidePacks = Annotated[list[Path] | None, typer.Option(help="A pack that only this side adds.")]
SideOptions = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="This side's own house rule.")
]
SideDecks = Annotated[list[str] | None, typer.Option(help="This side's deck, for each seat.")]
SideBot = Annotated[str | None, typer.Option(help="This side's own bot.")]


@app.command()
def report(
    game: Game,
    scenario: Scenarios = None,
    players: Sizes = None,
    games: Games = None,
    swaps: Annotated[
        int, typer.Option(help="Times to play each game again, with one card swapped out.")
    ] = 2,
    card: Annotated[
        list[str] | None, typer.Option(help="Swap out only this card. May be repeated.")
    ] = None,
    usual_party: UsualParty = False,
    bot: BotName = "heuristic",
    rollouts: Rollouts = None,
    seed: Seed = 1,
    pack: Packs = None,
    option: HouseRules = None,
    deck: Decks = None,
    data: Data = None,
    workers: Workers = None,
    cluster: Cluster = "",
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Win rates, lengths, defeats and cards, in every scenario and party size unless given."""
    from tablewright.cli.experimenting import Request, side_from, start

    sides = [side_from(game, "", bot, rollouts, option, pack, deck, data)]
    scope = (scenario or [], players or [], games, seed, usual_party)
    request = Request("report", game, sides, *scope, swaps=swaps, cards=card or [])
    start(request, out, workers, cluster, as_json)


@app.command()
def compare(
    game: Game,
    a_pack: SidePacks = None,
    b_pack: SidePacks = None,
    a_option: SideOptions = None,
    b_option: SideOptions = None,
    a_deck: SideDecks = None,
    b_deck: SideDecks = None,
    a_bot: SideBot = None,
    b_bot: SideBot = None,
    scenario: Scenarios = None,
    players: Sizes = None,
    games: Games = None,
    usual_party: UsualParty = False,
    bot: BotName = "heuristic",
    rollouts: Rollouts = None,
    seed: Seed = 1,
    pack: Packs = None,
    option: HouseRules = None,
    deck: Decks = None,
    data: Data = None,
    workers: Workers = None,
    cluster: Cluster = "",
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Sides A and B on the same seeds. Flags without a letter go for both."""
    from tablewright.cli.experimenting import Request, side_from, start

    sides = [
        side_from(
            game,
            label,
            own_bot or bot,
            rollouts,
            (option or []) + (own_options or []),
            (pack or []) + (own_packs or []),
            own_decks or deck,
            data,
        )
        for label, own_bot, own_options, own_packs, own_decks in (
            ("A", a_bot, a_option, a_pack, a_deck),
            ("B", b_bot, b_option, b_pack, b_deck),
        )
    ]
    scope = (scenario or [], players or [], games, seed, usual_party)
    start(Request("compare", game, sides, *scope), out, workers, cluster, as_json)


@app.command()
def sweep(
    game: Game,
    vary: Vary,
    scenario: Scenarios = None,
    players: Sizes = None,
    games: Games = None,
    usual_party: UsualParty = False,
    bot: BotName = "heuristic",
    rollouts: Rollouts = None,
    seed: Seed = 1,
    pack: Packs = None,
    option: HouseRules = None,
    deck: Decks = None,
    data: Data = None,
    workers: Workers = None,
    cluster: Cluster = "",
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """The win rate at each value of an option, or of a number in a pack."""
    from tablewright.cli.experimenting import Request, side_from, start

    sides = [side_from(game, "", bot, rollouts, option, pack, deck, data)]
    scope = (scenario or [], players or [], games, seed, usual_party)
    start(Request("sweep", game, sides, *scope, vary=vary), out, workers, cluster, as_json)


@app.command()
def tune(
    game: Game,
    vary: Vary,
    target: Annotated[str, typer.Option(metavar="RATE", help="The win rate: 60% or 0.6.")],
    trials: Annotated[int, typer.Option(help="Sets of values to try.")] = 30,
    scenario: Scenarios = None,
    players: Sizes = None,
    games: Games = None,
    usual_party: UsualParty = False,
    bot: BotName = "heuristic",
    rollouts: Rollouts = None,
    seed: Seed = 1,
    pack: Packs = None,
    option: HouseRules = None,
    deck: Decks = None,
    data: Data = None,
    workers: Workers = None,
    cluster: Cluster = "",
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Search the values of several --vary for a target win rate. Needs the 'tune' extra."""
    from tablewright.cli.experimenting import Request, side_from, start

    sides = [side_from(game, "", bot, rollouts, option, pack, deck, data)]
    scope = (scenario or [], players or [], games, seed, usual_party)
    request = Request("tune", game, sides, *scope, vary=vary, target=target, trials=trials)
    start(request, out, workers, cluster, as_json)


@app.command()
def resume(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The run's folder.")],
    workers: Workers = None,
    cluster: Cluster = "",
    as_json: AsJson = False,
) -> None:
    """Go on with a run that was interrupted."""
    from tablewright.cli.experimenting import carry_on

    carry_on(folder, workers, cluster, as_json)


@app.command()
def numbers(
    game: Game,
    words: Annotated[list[str] | None, typer.Argument(help="Only those with these.")] = None,
    pack: Packs = None,
) -> None:
    """List what --vary can name."""
    from tablewright.cli.experimenting import list_knobs

    list_knobs(game, words or [], pack)
