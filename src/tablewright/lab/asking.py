"""From what a designer asks to a job that can be played, or to a clear refusal."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from math import ceil
from typing import Any

from pydantic import ValidationError

from tablewright.engine.errors import TablewrightError
from tablewright.games.definition import SetupError
from tablewright.games.registry import definition_of
from tablewright.games.setup import checked_seed, content_of, prepare_from
from tablewright.lab.job import Cell, Job, Kind, LabError, Side, Value
from tablewright.lab.knobs import label_of, read_knob, turned
from tablewright.packs.problems import faults, quoted, unknown
from tablewright.packs.text import slug

ALL = "all"
MAX_SWEPT = 50
_FEWEST_GAMES = 30
_SHARE_OF_USUAL_GAMES = {"report": 1, "compare": 1, "sweep": 1 / 4, "tune": 1 / 8}
_COST_OF_SEARCH = 50


@dataclass(frozen=True)
class Request:
    """Unless told, a report covers every cell, and the others only the starter with two."""

    kind: Kind
    game: str
    sides: Sequence[Side]
    scenarios: Sequence[str] = ()
    players: Sequence[str] = ()
    games: int | None = None
    seed: int = 1
    is_usual_party: bool = False
    swaps: int = 0
    cards: Sequence[str] = ()
    vary: Sequence[str] = ()
    target: str = "50%"
    trials: int = 1


def job_for(request: Request) -> Job:
    game = request.game
    knobs = [read_knob(text) for text in request.vary]
    _check_knobs(request.kind, [knob.name for knob in knobs], [len(it.values) for it in knobs])
    cells = _cells(request)
    try:
        job = Job(
            kind=request.kind,
            game=game,
            cells=cells,
            sides=list(request.sides),
            games=_usual_games(request, len(cells)) if request.games is None else request.games,
            seed=checked_seed(request.seed),
            roster=_roster(request, [knob.name for knob in knobs]),
            swaps=request.swaps,
            cards=_cards(request),
            knobs=knobs,
            target=_rate(request.target),
            trials=request.trials,
        )
    except ValidationError as error:
        raise LabError("\n".join(f"{name}: {why}" for name, why in faults(error))) from error
    for knob in knobs:
        for value in knob.values if job.kind == "sweep" else (knob.values[0], knob.values[-1]):
            side_with(job, {knob.name: value})
    return job


def side_with(job: Job, values: dict[str, Value]) -> Side:
    """Raises LabError if a cell can't be played with them."""
    side = turned(job.game, job.sides[0], values)
    try:
        for cell in job.cells:
            _check(job.game, side, cell)
    except TablewrightError as error:
        raise LabError(f"with {label_of(values)}: {error}") from error
    return side


def _rate(text: str) -> float:
    """From "60%", "60" or "0.6"."""
    with suppress(ValueError):
        number = float(text.strip().removesuffix("%").replace(",", "."))
        rate = number / 100 if "%" in text or number > 1 else number
        if 0 <= rate <= 1:
            return rate
    raise LabError(f"the target is a win rate, such as 60%, not {quoted(text)}")


def _check_knobs(kind: Kind, names: list[str], lengths: list[int]) -> None:
    if kind == "sweep" and len(names) != 1:
        raise LabError("a sweep varies one thing; to vary several, tune them")
    if kind == "sweep" and lengths[0] > MAX_SWEPT:
        raise LabError(f"a sweep tries at most {MAX_SWEPT} values; give a step, as 10..200:10")
    if kind == "tune" and not names:
        raise LabError("tuning needs something to vary")
    if kind == "tune" and find_spec("optuna") is None:
        raise LabError("Tuning needs Optuna: install Tablewright with its 'tune' extra.")
    if len(set(names)) < len(names):
        raise LabError(f"{max(names, key=names.count)} is varied twice")


def _check(game: str, side: Side, cell: Cell) -> None:
    prepare_from(side.packs, game, cell.scenario, cell.players, side.options).rules()


def _cells(request: Request) -> list[Cell]:
    """Of all the party sizes, those that the options and decks don't fit are left out."""
    sizes = _words(request.players) or ([ALL] if request.kind == "report" else ["2"])
    allowed = [str(size) for size in definition_of(request.game).players]
    for size in set(sizes) - {ALL, *allowed}:
        raise LabError(f"a party is of {allowed[0]} to {allowed[-1]}, or all, not {quoted(size)}")
    cells, refusals = [], []
    for scenario in _scenarios(request):
        for size in (each for each in allowed if each in sizes or ALL in sizes):
            cell = Cell(scenario=scenario, players=int(size))
            try:
                for side in request.sides:
                    _check(request.game, side, cell)
                cells.append(cell)
            except SetupError as error:
                if size in sizes:
                    raise
                refusals.append(error)
    if not cells:
        raise refusals[-1]
    return cells


def _scenarios(request: Request) -> list[str]:
    listed = [_listed(request.game, side, "scenarios") for side in request.sides]
    shared = [id for id in listed[0] if all(id in each for each in listed)]
    if not shared:
        raise LabError("the packs have no scenario in common" if listed[0] else "no scenario")
    named = [name for name in request.scenarios if name.strip()]
    if ALL in map(slug, named) and ALL not in shared:
        return shared
    for name in named:
        if slug(name) not in shared:
            raise LabError(unknown("scenario", name, shared))
    usual = shared if request.kind == "report" else shared[:1]
    return list(dict.fromkeys(map(slug, named))) or usual


def _cards(request: Request) -> list[str]:
    known = _listed(request.game, request.sides[0], "cards")
    for name in request.cards:
        if slug(name) not in known:
            raise LabError(unknown("card", name, known))
    return sorted({slug(name) for name in request.cards})


def _roster(request: Request, varied: list[str]) -> list[str]:
    """The characters that every side has. None, if the party is chosen."""
    measures = definition_of(request.game).measures
    given = [name for side in request.sides for name, value in side.options.items() if value]
    if request.is_usual_party or set(measures.party_options) & {*given, *varied}:
        return []
    rosters = [measures.roster(_content(request.game, side)) for side in request.sides]
    return [id for id in rosters[0] if all(id in each for each in rosters)]


def _usual_games(request: Request, cells: int) -> int:
    """Enough to be of use, and few enough for a few minutes."""
    games = definition_of(request.game).measures.usual_games * _SHARE_OF_USUAL_GAMES[request.kind]
    if any(side.player.name == "search" for side in request.sides):
        games /= _COST_OF_SEARCH
    return max(_FEWEST_GAMES, 10 * ceil(games / cells / 10))


def _words(given: Sequence[str]) -> list[str]:
    return [word for each in given for word in each.lower().replace(",", " ").split()]


def _content(game: str, side: Side) -> Any:
    return content_of(game, side.packs)


def _listed(game: str, side: Side, kind: str) -> list[str]:
    return [it["id"] for it in definition_of(game).catalogue(_content(game, side)).get(kind, [])]
