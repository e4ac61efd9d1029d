"""The texts in play that reach beyond their own figure, gathered so that none is searched for."""

from mypy_extensions import mypyc_attr

from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.script import Bonus, Discount


@mypyc_attr(acyclic=True, free_list_len=1)
class Aura:
    """A bonus that a figure gives to a group."""

    def __init__(self, source: Figure, bonus: Bonus) -> None:
        self.source = source
        self.bonus = bonus


@mypyc_attr(acyclic=True, free_list_len=1)
class AtWork:
    """A Fallen hero's own texts, and their Enhancements', are not."""

    def __init__(self, figures: list[Figure]) -> None:
        self.watchers: list[Figure] = []  # those with a sentence that waits for a moment
        self.actors: list[Figure] = []  # those with an action
        self.auras: list[Aura] = []
        self.discounts: list[tuple[Figure, Discount]] = []
        for figure in figures:
            if figure.reaches_out and not figure.is_out:
                self._add(figure)

    def _add(self, figure: Figure) -> None:
        is_watchful, can_act = False, False
        for text in figure.texts:
            is_watchful = is_watchful or text.is_watchful
            can_act = can_act or bool(text.actions)
            for bonus in text.wide_bonuses:
                self.auras.append(Aura(figure, bonus))
            for discount in text.script.discounts:
                self.discounts.append((figure, discount))
        if is_watchful:
            self.watchers.append(figure)
        if can_act:
            self.actors.append(figure)
