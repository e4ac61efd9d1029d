"""The Encounter Deck, and what comes out of it."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules import events, moves, pieces, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.engagement import engage
from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.harm import leave_play
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.play import Play, distinct
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import queue, set_off, set_off_text

MOST_IN_PLAY: Final = 60
"""Past this many enemies, hazards and NPCs, a Summon does nothing, so a pack can't fill memory."""


def shuffle_in(table: Table, cards: tuple[Card, ...]) -> None:
    if cards:
        table.encounters += table.board.foreseen
        table.board.foreseen.clear()
        table.encounters += cards
        table.rng.shuffle(table.encounters)


def pull(table: Table, seat: int) -> None:
    """A pull that a text asks of a Fallen hero goes to the next one standing."""
    board = table.board
    while board.players[seat].hero.is_out:
        seat = (seat + 1) % len(board.players)
    is_unseen = not board.foreseen
    card = table.turn_up(table.encounters, board.discard) if is_unseen else board.foreseen.pop(0)
    if card is not None:
        events.shown(table, "pull", board.players[seat].hero, "pulls", card, is_unseen)
        bring_in(table, card, seat, False)


def can_summon(board: Board, card: Card) -> bool:
    """A Boss or an NPC that is in play or settled doesn't come again."""
    present = board.enemies + board.others
    if card.kind == pieces.BOSS or card.kind == pieces.NPC:
        # However crowded the zone, since an objective may need it.
        return card not in board.settled and all(each.card is not card for each in present)
    return len(present) < MOST_IN_PLAY


def summon(table: Table, card: Card, seat: int) -> None:
    """From outside the deck."""
    if can_summon(table.board, card):
        table.board.summoned.append(card)
        bring_in(table, card, seat, True)


def bring_in(table: Table, card: Card, seat: int, is_news: bool) -> None:
    board = table.board
    board.leave_to_people(card)
    if card.kind == pieces.HAZARD and not card.script.is_lasting():
        table.in_the_air.append(card)
        queue(table, Play(card.name, board.players[seat].hero, seat, card.on_entry))
        return
    figure = board.enter(card, seat)
    if is_news:
        events.entered(table, figure)
    if card.on_entry:
        queue(table, Play(figure.name, figure, seat, card.on_entry))
    if figure.is_boss:
        engage(table, figure, "a Boss enters engaged")


def foresee(table: Table, play: Play, count: int) -> None:
    board = table.board
    while len(board.foreseen) < count:
        card = table.turn_up(table.encounters, board.discard)
        if card is None:
            break
        board.foreseen.append(card)
    if seen := board.foreseen[:count]:
        events.foresaw(table, seen)
        options: list[Choice] = [*distinct(seen), moves.KEEP]
        chosen = table.ask(play.seat, moves.ASK_FORESEE, options, play)
        if isinstance(chosen, Card):
            board.foreseen.remove(chosen)
            board.discard.append(chosen)
            events.shown(table, "avert", board.players[play.seat].hero, "averts", chosen, False)


def learn(table: Table, enemy: Figure) -> None:
    lesson = enemy.card.lessons[enemy.learned]
    enemy.learned += 1
    table.board.texts_changed(enemy)
    events.learned(table, enemy)
    set_off_text(table, enemy, enemy.name, lesson, script.NOW)


def rescue(table: Table, npc: Figure, seat: int) -> None:
    npc.seat = seat
    leave_play(table, npc, is_rescued=True)
    events.did(table, "rescue", npc, "is rescued")
    set_off(table, npc, script.IS_RESCUED)


def dismiss(table: Table, figure: Figure) -> None:
    """Discarded, but not defeated."""
    is_npc = figure.card.kind == pieces.NPC
    table.board.lost_npcs += is_npc
    leave_play(table, figure)
    events.did(table, "leave", figure, "is lost" if is_npc else "is discarded")
