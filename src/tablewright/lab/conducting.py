"""A run from end to end: its study, its replays, and its files."""

from collections.abc import Callable
from functools import partial

from tablewright.engine.events import Json
from tablewright.games.registry import definition_of
from tablewright.games.setup import content_of
from tablewright.lab import outliers, studies, summing
from tablewright.lab.crew import Crew
from tablewright.lab.findings import CRASHED, pooled
from tablewright.lab.folder import Folder
from tablewright.lab.job import FORMAT, Job, Side
from tablewright.lab.outliers import Outlier, Replay
from tablewright.lab.publishing import publish
from tablewright.lab.running import OnProgress, Runner
from tablewright.lab.studies import Study

CAVEAT = (
    "These are bot results, and bots are not people. They don't confer, learn or get bored, and "
    "they misjudge some cards. Trust differences more than rates, and check both at a real table."
)


def conduct(
    folder: Folder,
    crew: Crew,
    on_progress: OnProgress = lambda done, total: None,
    on_notice: Callable[[str], None] = lambda notice: None,
) -> Json:
    """Goes on from wherever the folder's run was left. Raises Stopped if the crew is told to."""
    if (finished := folder.results()) is not None:
        return finished
    job = folder.job()
    runner = Runner(job, folder, crew, on_progress)
    if runner.is_restarted:
        on_notice("The rules have changed since this run began, so it starts again.")
    try:
        study = _study(runner)
    finally:
        runner.keep()
    picked = study.outliers + outliers.unfinished(study.measured)
    replays = _replays(crew, picked)
    results = _results(job, study)
    results["outliers"] = [
        _outlier(job, at + 1, outlier, replays[at]) for at, outlier in enumerate(picked)
    ]
    publish(folder, results, replays, study.files)
    return results


def _study(runner: Runner) -> Study:
    if runner.job.kind == "tune":
        from tablewright.lab.tuning import tune  # Optuna is an extra

        return tune(runner)
    kinds = {"report": studies.report, "compare": studies.compare, "sweep": studies.sweep}
    return kinds[runner.job.kind](runner)


def _replays(crew: Crew, picked: list[Outlier]) -> list[Replay]:
    lost = [Replay(CRASHED, "The process that played it died")]
    batches = crew.play(partial(outliers.replays, picked), range(len(picked)), lambda _: lost)
    return [replay for _, batch in batches for replay in batch]


def _results(job: Job, study: Study) -> Json:
    definition, names = definition_of(job.game), studies.scenario_names(job)
    measures = definition.measures
    sides, cells, wholes = [], [], []
    for measured in study.measured:
        for at, side in enumerate(measured.stage.sides):
            wholes.append(measured.whole(at))
            sides.append(_side(side) | summing.record(wholes[-1]))
            cells += [
                {"side": side.label, "scenario": cell.scenario, "name": names[cell.scenario]}
                | {"players": cell.players}
                | summing.record(findings)
                for cell, findings in zip(job.cells, measured.of_side(at), strict=True)
            ]
    whole = pooled(wholes)
    manual = (definition.manual_cards(content_of(job.game, side.packs)) for side in job.sides)
    return {
        "format": FORMAT,
        "kind": job.kind,
        "game": job.game,
        "game_name": definition.name,
        "bot": " and the ".join(dict.fromkeys(str(side.player) for side in job.sides)),
        "caveat": CAVEAT,
        "verdict": study.verdict,
        "seed": job.seed,
        "is_party_mixed": bool(job.roster),
        "unsupported": list(dict.fromkeys(name for each in manual for name in each)),
        "words": {
            word: getattr(measures, word)
            for word in ("member", "family", "gauge", "drawn", "stand_in")
        },
        "terms": _side(job.sides[0]),
        "total": summing.record(whole),
        "crashes": summing.shares(whole.crashes),
        "sides": sides,
        "cells": cells,
    } | study.results


def _side(side: Side) -> Json:
    packs = [pack.name for pack in side.packs]
    return {"side": side.label, "bot": str(side.player), "packs": packs, "options": side.options}


def _outlier(job: Job, number: int, outlier: Outlier, replay: Replay) -> Json:
    cell = outlier.stage.cell_of(outlier.number)
    return {
        "number": number,
        "why": outlier.why,
        "side": outlier.stage.sides[outlier.side].label,
        "scenario": cell.scenario,
        "name": studies.scenario_names(job)[cell.scenario],
        "party": list(replay.seats),
        "outcome": replay.outcome,
        "reason": replay.reason,
        "rounds": replay.rounds,
        "replay": f"replays/{number}.json" if replay.save else "",
    }
