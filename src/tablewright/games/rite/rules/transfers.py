"""The verbs that take something from one figure and give it to another."""

from mypy_extensions import i64

from tablewright.games.rite.rules import events, piles
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.harm import take_stress
from tablewright.games.rite.rules.pieces import without
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.script import Effect
from tablewright.games.rite.rules.table import Table


def _receiver(play: Play, effect: Effect, giver: Fighter) -> Fighter | None:
    receiver = play.named(effect.onto)
    return None if receiver is None or receiver is giver or receiver.defeated else receiver


def move_stress(table: Table, play: Play, effect: Effect, giver: Fighter, amount: i64) -> None:
    if receiver := _receiver(play, effect, giver):
        events.counted(table, giver, "Move")
        moved = min(amount, giver.stress)
        giver.stress -= moved
        events.did(table, "move", giver, f"passes {moved} Stress to {receiver.name}")
        take_stress(table, receiver, moved, play.card.name)


def move_defense(table: Table, play: Play, effect: Effect, giver: Fighter, amount: i64) -> None:
    if receiver := _receiver(play, effect, giver):
        events.counted(table, giver, "Move")
        moved = min(amount, giver.defense)
        giver.defense -= moved
        receiver.defense += table.board.defense_gained(receiver, moved)
        events.did(table, "move", giver, f"loses {moved} Defense to {receiver.name}")


def pass_on(table: Table, play: Play, effect: Effect, giver: Fighter, amount: i64) -> None:
    receiver = _receiver(play, effect, giver)
    if receiver is None:
        return
    if receiver.summoner is not None:
        events.did(table, "immune", receiver, "has no draw pile, and is unaffected")
        return
    for status in [card for card in giver.hand if card.is_status]:
        giver.hand.remove(status)
        giver.statuses = without(giver.statuses, status)
        piles.add_status(table, receiver, status, 1)
