"""The kinds of question in a quest, and the options that are neither a card nor a figure."""

from typing import Final

from mypy_extensions import mypyc_attr

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.play import Play
from tablewright.games.rylio.rules.script import Sentence

# Each kind, with its options and its subject.
ASK_MULLIGAN: Final = "mulligan"  # KEEP or a card; the cards set aside so far
ASK_FIRST: Final = "first"  # a hero
ASK_PLAN: Final = "plan"  # a card, an Action or PASS
ASK_BEARER: Final = "bearer"  # a character; the Enhancement
ASK_AIM: Final = "aim"  # a figure; an Aiming
ASK_RECLAIM: Final = "reclaim"  # a discarded card; the Play
ASK_SEARCH: Final = "search"  # a card of the deck, or NOTHING; the Play
ASK_GIVE: Final = "give"  # a Gift; the hero who gets it
ASK_FORESEE: Final = "foresee"  # an Encounter card to discard, or KEEP; the Play
ASK_COMMIT: Final = "commit"  # a Commitment to Light or Scout, or DONE
ASK_LURE: Final = "lure"  # an unengaged enemy
ASK_ASSIGN: Final = "assign"  # a hero; the enemy
ASK_ORDER: Final = "order"  # the enemy that attacks next
ASK_DEFEND: Final = "defend"  # a character or NO_DEFENDER; the enemy
ASK_COVER: Final = "cover"  # the same, when another player's hero is attacked
ASK_COMBAT: Final = "combat"  # EVERYONE, a Commitment or DONE
ASK_TACTIC: Final = "tactic"  # GROUP or INDIVIDUAL; the attackers
ASK_STRIKER: Final = "striker"  # the character that attacks next
ASK_TARGET: Final = "target"  # an enemy; the attackers
ASK_DISCARD: Final = "discard"  # a card; the cards set aside so far
ASK_ONWARD: Final = "onward"  # ADVANCE or STAY
ASK_MANUAL: Final = "manual"  # RESOLVED or IGNORED; the card

KEEP: Final = Choice("keep")
PASS: Final = Choice("pass")
NOTHING: Final = Choice("nothing")
DONE: Final = Choice("done")
NO_DEFENDER: Final = Choice("no-defender")
EVERYONE: Final = Choice("everyone")
GROUP: Final = Choice("group")
INDIVIDUAL: Final = Choice("individual")
ADVANCE: Final = Choice("advance")
STAY: Final = Choice("stay")
RESOLVED: Final = Choice("resolved")
IGNORED: Final = Choice("ignored")


class Commitment(Choice):
    def __init__(self, character: Figure, role: str) -> None:
        self.key = f"{role}:{character.key}"
        self.character = character
        self.role = role


class Gift(Choice):
    def __init__(self, ap: int) -> None:
        super().__init__(f"give:{ap}")
        self.ap = ap


class Action(Choice):
    """A "Pay 2 AP: ..." on a card in play. `number` counts that figure's actions."""

    def __init__(self, figure: Figure, name: str, sentence: Sentence, number: int) -> None:
        super().__init__(f"use:{figure.key}:{number}")
        self.figure = figure
        self.name = name
        self.sentence = sentence


@mypyc_attr(acyclic=True, free_list_len=1)
class Aiming:
    """`card` is the one about to be played from the hand, if there is one."""

    def __init__(self, play: Play, aim: str, card: Card | None) -> None:
        self.play = play
        self.aim = aim
        self.card = card
