"""The Refresh phase, and going on to the next terrain."""

from tablewright.engine.result import LOSS, WIN
from tablewright.games.rylio.rules import events, moves, piles, script
from tablewright.games.rylio.rules.encounters import shuffle_in
from tablewright.games.rylio.rules.goals import is_met
from tablewright.games.rylio.rules.harm import leave_play
from tablewright.games.rylio.rules.light import change_darkness
from tablewright.games.rylio.rules.reckoning import holds
from tablewright.games.rylio.rules.resolve import settle
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import set_off_all, set_off_text


def refresh(table: Table) -> None:
    board = table.board
    set_off_all(table, script.ROUND_END)
    settle(table)
    for figure in board.figures():
        figure.refresh()
    if not board.is_lit:
        change_darkness(table, 1, "unlit terrain")
    if each_card := board.house.darkness_per_dark_card:
        change_darkness(table, each_card * board.dark_cards(), "Dark cards in play")
    for seat in board.seats_from(board.first):
        if not board.players[seat].hero.is_out:
            piles.draw(table, seat, 1)
    piles.discard_down(table)
    _fire_omens(table)
    _check_for_the_end(table)


def _fire_omens(table: Table) -> None:
    """An event may push Darkness to the next threshold, but can't call off one already reached."""
    board = table.board
    quest = board.quest
    deepest = board.darkness
    while quest.can_learn() and deepest >= board.terms.quest.omens[quest.learned].at:
        number = quest.learned
        quest.learned += 1
        board.texts_changed(quest)
        events.omen_fired(table, number)
        name = board.terms.quest.omens[number].name
        set_off_text(table, quest, name, quest.card.lessons[number], script.NOW)
        settle(table)
        deepest = max(deepest, board.darkness)


def _check_for_the_end(table: Table) -> None:
    board = table.board
    quest = board.terms.quest
    if board.darkness >= board.terms.cap:
        table.conclude(LOSS, f"Darkness reached {board.terms.cap}")
    elif quest.loss is not None and holds(board, quest.loss, board.quest, board.first):
        table.conclude(LOSS, f"The quest failed: {quest.loss_text}")
    elif all(is_met(board, goal) for goal in quest.goals):
        table.conclude(WIN, "Every objective is met")


def go_onward(table: Table) -> None:
    board = table.board
    if board.is_lit and not board.is_last_terrain():
        if table.ask_party(moves.ASK_ONWARD, [moves.ADVANCE, moves.STAY]) is moves.ADVANCE:
            _advance(table)
        else:
            _stay(table)
    board.first = (board.first + 1) % len(board.players)


def _advance(table: Table) -> None:
    board = table.board
    for enemy in board.unengaged():
        if not enemy.is_boss:
            leave_play(table, enemy)
            events.did(table, "leave", enemy, "is left behind")
    board.place += 1
    board.light = 0
    board.is_lit = False
    events.terrain_did(table, "advance", "The party advances to {}.")
    shuffle_in(table, board.terrain().encounters)
    set_off_all(table, script.ADVANCED)
    if board.is_last_terrain():
        set_off_all(table, script.LAST_REACHED)
    settle(table)


def _stay(table: Table) -> None:
    board = table.board
    board.is_lingering = True
    events.terrain_did(table, "stay", "The party stays at {}.")
    change_darkness(table, board.house.linger_darkness, "lingering")
    set_off_all(table, script.STAYED)
    settle(table)
    board.stays += 1  # afterwards, since texts count the earlier stays
