"""The bot that tries its options on imagined deals, in any game."""

from math import ceil, log2, sqrt
from time import monotonic
from typing import Final

from tablewright.engine.forks import Forks
from tablewright.engine.guide import Guide
from tablewright.engine.rng import Rng

_DEALS: Final = 1 << 30
_HOPE: Final = 1.5  # standard errors within which an option that trails is still tried


class Budget:
    """For one decision: `rollouts`, which is repeatable, or else `seconds`."""

    def __init__(self, rollouts: int = 0, seconds: float = 0.0) -> None:
        self.rollouts = rollouts
        self.seconds = seconds

    def share_spent(self, rollouts: int, began: float) -> float:
        if self.seconds:
            return (monotonic() - began) / self.seconds
        return rollouts / self.rollouts


class Estimate:
    """How an option has fared against the heuristic's choice, deal for deal."""

    def __init__(self, option: int) -> None:
        self.option = option
        self.deals = 0
        self._sum = 0.0
        self._squares = 0.0

    def add(self, lead: float) -> None:
        self.deals += 1
        self._sum += lead
        self._squares += lead * lead

    def mean(self) -> float:
        return self._sum / self.deals if self.deals else 0.0

    def error(self) -> float:
        if self.deals < 2:
            return 1.0
        spread = max(0.0, self._squares - self._sum * self.mean()) / (self.deals - 1)
        return sqrt(spread / self.deals)


class Advice:
    """`usual` is the heuristic's choice, with its chance; `rivals` hold their leads over it."""

    def __init__(self, chosen: int, usual: Estimate, rivals: list[Estimate]) -> None:
        self.chosen = chosen
        self.usual = usual
        self.rivals = rivals

    def chances(self) -> list[tuple[int, float, int]]:
        """Each option that was tried, its seat's chance of winning, and the deals behind that."""
        base = self.usual.mean()
        found = [(self.usual.option, base, self.usual.deals)]
        for rival in self.rivals:
            found.append((rival.option, min(1.0, max(0.0, base + rival.mean())), rival.deals))
        return [each for each in found if each[2]]


class SearchBot:
    """Races the most promising options, and halves the field as its budget is spent."""

    def __init__(self, guide: Guide, budget: Budget, rng: Rng) -> None:
        self._guide = guide
        self._budget = budget
        self._rng = rng

    def advise(self, forks: Forks, least_breadth: int = 1) -> Advice:
        guide, began = self._guide, monotonic()
        breadth = max(least_breadth, guide.breadth(forks.question))
        if breadth == 1:
            own = guide.bot.choose(forks.question, forks.seen)
            return Advice(own, Estimate(own), [])
        if not self._budget.seconds:  # so that a small budget still gets through two deals
            breadth = min(breadth, max(2, self._budget.rollouts // 2))
        ranked = guide.ranked(forks.question, forks.seen)[:breadth]
        usual, rivals = Estimate(ranked[0]), [Estimate(option) for option in ranked[1:]]
        running, rollouts = rivals, 0
        while running and self._try_a_deal(forks, usual, running, rollouts, began):
            rollouts += 1 + len(running)
            if usual.deals >= guide.patience:
                spent = self._budget.share_spent(rollouts, began)
                running = _still_running(running, len(rivals), spent)
        chosen, lead = usual.option, 0.0
        for rival in running:
            sure_lead = rival.mean() - guide.caution * rival.error()
            if sure_lead > lead:
                chosen, lead = rival.option, sure_lead
        return Advice(chosen, usual, rivals)

    def _try_a_deal(
        self, forks: Forks, usual: Estimate, running: list[Estimate], rollouts: int, began: float
    ) -> bool:
        """False if the budget ran out first. Half a deal would be unfair, so it is not counted."""
        seed = self._rng.below(_DEALS)
        is_for_party = self._guide.is_for_party(forks.question, forks.seen)
        chances: list[float] = []
        for each in [usual, *running]:
            if self._budget.share_spent(rollouts + len(chances), began) >= 1:
                return False
            chance = forks.roll_out(each.option, seed, self._guide)
            chances.append(chance if is_for_party else 1 - chance)
        usual.add(chances[0])
        for index, rival in enumerate(running):
            rival.add(chances[index + 1] - chances[0])
        return True


def _still_running(running: list[Estimate], entered: int, spent: float) -> list[Estimate]:
    hopeful = [each for each in running if each.mean() + _HOPE * each.error() > 0]
    hopeful.sort(key=lambda each: -each.mean())
    halvings = int(spent * (ceil(log2(entered)) + 1))
    return hopeful[: max(1, ceil(entered / 2**halvings))]
