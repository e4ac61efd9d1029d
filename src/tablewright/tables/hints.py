"""A search's findings, in words that claim no more than it knows."""

from dataclasses import dataclass

from tablewright.engine.decisions import Decision, Option
from tablewright.tables.searching import Thought, Tried

_STEP = 5  # per cent; a second's deals can't tell any finer
_ENOUGH_DEALS = 8  # fewer can all agree by luck


@dataclass(frozen=True)
class Chance:
    """`is_close` marks an alternative that may well be as good as the chosen option."""

    option: Option
    name: str
    percent: int
    is_close: bool

    @property
    def words(self) -> str:
        """Nothing imagined is certain."""
        return {0: f"<{_STEP}%", 100: f">{100 - _STEP}%"}.get(self.percent, f"{self.percent}%")


@dataclass(frozen=True)
class Hint:
    """The chosen option's chance comes first. `basis` says where the figures come from."""

    chosen: Option
    chances: list[Chance]
    verdict: str
    basis: str


def hint_from(decision: Decision, thought: Thought) -> Hint:
    options = decision.options
    if not thought.tried:
        return unsearched(options[thought.chosen], "No imagined deal could be finished in time")
    tried = sorted(thought.tried, key=lambda it: (it.option != thought.chosen, -it.chance))
    names = _names([options[each.option].label for each in tried])
    is_sure = tried[0].deals >= _ENOUGH_DEALS
    chances = [
        Chance(
            options[each.option],
            name,
            _STEP * round(100 * each.chance / _STEP),
            each.option != thought.chosen and not (is_sure and each.is_behind),
        )
        for each, name in zip(tried, names, strict=True)
    ]
    verdict = _verdict(chances[1:]) if is_sure else "Too close to call on so few deals."
    return Hint(options[thought.chosen], chances, verdict, _basis(tried, len(options)))


def unsearched(chosen: Option, why: str) -> Hint:
    return Hint(chosen, [], f"{why}, so this is only the quick bot's rule of thumb.", "")


def _names(labels: list[str]) -> list[str]:
    """Without a card's text, unless that is what tells two apart."""
    short = [label.partition(": ")[0] for label in labels]
    return [
        name if short.count(name) == 1 else label for name, label in zip(short, labels, strict=True)
    ]


def _verdict(others: list[Chance]) -> str:
    if all(each.is_close for each in others):
        return "These are too close to call."
    if any(each.is_close for each in others):
        return "Against those marked close, it is too close to call."
    return "It did better than the rest."


def _basis(tried: list[Tried], options: int) -> str:
    least, most = min(each.deals for each in tried), max(each.deals for each in tried)
    count = f"{most:,}" if least == most else f"{least:,} to {most:,}"
    deals = f"{count} imagined deal{'s' * (most > 1)} each"
    basis = f"A bot's estimates of your chance to win, to the nearest {_STEP}%, from {deals}."
    return basis + f" It tried {len(tried)} of your {options} options." * (len(tried) < options)
