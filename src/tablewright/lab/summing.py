"""Findings as the rows of the results."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.engine.result import DRAW, LOSS, WIN
from tablewright.lab.findings import CRASHED, CUT_OFF, GAUGE_UNIT, Findings
from tablewright.lab.statistics import difference_interval, excludes_zero, rate_interval

_DIGITS = 4


def rate(wins: int, games: int) -> Json:
    low, high = rate_interval(wins, games)
    shares = {"win_rate": wins / games, "low": low, "high": high}
    return {"games": games, "wins": wins} | _rounded(shares)


def record(findings: Findings) -> Json:
    """Every game counts toward the rate, however it ended."""
    outcomes = findings.outcomes
    lengths = findings.lengths_won + findings.lengths_not_won
    rounds = sum(length * games for length, games in lengths.items()) / (lengths.total() or 1)
    return rate(outcomes[WIN], outcomes.total()) | endings(outcomes) | {"rounds": round(rounds, 2)}


def endings(outcomes: Counter[str]) -> Json:
    named = {"losses": LOSS, "draws": DRAW, CUT_OFF: CUT_OFF, CRASHED: CRASHED}
    return {name: outcomes[outcome] for name, outcome in named.items()}


def difference(gained: int, lost: int, pairs: int, comparisons: int = 1) -> Json:
    """It `is_clear` if it would be even among so many comparisons."""
    low, high = difference_interval(gained, lost, pairs)
    is_clear = excludes_zero(difference_interval(gained, lost, pairs, comparisons))
    shares = {"difference": (gained - lost) / pairs, "low": low, "high": high}
    counts = {"pairs": pairs, "gained": gained, "lost": lost}
    return counts | _rounded(shares) | {"is_clear": is_clear}


def by_character(findings: Findings) -> list[Json]:
    return _by_name(findings, findings.members, findings.members_won)


def by_family(findings: Findings) -> list[Json]:
    return _by_name(findings, findings.families, findings.families_won)


def _by_name(findings: Findings, games: Counter[str], wins: Counter[str]) -> list[Json]:
    """The best first."""
    mean = findings.outcomes[WIN] / findings.outcomes.total()
    rows = [
        {"name": name}
        | rate(wins[name], count)
        | _rounded({"from_mean": wins[name] / count - mean})
        for name, count in games.items()
    ]
    return sorted(rows, key=lambda row: (-row["win_rate"], row["name"]))


def shares(counts: Counter[str]) -> list[Json]:
    """The commonest first."""
    return [
        {"name": name, "games": games} | _rounded({"share": games / counts.total()})
        for name, games in sorted(counts.items(), key=lambda each: (-each[1], each[0]))
    ]


def by_round(findings: Findings) -> list[Json]:
    """The games that ended in each round, and the gauge of those that began it."""
    last = max(findings.lengths_won | findings.lengths_not_won, default=0)

    def gauge(sums: Counter[int], readings: Counter[int], round: int) -> float | None:
        return _mean(sums[round] / GAUGE_UNIT, readings[round])

    return [
        {
            "round": round,
            "ended_won": findings.lengths_won[round],
            "ended_not_won": findings.lengths_not_won[round],
            "playing_won": findings.readings_won[round],
            "playing_not_won": findings.readings_not_won[round],
            "gauge_won": gauge(findings.gauge_won, findings.readings_won, round),
            "gauge_not_won": gauge(findings.gauge_not_won, findings.readings_not_won, round),
        }
        for round in range(1, last + 1)
    ]


def by_card(findings: Findings) -> list[Json]:
    """Those that help most first, and those never swapped out last."""
    rows = []
    for id, games in findings.taken.items():
        row = {"id": id, "name": findings.card_names[id], "games": games}
        row |= {"drawn": _mean(findings.draws[id], games)}
        row |= {"played": _mean(findings.plays[id], games)}
        if pairs := findings.swapped[id]:
            helped, hindered = findings.helped[id], findings.hindered[id]
            row |= difference(helped, hindered, pairs, len(findings.swapped))
        rows.append(row)
    return sorted(rows, key=lambda row: (-row.get("difference", -2), row["id"]))


def _mean(total: float, count: int) -> float | None:
    return round(total / count, 2) if count else None


def _rounded(shares: dict[str, float]) -> Json:
    return {name: round(share, _DIGITS) for name, share in shares.items()}
