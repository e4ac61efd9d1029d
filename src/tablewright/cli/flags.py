"""The arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Game = Annotated[str, typer.Argument(metavar="GAME", help="The game's id.", show_default=False)]
Scenario = Annotated[str | None, typer.Option(metavar="ID", help="The starter, unless given.")]
Players = Annotated[int, typer.Option(help="Characters in the party.")]
Packs = Annotated[
    list[Path] | None,
    typer.Option("--pack", help="A folder, zip or sheet to add. May be repeated."),
]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="A house rule. May be repeated."),
]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Your user data folder, unless given.")
]
Decks = Annotated[
    list[str] | None,
    typer.Option("--deck", help="A deck's name, or a list's file. Repeat it for each seat."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
BotName = Annotated[str, typer.Option(help="heuristic, random or search.")]
Rollouts = Annotated[
    int | None,
    typer.Option(help="The search bot's budget for a decision. Each game has a usual one."),
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Workers = Annotated[
    int | None, typer.Option(min=1, max=256, help="Processes. All cores for a long run.")
]
Cluster = Annotated[
    str, typer.Option(metavar="ADDRESS", help="A Dask scheduler to play on.", show_default=False)
]
