"""A stage of a job: its sides play the same seeds in every cell. This is what workers run."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from threading import Lock
from typing import Any

from tablewright._native.finder import build_folder
from tablewright.engine.bot import Playout
from tablewright.engine.contract import Ruleset
from tablewright.engine.match import Match
from tablewright.engine.result import DRAW, LOSS, WIN, Result
from tablewright.engine.rng import seeded
from tablewright.engine.state import State
from tablewright.games.registry import definition_of
from tablewright.games.setup import Setup, checked_seed, prepare_from
from tablewright.lab.findings import CRASHED, CUT_OFF, GAUGE_UNIT, Findings
from tablewright.lab.job import Cell, Job, LabError, Side
from tablewright.lab.players import bot_maker

_PARTY_STREAM, _SWAP_STREAM = 2, 3
_ONE_AT_A_TIME = Lock()  # a Dask worker may have threads, which would only fight for the GIL

Found = dict[int, list[Findings]]
"""For a cell, by its place in the job, each side's findings."""


@cache
def release() -> str:
    """Games from two releases of the rules must not be counted together."""
    return f"{version('tablewright')}-{build_folder().name}"


@dataclass(frozen=True)
class Stage:
    """Its games are numbered through all the cells. `first` gives it seeds of its own."""

    job: Job
    sides: list[Side]
    games: int
    first: int = 0
    release: str = field(default_factory=release)

    @property
    def length(self) -> int:
        return self.games * len(self.job.cells)

    def cell_of(self, number: int) -> Cell:
        return self.job.cells[number // self.games]

    def seed_of(self, number: int) -> int:
        """Cells share no seeds, and a cell's don't depend on which others are played."""
        cell = self.cell_of(number)
        salt = zlib.crc32(f"{cell.scenario} {cell.players}".encode())
        return checked_seed((self.job.seed ^ salt) + ((self.first + number % self.games) << 32))

    def party_of(self, number: int) -> tuple[str, ...]:
        roster, size = self.job.roster, self.cell_of(number).players
        places = list(range(len(roster)))
        seeded(self.seed_of(number), _PARTY_STREAM).shuffle(places)
        return tuple(roster[at] for at in sorted(places[:size]))

    def setup_of(self, side: Side, number: int) -> Setup:
        game, cell = self.job.game, self.cell_of(number)
        options = side.options | definition_of(game).measures.seating(self.party_of(number))
        return prepare_from(side.packs, game, cell.scenario, cell.players, options)

    def play(self, numbers: range) -> Found:
        if self.release != release():
            raise LabError(f"A worker has Tablewright {release()}, and this is {self.release}.")
        found: Found = {}
        rulesets: dict[object, Ruleset[Any]] = {}
        with _ONE_AT_A_TIME:
            for number in numbers:
                cell, party, wins = number // self.games, self.party_of(number), []
                if cell not in found:
                    found[cell] = [Findings() for _ in self.sides]
                for at, side in enumerate(self.sides):
                    findings = found[cell][at]
                    try:
                        if (key := (cell, at, party)) not in rulesets:
                            rulesets[key] = self.setup_of(side, number).rules()
                        wins.append(_Game(self, side, rulesets[key], number).count_into(findings))
                    except Exception as error:
                        wins.append(False)
                        _count_crash(findings, number, crash_of(error))
                    if wins[at] != wins[0]:
                        change = "gained" if wins[at] else "lost"
                        findings.against_first[change] += 1
                        findings.note(change, number)
        return found

    def lost(self, number: int) -> Found:
        findings = [Findings() for _ in self.sides]
        for each in findings:
            _count_crash(each, number, "The process that played it died")
        return {number // self.games: findings}


def crash_of(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:200]


def _count_crash(findings: Findings, number: int, message: str) -> None:
    findings.outcomes[CRASHED] += 1
    findings.crashes[message] += 1
    findings.note(f"{CRASHED}:{message}", number)


def outcome_of(result: Result) -> str:
    is_cut_off = result.outcome == DRAW and result.reason.startswith("The round limit")
    return CUT_OFF if is_cut_off else result.outcome


class _Game:
    def __init__(self, stage: Stage, side: Side, rules: Ruleset[Any], number: int) -> None:
        self._job = stage.job
        self._definition = definition_of(stage.job.game)
        self._measures = self._definition.measures
        self._player = side.player
        self._rules = rules
        self._number = number
        self._seed = stage.seed_of(number)

    def count_into(self, findings: Findings) -> bool:
        """Whether it was won. If it crashes, only who played has been counted."""
        measures, is_report = self._measures, self._job.kind == "report"
        state = self._rules.start(self._seed)
        members, families = set(measures.members(state)), set(measures.families(state))
        cards = measures.cards(state) if is_report else {}
        findings.members.update(members)
        findings.families.update(families)
        state.recording = is_report
        readings: dict[int, int] = {}

        def read() -> None:
            readings[state.round] = round(GAUGE_UNIT * measures.reading(state))

        result = self._play(state, read if is_report and measures.gauge else lambda: None)
        outcome = outcome_of(result)
        is_won = outcome == WIN
        if is_report:
            self._count_details(findings, state, outcome, readings, cards)
        findings.outcomes[outcome] += 1
        (findings.lengths_won if is_won else findings.lengths_not_won)[result.rounds] += 1
        if is_won:
            findings.members_won.update(members)
            findings.families_won.update(families)
        findings.note(outcome, self._number, result.rounds)
        findings.note("longest", self._number, -result.rounds)
        for member in members:
            findings.note(f"{outcome}:{member}", self._number, result.rounds)
        self._swap_cards(findings, cards, is_won)
        return is_won

    def _count_details(
        self,
        findings: Findings,
        state: State,
        outcome: str,
        readings: dict[int, int],
        cards: dict[str, str],
    ) -> None:
        measures, is_won = self._measures, outcome == WIN
        draws, plays = measures.draws(state, state.events), measures.plays(state, state.events)
        if outcome == LOSS:
            findings.causes[measures.cause(state, state.events)] += 1
        (findings.gauge_won if is_won else findings.gauge_not_won).update(readings)
        (findings.readings_won if is_won else findings.readings_not_won).update(readings.keys())
        findings.card_names |= cards
        findings.taken.update(cards.keys())
        findings.draws.update({card: draws[card] for card in cards})
        findings.plays.update({card: plays[card] for card in cards})

    def _swap_cards(self, findings: Findings, cards: dict[str, str], is_won: bool) -> None:
        if not self._job.swaps:
            return
        rng = seeded(self._seed, _SWAP_STREAM)
        chosen = sorted(cards.keys() & (self._job.cards or cards))
        rng.shuffle(chosen)
        for card in chosen[: self._job.swaps]:
            try:
                state = self._rules.start(self._seed)
                self._measures.swap_out(state, card, rng)
                outcome = outcome_of(self._play(state, lambda: None))
            except Exception as error:
                outcome = CRASHED
                findings.crashes[f"With {cards[card]} swapped out, {crash_of(error)}"] += 1
            findings.swapped[card] += 1
            findings.swapped_outcomes[outcome] += 1
            if is_won != (outcome == WIN):
                (findings.helped if is_won else findings.hindered)[card] += 1
                findings.note(f"{'helped' if is_won else 'hindered'}:{card}", self._number)

    def _play(self, state: State, on_new_round: Callable[[], None]) -> Result:
        rules = self._rules
        new_bot = bot_maker(
            self._definition, self._player, lambda _: Match.starting(rules, state.copy())
        )
        state.asker = Playout([new_bot(self._seed)] * len(rules.seats))
        while state.result is None:
            before = state.round
            state.run_segment()
            if state.round > before and not state.is_over():
                on_new_round()
        return state.result
