"""Setting off the sentences that wait for a moment. They resolve once the present effect has."""

from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.pieces import Ability
from tablewright.games.rylio.rules.play import Play
from tablewright.games.rylio.rules.reckoning import seat_for
from tablewright.games.rylio.rules.table import Table


def set_off_all(table: Table, moment: str) -> None:
    for figure in table.board.waiting_for(moment):
        set_off(table, figure, moment)


def set_off_player(table: Table, seat: int, moment: str) -> None:
    for figure in table.board.waiting_for(moment):
        if figure.seat == seat:
            set_off(table, figure, moment)


def set_off(table: Table, figure: Figure, moment: str) -> None:
    for text in figure.texts:
        if moment in text.moments:
            set_off_text(table, figure, figure.name_of(text), text, moment)


def set_off_in_fight(
    table: Table, figure: Figure, moment: str, attacker: Figure, target: Figure
) -> None:
    for text in figure.texts:
        if moment not in text.moments:
            continue
        for sentence in text.at(moment):
            play = Play(figure.name_of(text), figure, seat_for(table.board, figure), [sentence])
            play.named = {script.ATTACKER: attacker, script.TARGET: target}
            queue(table, play)


def set_off_text(table: Table, figure: Figure, name: str, text: Ability, moment: str) -> None:
    sentences = text.moments.get(moment)
    if sentences is None:
        return
    seat = seat_for(table.board, figure)
    # Immediate sentences are one play, since a later one may say "that enemy".
    if moment == script.NOW or len(sentences) == 1:
        queue(table, Play(name, figure, seat, sentences))
    else:
        for sentence in sentences:
            queue(table, Play(name, figure, seat, [sentence]))


def queue(table: Table, play: Play) -> None:
    play.depth = table.depth + 1
    table.triggered.append(play)
