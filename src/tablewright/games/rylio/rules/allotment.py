"""How the bot splits the party between Light, Scout and the fight.

It plans for every seat that has yet to commit, and carries out its own part, a character at a time.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.games.rylio.rules import appraisal, script, tactics
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import LIGHT, SCOUTING, Figure
from tablewright.games.rylio.rules.moves import Commitment
from tablewright.games.rylio.rules.odds import LightTest
from tablewright.games.rylio.rules.play import Play
from tablewright.games.rylio.rules.reckoning import hp, seat_for, stat
from tablewright.games.rylio.rules.stakes import TOKEN, Stakes

NEW_HP: Final = 3.7  # of enemies, for each Encounter pull
NEW_ATTACK: Final = 2  # of an enemy not yet seen
NEW_ATTACKER: Final = 0.6  # the chance that one attacks
BLOW: Final = 1.05  # a point of Attack that has a target; as dear as a TOKEN, and the party stalls
IDLE_BLOW: Final = 0.1
GUARD: Final = 1.2  # times what a defence saves, since more may attack than are foreseen

_STILL_FREE: Final = 65536.0  # ranks those who may yet commit after all who may not


@mypyc_attr(acyclic=True, free_list_len=1)
class Recruit:
    """A ready character. `cost` is what the fight would lose without it."""

    def __init__(self, board: Board, character: Figure, may_commit: bool) -> None:
        self.board = board
        self.character = character
        self.may_commit = may_commit
        self.influence = stat(board, character, script.INFLUENCE)
        self.attack = stat(board, character, script.ATTACK)
        self.defend = stat(board, character, script.DEFEND)
        self.cost = 0.0
        self.rank = 0.0  # for `_sort_by_rank`
        self.role = LIGHT
        self.gift = self.influence  # how far it moves the test

    def scout(self) -> int:
        return stat(self.board, self.character, script.SCOUT)


def next_commitment(stakes: Stakes, seat: int) -> Commitment | None:
    board = stakes.board
    errand, scout_wanted = scouting_errand(stakes)
    if not (stakes.wants_light() or errand):
        return None
    party = []
    count = len(board.players)
    for offset in range(count):
        for character in board.ready((seat + offset) % count):
            party.append(Recruit(board, character, offset < count - board.turn))
    _count_the_cost(stakes, party)
    free = [each for each in party if each.may_commit]
    test = LightTest(board)
    scouts = _scouts_for(free, errand, scout_wanted - test.scout)
    for each in scouts:
        free.remove(each)
        test.add(board, each.character, SCOUTING)
    for each in scouts + _best_for_the_test(stakes, free, test):
        if each.character.seat == seat:
            return Commitment(each.character, each.role)
    return None


def scouting_errand(stakes: Stakes) -> tuple[float, int]:
    """The best that enough Scout would do, such as a rescue: its worth, and the Scout it takes."""
    board = stakes.board
    best, scout = 0.0, 0
    for figure in board.others:
        for sentence in figure.card.ability.at(script.TESTED):
            condition = sentence.condition
            if condition is not None and condition.measure == script.SCOUTED:
                granted = script.Sentence(script.NOW, None, sentence.effects)
                play = Play(figure.name, figure, seat_for(board, figure), [granted])
                if (gain := appraisal.of_play(stakes, play)) > best:
                    best, scout = gain, condition.least
    return best, scout


def _count_the_cost(stakes: Stakes, party: list[Recruit]) -> None:
    """Those with least to give the test defend, then attack, for as long as there is need."""
    board = stakes.board
    fighters = party.copy()
    for attack, pierces, chance in _attacks_to_come(stakes):
        guard: Recruit | None = None
        best, saving = 0.0, 0.0
        bare = stakes.darkness + tactics.USUAL_WOUND * attack
        for each in fighters:
            damage = attack if pierces else attack - each.defend
            saved = chance * (bare - stakes.harm(each.character, damage))
            margin = saved - max(TOKEN * each.influence, BLOW * each.attack) / 2
            if saved > 0 and (guard is None or margin > best):
                guard, best, saving = each, margin, saved
        if guard is not None:
            guard.cost = max(GUARD * saving, BLOW * guard.attack)
            fighters.remove(guard)
    to_deal = NEW_HP * len(board.standing_heroes())
    for enemy in board.enemies:
        if stakes.threat(enemy):
            to_deal += hp(board, enemy) + stat(board, enemy, script.DEFEND)
    for each in fighters:
        each.rank = each.influence / (each.attack + 0.1) + (_STILL_FREE if each.may_commit else 0.0)
    _sort_by_rank(fighters)
    for each in fighters:
        needed = max(0.0, min(float(each.attack), to_deal))
        each.cost = BLOW * needed + IDLE_BLOW * (each.attack - needed + 1)
        to_deal -= each.attack


def _attacks_to_come(stakes: Stakes) -> list[tuple[int, bool, float]]:
    """The Attack, Pierce and chance of each, the hardest first."""
    board = stakes.board
    attacks = [
        (stat(board, each, script.ATTACK), stat(board, each, script.PIERCE) > 0, 1.0)
        for each in board.enemies
        if not each.is_stunned and stakes.will_attack(each)
    ]
    if len(attacks) > 1:
        attacks.sort(reverse=True)
    is_one_waiting = any(not stakes.will_attack(each) for each in board.enemies)
    attacks.append((NEW_ATTACK, False, 1.0 if is_one_waiting else NEW_ATTACKER))
    return attacks


def _scouts_for(free: list[Recruit], errand: float, wanted: int) -> list[Recruit]:
    """The cheapest who make up the Scout wanted, if the errand is worth them."""
    if wanted <= 0:
        return []
    able = [each for each in free if each.scout()]
    for each in able:
        each.rank = max(each.cost, TOKEN * each.influence) / min(each.scout(), wanted)
    _sort_by_rank(able)
    for count, scout in enumerate(able, 1):
        wanted -= scout.scout()
        errand -= max(scout.cost, TOKEN * scout.influence)
        if wanted <= 0 < errand:
            for each in able[:count]:
                each.role = SCOUTING
            return able[:count]
    return []


def _best_for_the_test(stakes: Stakes, free: list[Recruit], test: LightTest) -> list[Recruit]:
    """The cheapest first, and as many as pay."""
    slack = test.threshold() - test.floor
    for each in free:
        slack -= _choose_role(stakes, each, slack)
    able = [each for each in free if each.gift]
    for each in able:
        each.rank = each.cost / each.gift
    _sort_by_rank(able)
    margin = test.influence - test.threshold()
    best, count = _of_margin(stakes, margin) if test.happens else 0.0, 0
    spent = 0.0
    for index, each in enumerate(able):
        margin += each.gift
        spent += each.cost
        if (gain := _of_margin(stakes, margin) - spent) > best:
            best, count = gain, index + 1
    chosen = able[:count]
    # The last one taken may have made some before it needless.
    margin = test.influence - test.threshold() + sum(each.gift for each in chosen)
    for each in reversed(able[:count]):
        if _of_margin(stakes, margin) - _of_margin(stakes, margin - each.gift) < each.cost:
            chosen.remove(each)
            margin -= each.gift
    return chosen


def _choose_role(stakes: Stakes, recruit: Recruit, slack: int) -> int:
    """Returns how far its Scout lowers the threshold."""
    lowers = min(recruit.scout(), slack) if slack else 0
    for_light = appraisal.of_moment(stakes, recruit.character, script.LIGHTS)
    for_scout = appraisal.of_moment(stakes, recruit.character, script.SCOUTS) if lowers else 0.0
    if TOKEN * lowers + for_scout > TOKEN * recruit.influence + for_light:
        recruit.role, recruit.gift = SCOUTING, lowers
        recruit.cost -= for_scout
        return lowers
    recruit.cost -= for_light
    return 0


def _sort_by_rank(recruits: list[Recruit]) -> None:
    """By insertion, which compiled is far quicker for so few than a sort that calls for keys."""
    for index in range(1, len(recruits)):
        recruit, place = recruits[index], index
        while place > 0 and recruits[place - 1].rank > recruit.rank:
            recruits[place] = recruits[place - 1]
            place -= 1
        recruits[place] = recruit


def _of_margin(stakes: Stakes, margin: int) -> float:
    """Of a test whose Influence is this far over its threshold."""
    return stakes.light(margin + 1) if margin >= 0 else stakes.darkness * margin
