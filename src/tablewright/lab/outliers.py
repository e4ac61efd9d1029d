"""The games worth a look, and playing them again with a history."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablewright.engine.events import EVERYONE, REASON, Json
from tablewright.engine.match import Match
from tablewright.engine.result import LOSS, WIN
from tablewright.games import saves
from tablewright.games.registry import definition_of
from tablewright.lab.findings import CRASHED, CUT_OFF
from tablewright.lab.players import bot_maker
from tablewright.lab.running import Measured
from tablewright.lab.stage import Stage, crash_of, outcome_of

_MOST_OF_A_SORT = 5


@dataclass(frozen=True)
class Outlier:
    why: str
    stage: Stage
    side: int
    number: int


@dataclass(frozen=True)
class Replay:
    """A game that crashed is saved up to its last sound choice, if it began at all."""

    outcome: str
    reason: str
    rounds: int = 0
    seats: tuple[str, ...] = ()
    log: tuple[tuple[str, str], ...] = ()  # each event's kind and text
    save: str = ""


def of_report(measured: Measured, results: Json) -> list[Outlier]:
    whole, cells = measured.whole(), measured.of_side()
    wanted = [
        ("The quickest win", whole, WIN),
        ("The quickest defeat", whole, LOSS),
        ("The longest game", whole, "longest"),
    ]
    if len(cells) > 1:
        ranked = sorted(cells, key=lambda cell: cell.outcomes[WIN])
        wanted.append(("A defeat where the party wins least", ranked[0], LOSS))
        wanted.append(("A win where the party wins most", ranked[-1], WIN))
    if len(results["characters"]) > 1 and measured.stage.job.roster:
        best, worst = results["characters"][0]["name"], results["characters"][-1]["name"]
        wanted.append((f"A win with {best}, who wins most", whole, f"{WIN}:{best}"))
        wanted.append((f"A defeat with {worst}, who wins least", whole, f"{LOSS}:{worst}"))
    clear = [card for card in results["cards"] if card.get("is_clear")]
    for card in sorted(clear, key=lambda card: -abs(card["difference"]))[:_MOST_OF_A_SORT]:
        words, sort = ("Won", "helped") if card["difference"] > 0 else ("Not won", "hindered")
        why = f"{words} with {card['name']}, unlike the same game without it"
        wanted.append((why, whole, f"{sort}:{card['id']}"))
    return [
        Outlier(why, measured.stage, 0, findings.examples[sort][1])
        for why, findings, sort in wanted
        if sort in findings.examples
    ]


def of_comparison(measured: Measured) -> list[Outlier]:
    examples = measured.whole(1).examples
    return [
        Outlier(f"{name}'s game of a seed that only {winner} won", measured.stage, side, found[1])
        for sort, winner in (("lost", "A"), ("gained", "B"))
        if (found := examples.get(sort))
        for side, name in enumerate("AB")
    ]


def unfinished(every: list[Measured]) -> list[Outlier]:
    """One for each different crash, and one that was cut off."""
    found: dict[str, Outlier] = {}
    for measured, side, sort, number in _examples(every):
        if sort == CUT_OFF or sort.startswith(f"{CRASHED}:"):
            why = "Cut off by the round limit" if sort == CUT_OFF else "Crashed"
            found.setdefault(sort, Outlier(why, measured.stage, side, number))
    return [found[sort] for sort in sorted(found, reverse=True)][: 1 + _MOST_OF_A_SORT]


def _examples(every: list[Measured]) -> Iterator[tuple[Measured, int, str, int]]:
    for measured in every:
        for side in range(len(measured.stage.sides)):
            for sort, (_, number) in measured.whole(side).examples.items():
                yield measured, side, sort, number


def replays(outliers: list[Outlier], which: range) -> list[Replay]:
    return [_replay(outliers[at]) for at in which]


def _replay(outlier: Outlier) -> Replay:
    stage, side = outlier.stage, outlier.stage.sides[outlier.side]
    seed, match = stage.seed_of(outlier.number), None
    try:
        setup = stage.setup_of(side, outlier.number)
        match = setup.begin(seed)
        bot = bot_maker(definition_of(setup.game), side.player, setup.begin)(seed)
        while match.result is None:
            match.let_bot_choose(match.questions[0].seat, bot)
        outcome, reason = outcome_of(match.result), match.result.reason
    except Exception as error:
        outcome, reason = CRASHED, crash_of(error)
    if match is None:
        return Replay(outcome, reason)
    seats = tuple(match.rules.seats)
    return Replay(outcome, reason, match.round, seats, _log(match), saves.dumps(setup, match))


def _log(match: Match) -> tuple[tuple[str, str], ...]:
    told = match.events([EVERYONE, *range(len(match.rules.seats))])
    return tuple((event.kind, event.text) for event in told if event.kind != REASON)
