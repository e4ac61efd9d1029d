"""The kinds of question in a Rite, and the options that are neither a card nor a figure."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play

# Choosing a TARGET, FRIEND or ALLY is a kind of question too, named by that word.
ASK_ENGAGE: Final = "engage"
ASK_NEXT: Final = "next"
ASK_TURN: Final = "turn"
ASK_DISCARD: Final = "discard"
ASK_KEEP: Final = "keep"
ASK_RECLAIM: Final = "reclaim"
ASK_SACRIFICE: Final = "sacrifice"
ASK_BORROW: Final = "borrow"
ASK_MODE: Final = "mode"
ASK_BY_HAND: Final = "by-hand"

ENGAGE: Final = Choice("engage")
STAY_OUT: Final = Choice("stay-out")
REFRESH: Final = Choice("refresh")
PASS: Final = Choice("pass")
END_TURN: Final = Choice("end-turn")
DONE: Final = Choice("done")
PLAY_ON: Final = Choice("play-on")


class FiendCard(Choice):
    def __init__(self, fiend: Fighter, card: Card) -> None:
        super().__init__(f"{fiend.key}:{card.id}")
        self.fiend = fiend
        self.card = card


class Mode(Choice):
    """One of the ways in which a card that says "Choose one" may go."""

    def __init__(self, number: int, play: Play) -> None:
        super().__init__(f"option-{number}")
        self.play = play


class Picking:
    """The subject of a question about which of `holder`'s cards or Fiends a play takes."""

    def __init__(self, play: Play, holder: Fighter) -> None:
        self.play = play
        self.holder = holder
