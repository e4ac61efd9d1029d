"""The four questions: each plays its stages, and says what they show."""

from dataclasses import dataclass, field

from tablewright.engine.events import Json
from tablewright.games.registry import definition_of
from tablewright.games.setup import content_of
from tablewright.lab import outliers, summing
from tablewright.lab.asking import side_with
from tablewright.lab.findings import Findings, pooled
from tablewright.lab.job import Job
from tablewright.lab.outliers import Outlier
from tablewright.lab.running import Measured, Runner
from tablewright.lab.stage import Stage


@dataclass
class Study:
    """`results` are what this kind of study adds to those of every kind."""

    verdict: str
    measured: list[Measured]
    results: Json
    outliers: list[Outlier] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)


def scenario_names(job: Job) -> dict[str, str]:
    listed = definition_of(job.game).catalogue(content_of(job.game, job.sides[0].packs))
    return {each["id"]: each["name"] for each in listed["scenarios"]}


def in_words(row: Json) -> str:
    return f"{row['win_rate']:.1%} (95% interval {row['low']:.1%} to {row['high']:.1%})"


def report(runner: Runner) -> Study:
    job, measured = runner.job, _only_stage(runner)
    whole, names = measured.whole(), scenario_names(job)
    by_scenario: dict[str, list[Findings]] = {}
    by_size: dict[int, list[Findings]] = {}
    for cell, findings in zip(job.cells, measured.of_side(), strict=True):
        by_scenario.setdefault(cell.scenario, []).append(findings)
        by_size.setdefault(cell.players, []).append(findings)
    sizes = {size: pooled(by_size[size]) for size in sorted(by_size)}
    results: Json = {
        "scenarios": [
            {"scenario": id, "name": names[id]} | summing.record(pooled(parts))
            for id, parts in by_scenario.items()
        ],
        "party_sizes": [{"players": size} | summing.record(it) for size, it in sizes.items()],
        "characters": summing.by_character(whole),
        "characters_by_size": [
            {"players": size} | row
            for size, it in sizes.items()
            for row in summing.by_character(it)
        ],
        "families": summing.by_family(whole),
        "rounds": summing.by_round(whole),
        "causes": summing.shares(whole.causes),
        "cards": summing.by_card(whole),
        "swapped": {"games": whole.swapped_outcomes.total()}
        | summing.endings(whole.swapped_outcomes),
    }
    verdict = f"The party wins {in_words(summing.record(whole))}."
    return Study(verdict, [measured], results, outliers.of_report(measured, results))


def compare(runner: Runner) -> Study:
    job, measured = runner.job, _only_stage(runner)
    names = scenario_names(job)
    overall = _difference(measured.whole(1), 1)
    differences = [
        {"scenario": cell.scenario, "name": names[cell.scenario], "players": cell.players}
        | _difference(findings, len(job.cells))
        for cell, findings in zip(job.cells, measured.of_side(1), strict=True)
    ]
    results = {"difference": overall, "differences": differences}
    return Study(_verdict_on(overall), [measured], results, outliers.of_comparison(measured))


def sweep(runner: Runner) -> Study:
    job = runner.job
    (knob,) = job.knobs
    runner.expected = len(knob.values) * job.games * len(job.cells)
    sides = [side_with(job, {knob.name: value}) for value in knob.values]
    measured = [runner.measure(side.label, Stage(job, [side], job.games)) for side in sides]
    rows: list[Json] = [
        {"value": value} | summing.record(each.whole())
        for value, each in zip(knob.values, measured, strict=True)
    ]
    worst, best = (pick(rows, key=lambda row: row["win_rate"]) for pick in (min, max))
    verdict = (
        f"The party wins from {worst['win_rate']:.1%}, with {knob.name} at {worst['value']}, "
        f"to {best['win_rate']:.1%}, at {best['value']}."
    )
    if all(row | {"value": 0} == rows[0] | {"value": 0} for row in rows):
        verdict = (
            f"{knob.name} made no difference. It may be unused, or overridden, in these games."
        )
    elif worst["high"] >= best["low"]:
        verdict = f"Too close to call: the intervals all overlap. {verdict}"
    return Study(verdict, measured, {"varied": [knob.name], "values": rows})


def _only_stage(runner: Runner) -> Measured:
    stage = Stage(runner.job, runner.job.sides, runner.job.games)
    runner.expected = stage.length
    return runner.measure(runner.job.kind, stage)


def _difference(findings: Findings, comparisons: int) -> Json:
    changes, pairs = findings.against_first, findings.outcomes.total()
    return summing.difference(changes["gained"], changes["lost"], pairs, comparisons)


def _verdict_on(it: Json) -> str:
    change, low, high = (100 * it[key] for key in ("difference", "low", "high"))
    if not it["is_clear"]:
        return (
            f"Too close to call: B's win rate is {change:+.1f} points from A's "
            f"(95% interval {low:+.1f} to {high:+.1f})."
        )
    least, most = sorted((abs(low), abs(high)))
    return (
        f"B wins {'more' if change > 0 else 'less'} often than A, by {abs(change):.1f} points "
        f"(95% interval {least:.1f} to {most:.1f})."
    )
