"""The texts in play that reach beyond their own figure, filed so that none is searched for."""

from mypy_extensions import mypyc_attr

from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.script import INDIVIDUAL, Bonus, Discount


@mypyc_attr(acyclic=True)
class Aura:
    """A bonus that a figure gives to a group."""

    def __init__(self, source: Figure, bonus: Bonus) -> None:
        self.source = source
        self.bonus = bonus


@mypyc_attr(acyclic=True)
class AtWork:
    """In no order. A Fallen hero's own texts, and their Enhancements', are not at work."""

    def __init__(self) -> None:
        self.waiting: dict[str, list[Figure]] = {}  # those with a sentence for each moment
        self.auras: list[list[Aura]] = [[] for _ in range(INDIVIDUAL + 1)]  # for each statistic
        self.discounts: list[tuple[Figure, Discount]] = []

    def add(self, figure: Figure) -> None:
        if figure.is_out:
            return
        for text in figure.texts:
            if not text.reaches_out:
                continue
            for moment in text.waits_for:
                waiting = self.waiting.get(moment)
                if waiting is None:
                    self.waiting[moment] = [figure]
                elif figure not in waiting:
                    waiting.append(figure)
            for bonus in text.wide_bonuses:
                self.auras[bonus.stat].append(Aura(figure, bonus))
            for discount in text.script.discounts:
                self.discounts.append((figure, discount))

    def drop(self, figure: Figure) -> None:
        for text in figure.texts:
            if not text.reaches_out:
                continue
            for moment in text.waits_for:
                waiting = self.waiting.get(moment)
                if waiting is not None and figure in waiting:
                    waiting.remove(figure)
            for bonus in text.wide_bonuses:
                auras = self.auras[bonus.stat]
                self.auras[bonus.stat] = [each for each in auras if each.source is not figure]
            if text.script.discounts:
                self.discounts = [each for each in self.discounts if each[0] is not figure]
