"""Everything about a Rite that all can see. It is what bots and the program's foes go by."""

from mypy_extensions import i64

from tablewright.games.rite.rules.fighter import FOES, PARTY, Fighter
from tablewright.games.rite.rules.pieces import Terms


class Board:
    def __init__(self, terms: Terms, fighters: list[Fighter]) -> None:
        self.terms = terms
        self.house = terms.house
        self.fighters = fighters
        self.round = 0
        self.round_is_open = False
        self.side_to_act: i64 = PARTY
        self.active = ""
        self.may_play = False
        self.may_refresh = False
        self.by_hand = ""  # the figure whose manual card has paused the turn
        self.fiends_summoned = 0
        self._party = _standing(fighters, PARTY)
        self._foes = _standing(fighters, FOES)
        self.is_contested = bool(self._party) and bool(self._foes)  # both have someone standing

    def copy(self) -> "Board":
        twin = Board(self.terms, [fighter.copy() for fighter in self.fighters])
        twin.round = self.round
        twin.round_is_open = self.round_is_open
        twin.side_to_act = self.side_to_act
        twin.active = self.active
        twin.may_play = self.may_play
        twin.may_refresh = self.may_refresh
        twin.by_hand = self.by_hand
        twin.fiends_summoned = self.fiends_summoned
        return twin

    def figures(self) -> list[Fighter]:
        """Every combatant, each followed by its Fiends."""
        return [figure for fighter in self.fighters for figure in (fighter, *fighter.fiends)]

    def figure(self, key: str) -> Fighter:
        for figure in self.figures():
            if figure.key == key:
                return figure
        raise KeyError(key)

    def standing(self, side: i64) -> list[Fighter]:
        """Those of a side who can be targeted, Fiends included. Don't change the list."""
        return self._party if side == PARTY else self._foes

    def regroup(self, side: i64) -> None:
        """Call whenever one of this side joins the Rite or leaves it."""
        if side == PARTY:
            self._party = _standing(self.fighters, PARTY)
        else:
            self._foes = _standing(self.fighters, FOES)
        self.is_contested = bool(self._party) and bool(self._foes)

    def allies_of(self, fighter: Fighter) -> list[Fighter]:
        allies = []
        for other in self.standing(fighter.side):
            if other is not fighter:
                allies.append(other)
        return allies

    def enemies_of(self, fighter: Fighter) -> list[Fighter]:
        return self._foes if fighter.side == PARTY else self._party

    def yet_to_act(self, side: i64) -> list[Fighter]:
        return [it for it in self.standing(side) if not it.acted and it.summoner is None]

    def defense_cap(self, fighter: Fighter) -> i64:
        if fighter.sheet.aspect == "scale":
            return self.house.scale_defense_cap
        return self.house.defense_cap

    def defense_gained(self, fighter: Fighter, offered: i64) -> i64:
        """As much of it as fits under the cap."""
        room = self.defense_cap(fighter) - fighter.defense
        if room < 0:
            return 0
        return offered if offered < room else room


def _standing(fighters: list[Fighter], side: i64) -> list[Fighter]:
    figures: list[Fighter] = []
    for fighter in fighters:
        if fighter.side == side and fighter.engaged and not fighter.defeated:
            figures.append(fighter)
            if fighter.fiends:
                figures.extend(fighter.fiends)
    return figures
