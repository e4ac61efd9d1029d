"""Setting off the sentences that wait for a moment. They resolve once the present effect has."""

from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.figure import Figure, Text
from tablewright.games.rylio.rules.play import Play
from tablewright.games.rylio.rules.reckoning import seat_for
from tablewright.games.rylio.rules.table import Table


def set_off_all(table: Table, moment: str) -> None:
    for text in table.board.texts():
        set_off_text(table, text, moment)


def set_off_player(table: Table, seat: int, moment: str) -> None:
    for text in table.board.texts():
        if text.figure.seat == seat:
            set_off_text(table, text, moment)


def set_off(table: Table, figure: Figure, moment: str) -> None:
    for text in figure.texts():
        set_off_text(table, text, moment)


def set_off_in_fight(
    table: Table, figure: Figure, moment: str, attacker: Figure, target: Figure
) -> None:
    waiting = len(table.triggered)
    set_off(table, figure, moment)
    for play in table.triggered[waiting:]:
        play.named[script.ATTACKER] = attacker
        play.named[script.TARGET] = target


def set_off_text(table: Table, text: Text, moment: str) -> None:
    if text.script.sentences and (sentences := text.script.at(moment)):
        seat = seat_for(table.board, text.figure)
        # Immediate sentences are one play, since a later one may say "that enemy".
        for together in [sentences] if moment == script.NOW else [[each] for each in sentences]:
            queue(table, Play(text.name, text.figure, seat, together))


def queue(table: Table, play: Play) -> None:
    play.depth = table.depth + 1
    table.triggered.append(play)
