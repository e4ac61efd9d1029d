"""Whether the bot stays on lit terrain, and which Encounter cards it fears."""

from typing import Final

from tablewright.games.rylio.rules import appraisal, goals, pieces, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.reckoning import hp, stat
from tablewright.games.rylio.rules.stakes import OBJECTIVE, ROUNDS_A_TERRAIN, Stakes

RESPITE: Final = 1.5  # for each hero: a round's AP and card, less a round's Encounter
CLEARED: Final = 1.0  # times a pursuer's menace, for fighting it in the light
WOKEN: Final = 0.45  # the share of a sleeper's menace that staying costs
DEADLINE: Final = 12.0  # divided by the rounds to spare
LAST_STAND: Final = 2.0  # rounds, once every terrain is lit
WEARINESS: Final = 1.5  # for each earlier stay, so that the party moves on in any quest
TIME_TO_KILL: Final = 5.0  # when the quest must be survived for longer than the way ahead takes
ENEMY_HP: Final = 0.6


def of_staying(stakes: Stakes) -> float:
    """Rather than advancing."""
    board = stakes.board
    total = RESPITE * len(board.standing_heroes()) + of_fighting_here(stakes)
    total += of_waiting_for_a_rescue(stakes)
    total -= WOKEN * sum([stakes.menace(each) for each in board.unengaged()])
    total -= board.house.linger_darkness * stakes.darkness + WEARINESS * board.stays
    total += appraisal.of_moment(stakes, board.quest, script.STAYED)
    return total + _of_a_round_gone(board)


def _of_a_round_gone(board: Board) -> float:
    quest, total = board.terms.quest, 0.0
    earliest_end = board.round + ROUNDS_A_TERRAIN * (len(quest.terrains) - board.place - 1)
    if quest.loss is not None and quest.loss.measure == script.ROUND:
        total -= DEADLINE / max(0.5, quest.loss.least - earliest_end - LAST_STAND)
    for goal in quest.goals:
        if goal.objective.kind == script.SURVIVE and goals.needed(board, goal) > earliest_end:
            total += 0.0 if goal.is_final else TIME_TO_KILL
    return total


def of_fighting_here(stakes: Stakes) -> float:
    """Engaged enemies would follow into the dark. Here, everyone is free to fight them."""
    board = stakes.board
    pursuers = board.engaged()
    strength = sum([stat(board, each, script.ATTACK) for each in board.characters()])
    toughness = sum([hp(board, each) for each in pursuers])
    share = min(1.0, strength / max(1, toughness))
    return CLEARED * share * sum([stakes.menace(each) for each in pursuers])


def of_waiting_for_a_rescue(stakes: Stakes) -> float:
    """An NPC whom the quest needs, and whom advancing would abandon."""
    for npc in stakes.board.others:
        for sentence in npc.card.ability.at(script.ADVANCED):
            is_lost = any(effect.verb == script.DISMISS for effect in sentence.effects)
            if is_lost and stakes.is_objective(npc.card):
                return OBJECTIVE
    return 0.0


def dread_of(stakes: Stakes, card: Card) -> float:
    """Of pulling an Encounter card. An NPC is welcome."""
    if card.kind == pieces.NPC:
        return -1.0
    is_enemy = card.kind == pieces.ENEMY
    total = card.stats[script.ATTACK] + ENEMY_HP * card.stats[script.HP] + card.is_dark
    value = card.ability.on_foe if is_enemy else card.ability.on_friend
    return total - value.at_once - appraisal.HAZARD_ROUNDS * value.each_round
