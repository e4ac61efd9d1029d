"""What some games came to. All are whole numbers, so they add up alike in any order."""

from collections import Counter
from dataclasses import dataclass, field, fields

CUT_OFF = "cut_off"
CRASHED = "crashed"
GAUGE_UNIT = 60  # readings are means over up to six characters, and all of 1 to 6 divide this


def _counter() -> Counter[str]:
    return Counter()


@dataclass
class Findings:
    """Of one side, in one cell. A game that was cut off or crashed has that for its outcome."""

    outcomes: Counter[str] = field(default_factory=_counter)
    crashes: Counter[str] = field(default_factory=_counter)
    causes: Counter[str] = field(default_factory=_counter)
    lengths_won: Counter[int] = field(default_factory=Counter)
    lengths_not_won: Counter[int] = field(default_factory=Counter)
    against_first: Counter[str] = field(default_factory=_counter)  # "gained" and "lost"

    members: Counter[str] = field(default_factory=_counter)
    members_won: Counter[str] = field(default_factory=_counter)
    families: Counter[str] = field(default_factory=_counter)
    families_won: Counter[str] = field(default_factory=_counter)
    gauge_won: Counter[int] = field(default_factory=Counter)  # sums, by round
    gauge_not_won: Counter[int] = field(default_factory=Counter)
    readings_won: Counter[int] = field(default_factory=Counter)
    readings_not_won: Counter[int] = field(default_factory=Counter)

    # By a card's id
    taken: Counter[str] = field(default_factory=_counter)
    draws: Counter[str] = field(default_factory=_counter)
    plays: Counter[str] = field(default_factory=_counter)
    swapped: Counter[str] = field(default_factory=_counter)
    helped: Counter[str] = field(default_factory=_counter)  # won with it, and not without
    hindered: Counter[str] = field(default_factory=_counter)
    swapped_outcomes: Counter[str] = field(default_factory=_counter)

    card_names: dict[str, str] = field(default_factory=dict)
    examples: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each sort of game worth a look, the least score and that game's number."""

    def note(self, sort: str, number: int, score: int = 0) -> None:
        self.examples[sort] = min(self.examples.get(sort, (score, number)), (score, number))

    def add(self, other: "Findings") -> None:
        for each in fields(self):
            if each.name != "examples":
                getattr(self, each.name).update(getattr(other, each.name))
        for sort, (score, number) in other.examples.items():
            self.note(sort, number, score)


def pooled(parts: list[Findings]) -> Findings:
    whole = Findings()
    for part in parts:
        whole.add(part)
    return whole
