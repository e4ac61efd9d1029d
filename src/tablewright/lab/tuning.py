"""Tuning several knobs toward a target win rate, with Optuna."""

from math import sqrt
from typing import Any

import optuna

from tablewright.engine.events import Json
from tablewright.engine.result import WIN
from tablewright.games.registry import definition_of
from tablewright.lab import summing
from tablewright.lab.asking import side_with
from tablewright.lab.folder import TUNED
from tablewright.lab.job import Job, Knob, LabError, Value
from tablewright.lab.knobs import changed_entries, label_of
from tablewright.lab.running import Measured, Runner
from tablewright.lab.stage import Stage
from tablewright.lab.studies import Study, in_words
from tablewright.packs.exporting import files_of

_CHECK = 4  # times a trial's games


def tune(runner: Runner) -> Study:
    """The best of many trials flatters itself, so it is measured again on seeds of its own."""
    job = runner.job
    runner.expected = (job.trials + _CHECK) * job.games * len(job.cells)
    trials, measured = _search(runner)
    played = [each for each in trials if "miss" in each]
    if not played:
        raise LabError(f"No trial could be played: {trials[0]['refused']}")
    values = min(played, key=lambda each: each["miss"])["values"]
    side = side_with(job, values).model_copy(update={"label": "The best, on new seeds"})
    checked = runner.measure("check", Stage(job, [side], _CHECK * job.games, job.games))
    best = {"values": values} | summing.record(checked.whole())
    is_met = best["low"] <= job.target <= best["high"]
    verdict = (
        f"With {label_of(values)}, the party wins {in_words(best)} on new seeds, which "
        f"{'fits' if is_met else 'misses'} the target of {job.target:.0%}."
    )
    results = {"varied": [knob.name for knob in job.knobs], "target": job.target}
    results |= {"trials": trials, "best": best | {"fits_target": is_met}}
    return Study(verdict, [*measured, checked], results, files=_tuned_pack(job, values))


def _search(runner: Runner) -> tuple[list[Json], list[Measured]]:
    """Seeded, and one trial at a time, so that a resumed run asks for the same trials again."""
    job = runner.job
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=job.seed % 2**32))
    trials: list[Json] = []
    measured: dict[str, Measured] = {}
    for number in range(1, job.trials + 1):
        trial = study.ask()
        values = {knob.name: _suggest(trial, knob) for knob in job.knobs}
        row: Json = {"trial": number, "values": values}
        try:
            side = side_with(job, values)
        except LabError as error:
            runner.pass_over(job.games * len(job.cells))
            row["refused"] = str(error)
        else:
            measured[side.label] = runner.measure(side.label, Stage(job, [side], job.games))
            row |= summing.record(measured[side.label].whole())
            row["miss"] = round(_miss(measured[side.label], job.target), 4)
        study.tell(trial, row.get("miss", 1.0))
        trials.append(row)
    return trials, list(measured.values())


def _suggest(trial: Any, knob: Knob) -> Value:
    """Numbers go by their rank, so that neighbours are known to be alike."""
    numbers = sorted(each for each in knob.values if isinstance(each, int))
    if len(numbers) == len(knob.values):
        return numbers[int(trial.suggest_int(knob.name, 0, len(numbers) - 1))]
    value: Value = trial.suggest_categorical(knob.name, knob.values)
    return value


def _miss(measured: Measured, target: float) -> float:
    """The root mean square over the cells, so that an easy one can't make up for a hard one."""
    rates = [each.outcomes[WIN] / each.outcomes.total() for each in measured.of_side()]
    return sqrt(sum((rate - target) ** 2 for rate in rates) / len(rates))


def _tuned_pack(job: Job, values: dict[str, Value]) -> dict[str, bytes]:
    pack = changed_entries(job.game, job.sides[0], values)
    files = files_of(pack, definition_of(job.game).kinds) if pack else {}
    return {f"{TUNED}/{name}": data for name, data in files.items()}
