from tablewright.games.registry import definition_of
from tablewright.games.setup import catalogue_of, stack_packs
from tablewright.lab.asking import Request, job_for
from tablewright.lab.job import Side
from tablewright.lab.players import player_of
from tablewright.packs.pack import Pack


def pack(**files):
    """Takes files as keywords: cards_csv="..." is cards.csv."""
    named = tuple((".".join(name.rsplit("_", 1)), text) for name, text in files.items())
    return Pack("Ideas", "", False, named)


def side(game="rite", *packs, label="", bot="heuristic", rollouts=None, **options):
    player = player_of(game, bot, rollouts)
    return Side(label=label, packs=stack_packs(game, packs), options=options, player=player)


def job_of(kind, game="rite", *sides, **more):
    """On the starter, by the smallest party, unless told."""
    starter = catalogue_of(game)["scenarios"][0]["id"]
    usual = {"scenarios": [starter], "players": [str(definition_of(game).players[0])], "games": 10}
    return job_for(Request(kind, game, sides or [side(game)], **usual | more))
