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

ENGAGE: Final = Choice("engage")
STAY_OUT: Final = Choice("stay-out")
REFRESH: Final = Choice("refresh")
PASS: Final = Choice("pass")
END_TURN: Final = Choice("end-turn")


class FiendCard(Choice):
    def __init__(self, fiend: Fighter, card: Card) -> None:
        super().__init__(f"{fiend.key}:{card.id}")
        self.fiend = fiend
        self.card = card


class Picking:
    """The subject of a question about which of `holder`'s cards or Fiends a play takes."""

    def __init__(self, play: Play, holder: Fighter) -> None:
        self.play = play
        self.holder = holder
