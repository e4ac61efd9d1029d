"""The party's attacks."""

from tablewright.games.rylio.rules import events, moves, pieces, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.engagement import engage_among, prey_of
from tablewright.games.rylio.rules.figure import COMBAT, Figure
from tablewright.games.rylio.rules.harm import hurt
from tablewright.games.rylio.rules.moves import Commitment
from tablewright.games.rylio.rules.odds import Strike
from tablewright.games.rylio.rules.play import Play
from tablewright.games.rylio.rules.reckoning import strongest_first
from tablewright.games.rylio.rules.resolve import resolve, settle
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.rules.triggers import set_off_in_fight


def commit_to_combat(table: Table) -> bool:
    """One player commits. Says whether another has yet to."""
    board = table.board
    seat = board.seat_in_turn()
    while board.enemies and (ready := board.ready(seat)):
        options = [moves.EVERYONE]
        if len(ready) > 1:
            for each in ready:
                options.append(Commitment(each, COMBAT))
        options.append(moves.DONE)
        chosen = table.ask(seat, moves.ASK_COMBAT, options)
        if chosen is moves.DONE:
            break
        fighters = [chosen.character] if isinstance(chosen, Commitment) else ready
        for each in fighters:
            each.role = COMBAT
        events.committed(table, fighters, COMBAT)
    return board.next_turn()


def yet_to_attack(board: Board) -> list[Figure]:
    """In player order."""
    waiting = []
    players = board.players
    for turn in range(len(players)):
        player = players[(board.first + turn) % len(players)]
        if player.hero.role == COMBAT and not (player.hero.has_attacked or player.hero.is_out):
            waiting.append(player.hero)
        for ally in player.allies:
            if ally.role == COMBAT and not ally.has_attacked:
                waiting.append(ally)
    return waiting


def offer_group_attack(table: Table) -> None:
    """Whoever has not attacked after this attacks alone."""
    if table.board.enemies and len(attackers := yet_to_attack(table.board)) > 1:
        tactic = table.ask_party(moves.ASK_TACTIC, [moves.GROUP, moves.INDIVIDUAL], attackers)
        if tactic is moves.GROUP:
            _attack(table, attackers, table.board.decider())


def attack_alone(table: Table) -> bool:
    """One character attacks. Says whether any did."""
    board = table.board
    if not (board.enemies and (waiting := yet_to_attack(board))):
        return False
    seat = waiting[0].seat
    # The strongest first, for a standing order to take.
    own = strongest_first(board, [each for each in waiting if each.seat == seat])
    _attack(table, [table.ask(seat, moves.ASK_STRIKER, own)], seat)
    return True


def _attack(table: Table, attackers: list[Figure], seat: int) -> None:
    board = table.board
    enemy = table.ask(seat, moves.ASK_TARGET, board.enemies.copy(), attackers)
    strike = Strike(board, attackers, enemy)
    side = table.rng.below(len(board.die().faces))
    face = board.die().faces[side]
    events.rolled(table, attackers, enemy, strike, side)
    for attacker in attackers:
        attacker.has_attacked = True
        set_off_in_fight(table, attacker, script.ATTACKS, attacker, enemy)
    set_off_in_fight(table, enemy, script.IS_ATTACKED, attackers[0], enemy)
    _credit(board, attackers, hurt(table, enemy, strike.damage(face)))
    if enemy.is_out:
        for attacker in attackers:
            set_off_in_fight(table, attacker, script.KILLS, attacker, enemy)
    else:
        seats = [each.seat for each in attackers]
        heroes = [hero for hero in board.standing_heroes() if hero.seat in seats]
        engage_among(table, enemy, heroes or prey_of(board, enemy), "it was attacked")
    if face.kind == pieces.TERRAIN:
        _wake_the_terrain(table, attackers[0], enemy)
    settle(table)


def _credit(board: Board, attackers: list[Figure], damage: int) -> None:
    for index, attacker in enumerate(attackers):
        board.players[attacker.seat].damage_dealt += (damage + index) // len(attackers)


def _wake_the_terrain(table: Table, attacker: Figure, enemy: Figure) -> None:
    board = table.board
    terrain = board.terrain()
    side = terrain.light if board.is_lit else terrain.dark
    play = Play(terrain.name, board.quest, attacker.seat, side.at(script.NOW))
    play.named = {script.ATTACKER: attacker, script.TARGET: enemy}
    events.terrain_did(table, "terrain", "{} stirs. " + side.text)
    resolve(table, play)
